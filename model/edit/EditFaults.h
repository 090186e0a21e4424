#pragma once

#include "model/edit/Draft.h"

// Telling what edits have broken from what a file came with.
namespace netloupe {

/// Sets Problem::isFromEdit in the draft's document.
void markFaultsOfEdits(Draft& draft, const Document& original);

/// Their messages. While there is one, a save must be confirmed.
QStringList faultsOfEdits(const Document& document);

} // namespace netloupe
