#include "model/workspace/DiskWatcher.h"

#include "model/workspace/Workspace.h"

#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QGuiApplication>
#include <QTimer>

namespace netloupe {

namespace {

/// Not those of its document, which may be undone to a version that our own save has replaced.
const std::shared_ptr<SourceFiles>& watchedFilesOf(const OpenFile& file)
{
    return file.history().onDisk->sourceFiles;
}

} // namespace

DiskWatcher::DiskWatcher(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_watcher(new QFileSystemWatcher(this)),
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
    connect(&workspace, &Workspace::requestServed, this, &DiskWatcher::lookSoon);
    connect(&workspace, &Workspace::fileAdded, this, &DiskWatcher::lookSoon);

    const auto forgetClosed = [this] {
        std::set<std::shared_ptr<SourceFiles>> open;
        for (const OpenFile* file : m_workspace.files())
            open.insert(watchedFilesOf(*file));
        if (std::erase_if(m_states, [&](const auto& each) { return !open.contains(each.first); }) > 0)
            Q_EMIT changed();
        lookSoon();
    };
    connect(&workspace, &Workspace::fileChanged, this, forgetClosed);
    connect(&workspace, &Workspace::fileRemoved, this, forgetClosed);
}

DiskState DiskWatcher::stateOf(const OpenFile& file) const
{
    const auto found = m_states.find(watchedFilesOf(file));
    return found == m_states.end() ? DiskState::Same : found->second;
}

void DiskWatcher::watchPaths()
{
    QSet<QString> wanted;
    for (const OpenFile* file : m_workspace.files()) {
        for (const QString& path : watchedFilesOf(*file) ? watchedFilesOf(*file)->paths() : QStringList())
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
    for (const OpenFile* file : m_workspace.files()) {
        if (watchedFilesOf(*file))
            asked[watchedFilesOf(*file)] = DiskState::Same;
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
            for (const OpenFile* file : m_workspace.files()) {
                // While a file is being saved, the change may be our own.
                const bool isKnown = found.contains(watchedFilesOf(*file)) && !file->isBusy();
                if (const DiskState state = isKnown ? found.at(watchedFilesOf(*file)) : stateOf(*file);
                    state != DiskState::Same)
                    states[watchedFilesOf(*file)] = state;
            }
            if (std::exchange(m_states, states) != states)
                Q_EMIT changed();
        },
        [this](const QString& message) { Q_EMIT m_workspace.failed(message); });
}

} // namespace netloupe
