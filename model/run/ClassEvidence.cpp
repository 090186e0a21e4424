#include "model/run/ClassEvidence.h"

#include "model/core/Error.h"
#include "model/core/TextFile.h"
#include "model/tensor/Conversions.h"

#include <cmath>

namespace netloupe {
namespace {

/// The node that computes the value, or the first before it whose kind is not among `passed`.
const Node* producerPast(const Graph& graph, int value, const QStringList& passed)
{
    for (auto node = graph.nodes.rbegin(); node != graph.nodes.rend(); ++node) {
        if (std::ranges::count(node->outputs, value) == 0)
            continue;
        if (node->inputs.empty() || !passed.contains(node->op->kind))
            return &*node;
        value = node->inputs[0];
    }
    return nullptr;
}

const Node* lastNodeOf(const Document& document, const Place& value)
{
    static const QStringList passed{"IDENTITY",   "RESHAPE", "CAST",      "QUANTIZE",
                                    "DEQUANTIZE", "ZIPMAP",  "NORMALIZER"};
    return value.value < 0 ? nullptr : producerPast(document.graphAt(value), value.value, passed);
}

Labels labelsOfList(const QStringList& names)
{
    Labels labels;
    for (const QString& name : names)
        labels.names.emplace(std::ssize(labels.names), name);
    return labels;
}

/// Ultralytics and others keep the names in the model's properties.
Labels labelsInProperties(const Document& document, std::int64_t classCount)
{
    static const QStringList keys{"names", "class_names", "classes", "labels", "id2label"};
    EntryPtr property;
    forEachEntry(document.format->is(Format::TextProperties) ? document.entries : Entries(),
                 [&](const EntryPtr& entry) {
                     if (!property && entry->bytes && entry->kind == "metadata" &&
                         keys.contains(entry->name, Qt::CaseInsensitive))
                         property = entry;
                 });
    return property ? within(property->name, [&] { return readLabels(*property->bytes, classCount); })
                    : Labels();
}

} // namespace

std::optional<ScoreRows> scoreRowsOf(const Shape& shape, std::span<const Shape> outputs)
{
    const std::int64_t count = elementCount(shape);
    // A column is a batch of single scores.
    const std::int64_t classes = shape.size() == 2 ? shape[1] : classCountOf(shape);
    if (count == 0)
        return std::nullopt;
    const ScoreRows layout{count / classes, classes};
    if (shape.size() > 3 && layout.rows != shape[0])
        return std::nullopt;
    const bool hasRowForEachAnchor = shape.size() == 3 && shape[1] > 1 && shape[2] == 1;
    const bool isBesideBoxes = std::ranges::any_of(outputs, [&](const Shape& other) {
        return shape.size() >= 2 && other.size() == 3 && other != shape && other[0] == shape[0] &&
               other[1] == shape[1] && other[1] > 1 && (hasRowForEachAnchor ? other[2] > 1 : other[2] == 4);
    });
    return isBesideBoxes ? std::nullopt : std::optional(layout);
}

LastStep lastStepOf(const Document& document, const Place& value)
{
    const Node* node = lastNodeOf(document, value);
    const QString kind = node ? node->op->kind : QString();
    if (kind.endsWith("SOFTMAX") || kind.endsWith("CLASSIFIER") ||
        (value.value >= 0 && zipMapOf(document.graphAt(value), value.value)))
        return LastStep::Classifier;
    if (kind == "SIGMOID")
        return LastStep::Sigmoid;
    return node && (node->op->family == OperatorFamily::Layer || kind == "ADD") ? LastStep::Linear
                                                                                : LastStep::Unknown;
}

const Node* zipMapOf(const Graph& graph, int value)
{
    const Node* node = producerPast(graph, value, {"IDENTITY"});
    return node && node->op->kind == "ZIPMAP" ? node : nullptr;
}

QStringList keysOfZipMap(const Node& node)
{
    QStringList keys;
    for (const Attribute& key : fieldOf<Attributes>(node.attributes, "classlabels_strings"))
        keys << (std::holds_alternative<QString>(key.value) ? std::get<QString>(key.value)
                                                            : attributeText(key.value));
    for (const char* name : {"classlabels_int64s", "classlabels_ints"}) {
        for (const std::int64_t key : fieldOf<std::vector<std::int64_t>>(node.attributes, name))
            keys << toText(key);
    }
    return keys;
}

Labels ownLabelsOf(const Document& document, const Place& output, std::int64_t classCount)
{
    if (const auto& hints = document.valueAt(output).hints; hints && hints->labels)
        return readAttachedLabels(*hints->labels, classCount);
    // The classifiers of ai.onnx.ml list their classes as ZipMap does.
    for (const Node* node :
         {zipMapOf(document.graphAt(output), output.value), lastNodeOf(document, output)}) {
        if (Labels keys = labelsOfList(node ? keysOfZipMap(*node) : QStringList()); keys.cover(classCount))
            return keys;
    }
    // They belong to the whole model, so only their count ties them to an output.
    Labels labels = labelsInProperties(document, classCount);
    return labels.cover(classCount) ? labels : Labels();
}

Labels detectionLabelsOf(const Document& document)
{
    BytesPtr text;
    forEachEntry(document.format->is(Format::TextProperties) ? Entries() : document.entries,
                 [&](const EntryPtr& entry) {
                     if (!text && entry->name.contains("label", Qt::CaseInsensitive))
                         text = entry->bytes;
                 });
    BytesPtr ofValues;
    for (const Model& model : document.models) {
        for (const int output : model.graphs.empty() ? std::vector<int>() : model.graphs[0].outputs) {
            const Value& value = model.graphs[0].values[output];
            text = value.hints && value.hints->labels ? value.hints->labels : text;
            ofValues = ofValues ? ofValues : fieldOf<BytesPtr>(value.attributes, "value_labels");
        }
    }
    try {
        return ofValues || text ? readAttachedLabels(ofValues ? *ofValues : *text, 0)
                                : labelsInProperties(document, 0);
    } catch (const Error&) {
        return {}; // Numbers name the classes well enough.
    }
}

ScoreCalibration::ScoreCalibration(const Value& output, std::int64_t classCount)
{
    constexpr std::int64_t maxBytes = 64 << 20;
    const auto facts = fieldOf<Attributes>(output.attributes, "score_calibration");
    const auto file = fieldOf<BytesPtr>(facts, "file");
    if (!file)
        return;
    m_transformation = fieldOf<Choice>(facts, "transformation").number;
    m_defaultScore = fieldOf<double>(facts, "default_score");
    QStringList lines = textOfFile(*file, maxBytes).split('\n');
    if (lines.size() == classCount + 1 && lines.back().isEmpty())
        lines.pop_back();
    if (lines.size() != classCount)
        fail(Tr::tr("The score calibration has %1 lines for %2 classes."), lines.size(), classCount);
    for (const QString& line : lines) {
        std::vector<double>& sigmoid = m_sigmoids.emplace_back();
        bool isValid = true;
        for (const QString& word : line.trimmed().isEmpty() ? QStringList() : line.split(','))
            sigmoid.push_back(isValid ? word.toDouble(&isValid) : 0);
        if (!isValid || (!sigmoid.empty() && sigmoid.size() != 3 && sigmoid.size() != 4))
            fail(Tr::tr("Line %1 of the score calibration does not hold three or four numbers."),
                 m_sigmoids.size());
    }
}

Tensor ScoreCalibration::operator()(const Tensor& row) const
{
    if (!isSet())
        return row;
    const auto logOf = [](double x) { return std::log(std::max(x, 1e-16)); };
    std::vector<double> scores = realValues(row).read().toDoubles();
    for (std::size_t i = 0; i < scores.size(); ++i) {
        const std::vector<double>& sigmoid = m_sigmoids[i];
        const double raw = scores[i];
        const double x = m_transformation == 1   ? logOf(raw)
                         : m_transformation == 2 ? logOf(raw) - logOf(1 - raw)
                                                 : raw;
        scores[i] = sigmoid.empty() || (sigmoid.size() == 4 && raw < sigmoid[3])
                        ? m_defaultScore
                        : sigmoid[0] / (1 + std::exp(-(sigmoid[1] * x + sigmoid[2])));
    }
    return Tensor::fromArray(Array::of(row.shape, scores));
}

} // namespace netloupe
