#include "io/codec/flatbuffer/FlatSchema.h"

#include "model/core/Error.h"

#include <flatbuffers/idl.h>

namespace netloupe {
namespace {

FlatField::Kind fieldKind(flatbuffers::BaseType type)
{
    using enum FlatField::Kind;
    if (!flatbuffers::IsScalar(type))
        return type == flatbuffers::BASE_TYPE_STRING  ? String
               : type == flatbuffers::BASE_TYPE_UNION ? Union
                                                      : Table;
    if (flatbuffers::IsBool(type))
        return Bool;
    return flatbuffers::IsFloat(type) ? Float : flatbuffers::IsUnsigned(type) ? Unsigned : Signed;
}

/// flatbuffers::Verify does the same from a binary schema, but it refuses unions with gaps in their tags, as
/// circle has, and tags newer than the schema. It also cannot say where it stopped.
class SchemaVerifier {
public:
    explicit SchemaVerifier(std::span<const std::byte> bytes)
        : m_start(reinterpret_cast<const std::uint8_t*>(bytes.data())),
          // Payloads may follow the FlatBuffer, which itself is always smaller than this.
          m_size(std::min<std::size_t>(bytes.size(), FLATBUFFERS_MAX_BUFFER_SIZE - 1)),
          m_verifier(m_start, m_size, 64, flatbuffers::uoffset_t(m_size / 2), false)
    {
    }

    bool verifyRoot(const FlatType& type) { return verifyReferred(0, FlatField::Kind::Table, &type); }
    QString place() const { return m_place.mid(1); }

private:
    bool verifyReferred(std::size_t position, FlatField::Kind kind, const FlatType* type)
    {
        const flatbuffers::uoffset_t distance = m_verifier.VerifyOffset(position);
        if (distance == 0)
            return false;
        if (kind == FlatField::Kind::String)
            return m_verifier.VerifyString(
                reinterpret_cast<const flatbuffers::String*>(m_start + position + distance));
        return !type || verifyTable(position + distance, *type);
    }

    bool verifyTable(std::size_t position, const FlatType& type)
    {
        const auto& table = *reinterpret_cast<const flatbuffers::Table*>(m_start + position);
        if (!table.VerifyTableStart(m_verifier))
            return false;
        for (const FlatField& field : type.fields) {
            if (!verifyField(table, position, field)) {
                m_place.prepend('.' + field.name);
                return false;
            }
        }
        return m_verifier.EndTable();
    }

    bool verifyField(const flatbuffers::Table& table, std::size_t tablePosition, const FlatField& field)
    {
        const FlatType* type = field.table;
        if (field.kind == FlatField::Kind::Union) {
            const auto tagOffset = flatbuffers::voffset_t(field.vtableOffset - 2);
            if (!table.VerifyField<std::uint8_t>(m_verifier, tagOffset, 1))
                return false;
            const FlatEnum::Member* member = field.choices->find(table.GetField<std::uint8_t>(tagOffset, 0));
            type = member ? member->table : nullptr;
        }
        const flatbuffers::voffset_t offset = table.GetOptionalFieldOffset(field.vtableOffset);
        if (offset == 0)
            return true;
        const std::size_t position = tablePosition + offset;
        if (field.isVector)
            return verifyVector(position, field);
        return field.isScalar() ? m_verifier.Verify(position, field.size)
                                : verifyReferred(position, field.kind, type);
    }

    bool verifyVector(std::size_t position, const FlatField& field)
    {
        const flatbuffers::uoffset_t distance = m_verifier.VerifyOffset(position);
        const std::size_t start = position + distance;
        if (distance == 0 || !m_verifier.VerifyVectorOrString(m_start + start, field.size))
            return false;
        const std::size_t count =
            field.isScalar() ? 0 : flatbuffers::ReadScalar<flatbuffers::uoffset_t>(m_start + start);
        for (std::size_t i = 0; i < count; ++i) {
            if (!verifyReferred(start + 4 + 4 * i, field.kind, field.table)) {
                m_place.prepend(formatted("[%1]", i));
                return false;
            }
        }
        return true;
    }

    const std::uint8_t* m_start;
    std::size_t m_size;
    flatbuffers::Verifier m_verifier;
    QString m_place;
};

} // namespace

const FlatEnum::Member* FlatEnum::find(std::int64_t number) const
{
    const auto found = members.find(number);
    return found == members.end() ? nullptr : &found->second;
}

const FlatField* FlatType::find(std::string_view id) const
{
    const auto found = std::ranges::find(fields, id, &FlatField::id);
    return found == fields.end() ? nullptr : &*found;
}

FlatSchema::FlatSchema(const std::string& text)
{
    flatbuffers::Parser parser;
    if (!parser.Parse(text.c_str()))
        throw std::logic_error(parser.error_);
    const auto typeOf = [&](const flatbuffers::StructDef* table) {
        return table ? &m_types[table->name] : nullptr;
    };
    for (const flatbuffers::EnumDef* choices : parser.enums_.vec) {
        for (const flatbuffers::EnumVal* member : choices->Vals())
            m_enums[choices->name].members[member->GetAsInt64()] = {QString::fromStdString(member->name),
                                                                    typeOf(member->union_type.struct_def)};
    }
    for (const flatbuffers::StructDef* table : parser.structs_.vec) {
        FlatType& type = m_types[table->name];
        type.name = QString::fromStdString(table->name);
        for (const flatbuffers::FieldDef* field : table->fields.vec) {
            const flatbuffers::Type& declared = field->value.type;
            if (declared.base_type == flatbuffers::BASE_TYPE_UTYPE)
                continue;
            const flatbuffers::BaseType element = IsVector(declared) ? declared.element : declared.base_type;
            const double defaultValue = QByteArray(field->value.constant.c_str()).toDouble();
            type.fields.push_back({
                .id = field->name,
                .name = QString::fromStdString(field->name),
                .vtableOffset = field->value.offset,
                .kind = fieldKind(element),
                .size = int(SizeOf(element)),
                .isVector = IsVector(declared),
                .table = typeOf(declared.struct_def),
                .choices = declared.enum_def ? &m_enums[declared.enum_def->name] : nullptr,
                .defaultInteger = std::int64_t(defaultValue),
                .defaultReal = defaultValue,
                .holdsGraphs = field->attributes.Lookup("graph") != nullptr,
                .mayBeFlexBuffer = field->attributes.Lookup("flex") != nullptr,
                .isDeprecated = field->deprecated,
            });
        }
    }
    m_root = typeOf(parser.root_struct_def_);
    m_identifier = parser.file_identifier_;
}

bool FlatSchema::identifies(std::span<const std::byte> bytes) const
{
    return bytes.size() >= 8 && flatbuffers::BufferHasIdentifier(bytes.data(), m_identifier.c_str());
}

void FlatSchema::verify(std::span<const std::byte> bytes) const
{
    SchemaVerifier verifier(bytes);
    if (!verifier.verifyRoot(root()))
        fail(Tr::tr("The data is damaged or cut short: %1 does not lie within its %2 bytes."),
             verifier.place().isEmpty() ? root().name : verifier.place(), bytes.size());
}

} // namespace netloupe
