#pragma once

#include "model/edit/Edit.h"

namespace netloupe::cli {

/// One flag of `netloupe-cli edit`.
struct EditFlag {
    const char* name;
    /// One word for each value that it takes.
    const char* values;
    QString heading;
    QString help;
    /// Gets the document as the earlier edits have left it. Throws Error.
    Edit (*make)(const Document&, const QStringList& words);
};

std::vector<EditFlag> editFlags();

} // namespace netloupe::cli
