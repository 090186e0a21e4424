#pragma once

#include "io/core/OperatorTable.h"
#include "io/formats/onnx/Fields.h"
#include "model/graph/Model.h"

#include <map>

// ONNX's standard operators, by opset: what their operands and attributes are called, and what those hold.
namespace netloupe::onnx {

/// Versions by domain. The standard domain is empty.
using Opsets = std::map<QString, std::int64_t>;

struct OperatorFacts {
    std::shared_ptr<const Operator> op;
    /// All of them, at their defaults. One without a default holds an empty text, which means "not given".
    Attributes attributes;
    std::map<QString, AttributeKind> kinds;
};

const OperatorTable& operatorTable();

/// An operator that is not standard has no names for its operands, and no attributes.
OperatorFacts factsOf(const QString& domain, const QString& name, const Opsets& opsets);

/// `attributes` start as those of `facts`. One that is given its default still counts as a default.
void putGiven(Attributes& attributes, const OperatorFacts& facts, Attribute given);

/// Shows an integer that stands for an element type by that type's name.
AttributeValue integerAttributeValue(const QString& name, std::int64_t number);

constexpr const char* standardDomain = "ai.onnx";
/// The model's attribute that lists its opsets.
constexpr const char* opsetsAttribute = "opsets";
constexpr const char* irVersionAttribute = "ir_version";

QStringList operatorNames(const Model& model);
/// Throws Error for a name that the model's opsets lack.
Node blankNode(const Model& model, const QString& name);
/// Empty text leaves the attribute out. Throws Error for one that the node cannot have, or text that it
/// cannot hold.
Attribute parseAttribute(const Model& model, const Node& node, const QString& name, const QString& text);

} // namespace netloupe::onnx
