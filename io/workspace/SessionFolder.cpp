#include "io/workspace/SessionFolder.h"

#include "io/core/OutputFile.h"
#include "io/workspace/WorkspaceFile.h"
#include "model/core/Error.h"

#include <QDir>
#include <QLockFile>
#include <QUuid>

namespace netloupe {
namespace {

constexpr std::size_t maxEndedSessions = 8;

/// Null while a window has the session.
std::unique_ptr<QLockFile> lockOfSession(const QString& path)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // Only the end of its process frees it.
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

QString restoringMarkOf(const QString& path)
{
    return path + ".restoring";
}

SessionStore::Session sessionAt(const QFileInfo& file)
{
    SessionStore::Session session{
        file.filePath(), file.lastModified(), {}, QFile::exists(restoringMarkOf(file.filePath()))};
    try {
        for (const FileState& each : readWorkspaceFile(session.path).files)
            session.fileNames << QFileInfo(each.path).fileName();
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): whoever restores it gets the message.
    }
    return session;
}

class SessionFolder final : public SessionStore {
public:
    explicit SessionFolder(QString root) : m_root(std::move(root)) {}

    std::vector<Session> ended() const override
    {
        std::vector<Session> found;
        for (const QFileInfo& file : newestFirst()) {
            if (lockOfSession(file.filePath()))
                found.push_back(sessionAt(file));
        }
        return found;
    }

    bool hasFilesInLast() const override
    {
        const QFileInfoList files = newestFirst();
        return !files.isEmpty() && !sessionAt(files.front()).fileNames.isEmpty();
    }

    std::optional<Session> takeLast() override
    {
        const std::lock_guard guard(m_mutex);
        const QFileInfoList files = newestFirst();
        m_lock = files.isEmpty() ? nullptr : lockOfSession(files.front().filePath());
        if (!m_lock)
            return std::nullopt;
        m_path = files.front().filePath();
        return sessionAt(files.front());
    }

    void release() override
    {
        const std::lock_guard guard(m_mutex);
        m_lock.reset();
        m_stored.clear();
    }

    void setRestoring(const QString& path, bool isRestoring) override
    {
        QFile mark(restoringMarkOf(path));
        isRestoring ? mark.open(QIODevice::WriteOnly) : mark.remove();
    }

    void store(const WorkspaceState& state, bool always, const Progress& progress) override
    {
        const std::lock_guard guard(m_mutex);
        // A later state may have overtaken this one.
        progress.report(0, 1);
        const QByteArray text = encodeWorkspace(state, {});
        if (text == m_stored && !always)
            return;
        if (!m_lock)
            startSession();
        within(m_path, [&] { saveBytes({m_path}, *memoryBytes(text), {}); });
        m_stored = text;
    }

private:
    QFileInfoList newestFirst() const
    {
        return QDir(m_root).entryInfoList({'*' + QString(workspaceSuffix)}, QDir::Files, QDir::Time);
    }

    void startSession()
    {
        QDir().mkpath(m_root);
        // Sessions name the user's files, and hold typed values.
        QFile::setPermissions(m_root, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        std::size_t kept = 0;
        for (const Session& other : ended()) {
            if (QFileInfo(other.path).size() <= encodeWorkspace({}, {}).size() || ++kept > maxEndedSessions) {
                QFile::remove(other.path);
                QFile::remove(restoringMarkOf(other.path));
            }
        }
        m_path = m_root + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces) + workspaceSuffix;
        m_lock = lockOfSession(m_path);
        if (!m_lock)
            fail(Tr::tr("Nothing can be written in %1: %2."), m_root, qt_error_string(errno));
    }

    QString m_root;
    std::mutex m_mutex;
    /// Null until this window has a session, which is at the path.
    std::unique_ptr<QLockFile> m_lock;
    QString m_path;
    QByteArray m_stored;
};

} // namespace

std::shared_ptr<SessionStore> sessionStoreIn(const QString& root)
{
    return std::make_shared<SessionFolder>(root);
}

} // namespace netloupe
