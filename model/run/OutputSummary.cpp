#include "model/run/OutputSummary.h"

#include "model/core/Error.h"
#include "model/run/Detection.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Statistics.h"
#include "model/tensor/Views.h"

#include <QRegularExpression>

#include <cmath>

namespace netloupe {
namespace {

constexpr std::int64_t shownIndices = 10;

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
std::vector<Score> bestBoxes(const Tensor& boxes, std::vector<Tensor> outputs, int count)
{
    for (Tensor& output : outputs)
        output = realValues(output);
    std::vector<Score> best;
    for (const Detection& found :
         detectionsOf(realValues(boxes), outputs, BoxOrder::TopLeftBottomRight, {1, 1})) {
        if (found.score && found.label && std::ssize(best) < count)
            best.push_back({*found.label, *found.score});
    }
    return best;
}

/// Their order matters, and the largest does not.
bool holdsIndices(const Tensor& tensor)
{
    return tensor.type == ElementType::Bool ||
           (!isQuantized(tensor) && (tensor.type == ElementType::Int32 || tensor.type == ElementType::Int64));
}

Tensor scoreRow(const Tensor& tensor, const ScoreRows& layout, std::int64_t row)
{
    return indexed(reshaped(realValues(tensor), {layout.rows, layout.classes}), 0, row);
}

/// Whether the numbers are shares of one whole, as far as 8 bits can tell.
bool isDistribution(const Tensor& row)
{
    const Statistics statistics = statisticsOf(row);
    return statistics.min >= 0 && std::abs(statistics.mean * double(statistics.count) - 1) < 0.02;
}

QString nameOrNumber(const Labels& labels, std::int64_t index)
{
    return labels.names.contains(index) ? labels.names.at(index) : formatted(Tr::tr("class %1"), index);
}

} // namespace

OutputReader::OutputReader(const Document& document, std::vector<Port> ports, LabelFile given)
    : m_document(document), m_ports(std::move(ports)), m_given(std::move(given))
{
    for (const Port& port : m_ports)
        m_lastSteps.push_back(lastStepOf(document, port.place));
}

const Labels& OutputReader::labelsFor(std::size_t port, std::int64_t classCount)
{
    const std::pair key(m_given.bytes ? 0 : port, classCount);
    if (const auto known = m_labels.find(key); known != m_labels.end())
        return known->second;
    if (m_given.bytes)
        return m_labels[key] = within(m_given.path, [&] {
                   return readLabels(*m_given.bytes, classCount, tableOptionsOf(m_given.path));
               });
    try {
        return m_labels[key] = ownLabelsOf(m_document, m_ports[port].place, classCount);
    } catch (const Error& error) {
        return m_labels[key] = {.warning = error.message()};
    }
}

const Labels& OutputReader::labelsOfValues()
{
    if (!m_labelsOfValues)
        m_labelsOfValues = m_given.bytes ? labelsFor(0, 0) : detectionLabelsOf(m_document);
    return *m_labelsOfValues;
}

/// A single score takes two labels as well as one.
bool OutputReader::hasLabelsFor(std::size_t port, const ScoreRows& layout)
{
    return labelsFor(port, layout.classes).cover(layout.classes) ||
           (layout.classes == 1 && labelsFor(port, 2).cover(2));
}

bool OutputReader::isKnownAsClasses(std::size_t port, const Tensor& tensor, const ScoreRows& layout) const
{
    static const QRegularExpression telling("logit|prob|softmax|class|predictions|(?<![a-z])scores",
                                            QRegularExpression::CaseInsensitiveOption);
    const Value& value = m_ports[port].value;
    return layout.classes > 1 &&
           (m_lastSteps[port] == LastStep::Classifier || (value.hints && value.hints->labels) ||
            (value.name.section('/', -2) + ' ' + m_ports[port].alias).contains(telling) ||
            isDistribution(scoreRow(tensor, layout, 0)));
}

OutputSummary OutputReader::classesOf(std::size_t port, const Tensor& tensor, const ScoreRows& layout,
                                      const Request& request, bool usesLabels)
{
    OutputSummary summary{.rowCount = layout.rows};
    const Labels none;
    const Labels& labels = usesLabels ? labelsFor(port, layout.classes) : none;
    if (!labels.warning.isEmpty())
        summary.warnings << labels.warning;
    std::optional<ScoreCalibration> calibration;
    try {
        calibration.emplace(m_ports[port].value, layout.classes);
    } catch (const Error& error) {
        summary.warnings << error.message() + ' ' + Tr::tr("The scores are shown as the model gives them.");
    }
    for (std::int64_t row = 0; row < std::min(layout.rows, request.rows); ++row) {
        const Tensor scores = scoreRow(tensor, layout, row);
        summary.rows.push_back(
            topScores(calibration ? (*calibration)(scores) : scores, request.best, labels));
    }
    return summary;
}

/// One score for two classes is that of the second.
OutputSummary OutputReader::twoClassesOf(std::size_t port, const Tensor& tensor, const Request& request)
{
    OutputSummary summary{.rowCount = tensor.count()};
    const Labels& labels = labelsFor(port, 2);
    const Statistics all = statisticsOf(realValues(tensor));
    const bool isLogit = m_lastSteps[port] == LastStep::Linear ||
                         (m_lastSteps[port] != LastStep::Sigmoid && (all.min < 0 || all.max > 1));
    if (m_lastSteps[port] != LastStep::Sigmoid)
        summary.warnings << formatted(
            isLogit ? Tr::tr("No sigmoid gives this number, so it is taken as the logit of \"%1\".")
                    : Tr::tr("No sigmoid gives this number, but it is taken as the probability of \"%1\"."),
            labels.nameOf(1));
    if (!labels.warning.isEmpty())
        summary.warnings << labels.warning;
    for (const double value :
         realValues(tensor).readRange(0, std::min(tensor.count(), request.rows)).toDoubles()) {
        const double second = isLogit ? 1 / (1 + std::exp(-value)) : value;
        summary.rows.push_back(topScores(Tensor::fromArray(Array::of({2}, std::vector{1 - second, second})),
                                         request.best, labels));
    }
    return summary;
}

OutputSummary OutputReader::valuesOf(std::size_t port, const std::vector<Tensor>& outputs,
                                     const Request& request)
{
    const Tensor& tensor = outputs[port];
    const std::int64_t count = tensor.count();
    OutputSummary summary;
    if (kindOf(tensor.type) == TypeKind::Opaque)
        return summary;
    if (boxCountOf(tensor) > 1 && request.choices.kindOf(m_ports[port].value.key) != ResultKind::Numbers)
        summary.detections = bestBoxes(tensor, outputs, request.best);
    for (Score& found : summary.detections)
        found.label = nameOrNumber(labelsOfValues(), found.index);
    if (!summary.detections.empty())
        return summary;
    const bool isList = isNumeric(tensor.type) && count > 0 && count == classCountOf(tensor.shape);
    const bool isSeries =
        isList && (holdsIndices(tensor) || std::ranges::count(outputs, count, boxCountOf) > 0);
    const bool hasValueLabels = fieldOf<BytesPtr>(m_ports[port].value.attributes, "value_labels") != nullptr;
    const bool isChosenClass = holdsIndices(tensor) && m_given.bytes && outputs.size() == 1;
    if (isList && (hasValueLabels || isChosenClass)) {
        for (const double index : realValues(tensor).readRange(0, std::min(count, shownIndices)).toDoubles())
            summary.names << nameOrNumber(labelsOfValues(),
                                          std::abs(index) < 1e18 ? std::llround(index) : -1);
    }
    summary.values = isSeries                              ? firstValuesText(tensor, shownIndices)
                     : count > 4 && isNumeric(tensor.type) ? rangeOfValuesText(tensor)
                                                           : firstValuesText(tensor, 4);
    if (const std::vector<Score> largest =
            isList && !isSeries && count > 4 ? topScores(tensor, 1, {}) : std::vector<Score>();
        !largest.empty())
        summary.values += formatted(Tr::tr("; the largest is at index %1"), largest[0].index);
    return summary;
}

std::vector<OutputSummary> OutputReader::summaries(const std::vector<Tensor>& outputs, const Request& request)
{
    std::vector<Shape> shapes;
    std::ranges::transform(outputs, std::back_inserter(shapes), &Tensor::shape);
    std::vector<std::optional<ScoreRows>> layouts;
    std::vector<bool> isLabelled;
    std::vector<bool> isKnown;
    for (std::size_t port = 0; port < outputs.size(); ++port) {
        const Tensor& tensor = outputs[port];
        const bool mayBeScores = isNumeric(tensor.type) && !holdsIndices(tensor) &&
                                 !fieldOf<BytesPtr>(m_ports[port].value.attributes, "value_labels");
        std::optional<ScoreRows> layout = mayBeScores ? scoreRowsOf(tensor.shape, shapes) : std::nullopt;
        // A detector's boxes may have as many numbers as there are labels.
        if (layout && tensor.shape.size() > 2 && boxCountOf(tensor) > 1 &&
            !bestBoxes(tensor, outputs, 1).empty())
            layout.reset();
        // A column is one row if there is a label for each of its numbers.
        if (layout && layout->classes == 1 && layout->rows > 2 &&
            labelsFor(port, layout->rows).cover(layout->rows))
            layout = ScoreRows{1, layout->rows};
        layouts.push_back(layout);
        isLabelled.push_back(layout && hasLabelsFor(port, *layout));
        isKnown.push_back(layout && isKnownAsClasses(port, tensor, *layout));
    }
    const bool anyLabelled = std::ranges::count(isLabelled, true) > 0;
    const bool anyClasses = anyLabelled || std::ranges::count(isKnown, true) > 0;
    std::vector<OutputSummary> all;
    for (std::size_t port = 0; port < outputs.size(); ++port) {
        const Tensor& tensor = outputs[port];
        const ScoreRows layout = layouts[port].value_or(ScoreRows());
        const bool isPlainRow =
            layout.classes > 1 && (tensor.shape.size() < 3 || layout.rows == tensor.shape[0]);
        const ResultKind asked = request.choices.kindOf(m_ports[port].value.key);
        const bool holdsClasses = isLabelled[port] || isKnown[port] ||
                                  (asked == ResultKind::Classes && layout.classes > 1) ||
                                  (isPlainRow && !anyClasses && (request.ranksUnknown || m_given.bytes));
        if (asked == ResultKind::Numbers || !holdsClasses)
            all.push_back(valuesOf(port, outputs, request));
        else if (isLabelled[port] && !labelsFor(port, layout.classes).cover(layout.classes))
            all.push_back(twoClassesOf(port, tensor, request));
        else
            all.push_back(
                classesOf(port, tensor, layout, request, isLabelled[port] || !m_given.bytes || !anyLabelled));
        all.back().mayHoldClasses = layout.classes > 1 || isLabelled[port];
    }
    const auto namesNothing = [](const OutputSummary& each) {
        return each.rows.empty() && each.detections.empty() && each.names.isEmpty();
    };
    if ((m_given.bytes || request.ranksUnknown) && !request.isDetector && !all.empty() &&
        std::ranges::all_of(all, namesNothing))
        all[0].warnings << Tr::tr("No output holds a score for each class, so none is ranked or labelled.");
    return all;
}

} // namespace netloupe
