#include "widgets/evaluate/SampleSetting.h"

#include "model/core/Error.h"
#include "model/edit/EditText.h"
#include "model/edit/Revision.h"
#include "model/run/RunSetup.h"
#include "model/workspace/Services.h"
#include "widgets/common/Controls.h"

namespace netloupe {
namespace {

ImageOptions imageOptionsOf(const SampleState& state)
{
    const ImageOptions chosen{.resize = state.resize};
    const std::vector<PixelConvention> conventions = pixelConventions(chosen, 3);
    const auto named = std::ranges::find(conventions, state.pixels, &PixelConvention::name);
    return named == conventions.end() ? chosen : named->options;
}

} // namespace

void SampleSetting::set(const SampleState& state)
{
    m_state = state;
    Q_EMIT changed();
}

SampleChoice sampleChoiceOf(const SampleState& state, SampleChoice::Purpose purpose,
                            std::span<const Revision> allModels)
{
    SampleChoice choice{.path = state.path,
                        .answersPath = state.answersPath,
                        .labelsPath = state.labelsPath,
                        .image = imageOptionsOf(state),
                        .purpose = purpose};
    for (const Revision& model : allModels)
        std::ranges::copy(portsOf(*model.document).inputs, std::back_inserter(choice.otherInputs));
    return choice;
}

QStringList flagsOf(const SampleState& state)
{
    const ImageOptions image = imageOptionsOf(state);
    QStringList flags;
    const auto add = [&](const char* flag, const QString& value) {
        if (!value.isEmpty())
            flags << flag << value;
    };
    add("--inputs", state.path);
    add("--truth", state.answersPath);
    add("--labels", state.labelsPath);
    add("--resize", QStringList{"", "crop", "letterbox"}.value(int(state.resize)));
    add("--image-range", QStringList{"", "0..1", "-1..1", "0..255"}.value(int(image.range)));
    add("--mean", numbersText(image.mean).remove(' '));
    add("--std", numbersText(image.deviation).remove(' '));
    if (image.bgr)
        flags << "--bgr";
    return flags;
}

SampleFiles sampleFilesOf(const std::shared_ptr<const Services>& services)
{
    return {[services](const QString& path) {
                const Services::Opened opened = services->open(path, {});
                return std::pair(opened.document, opened.entry);
            },
            [services](const QString& path) { return services->openBytes(path); }};
}

std::shared_ptr<const LabelledSamples> samplesFor(const Revision& model, const SampleChoice& choice,
                                                  const std::shared_ptr<const Services>& services,
                                                  const Progress& progress)
{
    if (const QString reason = services->missingRuntime(*model.document); !reason.isEmpty())
        throw Error(reason);
    return std::make_shared<const LabelledSamples>(
        model.document, choice, sampleFilesOf(services),
        [model, services](const PredictionRequest& request, const Progress& part) {
            return services->predict(model, request, part);
        },
        progress);
}

QStringList assumptionsOf(const LabelledSamples& samples)
{
    QStringList texts;
    for (const Assumption& assumption : samples.assumptions)
        texts << withoutFlags(assumption.text);
    return texts;
}

} // namespace netloupe
