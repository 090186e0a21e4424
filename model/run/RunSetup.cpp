#include "model/run/RunSetup.h"

#include "model/input/Completion.h"

namespace netloupe {

RunPlan RunSetup::plan(const Document& document) const
{
    RunPlan planned = settings;
    const std::size_t count = ports.inputs.size();
    planned.setInputs(prepareInputs(ports.inputs,
                                    completedRecipes(document, ports.inputs, std::span(recipes).first(count)),
                                    parseSymbols(symbols)));
    for (std::size_t i = 0; i < overridden.size(); ++i)
        planned.options.overrides.push_back(within(overridden[i].value.key, [&] {
            return prepareOverride(document, overridden[i].place, recipes[count + i]);
        }));
    if (!items.isEmpty())
        planned.setItems(items);
    return planned;
}

std::vector<PixelConvention> pixelConventions(const ImageOptions& chosen, int channels)
{
    using enum ImageOptions::Range;
    const auto as = [&](ImageOptions::Range range, bool bgr, std::vector<double> mean = {},
                        std::vector<double> deviation = {}) {
        return ImageOptions{chosen.resize, range, std::move(mean), std::move(deviation), bgr, chosen.alpha};
    };
    std::vector<PixelConvention> conventions{{"0..1", as(ZeroToOne, false)},
                                             {"-1..1", as(MinusOneToOne, false)},
                                             {"0..255", as(ZeroTo255, false)}};
    if (channels == 3)
        conventions.insert(conventions.end(),
                           {{"ImageNet", as(ZeroToOne, false, {0.485, 0.456, 0.406}, {0.229, 0.224, 0.225})},
                            {"BGR 0..1", as(ZeroToOne, true)},
                            {"BGR 0..255", as(ZeroTo255, true)},
                            {"BGR Caffe", as(ZeroTo255, true, {123.68, 116.779, 103.939})}});
    return conventions;
}

RunPlan planOfConventions(const Document& document, RunSetup setup, std::size_t position, std::int64_t item,
                          std::span<const PixelConvention> conventions)
{
    setup.items.clear();
    RunPlan plan;
    std::vector<std::vector<Tensor>> inputs;
    for (const PixelConvention& convention : conventions) {
        setup.recipes[position].image = convention.options;
        plan = setup.plan(document);
        inputs.push_back(plan.inputsAt(item));
    }
    for (std::size_t port = 0; port < plan.inputs.size(); ++port)
        plan.inputs[port] =
            feedOf(std::ssize(inputs), [inputs, port](std::int64_t index) { return inputs[index][port]; });
    plan.itemCount = std::ssize(inputs);
    plan.isFeed = true;
    plan.resetsState = true;
    plan.kept.clear();
    return plan;
}

} // namespace netloupe
