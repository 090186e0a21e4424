#include "model/evaluate/ChosenClass.h"

#include "model/core/Error.h"
#include "model/run/ClassEvidence.h"
#include "model/tensor/Conversions.h"

#include <cmath>

namespace netloupe {

std::size_t classifierOutputOf(const Document& document, std::span<const Port> outputs)
{
    const auto found = std::ranges::find_if(outputs, [&](const Port& port) {
        return lastStepOf(document, port.place) == LastStep::Classifier &&
               !isInteger(realValues(port.value.tensor).type) &&
               port.value.tensor.type != ElementType::String;
    });
    return found == outputs.end() ? 0 : found - outputs.begin();
}

ChosenClass chosenClassOf(const Document& document, std::span<const Port> ports,
                          std::span<const Tensor> outputs)
{
    const std::size_t position = outputs.size() == 1 ? 0 : classifierOutputOf(document, ports);
    const Tensor real = position < outputs.size() ? realValues(outputs[position]) : Tensor();
    if (!isNumeric(real.type) || real.count() == 0 || real.count() != classCountOf(real.shape))
        fail(Tr::tr("The output is %1, which is not one score for each class."), typeAndShapeText(real));
    ChosenClass chosen;
    if (real.count() > 1) {
        const std::vector<Score> best = topScores(real, 1 + int(chosen.runnersUp.size()), {});
        if (!best.empty())
            chosen = {best[0].index, best[0].value};
        for (std::size_t rank = 1; rank < best.size(); ++rank)
            chosen.runnersUp[rank - 1] = best[rank].index;
        return chosen;
    }
    const double value = real.read().toDoubles()[0];
    if (isInteger(real.type))
        return {std::int64_t(std::clamp(value, -1.0, 1e9)), 1};
    const double second =
        lastStepOf(document, ports[position].place) == LastStep::Linear ? 1 / (1 + std::exp(-value)) : value;
    return std::isnan(second) ? chosen : second > 0.5 ? ChosenClass{1, second} : ChosenClass{0, 1 - second};
}

} // namespace netloupe
