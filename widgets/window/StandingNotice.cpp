#include "widgets/window/StandingNotice.h"

#include "model/core/Text.h"
#include "model/edit/EditFaults.h"
#include "model/edit/EditText.h"
#include "model/workspace/DiskWatcher.h"
#include "model/workspace/Workspace.h"
#include "widgets/edit/Saving.h"
#include "widgets/window/NoticeBar.h"

namespace netloupe {
namespace {

NoticeBar::Notice diskNoticeOf(Workspace& workspace, const DiskWatcher& watcher, QWidget* window)
{
    std::vector<OpenFile*> differing = workspace.files();
    std::erase_if(differing, [&](const OpenFile* each) { return watcher.stateOf(*each) == DiskState::Same; });
    if (differing.empty())
        return {};
    const OpenFilePtr file = differing.front();
    if (watcher.stateOf(*file) == DiskState::Changed)
        return {formatted(Tr::tr("%1 has changed on disk."), file->name()), Tr::tr("Reload"),
                [&workspace, file] { workspace.reload(file); }};
    const QString text =
        formatted(Tr::tr("%1, or a file that it uses, has been moved or deleted. It stays open as it was."),
                  file->name());
    if (!isEditable(*file->document()))
        return {text};
    return {text, Tr::tr("Save as…"),
            [&workspace, window, file] { saveFile(window, workspace, file, true); }};
}

NoticeBar::Notice faultNoticeOf(const Workspace& workspace)
{
    for (const OpenFilePtr file : workspace.files()) {
        if (const QStringList faults = faultsOfEdits(*file->document()); !faults.isEmpty())
            return {formatted(Tr::tr("The edits have made %1 invalid. %2"), file->name(),
                              faults.front().left(400)),
                    Tr::tr("Undo"), [file] { file->step(-1); }};
    }
    return {};
}

} // namespace

void showStandingNoticesIn(NoticeBar& bar, Workspace& workspace)
{
    const auto* watcher = new DiskWatcher(workspace, &bar);
    const auto update = [&bar, &workspace, watcher] {
        const NoticeBar::Notice disk = diskNoticeOf(workspace, *watcher, bar.window());
        bar.setStandingNotice(disk.text.isEmpty() ? faultNoticeOf(workspace) : disk);
    };
    QObject::connect(watcher, &DiskWatcher::changed, &bar, update);
    QObject::connect(&workspace, &Workspace::fileChanged, &bar, update, Qt::QueuedConnection);
    QObject::connect(&workspace, &Workspace::fileRemoved, &bar, update, Qt::QueuedConnection);
}

} // namespace netloupe
