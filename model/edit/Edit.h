#pragma once

#include "model/document/Document.h"

// Every change that the window and the command line can make, as plain values. A `key` names a value of a
// model or an entry; a `node` is what findNode() takes, or `subgraphN/INDEX` and `modelM/INDEX` (see
// nodeKey()).
namespace netloupe::edit {

// Tensors: a model's constants, and a container's tensors and feeds.

/// One word for each element of the slice, or one for all. Each must be in the type's range. The slice of a
/// compound, here and in ScaleValues, is of its table (recordTableOf()).
struct SetValues {
    QString key;
    Slice slice;
    QStringList words;
    /// The words are real values, to be quantised.
    bool areReal = false;
};
/// Multiplies real values.
struct ScaleValues {
    QString key;
    Slice slice;
    double factor = 1;
};
/// A constant keeps its shape, type and scales, and takes float data as real values. An entry takes all from
/// `tensor`.
struct ReplaceTensor {
    QString key;
    Tensor tensor;
};
struct Rename {
    QString key;
    QString name;
};
struct Reshape {
    QString key;
    Shape shape;
};
/// Stored values are converted; to a float type, real ones.
struct ConvertType {
    QString key;
    ElementType type = ElementType::Float32;
};

// Containers.

/// Tensors, feeds, blobs, or groups of them, from any document. A key that is taken is an error.
struct AddEntries {
    Entries entries;
    /// Where they come from, for what only that knows, such as a PopEF metadata blob. May be null.
    DocumentPtr from;
    /// The key of the group that they go into; empty for the top.
    QString group;
};
/// An entry, a PopEF anchor, a model's metadata buffer, or a package's model by its name.
struct Remove {
    QString key;
};
struct AppendItems {
    QString key;
    FeedPtr items;
};
struct RemoveItems {
    QString key;
    std::int64_t first = 0;
    std::int64_t count = 1;
};
/// The same for a feed and its siblings; see siblingFeedsOf().
struct RemoveItemsInStep {
    QString key;
    std::int64_t first = 0;
    std::int64_t count = 1;
};
struct MoveItem {
    QString key;
    std::int64_t from = 0;
    std::int64_t to = 0;
};
/// An attribute of an entry, a field of PopEF metadata or of an anchor, or with an empty key the first
/// model's `description`. Nested names are joined by dots: `engine_options.debug`.
struct SetAttribute {
    QString key;
    QString name;
    QString text;
};
/// Adds an anchor to the metadata blob `key`, or replaces the one of that name and direction.
struct SetAnchor {
    QString key;
    QString name;
    bool isInput = true;
    ElementType type = ElementType::Float32;
    Shape shape;
};
struct SetCompression {
    QString key;
    bool isCompressed = true;
};

// Models.

/// One scale and zero point for the tensor, or one for each position along `axis`; none to remove them.
struct SetQuantization {
    QString key;
    std::vector<float> scales;
    std::vector<std::int64_t> zeroPoints;
    /// -1 keeps the axis.
    int axis = -1;
};
/// Requantises a tensor to this real range, and all that shares its scale.
struct SetRange {
    QString key;
    double min = 0;
    double max = 0;
};
struct SetOption {
    QString node;
    QString field;
    QString text;
};
/// All later shapes are inferred again, across a package's edges too.
struct SetInputShape {
    QString key;
    Shape shape;
    /// Axes to leave open, as in Value. Only ONNX takes them; TFLite keeps its own.
    QStringList openDimensions;
};
struct SetOutput {
    QString key;
    bool isOutput = true;
};
/// What the node gave becomes an input of the graph where it is still used.
struct RemoveNode {
    QString node;
};
/// Those that used its output use its first input that is no constant.
struct BypassNode {
    QString node;
};
/// A new node takes the value `key`, and its output takes that value's place for all its users.
struct InsertNode {
    QString key;
    QString op;
    /// Further inputs: each a key, or a new constant such as `f32=0.5`.
    QStringList operands;
};
struct Rewire {
    QString node;
    int input = 0;
    QString key;
};
/// Keeps what lies between the values, which become the inputs and outputs. An empty side keeps the graph's
/// own.
struct Extract {
    QStringList from;
    QStringList to;
};
/// Removes nodes and values that no output depends on.
struct Prune {};
/// Adds or replaces a named metadata buffer of the first model.
struct SetMetadata {
    QString name;
    BytesPtr bytes;
};

/// The next save stores the tightest plan of the arena that is found for this target.
struct PlanMemory {
    /// One of targetWords.
    QString target;
};

/// What model/quantize has found for a float model. Quantizing.h says how it is applied.
struct Quantize {
    /// Of the float model, so that it is applied to no other.
    QString fingerprint;
    /// The widest type of its activations; Float32 where only weights are converted.
    ElementType activations = ElementType::Int8;
    /// That of the layers' weights.
    ElementType weights = ElementType::Int8;
    /// ModelForms, flattened.
    Shape integerNodes;
    std::vector<Tensor> forms;
    /// The metadata of ChannelFactors.h; null if there is none.
    BytesPtr channelFactors;
};

/// Joins the inputs of a quantised concatenation in float32, so that each has a scale of its own.
struct SeparateScales {
    QStringList nodes;
    /// The lowest and the highest real value of each input of each node.
    std::vector<float> ranges;
};

/// Moves the larger constants to a file beside the model, or all of them into it.
struct SetExternalData {
    bool isExternal = true;
};

// Packages.

/// Adds a model file's model, or with `replaces` puts it in the place of that one and keeps the wiring that
/// fits.
struct AddModel {
    DocumentPtr from;
    int replaces = -1;
    /// The index that an added model gets; -1 for the last.
    int position = -1;
};
/// The wiring follows.
struct MoveModel {
    int from = 0;
    int to = 0;
};
/// A setting of a package's runtime configuration. An empty text removes it.
struct SetConfig {
    QString name;
    QString text;
};
struct Connect {
    PackagePort from;
    PackagePort to;
};
struct Disconnect {
    PackagePort from;
    PackagePort to;
};
struct SetPackagePort {
    PackagePort port;
    bool isInput = true;
    bool isListed = true;
};
/// Turns a model into a package of two, cut at these values.
struct Split {
    QStringList keys;
};
/// One tensor for each package input and output.
struct StoreTestCase {
    std::vector<Tensor> inputs;
    std::vector<Tensor> outputs;
};

} // namespace netloupe::edit

namespace netloupe {

using Edit = std::variant<
    edit::SetValues, edit::ScaleValues, edit::ReplaceTensor, edit::Rename, edit::Reshape, edit::ConvertType,
    edit::AddEntries, edit::Remove, edit::AppendItems, edit::RemoveItems, edit::MoveItem, edit::SetAttribute,
    edit::SetAnchor, edit::SetCompression, edit::SetQuantization, edit::SetOption, edit::SetInputShape,
    edit::SetOutput, edit::RemoveNode, edit::BypassNode, edit::InsertNode, edit::Rewire, edit::Extract,
    edit::Prune, edit::SetMetadata, edit::AddModel, edit::Connect, edit::Disconnect, edit::SetPackagePort,
    edit::Split, edit::StoreTestCase, edit::SetExternalData, edit::SetRange, edit::PlanMemory, edit::Quantize,
    edit::SeparateScales, edit::MoveModel, edit::SetConfig, edit::RemoveItemsInStep>;

/// A few words for the history: `Rename x`.
QString editText(const Edit& edit);

/// How an edit names this node.
QString nodeKey(const Place& node);

} // namespace netloupe
