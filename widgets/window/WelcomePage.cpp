#include "widgets/window/WelcomePage.h"

#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <QDir>
#include <QPushButton>
#include <QSettings>

namespace netloupe {

QStringList recentFiles()
{
    QStringList paths = QSettings().value("recentFiles").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void rememberRecentFile(const QString& path)
{
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("recentFiles", QStringList(paths.mid(0, 10)));
}

WelcomePage::WelcomePage(QWidget* parent) : QFrame(parent), m_recent(column({}))
{
    QLabel* logo = plainLabel();
    logo->setPixmap(themedIcon("netloupe").pixmap(QSize(64, 64), devicePixelRatioF()));
    QLabel* name = plainLabel("Netloupe");
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 2.3);
    large.setWeight(QFont::DemiBold);
    name->setFont(large);

    QPushButton* open = pushButton(Tr::tr("Open a file…"), [this] { Q_EMIT openRequested(); }, "primary");
    QPushButton* example = pushButton(Tr::tr("Try the example"), [this] { Q_EMIT exampleRequested(); });
    example->setObjectName("exampleButton");
    example->setToolTip(Tr::tr("Opens a small shape classifier and runs it on a picture"));
    QPushButton* compare =
        pushButton(Tr::tr("Compare float with int8"), [this] { Q_EMIT comparisonRequested(); });
    compare->setToolTip(Tr::tr("Shows what quantising costs each layer of the example"));
    for (QPushButton* button : {open, example, compare})
        button->setMinimumHeight(fontMetrics().height() + 20);

    QFrame* content = frame(column(
        {row({logo,
              column({Stretch(), name, plainLabel(Tr::tr("Open a model, run it, and look inside."), "muted"),
                      Stretch()}),
              Stretch()},
             16),
         row({open, example, compare}, 10),
         wrappedLabel(Tr::tr("Or drop files here: TFLite, ONNX, circle and nnpackage models, PopEF "
                             "containers, and HDF5, NumPy "
                             "and other tensor files."),
                      "muted"),
         m_recent},
        20));
    content->setFixedWidth(std::max(460, content->minimumSizeHint().width()));
    content->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Maximum);
    setProperty("role", "page");
    setLayout(column({Stretch(), row({Stretch(), content, Stretch()}), Stretch()}));
}

void WelcomePage::showEvent(QShowEvent*)
{
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)})
        delete item->widget();
    const QStringList paths = recentFiles().mid(0, 7);
    if (!paths.isEmpty())
        m_recent->addWidget(frame(row({plainLabel(Tr::tr("Recent"), "heading")}), "", {0, 0, 0, 4}));
    for (const QString& path : paths) {
        const QFileInfo file(path);
        auto* folder = new ElidedLabel("muted");
        folder->setFullText(file.path().startsWith(QDir::homePath())
                                ? '~' + file.path().mid(QDir::homePath().size())
                                : file.path());
        QPushButton* link = pushButton(
            withoutMnemonics(fontMetrics().elidedText(file.fileName(), Qt::ElideMiddle, 280)),
            [this, path] { Q_EMIT fileChosen(path); }, "link");
        m_recent->addWidget(frame(row({link, Stretch(), folder})));
    }
}

} // namespace netloupe
