#pragma once

#include "model/document/Document.h"

namespace netloupe {

// These may read the file.

/// The group whose key comes before the last slash of `key`; null at the top.
EntryPtr groupAround(const Document& document, const QString& key);

/// All that lies in that group, or else at the top, with the entry itself.
Entries entriesBeside(const Document& document, const QString& key);

/// The other feeds there that have as many items.
Entries siblingFeedsOf(const Document& document, const Entry& feed);

} // namespace netloupe
