#pragma once

#include "model/document/Entry.h"

#include <map>

namespace netloupe {

/// What a container's writer cannot tell from the edited document alone.
struct EntryChanges {
    struct Member {
        /// Empty for a new one.
        QString originalKey;
        /// Unset while it is as the original's.
        std::optional<bool> isCompressed;
    };

    /// One change of a tree of entries, which is saved by making them all in a copy.
    struct Step {
        enum class Kind : std::uint8_t { Put, Move, Remove, SetAttribute, PutField };

        Kind kind = Kind::Put;
        QString key;
        /// What is put, and what it replaces, if anything.
        EntryPtr entry;
        EntryPtr replaced;
        QString newKey;
        Attribute attribute;
        /// Set where putting switches the compression.
        std::optional<bool> isCompressed;
        /// For PutField, where `entry` lies in the compound `key`, as in RecordField.
        std::vector<unsigned> members;
    };

    /// Where the entry of this key in a flat list comes from.
    Member memberOf(const QString& key) const
    {
        const auto found = members.find(key);
        return found == members.end() ? Member{key} : found->second;
    }

    std::map<QString, Member> members;
    std::vector<Step> steps;
};

/// Whether no edit lies between the values or bytes of the two.
inline bool hasSamePayload(const Entry& a, const Entry& b)
{
    return a.bytes == b.bytes && a.tensor.source == b.tensor.source && a.tensor.type == b.tensor.type &&
           a.tensor.shape == b.tensor.shape;
}

} // namespace netloupe
