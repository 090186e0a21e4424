#pragma once

#include "io/codec/flatbuffer/FlatTable.h"
#include "io/core/JoinedBytes.h"

#include <QByteArrayList>

#include <set>
#include <variant>

// A FlatBuffer as a tree that can be changed and written again. Byte vectors stay where they are until then.
namespace netloupe {

/// A vector of bytes. With `isOutside`, its place goes into a field of 64 bits instead of making a vector.
struct FlatPayload {
    BytesPtr bytes;
    /// Where it was in the old file; -1 if it is new.
    std::int64_t oldOffset = -1;
    bool isOutside = false;
};

struct FlatNode {
    using Nodes = std::vector<FlatNode>;
    /// A table or a union's member is a list of one.
    using Value = std::variant<std::int64_t, double, QByteArray, std::vector<std::int64_t>,
                               std::vector<double>, QByteArrayList, Nodes, FlatPayload>;

    const FlatType* type = nullptr;
    /// By field id; what is left out has its default.
    std::vector<std::pair<std::string_view, Value>> fields;

    template <class T>
    T* find(std::string_view id)
    {
        const auto found = std::ranges::find(fields, id, &std::pair<std::string_view, Value>::first);
        return found == fields.end() ? nullptr : std::get_if<T>(&found->second);
    }
    std::int64_t integer(std::string_view id);
    /// The schema must have the field.
    void set(std::string_view id, Value value);
    void erase(std::string_view id);
    /// Created empty if it is left out.
    Nodes& list(std::string_view id);
    FlatNode& child(std::string_view id);
    /// A new table of the type that this field holds.
    FlatNode blank(std::string_view id) const { return {type->find(id)->table}; }
};

struct FlatTree {
    FlatNode root;
    /// Tables and unions in which the file has more than the schema describes, which the tree leaves out.
    std::set<QString> unknown;
    /// Close to where the FlatBuffer ends.
    std::int64_t end = 0;
};

/// `view` holds the same bytes as `file`.
FlatTree readFlatTree(const FlatSchema& schema, std::span<const std::byte> view, const BytesPtr& file);

struct WrittenFlatTree {
    std::shared_ptr<JoinedBytes> bytes;
    /// Each payload with its new offset.
    std::vector<std::pair<FlatPayload, std::int64_t>> payloads;
};

/// Payloads follow the tables, aligned as they were, and new ones to 16 bytes at least. The schema may be a
/// relative of the tree's own: fields, members and enum values then go by name, and one that it lacks throws
/// Error.
WrittenFlatTree writeFlatTree(const FlatNode& root, const FlatSchema& schema, const char* identifier);

} // namespace netloupe
