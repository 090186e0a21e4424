#include "io/worker/WorkerProcess.h"

#include "model/core/Error.h"
#include "model/core/Scratch.h"

#include <QDir>
#include <QScopeGuard>

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace netloupe {
namespace {

[[noreturn]] void failToStartWorker(int error)
{
    fail(Tr::tr("%1 cannot be started: %2."), WorkerProcess::programPath(), qt_error_string(error));
}

pid_t spawnWorker(int socket, int memoryId)
{
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawnattr_init(&attributes);
    const auto release = qScopeGuard([&] {
        ::posix_spawn_file_actions_destroy(&files);
        ::posix_spawnattr_destroy(&attributes);
    });
    ::posix_spawn_file_actions_adddup2(&files, socket, Channel::workerSocket);
    ::posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    ::posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    ::posix_spawn_file_actions_addclosefrom_np(&files, Channel::workerSocket + 1);
    // In a group of its own, a terminal's Ctrl+C reaches only the caller, which would else start another.
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    QByteArray program = QFile::encodeName(WorkerProcess::programPath());
    QByteArray memory = QByteArray::number(memoryId);
    const std::array<char*, 3> arguments{program.data(), memory.data(), nullptr};
    pid_t id = -1;
    if (const int error =
            ::posix_spawn(&id, program.constData(), &files, &attributes, arguments.data(), environ))
        failToStartWorker(error);
    return id;
}

} // namespace

WorkerProcess::WorkerProcess()
{
    std::array<int, 2> sockets{};
    if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets.data()) != 0)
        failToStartWorker(errno);
    const auto closeTheirs = qScopeGuard([&] { ::close(sockets[1]); });
    const timeval patience{0, std::chrono::microseconds(tick).count()};
    ::setsockopt(sockets[0], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);

    int memoryId = -1;
    {
        const auto deferred = deferSignals();
        memoryId = ::shmget(IPC_PRIVATE, sizeof(Channel::Memory), 0600);
        // The segment then goes with its last user, and Linux still lets the worker attach it.
        const auto markForRemoval = qScopeGuard([&] { ::shmctl(memoryId, IPC_RMID, nullptr); });
        m_channel = std::make_unique<Channel>(sockets[0], memoryId);
    }
    m_id = spawnWorker(sockets[1], memoryId);
}

WorkerProcess::~WorkerProcess()
{
    end();
}

WorkerProcess::Activity WorkerProcess::activity() const
{
    QFile file(formatted("/proc/%1/stat", m_id));
    const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 2).split(' ');
    if (fields.size() < 13)
        return {};
    return {fields[0][0], (fields[11].toDouble() + fields[12].toDouble()) / double(::sysconf(_SC_CLK_TCK))};
}

int WorkerProcess::end()
{
    if (m_id < 0)
        return m_status;
    ::kill(m_id, SIGKILL);
    while (::waitpid(m_id, &m_status, 0) < 0 && errno == EINTR) {
    }
    m_id = -1;
    return m_status;
}

QString WorkerProcess::programPath()
{
    static const QString path =
        QDir::cleanPath(QFile::symLinkTarget("/proc/self/exe") + "/../../libexec/netloupe-worker");
    return path;
}

} // namespace netloupe
