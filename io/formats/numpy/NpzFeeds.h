#pragma once

#include "model/document/Document.h"

// How an npz file holds feeds.
namespace netloupe {

/// The N of a key `turn_N/NAME`, or -1.
int turnOfKey(const QString& key);

/// Joins the turns of each name into a feed of the bundle. A name without a turn is its value from the first
/// turn on.
void readTurns(Document& document);

} // namespace netloupe
