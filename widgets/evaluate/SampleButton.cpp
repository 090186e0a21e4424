#include "widgets/evaluate/SampleButton.h"

#include "model/run/RunSetup.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/evaluate/SampleSetting.h"

#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>

namespace netloupe {

SampleButton::SampleButton(Workspace& workspace, SampleSetting& setting)
    : m_workspace(workspace), m_setting(setting)
{
    setAccessibleName(Tr::tr("Samples"));
    setAcceptDrops(true);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &SampleButton::fillMenu);
    connect(&setting, &SampleSetting::changed, this, &SampleButton::showSetting);
    showSetting();
}

void SampleButton::showSetting()
{
    const QString& path = m_setting.state().path;
    setText(path.isEmpty() ? Tr::tr("Choose…")
                           : withoutMnemonics(
                                 fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 190)));
    setToolTip(plainToolTip(path));
}

/// What was said of another set's answers does not hold for this one.
void SampleButton::takePath(const QString& path)
{
    if (!path.isEmpty())
        m_setting.set({.path = path,
                       .labelsPath = m_setting.state().labelsPath,
                       .pixels = m_setting.state().pixels,
                       .resize = m_setting.state().resize});
}

void SampleButton::chooseFile()
{
    takePath(askOpenFile(this, Tr::tr("Choose the samples"), m_workspace.services()->openFilters()));
}

void SampleButton::chooseFolder()
{
    takePath(askFolder(this, Tr::tr("Choose the samples")));
}

void SampleButton::fillMenu()
{
    QMenu& items = *menu();
    qDeleteAll(items.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    items.clear();
    items.addAction(Tr::tr("A file of samples…"), this, &SampleButton::chooseFile);
    items.addAction(Tr::tr("A folder of samples…"), this, &SampleButton::chooseFolder);
    for (const OpenFile* file : m_workspace.files()) {
        if (!holdsNetwork(*file->document()) && !file->path().isEmpty())
            items.addAction(withoutMnemonics(file->name()), this,
                            [this, path = file->path()] { takePath(path); });
    }
    items.addSeparator();
    const auto addChoice = [&](const QString& text, QString SampleState::* field, bool isFolder) {
        items.addAction(text, this, [=, this] {
            const QString title = QString(text).remove(QChar(0x2026));
            SampleState state = m_setting.state();
            state.*field =
                isFolder ? askFolder(this, title) : askOpenFile(this, title, {Tr::tr("All files (*)")});
            if (!(state.*field).isEmpty())
                m_setting.set(state);
        });
    };
    addChoice(Tr::tr("True classes or COCO boxes from a file…"), &SampleState::answersPath, false);
    addChoice(Tr::tr("YOLO texts or masks from a folder…"), &SampleState::answersPath, true);
    addChoice(Tr::tr("Class names from a file…"), &SampleState::labelsPath, false);
    for (QString SampleState::* field : {&SampleState::answersPath, &SampleState::labelsPath}) {
        if (const QString& path = m_setting.state().*field; !path.isEmpty())
            items.addAction(formatted(Tr::tr("Stop using %1"), withoutMnemonics(QFileInfo(path).fileName())),
                            this, [this, field] {
                                SampleState without = m_setting.state();
                                (without.*field).clear();
                                m_setting.set(without);
                            });
    }
    items.addSeparator();
    addPictureMenus();
}

void SampleButton::addPictureMenus()
{
    const auto addState = [this](QMenu& choices, const QString& text, const SampleState& state) {
        QAction* action = choices.addAction(text, this, [this, state] { m_setting.set(state); });
        action->setCheckable(true);
        action->setChecked(state == m_setting.state());
    };
    QMenu& pixels = *menu()->addMenu(Tr::tr("Pixel range"));
    SampleState state = m_setting.state();
    state.pixels.clear();
    addState(pixels, Tr::tr("As the model says, or as does best"), state);
    for (const PixelConvention& convention : pixelConventions({}, 3)) {
        state.pixels = convention.name;
        addState(pixels, convention.name, state);
    }

    QMenu& resizing = *menu()->addMenu(Tr::tr("Resizing"));
    state = m_setting.state();
    for (const QString& title : {Tr::tr("Stretch"), Tr::tr("Crop"), Tr::tr("Letterbox")}) {
        state.resize = ImageOptions::Resize(resizing.actions().size());
        addState(resizing, title, state);
    }
}

void SampleButton::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void SampleButton::dropEvent(QDropEvent* event)
{
    takePath(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace netloupe
