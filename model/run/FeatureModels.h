#pragma once

#include "model/document/Document.h"
#include "model/input/FrontEnd.h"

namespace netloupe {

/// The input of a model that is to be a front end. Throws Error unless it has one input and an output.
Value frontEndInputOf(const Document& document);

} // namespace netloupe
