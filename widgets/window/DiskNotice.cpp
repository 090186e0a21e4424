#include "widgets/window/DiskNotice.h"

#include "model/core/Text.h"
#include "model/edit/EditText.h"
#include "model/workspace/DiskWatcher.h"
#include "model/workspace/Workspace.h"
#include "widgets/edit/Saving.h"
#include "widgets/window/NoticeBar.h"

namespace netloupe {
namespace {

NoticeBar::Notice diskNoticeOf(Workspace& workspace, QWidget* window)
{
    std::vector<DocumentPtr> differing = workspace.documents();
    const DiskWatcher& watcher = workspace.diskWatcher();
    std::erase_if(differing,
                  [&](const DocumentPtr& each) { return watcher.stateOf(each) == DiskState::Same; });
    if (differing.empty())
        return {};
    const DocumentPtr document = differing.front();
    if (watcher.stateOf(document) == DiskState::Changed)
        return {formatted(Tr::tr("%1 has changed on disk."), document->name), Tr::tr("Reload"),
                [&workspace, document] { workspace.reload(document); }};
    const QString text =
        formatted(Tr::tr("%1, or a file that it uses, has been moved or deleted. It stays open as it was."),
                  document->name);
    if (!isEditable(*document))
        return {text};
    return {text, Tr::tr("Save as…"),
            [&workspace, window, document] { saveDocument(window, workspace, document, true); }};
}

} // namespace

void showDiskChangesIn(NoticeBar& bar, Workspace& workspace)
{
    QObject::connect(&workspace.diskWatcher(), &DiskWatcher::changed, &bar,
                     [&] { bar.setStandingNotice(diskNoticeOf(workspace, bar.window())); });
}

} // namespace netloupe
