#include "tests/cli/Program.h"

#include <QFile>
#include <QImage>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace netloupe;
using namespace netloupe::test;

class RenderTest : public QObject {
    Q_OBJECT

    const QTemporaryDir m_folder;
    const QString m_model = projectFile("resources/example/shapes_int8.tflite");

    static QByteArray contentOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// The texts of the drawing.
    QStringList drawn(const QStringList& arguments) const
    {
        const QString path = m_folder.filePath("graph.svg");
        if (const Finished run = runCli(QStringList{"render", "-o", path} + arguments); run.status != 0)
            throw Error(run.err);
        QXmlStreamReader svg(contentOf(path));
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                texts << svg.readElementText();
        }
        if (svg.hasError())
            throw Error(svg.errorString());
        return texts;
    }

private Q_SLOTS:
    void initTestCase()
    {
        // As on a server whose user has a desktop's settings.
        qputenv("QT_QPA_PLATFORM", "xcb");
        qunsetenv("DISPLAY");
    }

    void drawsEveryNodeInEachFormat()
    {
        const QStringList texts = drawn({m_model, "--colour", "MACs"});
        QCOMPARE(texts.count("CONV_2D"), 5);
        // The first convolution: 32 × 32 × 16 outputs of 3 × 3 × 3 products each.
        QVERIFY(texts.contains("MACs") && texts.contains("442 k"));
        QCOMPARE(runCli({"render", m_model, "-o", m_folder.filePath("graph.PDF")}).status, 0);
        QVERIFY(contentOf(m_folder.filePath("graph.PDF")).startsWith("%PDF"));
        QCOMPARE(runCli({"render", m_model, "-o", m_folder.filePath("graph.png"), "--horizontal", "--dark"})
                     .status,
                 0);
        const QImage image(m_folder.filePath("graph.png"));
        QVERIFY(image.width() > 4 * image.height() && image.pixelColor(0, 0).lightness() < 60);
    }

    void namesStayText()
    {
        const QString renamed = m_folder.filePath("renamed.tflite");
        QCOMPARE(runCli({"edit", m_model, "-o", renamed, "--rename", "image", "<b>&\x01]]>"}).status, 0);
        QVERIFY(drawn({renamed}).contains("<b>& ]]>"));
    }

    void drawsSubgraphsAndPackages()
    {
        QVERIFY(drawn({projectFile("tests/fixtures/loop.tflite"), "--graph", "test"}).contains("LESS"));
        QVERIFY(drawn({projectFile("tests/fixtures/package")}).contains("package input 0"));
    }

    void refusesWhatItCannotDraw()
    {
        const auto errorFor = [&](const QStringList& arguments) {
            const Finished run = runCli(QStringList{"render"} + arguments);
            return run.status == 2 ? run.err : QString();
        };
        VERIFY_CONTAINS(errorFor({m_model, "-o", m_folder.filePath("a.jpg")}), ".png, .svg or .pdf");
        VERIFY_CONTAINS(errorFor({m_model, "-o", m_folder.filePath("no/a.svg")}),
                        "Nothing can be written in");
        VERIFY_CONTAINS(errorFor({m_model, "-o", m_folder.filePath("a.svg"), "--graph", "3"}),
                        "no graph \"3\"");
        VERIFY_CONTAINS(errorFor({projectFile("tests/fixtures/items.npy"), "-o", m_folder.filePath("a.svg")}),
                        "holds no graph");
    }
};

NETLOUPE_SUITE(RenderTest)
#include "tst_render.moc"
