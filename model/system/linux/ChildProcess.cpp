#include "model/system/ChildProcess.h"

#include "model/core/Error.h"
#include "model/core/Scratch.h"

#include <QFile>
#include <QScopeGuard>

#include <algorithm>
#include <array>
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

[[noreturn]] void failToStartChild(const QString& program, int error)
{
    fail(Tr::tr("%1 cannot be started: %2."), program, qt_error_string(error));
}

pid_t spawnChild(const QString& program, int socket, int memoryId)
{
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawnattr_init(&attributes);
    const auto release = qScopeGuard([&] {
        ::posix_spawn_file_actions_destroy(&files);
        ::posix_spawnattr_destroy(&attributes);
    });
    ::posix_spawn_file_actions_adddup2(&files, socket, ProcessLink::childsLine);
    ::posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    ::posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    ::posix_spawn_file_actions_addclosefrom_np(&files, ProcessLink::childsLine + 1);
    // In a group of its own, a terminal's Ctrl+C reaches only the parent, which would else start another.
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    QByteArray path = QFile::encodeName(program);
    QByteArray memory = QByteArray::number(memoryId);
    const std::array<char*, 3> arguments{path.data(), memory.data(), nullptr};
    pid_t id = -1;
    if (const int error =
            ::posix_spawn(&id, path.constData(), &files, &attributes, arguments.data(), environ))
        failToStartChild(program, error);
    return id;
}

ChildProcess::End endOfWaitStatus(int status)
{
    using enum ChildProcess::End;
    if (!WIFSIGNALED(status))
        return WEXITSTATUS(status) == 0 ? Succeeded : Failed;
    constexpr std::array faults{SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGSYS};
    return std::ranges::count(faults, WTERMSIG(status)) > 0 ? Crashed : Killed;
}

} // namespace

ChildProcess::ChildProcess(const QString& program, std::size_t sharedBytes,
                           std::chrono::milliseconds patience)
{
    std::array<int, 2> sockets{};
    if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets.data()) != 0)
        failToStartChild(program, errno);
    const auto closeTheirs = qScopeGuard([&] { ::close(sockets[1]); });
    const timeval timeout{patience.count() / 1000, patience.count() % 1000 * 1000};
    ::setsockopt(sockets[0], SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);

    int memoryId = -1;
    {
        const auto deferred = deferSignals();
        // Unlike a file, a System V segment has no limit by `ulimit -f`.
        memoryId = ::shmget(IPC_PRIVATE, sharedBytes, 0600);
        // The segment then goes with its last user, and Linux still lets the child attach it.
        const auto markForRemoval = qScopeGuard([&] { ::shmctl(memoryId, IPC_RMID, nullptr); });
        m_link.emplace(sockets[0], memoryId);
    }
    m_id = spawnChild(program, sockets[1], memoryId);
}

ChildProcess::~ChildProcess()
{
    end();
}

ChildProcess::Activity ChildProcess::activity() const
{
    QFile file(formatted("/proc/%1/stat", m_id));
    const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 2).split(' ');
    if (fields.size() < 13)
        return {};
    const State state = fields[0] == "S" ? State::Asleep : fields[0] == "T" ? State::Stopped : State::Busy;
    return {state, (fields[11].toDouble() + fields[12].toDouble()) / double(::sysconf(_SC_CLK_TCK))};
}

ChildProcess::End ChildProcess::end()
{
    if (m_id < 0)
        return m_end;
    ::kill(m_id, SIGKILL);
    int status = 0;
    while (::waitpid(m_id, &status, 0) < 0 && errno == EINTR) {
    }
    m_id = -1;
    m_end = endOfWaitStatus(status);
    return m_end;
}

} // namespace netloupe
