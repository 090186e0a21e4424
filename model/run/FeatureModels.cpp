#include "model/run/FeatureModels.h"

#include "model/core/Error.h"
#include "model/core/Text.h"
#include "model/document/Ports.h"

namespace netloupe {

Value frontEndInputOf(const Document& document)
{
    const Ports ports = holdsNetwork(document) ? portsOf(document) : Ports();
    if (ports.inputs.size() != 1 || ports.outputs.empty())
        fail(Tr::tr("%1 cannot be a front end. That is a model with one input, whose first output has the "
                    "features."),
             document.name);
    return ports.inputs[0].value;
}

} // namespace netloupe
