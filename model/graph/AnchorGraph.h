#pragma once

#include "model/graph/Model.h"

// PopEF metadata as a graph: input anchors, the load, main and save programs, output anchors.
namespace netloupe {

/// The numbers of an anchor's attribute `anchor`.
constexpr std::int64_t inputAnchor = 1;
constexpr std::int64_t outputAnchor = 2;

/// The attribute's value; a default one if it is missing or of another kind.
template <class T>
T fieldOf(const Attributes& attributes, const char* name)
{
    const Attribute* attribute = findAttribute(attributes, QLatin1String(name));
    const T* value = attribute ? std::get_if<T>(&attribute->value) : nullptr;
    return value ? *value : T();
}

/// `fields` become the model's attributes.
Model anchorModel(const Attributes& fields, const std::vector<Value>& anchors);
std::vector<Value> anchorsOf(const Model& model);

} // namespace netloupe
