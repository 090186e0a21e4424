#include "model/workspace/DiskWatcher.h"

#include "model/workspace/EditQueue.h"
#include "model/workspace/Workspace.h"

#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QGuiApplication>
#include <QTimer>

namespace netloupe {

DiskWatcher::DiskWatcher(Workspace& workspace)
    : QObject(&workspace), m_workspace(workspace), m_watcher(new QFileSystemWatcher(this)),
      m_delay(new QTimer(this))
{
    m_delay->setSingleShot(true);
    m_delay->setInterval(100);
    connect(m_delay, &QTimer::timeout, this, &DiskWatcher::look);
    connect(m_watcher, &QFileSystemWatcher::fileChanged, this, &DiskWatcher::lookSoon);
    // A folder tells when a file that was gone comes back, or a link leads elsewhere.
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, &DiskWatcher::lookSoon);
    // Changes from another machine send no notification.
    if (auto* application = qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        connect(application, &QGuiApplication::applicationStateChanged, this, &DiskWatcher::lookSoon);
    connect(&workspace.editQueue(), &EditQueue::served, this, &DiskWatcher::lookSoon);
    connect(&workspace, &Workspace::documentAdded, this, &DiskWatcher::lookSoon);

    const auto forgetClosed = [this] {
        std::set<std::shared_ptr<SourceFiles>> open;
        for (const DocumentPtr& document : m_workspace.documents())
            open.insert(document->sourceFiles);
        if (std::erase_if(m_states, [&](const auto& each) { return !open.contains(each.first); }) > 0)
            Q_EMIT changed();
        lookSoon();
    };
    connect(&workspace, &Workspace::documentReplaced, this, forgetClosed);
    connect(&workspace, &Workspace::documentRemoved, this, forgetClosed);
}

DiskState DiskWatcher::stateOf(const DocumentPtr& document) const
{
    const auto found = m_states.find(document->sourceFiles);
    return found == m_states.end() ? DiskState::Same : found->second;
}

void DiskWatcher::watchPaths()
{
    QSet<QString> wanted;
    for (const DocumentPtr& document : m_workspace.documents()) {
        for (const QString& path : document->sourceFiles ? document->sourceFiles->paths() : QStringList())
            wanted << path << QFileInfo(path).path();
    }
    // All anew, since a watch stays with the file that a path named when it was added.
    if (const QStringList watched = m_watcher->files() + m_watcher->directories(); !watched.isEmpty())
        m_watcher->removePaths(watched);
    if (!wanted.isEmpty())
        m_watcher->addPaths(wanted.values());
}

void DiskWatcher::lookSoon()
{
    if (!m_delay->isActive())
        m_delay->start();
}

void DiskWatcher::look()
{
    if (m_looking.isRunning())
        return lookSoon();
    watchPaths();
    States asked;
    for (const DocumentPtr& document : m_workspace.documents()) {
        if (document->sourceFiles)
            asked[document->sourceFiles] = DiskState::Same;
    }
    if (asked.empty())
        return;
    m_looking.start(
        [asked](const Progress& progress) {
            States found = asked;
            for (auto& [files, state] : found)
                state = files->state(progress);
            return found;
        },
        [this](const States& found) {
            States states;
            for (const DocumentPtr& document : m_workspace.documents()) {
                // While a file is being saved, the change may be our own.
                const bool isKnown =
                    found.contains(document->sourceFiles) && !m_workspace.editQueue().isBusy(document);
                if (const DiskState state = isKnown ? found.at(document->sourceFiles) : stateOf(document);
                    state != DiskState::Same)
                    states[document->sourceFiles] = state;
            }
            if (std::exchange(m_states, states) != states)
                Q_EMIT changed();
        },
        [this](const QString& message) { Q_EMIT m_workspace.failed(message); });
}

} // namespace netloupe
