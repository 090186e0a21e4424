#pragma once

#include <QStringList>

namespace netloupe {

struct ExampleFiles {
    /// The model to run comes first.
    QStringList all;
    QString image;
};

/// Copies the example out of the program into the user's cache, where the child process can open it too.
/// Throws Error if that folder cannot be written.
ExampleFiles unpackExample();

} // namespace netloupe
