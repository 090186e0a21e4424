#include "model/document/Records.h"

#include "model/core/Text.h"

#include <algorithm>

namespace netloupe {
namespace {

Shape rowShapeOf(const Entry& field)
{
    return {field.tensor.shape.begin() + 1, field.tensor.shape.end()};
}

class RecordCells final : public TensorSource {
public:
    RecordCells(Entries fields, std::int64_t columns) : m_fields(std::move(fields)), m_columns(columns) {}

    void read(std::int64_t, std::int64_t, std::byte*) const override
    {
        throw std::logic_error("cells are strings");
    }

    void readStrings(std::int64_t first, std::span<QByteArray> out) const override
    {
        const std::int64_t firstRow = first / m_columns;
        const std::int64_t rows = (first + std::ssize(out) + m_columns - 1) / m_columns - firstRow;
        std::int64_t firstColumn = 0;
        for (const EntryPtr& field : m_fields) {
            const std::int64_t width = elementCount(rowShapeOf(*field));
            const Array values = field->tensor.readRange(firstRow * width, rows * width);
            for (std::int64_t i = 0; i < rows * width; ++i) {
                const std::int64_t cell =
                    (firstRow + i / width) * m_columns + firstColumn + i % width - first;
                if (cell >= 0 && cell < std::ssize(out))
                    out[cell] =
                        values.type == ElementType::String ? values.strings[i] : values.textAt(i).toUtf8();
            }
            firstColumn += width;
        }
    }

private:
    Entries m_fields;
    std::int64_t m_columns;
};

} // namespace

Entries fieldsOfRecords(const Entries& entries)
{
    constexpr std::int64_t mostColumns = 4096;
    Entries fields;
    forEachEntry(entries, [&](const EntryPtr& entry) {
        if (!entry->children)
            fields.push_back(entry);
    });
    std::int64_t columns = 0;
    for (const EntryPtr& field : fields) {
        const Tensor& tensor = field->tensor;
        if (!tensor.hasValues() || tensor.count() == 0 || tensor.shape.empty() ||
            tensor.shape[0] != fields[0]->tensor.shape[0] || tensor.quantization.isSet())
            return {};
        columns += std::min(elementCount(rowShapeOf(*field)), mostColumns + 1);
    }
    return fields.size() > 1 && columns <= mostColumns ? fields : Entries();
}

QStringList elementNames(const QString& name, const Shape& rowShape)
{
    Shape shape = rowShape;
    std::erase(shape, 1);
    QStringList names;
    for (std::int64_t i = 0; i < elementCount(shape); ++i)
        names << name + (shape.empty() ? QString() : toText(indexAt(shape, i)));
    return names;
}

RecordTable recordTableOf(const Entries& fields)
{
    // Nested fields keep the part of their keys that tells them apart.
    QString common = fields[0]->key;
    while (!std::ranges::all_of(fields, [&](const EntryPtr& field) {
        return common.isEmpty() || field->key.startsWith(common + '/');
    }))
        common = common.section('/', 0, -2).left(common.contains('/') ? -1 : 0);
    RecordTable table;
    for (const EntryPtr& field : fields)
        table.titles << elementNames(field->key.mid(common.isEmpty() ? 0 : common.size() + 1),
                                     rowShapeOf(*field));
    table.cells = {ElementType::String,
                   {fields[0]->tensor.shape[0], table.titles.size()},
                   {},
                   std::make_shared<RecordCells>(fields, table.titles.size())};
    return table;
}

} // namespace netloupe
