#include "model/document/Format.h"

#include "model/core/Text.h"

namespace netloupe {

QString Format::title() const
{
    return Tr::tr(description);
}

const Format& noFormat()
{
    static const Format none;
    return none;
}

} // namespace netloupe
