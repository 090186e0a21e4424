#pragma once

#include "model/edit/Draft.h"

namespace netloupe {

/// The operators that the model's runtime can apply to this value.
QStringList insertableOperators(const Model& model, const Value& value);

void editModel(Draft& draft, const edit::InsertNode& edit);

} // namespace netloupe
