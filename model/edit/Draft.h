#pragma once

#include "model/edit/Revision.h"

namespace netloupe {

struct ResizedNode {
    /// The keys of its output and of the input whose shape it changes.
    QString output;
    QString input;
    Shape oldInputShape;
};

/// A revision while edits are being applied to it.
struct Draft {
    Document document;
    std::vector<ModelOrigin> models;
    std::shared_ptr<const EntryChanges> entries;
    std::optional<edit::StoreTestCase> testCase;
    const EditSupport& support;
    /// Set by edits after which declared shapes may be out of date.
    bool needsShapes = false;
    /// The nodes whose fixed shapes have followed a new batch size, and those that must not; see BatchSize.h.
    std::vector<ResizedNode> resized;
    QStringList unresizable;

    /// The model, marked as changed.
    Model& change(int model)
    {
        models[model].isChanged = true;
        return document.models[model];
    }
};

Draft draftOf(const Revision& revision, const EditSupport& support);

/// The origin of a model that is as it was read.
ModelOrigin unchangedOrigin(const DocumentPtr& document, int model);
/// Also where the revision has no edit.
ModelOrigin originOf(const Revision& revision, int model);

} // namespace netloupe
