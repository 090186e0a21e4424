#pragma once

#include "model/edit/EditKind.h"
#include "model/edit/EditWords.h"

namespace netloupe::cli {

/// One flag of `netloupe-cli edit`.
struct EditFlag {
    QString name;
    /// One word for each value that it takes.
    QString values;
    EditForm form;
    /// The index in Edit of what it makes.
    std::size_t kind = 0;
};

/// By heading.
std::vector<EditFlag> editFlags();
QString headingText(EditForm::Heading heading);

/// It prints the warnings of the files that it opens.
const EditSources& commandLineSources();

} // namespace netloupe::cli
