#include "io/formats/hdf5/FatalObjects.h"

#include "io/formats/hdf5/Hdf5File.h"
#include "model/core/Error.h"
#include "model/document/Keys.h"

#include <QScopeGuard>

#include <csignal>
#include <ctime>
#include <deque>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

namespace netloupe {
namespace {

constexpr std::clock_t trialProcessorTime = CLOCKS_PER_SEC / 10;
/// Processor time. A trial that is still reading, or going from object to object, has ended long before.
constexpr int stallSeconds = 3;
/// By the clock, for a slow disk, or a lock that another thread held at the fork.
constexpr int giveUpSeconds = 10;
constexpr int maxFatalObjects = 4;
constexpr std::int64_t triedValues = 1 << 14;
constexpr std::int64_t maxTriedChunk = 1 << 22;
constexpr std::size_t maxTriedPath = 1 << 16;

void endTrialIfDue()
{
    if (std::clock() > trialProcessorTime)
        ::_exit(0);
}

class TrialBytes final : public ByteSource {
public:
    explicit TrialBytes(BytesPtr bytes) : m_bytes(std::move(bytes)) {}
    std::int64_t size() const override { return m_bytes->size(); }

private:
    void readChecked(std::int64_t offset, std::span<std::byte> out) const override
    {
        // Inside a compressed archive, one read may itself take long.
        const itimerval stall{{}, {stallSeconds, 0}};
        const itimerval paused{};
        ::setitimer(ITIMER_VIRTUAL, &paused, nullptr);
        m_bytes->read(offset, out);
        endTrialIfDue();
        ::setitimer(ITIMER_VIRTUAL, &stall, nullptr);
    }

    BytesPtr m_bytes;
};

/// Inflating one could pass for a stall.
bool hasLargeChunks(const Entry& entry)
{
    const auto storage = fieldOf<Attributes>(entry.attributes, storageAttribute);
    return elementCount(fieldOf<Shape>(storage, "chunks")) > maxTriedChunk;
}

void tryValues(const Entry& entry)
{
    if (entry.tensor.hasValues())
        entry.tensor.readRange(0, std::min(entry.tensor.count(), triedValues));
    for (const EntryPtr& field : entry.kind == "compound" ? entry.children() : Entries())
        tryValues(*field);
}

/// Walks the file level by level, and keeps the path that it is at in `place`.
[[noreturn]] void runTrial(const BytesPtr& bytes, const QByteArrayList& fatal, char* place) noexcept
{
    // Its death is an answer, so it leaves no message and no core dump.
    ::close(STDERR_FILENO);
    ::prctl(PR_SET_DUMPABLE, 0);
    for (const int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGALRM, SIGVTALRM})
        std::signal(signal, SIG_DFL);
    ::alarm(giveUpSeconds);
    std::shared_ptr<Hdf5File> file;
    for (std::deque<QByteArray> paths{"/"}; !paths.empty(); paths.pop_front()) {
        const QByteArray path = paths.front();
        qstrncpy(place, path.constData(), maxTriedPath);
        endTrialIfDue();
        try {
            file = file ? file : std::make_shared<Hdf5File>(std::make_shared<TrialBytes>(bytes), fatal);
            const Entry entry = file->entryAt(path);
            if (entry.children && entry.kind != "compound") {
                for (const QByteArray& name : file->namesIn(path))
                    paths.push_back((path == "/" ? path : path + '/') + name);
            } else if (!hasLargeChunks(entry)) {
                tryValues(entry);
            }
        } catch (const std::exception&) {
            continue; // The real reading will report it.
        }
    }
    ::_exit(0);
}

/// Empty if the trial survived, or could not be held.
QByteArray placeOfDeath(const BytesPtr& bytes, const QByteArrayList& fatal)
{
    void* shared = ::mmap(nullptr, maxTriedPath, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        return {};
    const auto unmap = qScopeGuard([&] { ::munmap(shared, maxTriedPath); });
    auto* place = static_cast<char*>(shared);
    pid_t child = -1;
    // Under the lock, so that no other thread is inside the library.
    withHdf5([&] {
        child = ::fork();
        if (child == 0)
            runTrial(bytes, fatal, place);
    });
    int status = 0;
    while (child > 0 && ::waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    const bool isUndecided = WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM;
    return status == 0 || isUndecided ? QByteArray()
                                      : QByteArray(place, qsizetype(qstrnlen(place, maxTriedPath)));
}

} // namespace

QByteArrayList fatalHdf5Objects(const BytesPtr& bytes)
{
    QByteArrayList fatal;
    for (QByteArray path; !(path = placeOfDeath(bytes, fatal)).isEmpty(); fatal << path) {
        if (path == "/" || fatal.size() == maxFatalObjects)
            fail("%1: %2", QString::fromUtf8(path), fatalHdf5Damage());
    }
    return fatal;
}

} // namespace netloupe
