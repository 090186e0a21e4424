#pragma once

#include "model/edit/Revision.h"

namespace netloupe {

/// A revision while one edit is being applied to it.
struct Draft {
    Document document;
    std::vector<ModelOrigin> models;
    std::shared_ptr<const EntryChanges> entries;
    std::optional<edit::StoreTestCase> testCase;
    const EditSupport& support;
    /// Set by edits after which declared shapes may be out of date.
    bool needsShapes = false;

    /// The model, marked as changed.
    Model& change(int model)
    {
        models[model].isChanged = true;
        return document.models[model];
    }
};

/// The origin of a model that is as it was read.
ModelOrigin unchangedOrigin(const DocumentPtr& document, int model);

} // namespace netloupe
