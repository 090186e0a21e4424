#pragma once

#include "model/document/Document.h"
#include "model/document/SourceFiles.h"
#include "model/workspace/Job.h"

#include <map>

class QFileSystemWatcher;
class QTimer;

namespace netloupe {

class OpenFile;
class Workspace;

/// Notices when the open files stop being what was opened or saved. A notification only prompts a
/// look, so our own saves and a mere touch need no exception.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    DiskWatcher(Workspace& workspace, QObject* parent);

    DiskState stateOf(const OpenFile& file) const;

Q_SIGNALS:
    /// stateOf() has changed for some open file, or such a file is closed.
    void changed();

private:
    using States = std::map<std::shared_ptr<SourceFiles>, DiskState>;

    void watchPaths();
    void lookSoon();
    void look();

    Workspace& m_workspace;
    QFileSystemWatcher* m_watcher;
    QTimer* m_delay;
    Job m_looking;
    /// Only those that are not the same.
    States m_states;
};

} // namespace netloupe
