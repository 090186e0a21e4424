#include "model/run/Arithmetic.h"

#include "model/core/Text.h"

namespace netloupe {

QString wordOf(Arithmetic arithmetic)
{
    return QString(arithmeticWords).section('|', int(arithmetic), int(arithmetic));
}

QString descriptionOf(Arithmetic arithmetic)
{
    switch (arithmetic) {
    case Arithmetic::Optimized:
        return Tr::tr("TFLite without a delegate");
    case Arithmetic::Xnnpack:
        return Tr::tr("TFLite by default");
    case Arithmetic::Micro:
        return Tr::tr("TFLite Micro and CMSIS-NN");
    case Arithmetic::Float16:
        return Tr::tr("a GPU delegate");
    case Arithmetic::Reference:
        break;
    }
    return Tr::tr("TFLite's reference kernels");
}

bool hasArithmetics(const Document& document)
{
    return std::ranges::count(document.models, Dialect::Engine::Interpreter, &Model::engine) > 0;
}

} // namespace netloupe
