#include "model/edit/RecordEdits.h"

#include "model/core/Error.h"
#include "model/document/Keys.h"
#include "model/document/Records.h"
#include "model/edit/EntryEdits.h"
#include "model/edit/TensorEdits.h"
#include "model/input/TensorSpec.h"
#include "model/tensor/Views.h"

namespace netloupe {
namespace {

Entry withFieldValues(const Entry& entry, std::span<const unsigned> members, const Tensor& values)
{
    Entry changed = entry;
    if (members.empty()) {
        changed.tensor = values;
        return changed;
    }
    Entries children = entry.children();
    EntryPtr& child = children.at(members[0]);
    child = sharedEntry(withFieldValues(*child, members.subspan(1), values));
    changed.children = [all = std::move(children)] { return all; };
    return changed;
}

/// Adds to `field` what lies between `entries` and the key.
bool findRecordField(const Entries& entries, const QString& key, RecordField& field)
{
    const bool isInside = field.records != nullptr;
    if (const auto found = std::ranges::find(entries, key, &Entry::key); found != entries.end()) {
        if (isInside)
            field.members.push_back(unsigned(found - entries.begin()));
        return isInside;
    }
    for (unsigned i = 0; i < entries.size(); ++i) {
        const Entry& entry = *entries[i];
        if (!entry.children || (!entry.key.isEmpty() && !key.startsWith(entry.key + '/')))
            continue;
        RecordField below = field;
        if (isInside)
            below.members.push_back(i);
        else if (entry.kind == compoundKind)
            below.records = entries[i];
        if (findRecordField(entry.children(), key, below)) {
            field = std::move(below);
            return true;
        }
    }
    return false;
}

/// `change` gets a field as rows by columns, its part of the slice, and how many of the slice's columns come
/// before that part.
using RecordColumnsChange = std::function<Tensor(const Tensor&, const Slice&, std::int64_t)>;

void changeRecordColumns(Draft& draft, const Entries& fields, const Slice& cells,
                         const RecordColumnsChange& change)
{
    const auto [start, count, step] = cells[1];
    std::int64_t first = 0;
    for (const EntryPtr& field : fields) {
        const std::int64_t rows = field->tensor.shape[0];
        const std::int64_t width = field->tensor.count() / rows;
        std::int64_t before = 0;
        AxisRange columns{0, 0, step};
        for (std::int64_t i = 0; i < count; ++i) {
            if (const std::int64_t at = start + i * step - first;
                at >= 0 && at < width && columns.count++ == 0) {
                before = i;
                columns.start = at;
            }
        }
        first += width;
        if (columns.count == 0)
            continue;
        changeEntryTensor(draft, field->key, [&](const Tensor& values) {
            return within(field->name, [&] {
                return reshaped(change(reshaped(values, {rows, width}), {cells[0], columns}, before),
                                values.shape);
            });
        });
    }
}

} // namespace

EntryPtr RecordField::entry() const
{
    EntryPtr field = records;
    for (const unsigned member : members)
        field = field->children().at(member);
    return field;
}

Entry RecordField::withValues(const Tensor& values) const
{
    return withFieldValues(*records, members, values);
}

std::optional<RecordField> recordFieldAt(const Entries& entries, const QString& key)
{
    RecordField field;
    return findRecordField(entries, key, field) ? std::optional(field) : std::nullopt;
}

Entries tabledFieldsOf(const EntryPtr& entry)
{
    return entry && entry->kind == compoundKind ? fieldsOfRecords({entry}) : Entries();
}

void editRecordTable(Draft& draft, const Entries& fields, const edit::SetValues& edit)
{
    const Shape block = sliced(recordTableOf(fields).cells, edit.slice).shape;
    const bool isOneForAll = edit.words.size() == 1;
    if (!isOneForAll)
        parseValues(ElementType::String, block, edit.words); // Throws for too few or too many.
    changeRecordColumns(draft, fields, edit.slice,
                        [&](const Tensor& matrix, const Slice& part, std::int64_t before) {
                            QStringList words = isOneForAll ? edit.words : QStringList();
                            for (std::int64_t row = 0; !isOneForAll && row < block[0]; ++row)
                                words << edit.words.mid(row * block[1] + before, part[1].count);
                            return editedTensor(matrix, edit::SetValues{{}, part, words});
                        });
}

void editRecordTable(Draft& draft, const Entries& fields, const edit::ScaleValues& edit)
{
    sliced(recordTableOf(fields).cells, edit.slice); // Throws for a slice that leaves the table.
    changeRecordColumns(draft, fields, edit.slice,
                        [&](const Tensor& matrix, const Slice& part, std::int64_t) {
                            return editedTensor(matrix, edit::ScaleValues{{}, part, edit.factor});
                        });
}

void failAsField(const QString& key)
{
    fail(Tr::tr("\"%1\" is a field of records, in which only numbers can be set. Copy it out for any other "
                "edit."),
         key);
}

} // namespace netloupe
