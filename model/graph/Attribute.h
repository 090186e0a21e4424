#pragma once

#include "model/core/Bytes.h"
#include "model/tensor/Tensor.h"

#include <variant>

namespace netloupe {

struct Attribute;
using Attributes = std::vector<Attribute>;

/// One of a fixed set of words, such as `SAME`.
struct Choice {
    QString name;
    std::int64_t number = 0;

    bool operator==(const Choice&) const = default;
};

/// A graph of the same model, such as a loop's body.
struct GraphLink {
    int graph = 0;

    bool operator==(const GraphLink&) const = default;
};

using AttributeValue =
    std::variant<bool, std::int64_t, double, QString, Choice, GraphLink, std::vector<std::int64_t>,
                 std::vector<double>, std::shared_ptr<const Tensor>, BytesPtr, Attributes>;

/// A named, typed fact about a node, a tensor or a file. Tables, and lists of anything but numbers, nest.
struct Attribute {
    QString name;
    AttributeValue value;
    /// The file leaves it out, or gives the format's default. Drawings skip such attributes.
    bool isDefault = false;

    /// By name and value. Tensors and bytes are equal if they are the same object.
    bool operator==(const Attribute& other) const;
};

const Attribute* findAttribute(const Attributes& attributes, QLatin1String name);
/// Replaces the attribute of that name, or adds it.
void putAttribute(Attributes& attributes, const Attribute& attribute);

/// The attribute's value; a default one if it is missing or of another kind.
template <class T>
T fieldOf(const Attributes& attributes, const char* name)
{
    const Attribute* attribute = findAttribute(attributes, QLatin1String(name));
    const T* value = attribute ? std::get_if<T>(&attribute->value) : nullptr;
    return value ? *value : T();
}

/// The graphs that the attributes link to, at any depth.
std::vector<int> linkedGraphs(const Attributes& attributes);

/// One line for display. Long lists are cut short.
QString attributeText(const AttributeValue& value);

} // namespace netloupe
