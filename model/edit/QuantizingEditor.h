#pragma once

#include "model/edit/Draft.h"

#include <limits>
#include <optional>

// What quantising needs to know of a dialect, and how it writes its result there.
namespace netloupe {

/// A node that sums the products of one input and constant weights.
struct LayerForm {
    enum class Kind : std::uint8_t { Matrix, Convolution, Transposed };
    /// With `Same`, an odd cell of padding goes last, and with `SameFirst` first.
    enum class Padding : std::uint8_t { Given, Same, SameFirst };

    Kind kind = Kind::Matrix;
    /// Positions among the inputs; `bias` is -1 if there is none.
    int input = 0;
    int weights = 1;
    int bias = 2;
    /// The axes of the weights: that of the output channels, those of the window, that of the input channels.
    std::vector<int> order;
    std::int64_t groups = 1;
    Padding padding = Padding::Given;
    /// One for each axis of the window, or empty for the usual 1, 1 and 0.
    Shape strides;
    Shape dilations;
    Shape paddingBefore;
};

struct NodeRole {
    /// What becomes of a positive factor on one channel of the inputs. It is on the same channel of the
    /// output in all but the first case.
    enum class Flow : std::uint8_t {
        Opaque,
        /// Each element of input 0 stays in its place.
        Elementwise,
        /// The same for two inputs.
        Sum,
        /// Input 0 is mixed along `axes` only, which it may lose.
        Mixing,
        /// Zeros surround input 0. `axes` has their number before each axis.
        Padding,
        /// Along the one axis of `axes`.
        Concatenation,
        Reshape,
        /// `axes` is the permutation.
        Transpose,
    };

    std::optional<LayerForm> layer;
    Flow flow = Flow::Opaque;
    /// Negative ones count from the end.
    Shape axes;
    /// What its output is clamped to.
    float low = -std::numeric_limits<float>::infinity();
    float high = std::numeric_limits<float>::infinity();
    /// It does nothing but that.
    bool isRectifier = false;
};

/// How a node computes in integers.
struct IntegerKernel {
    /// The positions of the inputs that are quantised. All its float outputs are.
    std::vector<int> inputs;
    /// Those of them that have the scale of the outputs.
    std::vector<int> sharing;
    /// Set where the output's scale is prescribed.
    Quantization fixedOutput;
    /// A rectifier after it belongs to it, and only that one's output is rounded.
    bool takesRectifier = false;
    ElementType biasType = ElementType::Int32;
};

// A form is the type and scale in which a node takes or gives a value, with the values for a constant. Its
// type is Unknown where the value stays as it is.

struct NodeForms {
    /// Otherwise it computes in float32, and its constants are widened for it.
    bool isInteger = false;
    std::vector<Tensor> inputs;
    std::vector<Tensor> outputs;
};

struct GraphForms {
    std::vector<NodeForms> nodes;
    std::vector<Tensor> inputs;
    std::vector<Tensor> outputs;
};

using ModelForms = std::vector<GraphForms>;

/// Failures throw Error.
class QuantizingEditor {
public:
    virtual ~QuantizingEditor() = default;

    /// Rewrites the float model without changing what it computes: weights become float32 constants, and the
    /// model can hold the edit's types. Where activations are quantised, layers take in what follows them.
    virtual void simplify(Draft& draft, const edit::Quantize& edit) const = 0;
    /// These two take a graph in which all types and shapes are known.
    virtual NodeRole roleOf(const Graph& graph, const Node& node) const = 0;
    virtual std::optional<IntegerKernel> kernelOf(const Graph& graph, const Node& node,
                                                  ElementType type) const = 0;
    /// Gives each operand its form, with the nodes that convert between them. Ports keep their names.
    virtual void storeForms(Draft& draft, const Place& graph, const GraphForms& forms) const = 0;
};

} // namespace netloupe
