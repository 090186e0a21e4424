// Saving a structured array: its old bytes, with those of the edited fields replaced.

#include "io/formats/numpy/NpyHeader.h"
#include "io/formats/numpy/Numpy.h"
#include "model/edit/EntryChanges.h"
#include "model/tensor/Views.h"

#include <cstring>
#include <numeric>

namespace netloupe {
namespace {

struct ChangedNpyField {
    /// In the order of the file.
    Tensor values;
    /// Where it lies in a record: in several places, if it is within an array of records.
    Shape offsets;
    /// At each of those.
    std::int64_t bytes = 0;
    bool isBigEndian = false;

    void putInto(QByteArray& records, std::int64_t first, std::int64_t recordSize) const
    {
        const std::int64_t count = records.size() / recordSize;
        const std::int64_t size = elementSize(values.type);
        const std::int64_t width = std::ssize(offsets) * bytes / size;
        Array part = values.readRange(first * width, count * width);
        const std::int64_t word = kindOf(values.type) == TypeKind::Complex ? size / 2 : size;
        for (auto at = part.bytes.begin(); isBigEndian && at != part.bytes.end(); at += word)
            std::reverse(at, at + word);
        const std::byte* next = part.bytes.data();
        for (std::int64_t record = 0; record < count; ++record) {
            for (const std::int64_t offset : offsets)
                std::memcpy(records.data() + record * recordSize + offset, std::exchange(next, next + bytes),
                            bytes);
        }
    }
};

/// `starts` are the offsets of the elements of `type` in the outermost record.
void findChangedNpyFields(const NumpyType& type, const Entry& now, const Entry& old, const Shape& starts,
                          std::vector<ChangedNpyField>& changed)
{
    const Entries fields = now.children();
    const Entries oldFields = old.children();
    std::size_t index = 0;
    std::int64_t end = 0;
    for (const NumpyType& field : type.fields) {
        const std::int64_t offset = std::exchange(end, end + field.bytes);
        if (field.name.isEmpty())
            continue;
        const Entry& entry = *fields.at(index);
        const Entry& oldEntry = *oldFields.at(index++);
        if (field.bytes == 0 || (hasSamePayload(entry, oldEntry) && !hasChangedFields(entry, oldEntry)))
            continue;
        Shape offsets;
        for (const std::int64_t start : starts) {
            for (std::int64_t at = 0; at < field.bytes;
                 at += entry.children ? field.elementBytes : field.bytes)
                offsets.push_back(start + offset + at);
        }
        if (entry.children)
            findChangedNpyFields(field, entry, oldEntry, offsets, changed);
        else
            changed.push_back({entry.tensor, offsets, field.bytes, field.text.startsWith('>')});
    }
}

} // namespace

bool hasChangedFields(const Entry& now, const Entry& old)
{
    return now.children && old.children &&
           !std::ranges::equal(now.children(), old.children(), [](const EntryPtr& a, const EntryPtr& b) {
               return hasSamePayload(*a, *b) && !hasChangedFields(*a, *b);
           });
}

void writeNpyWithFields(const BytesPtr& bytes, const Entry& now, const Entry& old, const Progress& progress,
                        const std::function<void(QByteArrayView)>& sink)
{
    const auto [header, start] = npyHeaderOf(bytes);
    const NumpyType type(header.at(QLatin1String("descr")));
    const Shape shape = shapeOfLiteral(header.at(QLatin1String("shape")));
    std::vector<ChangedNpyField> changed;
    findChangedNpyFields(type, now, old, {0}, changed);
    if (header.at(QLatin1String("fortran_order")).text == "True") {
        for (ChangedNpyField& field : changed) {
            std::vector<int> order(field.values.shape.size());
            std::iota(order.begin(), order.end(), 0);
            std::ranges::reverse(std::span(order).first(shape.size()));
            field.values = permuted(field.values, order);
        }
    }
    sink(bytes->read(0, start));
    const std::int64_t count = type.bytes == 0 ? 0 : elementCount(shape);
    const std::int64_t piece = 1 + (1 << 20) / std::max<std::int64_t>(type.bytes, 1);
    for (std::int64_t first = 0; first < count; first += piece) {
        progress.report(first, count);
        QByteArray records =
            bytes->read(start + first * type.bytes, std::min(piece, count - first) * type.bytes);
        for (const ChangedNpyField& field : changed)
            field.putInto(records, first, type.bytes);
        sink(records);
    }
    forEachPiece(*bytesAfterNpy(bytes), progress.part(1, 0, 1), sink);
}

} // namespace netloupe
