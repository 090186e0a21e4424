#include "model/core/Scratch.h"

#include "model/core/Error.h"

#include <QDir>
#include <QRandomGenerator>

#include <algorithm>
#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <semaphore.h>
#include <set>
#include <sys/file.h>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>

namespace netloupe {
namespace {

constexpr std::string_view scratchPrefix = ".netloupe-scratch-";

struct LiveScratch {
    std::recursive_mutex mutex;
    std::set<QString> paths;
};

/// Never destroyed, since a signal may come while the program ends.
LiveScratch& liveScratch()
{
    static auto* const live = new LiveScratch;
    return *live;
}

std::filesystem::path nativePathOf(const QString& path)
{
    return QFile::encodeName(path).toStdString();
}

void removeScratchTree(const std::filesystem::path& path)
{
    // Another thread may still be adding files.
    std::error_code error;
    for (int attempt = 0; attempt < 10; ++attempt) {
        if (std::filesystem::remove_all(path, error); !error)
            return;
    }
}

int openScratchFolder(const std::filesystem::path& path)
{
    return ::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

sem_t signalArrived;
volatile std::sig_atomic_t arrivedSignal = 0;
pid_t signalledProcess = 0;

void endBySignal(int number)
{
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void noteSignal(int number)
{
    // A forked child has neither the waiting thread nor folders of its own.
    if (::getpid() != signalledProcess)
        return endBySignal(number);
    arrivedSignal = number;
    ::sem_post(&signalArrived);
}

} // namespace

ScratchFolder::ScratchFolder() : ScratchFolder(QDir::tempPath()) {}

ScratchFolder::ScratchFolder(const QString& parent)
{
    clearAbandonedScratch(parent);
    const auto deferred = deferSignals();
    do {
        if (m_descriptor >= 0)
            ::close(m_descriptor);
        m_path = QDir(parent).absoluteFilePath(QString::fromUtf8(scratchPrefix) +
                                               QString::number(QRandomGenerator::system()->generate64(), 36));
        if (::mkdir(nativePathOf(m_path).c_str(), 0700) != 0)
            fail(Tr::tr("Nothing can be written in %1: %2."), parent, qt_error_string(errno));
        // Until it is locked, another process may take it for abandoned.
        m_descriptor = openScratchFolder(nativePathOf(m_path));
        if (m_descriptor < 0 && errno != ENOENT) {
            const QString reason = qt_error_string(errno);
            removeScratchTree(nativePathOf(m_path));
            fail(Tr::tr("Nothing can be written in %1: %2."), parent, reason);
        }
        ::flock(m_descriptor, LOCK_EX);
    } while (m_descriptor < 0 || !QFileInfo::exists(m_path));
    liveScratch().paths.insert(m_path);
}

ScratchFolder::~ScratchFolder()
{
    const auto deferred = deferSignals();
    removeScratchTree(nativePathOf(m_path));
    liveScratch().paths.erase(m_path);
    ::close(m_descriptor);
}

bool isOwnScratchFolder(const QString& path)
{
    const auto deferred = deferSignals();
    return std::ranges::any_of(liveScratch().paths,
                               [&](const QString& own) { return QFileInfo(own) == QFileInfo(path); });
}

void clearAbandonedScratch(const QString& parent)
{
    std::error_code error;
    for (std::filesystem::directory_iterator each(nativePathOf(parent), error), end; !error && each != end;
         each.increment(error)) {
        if (!each->path().filename().native().starts_with(scratchPrefix))
            continue;
        const int descriptor = openScratchFolder(each->path());
        if (descriptor < 0)
            continue;
        struct stat status{};
        if (::fstat(descriptor, &status) == 0 && status.st_uid == ::geteuid() &&
            ::flock(descriptor, LOCK_EX | LOCK_NB) == 0)
            removeScratchTree(each->path());
        ::close(descriptor);
    }
}

void removeScratchOnSignals()
{
    signalledProcess = ::getpid();
    ::sem_init(&signalArrived, 0, 0);
    std::thread([] {
        while (::sem_wait(&signalArrived) != 0) {
        }
        const auto deferred = deferSignals();
        for (const QString& path : liveScratch().paths)
            removeScratchTree(nativePathOf(path));
        endBySignal(arrivedSignal);
    }).detach();
    // Past a limit on the size of files, a write then fails like any other.
    std::signal(SIGXFSZ, SIG_IGN);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // One that is ignored, as under nohup, stays so.
        if (std::signal(number, noteSignal) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
}

std::unique_lock<std::recursive_mutex> deferSignals()
{
    return std::unique_lock(liveScratch().mutex);
}

} // namespace netloupe
