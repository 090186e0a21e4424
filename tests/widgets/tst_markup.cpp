#include "tests/widgets/Driver.h"

#include "tests/support/Network.h"

#include "widgets/graph/GraphView.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QHelpEvent>
#include <QLabel>
#include <QMessageBox>
#include <QSettings>
#include <QTabBar>
#include <QTableView>
#include <QTemporaryDir>
#include <QTextDocumentFragment>
#include <QToolTip>
#include <QTreeView>
#include <QXmlStreamReader>

using namespace netloupe;
using namespace netloupe::test;

/// Names that hold HTML, XML or a spreadsheet's formula stay text wherever they are shown or written.
class MarkupTest : public QObject {
    Q_OBJECT

    const QString m_markup = "<b>MARK&lt</b>";
    const QString m_formula = "=HYPERLINK(\"x\",1)";
    QTemporaryDir m_folder;

    DocumentPtr markedModel() const
    {
        Network net;
        const int x = net.input(m_markup + "in");
        const int y = net.node(m_markup, OperatorFamily::Custom, m_markup + "out",
                               {x, net.constant(m_markup + "w", {2, 8})}, {1, 8}, {{m_markup, m_markup}});
        net.node("@RELU", OperatorFamily::Activation, m_formula, {y});
        Document document = *net.document();
        document.name = m_markup;
        document.models[0].graphs[0].name = m_markup;
        document.problems = {{Problem::Severity::Error, m_markup}};
        return std::make_shared<const Document>(std::move(document));
    }

    DocumentPtr markedStrings() const
    {
        const Array words{ElementType::String, {2}, {}, {m_markup.toUtf8(), m_formula.toUtf8()}};
        return std::make_shared<const Document>(
            Document{.name = m_markup,
                     .format = &formatNamed("npz"),
                     .entries = {tensorEntry(m_markup, Tensor::fromArray(words))}});
    }

    static QString rendered(const QString& text, Qt::TextFormat format = Qt::AutoText)
    {
        const bool isRich = format == Qt::RichText || (format == Qt::AutoText && Qt::mightBeRichText(text));
        return isRich ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
    }

    static QString toolTipAt(QWidget& widget, QPoint position)
    {
        QHelpEvent event(QEvent::ToolTip, position, widget.mapToGlobal(position));
        QApplication::sendEvent(&widget, &event);
        return rendered(QToolTip::text());
    }

