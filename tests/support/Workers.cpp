#include "tests/support/Workers.h"

#include "model/core/Text.h"

#include <QDir>

#include <csignal>

namespace netloupe::test {
namespace {

/// Its id, name, state and parent come first.
QByteArrayList processFacts(pid_t process)
{
    QFile file(formatted("/proc/%1/stat", process));
    return file.open(QIODevice::ReadOnly) ? file.readAll().split(' ') : QByteArrayList();
}

class WatchedBytes final : public ByteSource {
public:
    WatchedBytes(BytesPtr bytes, std::function<void(std::int64_t, std::int64_t)> action)
        : m_bytes(std::move(bytes)), m_action(std::move(action))
    {
    }

    std::int64_t size() const override { return m_bytes->size(); }
    View view() const override { return m_bytes->view(); }

private:
    void readChecked(std::int64_t offset, std::span<std::byte> out) const override
    {
        m_action(offset, std::ssize(out));
        m_bytes->read(offset, out);
    }

    BytesPtr m_bytes;
    std::function<void(std::int64_t, std::int64_t)> m_action;
};

} // namespace

QList<pid_t> workersOf(pid_t parent)
{
    QList<pid_t> workers;
    for (const QString& name : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs)) {
        const QByteArrayList facts = processFacts(name.toInt());
        if (facts.value(1) == "(netloupe-worker)" && facts.value(2) != "Z" &&
            facts.value(3).toInt() == parent)
            workers << name.toInt();
    }
    return workers;
}

int signalWorkers(int signal)
{
    return int(std::ranges::count_if(workersOf(), [&](pid_t worker) { return ::kill(worker, signal) == 0; }));
}

bool isAlive(pid_t process)
{
    const QByteArrayList facts = processFacts(process);
    return !facts.isEmpty() && facts.value(2) != "Z";
}

BytesPtr watchedBytes(BytesPtr bytes, std::function<void(std::int64_t, std::int64_t)> action)
{
    return std::make_shared<WatchedBytes>(std::move(bytes), std::move(action));
}

} // namespace netloupe::test
