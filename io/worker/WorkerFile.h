#pragma once

#include "io/worker/Loans.h"
#include "io/worker/Worker.h"

#include <QByteArrayList>

#include <list>
#include <mutex>

namespace netloupe {

/// What a library must keep away from in one file.
struct Damage {
    /// As workOn() names them.
    QByteArrayList objects;
    /// Places that several objects share, and at which each of those would fail in turn.
    std::vector<std::int64_t> offsets;

    auto wireFields() { return std::tie(objects, offsets); }
};

/// A file as a field of a call. It has the same id in each, so a worker can keep it open.
struct LentFile {
    LoanId id{};
    BytesPtr bytes;
    Damage damage;
};

void writeWire(WireWriter& wire, const LentFile& file);
void readWire(WireReader& wire, LentFile& file);

/// Remembers which objects of a file have crashed or stalled a library. Safe on any thread.
class DamageRecord {
public:
    /// Throws Error if the file has changed, which a worker that has all it needs would not notice.
    LentFile lend(const BytesPtr& bytes) const;
    /// False if the object was known to be damaged.
    bool mark(const WorkerCrash& crash);

    /// Runs `call`, which uses a Worker on one object. A crash marks that, and is thrown at once from then
    /// on.
    void guard(const QByteArray& object, const std::function<void()>& call);

private:
    const LoanId m_id = newLoanId();
    mutable std::mutex m_mutex;
    Damage m_damage;
    QString m_message;
    /// By the offset of the last read.
    std::unordered_map<std::int64_t, int> m_suspicion;
};

/// In the worker: what a library has made of the files that were used last.
template <class Opened>
class RecentFiles {
public:
    /// Valid until the next call.
    Opened& at(const LentFile& file, const std::function<std::unique_ptr<Opened>()>& open)
    {
        constexpr std::size_t keptOpen = 4;
        if (const auto found = std::ranges::find(m_files, file.id, &Known::first); found != m_files.end())
            m_files.splice(m_files.begin(), m_files, found);
        else
            m_files.emplace_front(file.id, open());
        if (m_files.size() > keptOpen)
            m_files.pop_back();
        return *m_files.front().second;
    }

private:
    using Known = std::pair<LoanId, std::unique_ptr<Opened>>;
    std::list<Known> m_files;
};

} // namespace netloupe
