#pragma once

#include <QString>

#include <map>
#include <span>
#include <string_view>
#include <vector>

namespace netloupe {

struct FlatType;

/// An enum, or the tags of a union.
struct FlatEnum {
    struct Member {
        QString name;
        /// For a union.
        const FlatType* table = nullptr;
    };

    std::map<std::int64_t, Member> members;

    const Member* find(std::int64_t number) const;
};

struct FlatField {
    enum class Kind : std::uint8_t { Bool, Signed, Unsigned, Float, String, Table, Union };

    std::string id;
    /// The same as `id`, shared by all attributes of this name.
    QString name;
    /// Where the vtable holds its offset. A union's tag is in the entry before.
    std::uint16_t vtableOffset = 0;
    /// Of the field, or of its elements if it is a vector.
    Kind kind = Kind::Bool;
    int size = 0;
    bool isVector = false;
    const FlatType* table = nullptr;
    const FlatEnum* choices = nullptr;
    std::int64_t defaultInteger = 0;
    double defaultReal = 0;
    /// The schema's own marks `graph` and `flex`.
    bool holdsGraphs = false;
    bool mayBeFlexBuffer = false;
    /// Not shown, but kept by a save.
    bool isDeprecated = false;

    bool isScalar() const { return kind < Kind::String; }
};

/// A kind of table.
struct FlatType {
    QString name;
    std::vector<FlatField> fields;

    const FlatField* find(std::string_view id) const;
};

/// A FlatBuffers schema of tables, enums and unions, in the form in which FlatTable reflects on it.
class FlatSchema {
public:
    explicit FlatSchema(const std::string& text);
    Q_DISABLE_COPY_MOVE(FlatSchema)

    const FlatType& root() const { return *m_root; }
    const FlatEnum& enumeration(const std::string& name) const { return m_enums.at(name); }
    bool identifies(std::span<const std::byte> bytes) const;

    /// Runs FlatBuffers' verifier over all that the schema describes. Throws an Error that names the place.
    void verify(std::span<const std::byte> bytes) const;

private:
    std::map<std::string, FlatType> m_types;
    std::map<std::string, FlatEnum> m_enums;
    const FlatType* m_root = nullptr;
    std::string m_identifier;
};

} // namespace netloupe
