#pragma once

#include "model/graph/Model.h"

#include <QHash>
#include <QVersionNumber>

#include <map>

// What a runtime accepts, as a table that docs/architecture.md describes.
namespace netloupe {

struct OperandRule {
    struct Type {
        ElementType type = ElementType::Unknown;
        bool needsScale = false;
        bool forbidsScale = false;
    };

    /// Empty for any.
    std::vector<Type> types;
    bool isOptional = false;
    /// It stands for all further operands too.
    bool repeats = false;

    bool takes(const Tensor& tensor) const;
};

/// One way in which an operator's operands may be typed.
struct TypeSignature {
    std::vector<OperandRule> inputs;
    std::vector<OperandRule> outputs;
};

/// For a word such as `f32`, `i8q`, `u8n` or `bool`.
OperandRule::Type ruleTypeNamed(QString word);

/// Null past the last operand.
const OperandRule* ruleAt(const std::vector<OperandRule>& rules, std::size_t position);

/// The positions of a layer's inputs. The bias is added to the products of the others as it is stored.
struct BiasRule {
    int input = 0;
    int weights = 1;
    int bias = 2;
};

struct VersionRule {
    int version = 1;
    /// The first release of the runtime that has it.
    QVersionNumber release;
    /// A node needs this version if all terms of any one list hold.
    std::vector<QStringList> conditions;
};

/// A measure of a node, or of some of its operands, and what it may be.
struct Limit {
    struct Span {
        double low = 0;
        double high = 0;
        bool excludesHigh = false;
    };

    /// It applies only where all of these terms hold.
    QStringList guard;
    QString measure;
    /// Input positions, `out`, or `all`; empty for a measure of the node.
    QStringList operands;
    std::vector<Span> spans;
    /// In their place, for an option that is a choice.
    QStringList words;
    /// The target takes the node, and then fails on it.
    bool isFatal = false;
};

struct OperatorRules {
    /// Empty where types are not checked.
    std::vector<TypeSignature> signatures;
    /// The options that repeat the types of the first input and output.
    QString inputTypeOption;
    QString outputTypeOption;
    int maxRank = 0;
    /// Of a constant, the runtime computes it once and keeps no tensor for the result.
    bool isFolded = false;

    /// These inputs and the first output, or with `sharesAll` all operands, have one scale and zero point.
    std::vector<int> sharing;
    bool sharesAll = false;
    /// The kernel compares them even where they mean nothing: on floats, or on one side only.
    bool comparesAnyScales = false;
    /// With this type, the kernel converts between scales after all.
    ElementType rescaledType = ElementType::Unknown;
    /// By the output's type.
    std::map<ElementType, Quantization> fixedOutput;
    std::vector<BiasRule> biases;
    /// What the weights' scales may go along; -1 where they have one.
    int weightAxis = -1;
    /// Any operand may have a scale for each channel.
    bool takesChannelScales = false;
    /// Its scales are tied to others in ways that the table does not say.
    bool hasHiddenScales = false;

    /// In rising order.
    std::vector<VersionRule> versions;

    std::vector<Limit> limits;
    /// It is a custom operator, although its name is in capitals.
    bool isCustom = false;
    /// For TFLite Micro: the bytes that the kernel keeps for a node, and what follows `Add` in its resolver.
    int stateBytes = 0;
    QString method;
};

/// The table is part of the program, so a mistake in it throws std::logic_error.
class RuntimeRules {
public:
    /// Without `isComplete`, the table only says how scales follow each other, and the runtime is asked for
    /// the rest.
    RuntimeRules(QString name, const char* table, bool isComplete);
    /// With the rows of `changes` in place of those that `base` has for the same operators.
    RuntimeRules(RuntimeRules base, QString name, const char* changes);

    const QString& name() const { return m_name; }
    bool isComplete() const { return m_isComplete; }
    /// The words of the row `@name`.
    QStringList list(const QString& name) const { return m_lists.value(name); }
    /// Null for an operator without a row.
    const OperatorRules* of(const Operator& op) const;
    /// Whether some form of the operator takes this as its input at `position`.
    bool takes(const QString& op, std::size_t position, const Tensor& tensor) const;

private:
    QString m_name;
    bool m_isComplete;
    QHash<QString, OperatorRules> m_rows;
    QHash<QString, QStringList> m_lists;
};

/// Null where the model's dialect or the operator has none.
const OperatorRules* rulesOf(const Model& model, const Node& node);

/// noValue where the node has no such input.
int inputAt(const Node& node, int position);

} // namespace netloupe
