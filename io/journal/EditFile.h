#pragma once

#include "io/core/OutputFile.h"
#include "model/edit/Revision.h"

// One edit as a file that depends on no other: its payloads, then its fields as CBOR, then where those start.
namespace netloupe {

/// For a model that the edit adds to a package, `source` is its revision; by default, it has no edits.
void writeEditFile(const Edit& edit, OutputFile& file, const Progress& progress, const Revision& source = {});

/// Payloads stay in `bytes`. Throws Error if it is damaged, or from a later version.
Edit readEditFile(const BytesPtr& bytes);

/// The edit with copies of all that it brings from other files, which may then change or go.
Edit selfContained(const Edit& edit, const Revision& source, const Progress& progress);

} // namespace netloupe
