#pragma once

#include <QStringList>

namespace netloupe {

struct ExampleFiles {
    /// The int8 model, the float one, and the folder of images.
    QStringList all;
    QString image;
    /// Pictures with their classes.
    QString samples;
};

/// Copies the example out of the program into the user's cache, where the child process can open it too.
/// Throws Error if that folder cannot be written.
ExampleFiles unpackExample();

} // namespace netloupe
