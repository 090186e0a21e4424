#include "model/workspace/OutputSummary.h"

#include "model/core/Error.h"
#include "model/plot/Overlay.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Statistics.h"

namespace netloupe {
namespace {

constexpr int shownScores = 5;

QString firstValuesText(const Tensor& tensor, std::int64_t most)
{
    const Array values = realValues(tensor).readRange(0, std::min(tensor.count(), most));
    const bool isRounded = tensor.count() > 4 && !isInteger(values.type);
    QStringList words;
    for (std::int64_t i = 0; i < values.count(); ++i)
        words << (isRounded && isNumeric(values.type) ? QString::number(values.toDoubles()[i], 'g', 4)
                                                      : values.textAt(i).left(200));
    if (tensor.count() > most)
        words << QChar(0x2026);
    return words.join(", ");
}

QString rangeOfValuesText(const Tensor& tensor)
{
    const Statistics statistics = statisticsOf(realValues(tensor));
    return formatted(Tr::tr("%1 to %2, mean %3"), QString::number(statistics.min, 'g', 4),
                     QString::number(statistics.max, 'g', 4), QString::number(statistics.mean, 'g', 4));
}

/// How many rows of four coordinates it has; 0 if it is something else.
std::int64_t boxCountOf(const Tensor& tensor)
{
    return isNumeric(tensor.type) && mayHoldDetections(tensor.shape) && tensor.shape.back() == 4
               ? tensor.count() / 4
               : 0;
}

/// Empty unless the other outputs give each box a class and a score.
std::vector<Score> bestBoxes(const Tensor& boxes, std::vector<Tensor> outputs, const LabelSource& labels)
{
    for (Tensor& output : outputs)
        output = realValues(output);
    std::vector<Score> best;
    for (const Detection& found :
         detectionsOf(realValues(boxes), outputs, BoxOrder::TopLeftBottomRight, {1, 1})) {
        if (found.score && found.label && best.size() < shownScores)
            best.push_back({*found.label, *found.score});
    }
    const Labels known = best.empty() ? Labels() : labels(0);
    for (Score& score : best)
        score.label = known.names.contains(score.index) ? known.names.at(score.index)
                                                        : formatted(Tr::tr("class %1"), score.index);
    return best;
}

} // namespace

OutputSummary summaryOfOutput(const std::vector<Tensor>& outputs, std::size_t index,
                              const LabelSource& labels)
{
    const Tensor& tensor = outputs[index];
    if (kindOf(tensor.type) == TypeKind::Opaque)
        return {};
    const std::int64_t count = tensor.count();
    if (!isNumeric(tensor.type) || count < 2)
        return {.values = firstValuesText(tensor, 4)};
    if (count != classCountOf(tensor.shape)) {
        if (std::vector<Score> best =
                boxCountOf(tensor) > 0 ? bestBoxes(tensor, outputs, labels) : std::vector<Score>();
            !best.empty())
            return {std::move(best)};
        return {.values = count > 4 ? rangeOfValuesText(tensor) : firstValuesText(tensor, 4)};
    }
    // Indices, or a value for each box: their order matters, and the largest does not.
    const bool areIndices =
        !isQuantized(tensor) && (tensor.type == ElementType::Int32 || tensor.type == ElementType::Int64);
    if (areIndices || std::ranges::count(outputs, count, boxCountOf) > 0)
        return {.values = firstValuesText(tensor, 10)};
    const Labels known = labels(count);
    return {topScores(tensor, shownScores, known), {}, known.warning};
}

Labels detectionLabelsOf(const Document& document)
{
    BytesPtr text;
    forEachEntry(document.entries, [&](const EntryPtr& entry) {
        if (!text && entry->name.contains("label", Qt::CaseInsensitive))
            text = entry->bytes;
    });
    for (const Model& model : document.models) {
        for (const int output : model.graphs.empty() ? std::vector<int>() : model.graphs[0].outputs) {
            if (const auto& hints = model.graphs[0].values[output].hints; hints && hints->labels)
                text = hints->labels;
        }
    }
    try {
        return text ? readLabels(*text, 0) : Labels();
    } catch (const Error&) {
        return {}; // Numbers name the classes well enough.
    }
}

} // namespace netloupe
