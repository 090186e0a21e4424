#pragma once

#include "io/codec/flatbuffer/FlatSchema.h"

namespace netloupe {

/// A table of a verified FlatBuffer, read by the names of its schema. A table that the file leaves out, and a
/// field that this schema lacks, read as defaults. It is valid while the bytes are.
class FlatTable {
public:
    /// Where the elements of a vector lie in the buffer.
    struct Extent {
        std::int64_t offset = 0;
        std::int64_t count = 0;
    };

    /// Names a field, by its id or its description.
    class Field {
    public:
        Field(const char* id) : m_id(id) {}
        Field(const FlatField& field) : m_field(&field) {}
        const FlatField* in(const FlatType* type) const
        {
            return m_field || !type ? m_field : type->find(m_id);
        }

    private:
        std::string_view m_id;
        const FlatField* m_field = nullptr;
    };

    FlatTable() = default;
    /// All defaults.
    explicit FlatTable(const FlatType* type) : m_type(type) {}
    /// Verifies `bytes`, and throws Error if they are damaged.
    static FlatTable root(const FlatSchema& schema, std::span<const std::byte> bytes);

    explicit operator bool() const { return m_position != 0; }
    /// Null for a union's member that is unset or unknown.
    const FlatType* type() const { return m_type; }
    bool is(const char* typeName) const { return m_type && m_type->name == QLatin1String(typeName); }

    bool has(Field field) const { return positionOf(field.in(m_type)) != 0; }
    /// Whether the file sets a field after the last that the schema knows.
    bool hasNewerFields() const;
    /// Where the table and its vtable end.
    std::int64_t end() const;

    std::int64_t integer(Field field) const;
    double real(Field field) const;
    QString text(Field field) const;
    /// A table, or the member of a union.
    FlatTable table(Field field) const;
    int unionTag(Field field) const;

    Extent extent(Field field) const;
    std::vector<std::int64_t> integers(Field field) const;
    std::vector<double> reals(Field field) const;
    std::vector<QString> texts(Field field) const;
    std::vector<FlatTable> tables(Field field) const;

private:
    FlatTable(const std::byte* buffer, std::int64_t position, const FlatType* type)
        : m_buffer(buffer), m_position(position), m_type(type)
    {
    }

    /// 0 when the field is left out.
    std::int64_t positionOf(const FlatField* field) const
    {
        return field ? slotPosition(field->vtableOffset) : 0;
    }
    std::int64_t slotPosition(int vtableOffset) const;
    std::int64_t follow(std::int64_t position) const;
    std::int64_t integerAt(std::int64_t position, const FlatField& field) const;
    double realAt(std::int64_t position, const FlatField& field) const;
    QString textAt(std::int64_t position) const;
    template <class Read>
    auto elements(Field field, const Read& read) const;

    const std::byte* m_buffer = nullptr;
    std::int64_t m_position = 0;
    const FlatType* m_type = nullptr;
};

} // namespace netloupe
