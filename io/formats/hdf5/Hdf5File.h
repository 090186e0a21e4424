#pragma once

#include "io/formats/hdf5/Hdf5Calls.h"

namespace netloupe {

/// An HDF5 file as a lazy tree, which the worker reads. Safe on any thread; failures throw Error. Paths start
/// with a slash.
class Hdf5File : public std::enable_shared_from_this<Hdf5File> {
public:
    /// All that have the same `bytes` share what is known of their damage.
    explicit Hdf5File(BytesPtr bytes);

    /// The names in a group, with numbers in numeric order.
    QByteArrayList namesIn(const QByteArray& group);
    Entries childrenOf(const QByteArray& group, const Hdf5Ancestors& ancestors = {});
    /// What cannot be read comes as an entry that says why.
    Entry entryAt(const QByteArray& path);

    const BytesPtr& bytes() const { return m_bytes; }
    LentFile lend() const { return damage().lend(m_bytes); }
    DamageRecord& damage() const { return m_known->damage; }

    /// Runs `call`, which lends this file anew. Each object that crashes it is marked, and it is run again.
    void survive(const std::function<void()>& call) const;

    /// The damage that the losses of a save were last told with. A save leaves out no more than that.
    std::optional<Damage> toldDamage() const;
    void setToldDamage(const Damage& damage) const;

private:
    struct Known {
        DamageRecord damage;
        std::mutex mutex;
        std::optional<Damage> told;
    };

    Entry entryOf(const QByteArray& path, const Hdf5Object& object, Hdf5Ancestors ancestors);
    void addValues(const QByteArray& path, const Hdf5Object& object, std::vector<unsigned> fields,
                   Entry& entry);

    BytesPtr m_bytes;
    std::shared_ptr<Known> m_known;
};

} // namespace netloupe
