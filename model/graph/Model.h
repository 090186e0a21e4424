#pragma once

#include "model/graph/Attribute.h"
#include "model/graph/Dialect.h"
#include "model/graph/Operator.h"

// One description of a network for every format. Readers guarantee that all indices are in range.
namespace netloupe {

/// What a model's metadata says about one of its inputs or outputs.
struct ValueHints {
    QString description;
    /// Pixels of 0..255 become (pixel - mean) / deviation; one entry, or one for each channel.
    std::vector<double> mean;
    std::vector<double> deviation;
    bool isImage = false;
    bool isBlueFirst = false;
    /// Set for audio.
    int sampleRate = 0;
    /// A label file for the last axis.
    BytesPtr labels;
};

/// A tensor of a graph: an input, a constant, or what a node computes.
struct Value {
    QString name;
    /// Unique in its document; how the command line and written files name it.
    QString key;
    /// The declared type and shape, with values if it is a constant. An open dimension holds its default
    /// size.
    Tensor tensor;
    /// Empty, or one for each axis: empty where the size is fixed, else its symbol or `?`.
    QStringList openDimensions;
    /// State that nodes update in place from one run to the next.
    bool isVariable = false;
    Attributes attributes;
    std::shared_ptr<const ValueHints> hints;
    /// False where not even the rank is declared; the shape is then empty.
    bool hasShape = true;
    /// For a value that a body takes from the graph around it: its position among the calling node's
    /// captures.
    int capture = -1;

    bool isConstant() const { return tensor.hasValues(); }
    /// It stands for a value of an outer graph, whose name, type and constant values it shares.
    bool isOuter() const { return capture >= 0; }
};

/// Stands for an optional operand that is left out.
constexpr int noValue = -1;

struct Node {
    std::shared_ptr<const Operator> op;
    /// Empty in formats that do not name nodes; see nodeName().
    QString name;
    /// Indices into the graph's values, or noValue.
    std::vector<int> inputs;
    std::vector<int> outputs;
    /// Values that only carry scales for the node's inner steps, as in an integer LSTM.
    std::vector<int> intermediates;
    /// Every option, defaults included, under the format's own names.
    Attributes attributes;
    /// How many of the last inputs are not operands, but values that its bodies use.
    int captureCount = 0;

    std::span<const int> operands() const { return std::span(inputs).first(inputs.size() - captureCount); }
    std::span<const int> captures() const { return std::span(inputs).last(captureCount); }
};

struct Graph {
    QString name;
    /// In execution order.
    std::vector<Node> nodes;
    std::vector<Value> values;
    std::vector<int> inputs;
    std::vector<int> outputs;
    /// The earlier graph whose values it may use by name; -1 if there is none.
    int parent = -1;
};

/// A named way into a model.
struct Signature {
    struct Port {
        QString name;
        int value = noValue;
    };

    QString key;
    int graph = 0;
    std::vector<Port> inputs;
    std::vector<Port> outputs;
};

struct Model {
    QString name;
    /// Null where the graphs hold no operators, but only show the ports of something compiled or unreadable.
    const Dialect* dialect = nullptr;
    /// The first is the main graph.
    std::vector<Graph> graphs;
    std::vector<Signature> signatures;
    Attributes attributes;

    bool isNetwork() const { return dialect != nullptr; }
    Dialect::Engine engine() const { return dialect ? dialect->engine : Dialect::Engine::None; }
    bool putsChannelsFirst() const { return dialect && dialect->putsChannelsFirst; }
};

/// The node's own name, or else the key of its first output.
QString nodeName(const Graph& graph, const Node& node);

/// Whether the node does nothing but hold its output's values, which is a constant like any other.
bool isConstantNode(const Graph& graph, const Node& node);

/// `1×224×224×3`, with symbols for open dimensions; `…` if the rank is unknown.
QString dimensionsText(const Value& value);

/// `float32[N,3,224,224]`
QString declaredText(const Value& value);

/// Gives every value its key: `prefix`, then `subgraphN/` outside the main graph, then the name, with
/// `#INDEX` where the name is empty or used twice.
void assignKeys(Model& model, const QString& prefix = {});

} // namespace netloupe
