#include "app/worker/Serving.h"

#include "io/worker/Borrower.h"
#include "io/worker/Worker.h"
#include "model/core/Scratch.h"
#include "translations/Translations.h"

#include <QFileInfo>

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <thread>
#include <unistd.h>

namespace netloupe {
namespace {

using namespace std::chrono_literals;

/// Ends the process when its caller has gone, even from within an endless loop.
class CallerWatch {
public:
    CallerWatch()
    {
        std::thread([this] {
            for (pollfd caller{Channel::workerSocket, POLLRDHUP, 0}; ::poll(&caller, 1, -1) <= 0;) {
            }
            leave();
        }).detach();
    }

    void setScratchFolder(const QString& path)
    {
        const std::lock_guard lock(m_mutex);
        m_scratchFolder = path;
    }

    [[noreturn]] void leave()
    {
        m_mutex.lock();
        // The caller's lock on the folder may outlast its socket by a moment.
        for (int attempt = 0; attempt < 100 && QFileInfo::exists(m_scratchFolder); ++attempt) {
            clearAbandonedScratch(QFileInfo(m_scratchFolder).path());
            std::this_thread::sleep_for(10ms);
        }
        ::_exit(0);
    }

private:
    std::mutex m_mutex;
    QString m_scratchFolder;
};

/// A crash here is an answer, so it leaves no message and no core dump.
void prepareToCrash()
{
#ifndef NETLOUPE_SANITIZE
    ::dup2(STDOUT_FILENO, STDERR_FILENO);
#endif
    const rlimit none{0, 0};
    ::setrlimit(RLIMIT_CORE, &none);
    // When memory runs out, the kernel is to take this process and not the one with the edits.
    if (QFile score("/proc/self/oom_score_adj"); score.open(QIODevice::WriteOnly))
        score.write("1000");
    // A stopped process would not see its caller go.
    ::prctl(PR_SET_PDEATHSIG, SIGCONT);
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGTTOU, SIG_IGN);
}

bool isCalledSoon()
{
    pollfd caller{Channel::workerSocket, POLLIN, 0};
    return ::poll(&caller, 1, std::chrono::milliseconds(1min).count()) != 0;
}

class CallServer {
public:
    CallServer(const WorkerCalls& calls, int memoryId)
        : m_calls(calls), m_channel(Channel::workerSocket, memoryId), m_borrower(m_channel)
    {
        m_channel.borrower = &m_borrower;
        shareVitals(m_channel.vitals());
        m_channel.vitals().isServing = true;
    }

    [[noreturn]] void run()
    {
        try {
            while (isCalledSoon() && m_channel.receive() == MessageKind::Call)
                answerCall();
        } catch (const ChannelClosed&) {
            m_watch.leave();
        }
        ::_exit(0);
    }

private:
    void answerCall()
    {
        workOn({});
        const auto header = m_channel.reader().next<CallHeader>();
        if (std::exchange(m_language, header.language) != header.language)
            installTranslations(m_language);
        // It stays watched after the call, while the caller completes what was written there.
        if (!header.scratchFolder.isEmpty()) {
            m_watch.setScratchFolder(header.scratchFolder);
            qputenv("TMPDIR", QFile::encodeName(header.scratchFolder));
        }
        const WorkerCalls::Handler& handler = m_calls.handlerOf(header.name);
        std::function<void(WireWriter&)> reply;
        try {
            reply = handler(m_channel.reader(), m_borrower.progress());
        } catch (const std::exception& exception) {
            return m_channel.sendValues(MessageKind::Failed, messageOf(exception));
        }
        m_channel.send(MessageKind::Done, reply);
    }

    const WorkerCalls& m_calls;
    Channel m_channel;
    Borrower m_borrower;
    CallerWatch m_watch;
    QString m_language;
};

} // namespace

void serveCalls(const WorkerCalls& calls, int memoryId)
{
    prepareToCrash();
    CallServer(calls, memoryId).run();
}

} // namespace netloupe
