#pragma once

#include "io/formats/popef/library/Types.h"

#include <initializer_list>
#include <string>

namespace popef {

/// Named as in the rest of Netloupe, so that Qt's tools collect these sentences too.
struct Tr {
    static std::string tr(const char* english);
};

/// With the arguments in place of %1, %2...
Exception failure(const std::string& pattern, std::initializer_list<std::string> arguments = {});

} // namespace popef
