#pragma once

#include "model/edit/Draft.h"

// Edits of a package's models and wiring.
namespace netloupe {

void editPackage(Draft& draft, const edit::AddModel& edit);
void editPackage(Draft& draft, const edit::MoveModel& edit);
void editPackage(Draft& draft, const edit::SetConfig& edit);
void editPackage(Draft& draft, const edit::Connect& edit);
void editPackage(Draft& draft, const edit::Disconnect& edit);
void editPackage(Draft& draft, const edit::SetPackagePort& edit);
void editPackage(Draft& draft, const edit::Split& edit);
void editPackage(Draft& draft, const edit::StoreTestCase& edit);
void removeModel(Draft& draft, int model);

/// The value at one end of the wiring.
Place valueAtPort(const Document& document, const PackagePort& port, bool isInput);

} // namespace netloupe
