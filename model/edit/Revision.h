#pragma once

#include "model/core/Progress.h"
#include "model/edit/Edit.h"

#include "model/rules/Target.h"
#include <map>

namespace netloupe {

/// Where the parts of an edited model come from, so that a writer can carry over all that it does not
/// understand. A value's payload is unchanged while its `tensor.source` is the same pointer as the
/// original's.
struct ModelOrigin {
    struct GraphOrigin {
        /// The original's index for each value and node; -1 for a new one.
        std::vector<int> values;
        std::vector<int> nodes;
        /// The original's position for each port, also where another value has taken that over.
        std::vector<int> inputs;
        std::vector<int> outputs;
    };

    /// The unedited document and model that it came from.
    DocumentPtr document;
    int model = 0;
    /// Graphs are never added, removed or reordered.
    std::vector<GraphOrigin> graphs;
    /// Metadata buffers to add or replace; null to remove.
    std::map<QString, BytesPtr> metadata;
    /// Where the weights are to be stored, if not where they were.
    std::optional<edit::SetExternalData> storage;
    /// The target whose arena a save is to plan, in place of any plan that the model has.
    std::optional<Target> plannedFor;
    bool isChanged = false;
    /// All that no output depends on was to go, also functions that never had a caller.
    bool isPruned = false;
};

/// What a container's writer needs to know of its edits; see EntryEdits.h.
struct EntryChanges;

/// A document with edits applied. Untouched tensors share their sources with the original.
struct Revision {
    /// As it was opened. A new file has an empty path and holds nothing.
    DocumentPtr original;
    /// Its format differs from the original's once a model is split into a package.
    DocumentPtr document;
    /// One for each model of `document`; empty while there is no edit.
    std::vector<ModelOrigin> models;
    /// Null while no entry is changed.
    std::shared_ptr<const EntryChanges> entries;
    std::optional<edit::StoreTestCase> testCase;

    bool isEdited() const { return document != original; }
};

/// What edits need from the layers above. Failures throw Error.
class EditSupport {
public:
    virtual ~EditSupport() = default;

    /// By graph and value: the type and shape that a run would give, where that can be told without one.
    /// Nodes whose operands do not fit go into `problems`.
    virtual std::vector<std::vector<std::optional<Tensor>>>
    inferShapes(const Model& model, int modelIndex, std::vector<Problem>& problems) const = 0;
    /// Whether declareOutputs() can work; it needs ONNX Runtime.
    virtual bool canDeclareOutputs() const = 0;
    /// The name, type and shape that the model's own library infers for each of its outputs.
    virtual std::vector<Value> declareOutputs(const EncodedModel& model, const Progress& progress) const = 0;
    /// Has that library run the model once, with zeros for these inputs.
    virtual void runOnZeros(const EncodedModel& model, const std::vector<Value>& inputs) const = 0;
    /// What a model becomes when it is split.
    virtual const Format& packageFormat() const = 0;
};

/// An empty container or package.
DocumentPtr newDocument(const Format& format, const QString& name);

/// The revision after one more edit and all that this implies, verified again. It may read payloads. Throws
/// Error if the edit cannot be made.
Revision applyEdit(const Revision& revision, const Edit& edit, const EditSupport& support);

} // namespace netloupe
