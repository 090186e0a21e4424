#pragma once

#include "model/core/Bytes.h"

#include <QByteArrayList>

namespace netloupe {

/// Some damage makes the HDF5 library crash or loop for ever, which would take unsaved edits along. So a
/// forked copy of this process reads the file first, for a fraction of a second. Gives the paths of the
/// objects that it did not survive. Throws Error if those are the root or many.
QByteArrayList fatalHdf5Objects(const BytesPtr& bytes);

} // namespace netloupe
