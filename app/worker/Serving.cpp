#include "app/worker/Serving.h"

#include "io/worker/Borrower.h"
#include "io/worker/Worker.h"
#include "model/core/Scratch.h"
#include "model/system/ThisProcess.h"
#include "translations/Translations.h"

#include <QFileInfo>

#include <cstdlib>
#include <thread>

namespace netloupe {
namespace {

using namespace std::chrono_literals;

/// Ends the process when its caller has gone, even from within an endless loop.
class CallerWatch {
public:
    explicit CallerWatch(const ProcessLink& link)
    {
        std::thread([this, &link] {
            link.awaitClosing();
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
        std::_Exit(0);
    }

private:
    std::mutex m_mutex;
    QString m_scratchFolder;
};

class CallServer {
public:
    CallServer(const WorkerCalls& calls, int memoryId)
        : m_calls(calls), m_link(ProcessLink::childsLine, memoryId), m_channel(m_link), m_borrower(m_channel),
          m_watch(m_link)
    {
        m_channel.borrower = &m_borrower;
        shareVitals(m_channel.vitals());
        m_channel.vitals().isServing = true;
    }

    [[noreturn]] void run()
    {
        try {
            while (m_link.awaitNews(1min) && m_channel.receive() == MessageKind::Call)
                answerCall();
        } catch (const ChannelClosed&) {
            m_watch.leave();
        }
        std::_Exit(0);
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
    ProcessLink m_link;
    Channel m_channel;
    Borrower m_borrower;
    CallerWatch m_watch;
    QString m_language;
};

} // namespace

void serveCalls(const WorkerCalls& calls, int memoryId)
{
    // A crash here is an answer, and lack of memory is to end this process and not the one with the edits.
    becomeExpendable();
#ifndef NETLOUPE_SANITIZE
    discardErrorOutput();
#endif
    CallServer(calls, memoryId).run();
}

} // namespace netloupe
