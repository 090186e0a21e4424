#pragma once

#include <QStringList>

#include <vector>

// What all nodes of one operator share. Readers take it from their dialect's operators.tsv.
namespace netloupe {

/// What an operator does, broadly; it sets the colour of its node.
enum class OperatorFamily : std::uint8_t {
    Other,
    Layer,
    Activation,
    Pool,
    Normalization,
    Arithmetic,
    Shape,
    Data,
    Quantization,
    Control,
    Custom,
};

/// How multiply-accumulates follow from a node's shapes. A negative axis counts from the end.
struct CostRule {
    enum class Form : std::uint8_t {
        None,
        /// `W AXIS`: each output element takes the weights of input W at one position of its axis.
        Gather,
        /// `X W AXIS`: each element of input X is spread through those weights.
        Spread,
        /// `X AXIS`: each output element sums over that axis of input X, or with a flag the one before.
        Dot,
        /// `W...`: each weight of these inputs is used once for each row of input 0.
        Rows,
        /// As Rows, but a node of five inputs has all gates in input 2.
        Gates,
        Einsum,
        Attention,
        /// `AXIS W...`: each weight of these inputs is used once for each place along the output's other
        /// axes.
        Places,
    };

    Form form = Form::None;
    std::vector<int> numbers;
    /// The options that transpose.
    QStringList flags;
};

/// Which inputs say how others are quantised, in dialects that have no scales on tensors.
struct ScaleRoles {
    struct Scaled {
        /// An input's position, or -1 for the first output.
        int operand = 0;
        /// The position of its scale; the zero point follows that.
        int scale = 0;
        /// What a scale for each channel goes along, unless the node has the option `axis`.
        int axis = 0;
    };

    std::vector<Scaled> scaled;
    /// Inputs that pack several weights into each byte, the inputs that scale those, and the option that says
    /// how many bits a weight has.
    std::vector<int> packed;
    std::vector<int> packedScales;
    QString bitsOption;
};

struct Operator {
    /// As the format spells it: `CONV_2D`, or a custom operator's own name.
    QString name;
    OperatorFamily family = OperatorFamily::Other;
    int version = 1;
    /// By position, where known: `input`, `filter`, `bias`.
    QStringList inputNames;
    QStringList outputNames;
    /// The set that it is from, where a format has several; empty for the standard one.
    QString domain;

    /// One word for the operators of all dialects that do the same: `CONV` for CONV_2D and Conv.
    QString kind = name.toUpper().remove('_');
    /// Finer than the kind: it selects the sentence that explains the operator.
    QString does = name.toLower().remove('_');
    CostRule cost;
    ScaleRoles scales;
    /// Input 1 holds a real filter for each output channel along its first axis, and input 2 their biases.
    bool hasPlainFilters = false;
    /// A quantised output must have the scale of input 0.
    bool keepsScale = false;
};

} // namespace netloupe
