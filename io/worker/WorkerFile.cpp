#include "io/worker/WorkerFile.h"

#include "io/worker/Borrower.h"

namespace netloupe {

void writeWire(WireWriter& wire, const LentFile& file)
{
    wire(wire.loans->lend(file.bytes, file.id), file.bytes->size(), file.damage);
}

void readWire(WireReader& wire, LentFile& file)
{
    std::int64_t size = 0;
    wire(file.id, size, file.damage);
    file.bytes = wire.borrower->bytes(file.id, size);
}

LentFile DamageRecord::lend(const BytesPtr& bytes) const
{
    bytes->read(0, std::min<std::int64_t>(bytes->size(), 1));
    const std::lock_guard lock(m_mutex);
    return {m_id, bytes, m_damage};
}

bool DamageRecord::mark(const WorkerCrash& crash)
{
    // One damaged heap may hold the strings of hundreds of objects. A stall costs seconds, and a crash
    // little.
    constexpr int enoughSuspicion = 8;
    const std::lock_guard lock(m_mutex);
    if (m_damage.objects.contains(crash.object))
        return false;
    m_damage.objects << crash.object;
    m_message = crash.message();
    m_suspicion[crash.lastRead] += crash.isStall ? 4 : 1;
    if (crash.lastRead >= 0 && m_suspicion[crash.lastRead] >= enoughSuspicion)
        m_damage.offsets.push_back(crash.lastRead);
    return true;
}

void DamageRecord::guard(const QByteArray& object, const std::function<void()>& call)
{
    if (const std::lock_guard lock(m_mutex); m_damage.objects.contains(object))
        throw Error(m_message);
    try {
        call();
    } catch (WorkerCrash& crash) {
        crash.object = object;
        mark(crash);
        throw Error(crash.message());
    }
}

} // namespace netloupe
