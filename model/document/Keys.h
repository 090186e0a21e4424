#pragma once

#include "model/document/Entry.h"

#include <QSet>

// What readers and edits share, so that an edited document has the keys and order of its saved copy.
namespace netloupe {

/// Hands out keys that differ from each other: a name that is empty or taken gets `#N`.
class UniqueKeys {
public:
    QString take(const QString& name);

private:
    QSet<QString> m_taken;
};

/// Sorts `frame2` before `frame10`, whatever the locale.
QString naturalSortKey(const QString& name);

/// The attribute of an entry that says how its file stores it, which a writer does not carry over.
constexpr const char* storageAttribute = "storage";
/// Where a link leads, from the root: an attribute of a link to a group, and part of a linked dataset's
/// storage.
constexpr const char* linkTargetAttribute = "target";

/// In the storage attribute: for each axis the address of its dimension scale, or 0; and a scale's own
/// address.
constexpr const char* scalesAttribute = "scales";
constexpr const char* scaleAddressAttribute = "address";
/// The titles of a table's columns, apart by a comma and a space.
constexpr const char* columnsAttribute = "columns";

/// The same weights as a tensor, in the order that they had before the file's converter moved their rows.
constexpr const char* trainedOrderAttribute = "in_trained_order";

/// What stands for the value of an attribute that was not read. It shows the reason, and is never written.
AttributeValue unreadValue(const QString& reason);
/// Also true of a record with such a member.
bool isUnread(const AttributeValue& value);

EntryPtr sharedEntry(Entry entry);

/// The entry of an archive's member, with its packing noted in its storage attribute if it has one.
EntryPtr withCompressionNoted(const EntryPtr& member, bool isCompressed);
/// Unset where the member does not say.
std::optional<bool> notedCompression(const Entry& member);

} // namespace netloupe