    /// All that labels, buttons, tabs and tooltips show the user of the marked names.
    static QStringList shownIn(const QWidget& window)
    {
        QStringList texts;
        const auto withoutMnemonic = [](QString text) {
            return text.replace(QRegularExpression("&(.)"), "\\1");
        };
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            texts << rendered(widget->toolTip());
            if (const auto* label = qobject_cast<QLabel*>(widget))
                texts << rendered(label->text(), label->textFormat());
            if (const auto* button = qobject_cast<QAbstractButton*>(widget))
                texts << withoutMnemonic(button->text());
            if (const auto* tabs = qobject_cast<QTabBar*>(widget)) {
                for (int tab = 0; tab < tabs->count(); ++tab)
                    texts << withoutMnemonic(tabs->tabText(tab)) << rendered(tabs->tabToolTip(tab));
            }
            if (auto* view = qobject_cast<QAbstractItemView*>(widget); view && view->isVisible()) {
                for (int y = 8; y < std::min(view->viewport()->height(), 300); y += 18) {
                    for (const int x : {40, view->viewport()->width() * 2 / 3})
                        texts << toolTipAt(*view->viewport(), {x, y});
                }
            }
        }
        return texts.filter("MARK");
    }

    void verifyShown(const QWidget& window, qsizetype atLeast) const
    {
        const QStringList texts = shownIn(window);
        QVERIFY2(texts.size() >= atLeast, qPrintable(texts.join('\n')));
        for (const QString& text : texts)
            VERIFY_CONTAINS(text, m_markup);
    }

    QByteArray savedBy(Driver& driver, const QString& name, const std::function<void()>& save) const
    {
        driver.answerFileDialog(m_folder.filePath(name));
        save();
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private Q_SLOTS:
    void cleanup() { QSettings().remove("graph"); }

    void inLabelsAndToolTips()
    {
        Driver driver;
        const DocumentPtr model = markedModel();
        driver.add(model);
        verifyShown(driver.window, 6);
        driver.click("Operators");
        for (const Place& place : {Place{0, 0, 0}, Place{0, 0, -1, 0}, Place{0, 0, -1, 1}}) {
            driver.clickInGraph(place);
            verifyShown(driver.window, 6);
            GraphView& graph = driver.graph();
            const QRectF rect = graph.scene()->rectOf(graph.scene()->partOf(place));
            VERIFY_CONTAINS(
                toolTipAt(*graph.viewport(), graph.toView(rect.topLeft() + QPointF(20, 8)).toPoint()),
                m_markup);
        }
        driver.click("Pin in a tab (Ctrl+T)");
        driver.workspace.selectKey("no " + m_markup);
        driver.settle();
        VERIFY_CONTAINS(driver.notice(), m_markup);
        verifyShown(driver.window, 6);
        driver.add(markedStrings());
        verifyShown(driver.window, 6);
    }

    void inComparisons()
    {
        Driver driver;
        for (const float value : {1.F, 2.F}) {
            const Tensor tensor = tensorOf<float>({2}, {value, 3});
            driver.add(std::make_shared<const Document>(
                Document{.name = m_markup + toText(value),
                         .format = &formatNamed("npz"),
                         .entries = {tensorEntry(m_markup, tensor), tensorEntry(m_formula, tensor)}}));
        }
        driver.chooseFromMenuBar({"Run", "Compare…"});
        driver.click("startComparing");
        VERIFY_CONTAINS(driver.label("compareSides"), m_markup);
        verifyShown(driver.window, 6);
        VERIFY_CONTAINS(savedBy(driver, "errors.csv", [&] { driver.click("Save the comparison as CSV"); }),
                        "\"'=HYPERLINK(\"\"x\"\",1)\",");
    }

    void inMessageBoxes()
    {
        Driver driver;
        const DocumentPtr document = newDocument(formatNamed("npz"), m_markup);
        driver.add(document);
        driver.workspace.apply(document, edit::AddEntries{markedStrings()->entries});
        driver.settle();
        driver.chooseFromMenuBar({"File", "Close"});
        verifyShown(driver.visible<QMessageBox>(), 1);
    }

    void inSvg()
    {
        Driver driver;
        driver.add(markedModel());
        driver.press(Qt::CTRL | Qt::Key_D);
        QXmlStreamReader xml(
            savedBy(driver, "graph.svg", [&] { driver.chooseFromMenuBar({"File", "Export the graph…"}); }));
        QStringList texts;
        while (!xml.atEnd()) {
            // An element inside a text is an error here.
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                texts << xml.readElementText();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(texts.count(m_markup), 3);
        QVERIFY(texts.contains(m_markup + "in"));
    }

    void inCsvAndOnTheClipboard()
    {
        Driver driver;
        driver.add(markedModel());
        driver.click("Operators");
        VERIFY_CONTAINS(savedBy(driver, "costs.csv", [&] { driver.click("Save the table as CSV"); }),
                        "\n1,'@RELU,\"'=HYPERLINK(\"\"x\"\",1)\",");
        driver.click("Operators");

        driver.add(markedStrings());
        QCOMPARE(driver.cells(), (QStringList{m_markup, m_formula}));
        driver.visible<QTableView>().selectAll();
        driver.press(Qt::CTRL | Qt::Key_C, &driver.visible<QTableView>());
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "'=HYPERLINK");
    }
};

NETLOUPE_SUITE(MarkupTest)
#include "tst_markup.moc"
