#include "model/series/Recording.h"

#include "model/core/Text.h"
#include "model/document/Keys.h"
#include "model/document/Records.h"
#include "model/document/Siblings.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Statistics.h"
#include "model/tensor/Views.h"

#include <QRegularExpression>

#include "model/core/Error.h"
#include "model/document/TimeKeys.h"
#include <cmath>
#include <numeric>

namespace netloupe {
namespace {

bool namesTime(const Quantity& quantity)
{
    static const QRegularExpression names("^(t|ts|times?|time.?stamps?|elapsed(.?time)?|sec(ond)?s|seconds."
                                          "elapsed|millis|micros|epoch.?time|zeit|시간)$",
                                          QRegularExpression::CaseInsensitiveOption);
    return names.match(quantity.name).hasMatch();
}

/// The first of those whose name matches, in any letter case, as text. Of a list, its first.
QString attributeLike(const Attributes& attributes, const QString& names)
{
    const QRegularExpression pattern("^(" + names + ")$", QRegularExpression::CaseInsensitiveOption);
    for (const Attribute& attribute : attributes) {
        if (!pattern.match(attribute.name).hasMatch())
            continue;
        const auto* list = std::get_if<Attributes>(&attribute.value);
        const AttributeValue& value = list && !list->empty() ? list->front().value : attribute.value;
        const auto* text = std::get_if<QString>(&value);
        return (text ? *text : attributeText(value).remove('[').remove(']')).left(200);
    }
    return {};
}

/// 0 if they give none.
double rateIn(const Attributes& attributes)
{
    const double rate =
        attributeLike(attributes, "(sampl(e|ing).?(rate|freq(uency)?)|rate|fs|sr|sfreq)(.?hz)?")
            .remove("hz", Qt::CaseInsensitive)
            .toDouble();
    return std::isnormal(rate) && rate > 0 ? rate : 0;
}

Quantity quantityOf(const Entry& entry)
{
    const QString title = attributeLike(entry.attributes, "long_name");
    Quantity quantity = Quantity::ofTitle(title.isEmpty() ? entry.name : title);
    if (const QString unit = attributeLike(entry.attributes, "units?"); !unit.isEmpty())
        quantity.unit = unit;
    return quantity;
}

bool isPlainNumeric(const Tensor& tensor)
{
    return tensor.hasValues() && isNumeric(tensor.type) && kindOf(tensor.type) != TypeKind::Complex &&
           tensor.count() > 0;
}

/// Rows by columns. A small one is read once, and not once for each column.
Tensor rowsOf(const Tensor& tensor, std::int64_t rows)
{
    constexpr std::int64_t mostInMemory = 4'000'000;
    const Tensor matrix = reshaped(realValues(tensor), {rows, tensor.count() / rows});
    return matrix.count() <= mostInMemory ? Tensor::fromArray(matrix.read()) : matrix;
}

Tensor columnOf(const Tensor& matrix, std::int64_t column)
{
    return matrix.shape[1] == 1 ? reshaped(matrix, {matrix.shape[0]}) : indexed(matrix, 1, column);
}

Shape sizesAboveOne(Shape shape)
{
    std::erase(shape, 1);
    return shape;
}

/// One that has its channels first lies along its last axis.
bool hasChannelsFirst(const Shape& shape)
{
    return shape.size() == 2 && shape[0] <= maxTraces && shape[1] > maxTraces;
}

std::vector<Trace> tracesOf(const Entry& field, bool isAlone)
{
    Shape shape = isAlone ? sizesAboveOne(field.tensor.shape) : field.tensor.shape;
    if (!isPlainNumeric(field.tensor) || shape.empty())
        return {};
    Tensor tensor = reshaped(realValues(field.tensor), shape);
    if (isAlone && hasChannelsFirst(shape)) {
        tensor = permuted(tensor, {1, 0});
        shape = tensor.shape;
    }
    const Tensor matrix = rowsOf(tensor, shape[0]);
    const Quantity whole = quantityOf(field);
    const QStringList titles = fieldOf<QString>(field.attributes, columnsAttribute).split(", ");
    const QStringList names = elementNames(whole.name, {shape.begin() + 1, shape.end()});
    std::vector<Trace> traces;
    for (qsizetype column = 0; column < std::min<qsizetype>(names.size(), maxTraces); ++column) {
        Quantity quantity = titles.size() == names.size() && !titles[column].isEmpty()
                                ? Quantity::ofTitle(titles[column])
                                : Quantity{names[column]};
        quantity.unit = quantity.unit.isEmpty() ? whole.unit : quantity.unit;
        traces.push_back({quantity, columnOf(matrix, column)});
    }
    return traces;
}

Attributes timeColumnOf(const Entry& entry)
{
    return fieldOf<Attributes>(fieldOf<Attributes>(entry.attributes, storageAttribute), timeColumnAttribute);
}

/// In a unit that suits the span. Unset if the table has none, or no longer has a row for each time.
std::optional<TraceAxis> axisOfTimeColumn(const Entry& entry, std::int64_t length)
{
    const Attributes column = timeColumnOf(entry);
    const auto seconds = fieldOf<std::shared_ptr<const Tensor>>(column, "seconds");
    if (!seconds || seconds->count() != length)
        return std::nullopt;
    const double hours = std::abs(seconds->readRange(length - 1, 1).toDoubles()[0]) / 3600;
    const QString title = fieldOf<QString>(column, "title").left(60);
    TraceAxis axis{{formatted(Tr::tr("%1 since %2"), title.isEmpty() ? Tr::tr("time") : title,
                              fieldOf<QString>(column, "start")),
                    hours <= 3     ? "s"
                    : hours <= 240 ? "h"
                                   : "d"},
                   *seconds};
    axis.factor = 1 / axis.quantity.secondsPerUnit();
    if (findAttribute(column, QLatin1String("epoch")))
        axis.epoch = fieldOf<double>(column, "epoch");
    return axis;
}

/// A dimension scale, NeXus's axis, a vector that is named like time, and a rate, in that order.
std::vector<TraceAxis> axesAround(const Document& document, const Entry& entry, std::int64_t length)
{
    std::vector<TraceAxis> axes;
    QStringList taken{entry.key};
    const auto takeFrom = [&](const Entries& entries, const std::function<bool(const Entry&)>& isAxis) {
        for (const EntryPtr& other : entries) {
            if (isPlainNumeric(other->tensor) && sizesAboveOne(other->tensor.shape) == Shape{length} &&
                !taken.contains(other->key) && isAxis(*other)) {
                axes.push_back({quantityOf(*other), columnOf(rowsOf(other->tensor, length), 0)});
                taken << other->key;
            }
        }
    };
    const auto storageOf = [](const Entry& each) {
        return fieldOf<Attributes>(each.attributes, storageAttribute);
    };
    const auto scales = fieldOf<Shape>(storageOf(entry), scalesAttribute);
    for (QString key = entry.key; !scales.empty() && axes.empty() && !key.isEmpty();
         key.truncate(key.lastIndexOf('/')))
        takeFrom(entriesBeside(document, key), [&](const Entry& other) {
            const auto address = fieldOf<std::int64_t>(storageOf(other), scaleAddressAttribute);
            return address != 0 && std::ranges::count(scales, address) > 0;
        });
    const EntryPtr group = groupAround(document, entry.key);
    const Attributes& shared = group ? group->attributes : document.attributes;
    const Entries siblings = entriesBeside(document, entry.key);
    const QString nexusAxis =
        attributeLike(findAttribute(shared, QLatin1String("axes")) ? shared : entry.attributes, "axes")
            .section(':', 0, 0)
            .section(',', 0, 0);
    takeFrom(siblings, [&](const Entry& other) { return other.name == nexusAxis; });
    takeFrom(siblings, [](const Entry& other) { return namesTime(Quantity::ofTitle(other.name)); });
    if (const double rate = rateIn(shared); rate > 0 && rateIn(entry.attributes) == 0)
        axes.push_back(TraceAxis::ofRate(rate));
    return axes;
}

} // namespace

bool canBeRecording(const Shape& shape)
{
    const Shape sizes = sizesAboveOne(shape);
    return !sizes.empty() && sizes[0] > 0 &&
           (hasChannelsFirst(sizes) || elementCount(sizes) / sizes[0] <= maxTraces);
}

bool looksRecorded(const Entry& entry)
{
    const Shape sizes = sizesAboveOne(entry.tensor.shape);
    if (!canBeRecording(sizes))
        return false;
    const std::int64_t rows = hasChannelsFirst(sizes) ? sizes[1] : sizes[0];
    const std::int64_t columns = elementCount(sizes) / rows;
    const bool isDescribed = rateIn(entry.attributes) > 0 || !timeColumnOf(entry).empty() ||
                             !attributeLike(entry.attributes, "units?|DIMENSION_LIST").isEmpty();
    return rows > 16 && (isDescribed || (sizes.size() == 1 && !entry.feed) ||
                         (rows >= 8 * columns && columns <= (hasChannelsFirst(sizes) ? 8 : 16)));
}

Recording recordingOf(const Entries& fields, const Document* document)
{
    Recording recording;
    for (const EntryPtr& field : fields)
        std::ranges::copy(tracesOf(*field, fields.size() == 1), std::back_inserter(recording.traces));
    std::vector<Trace>& traces = recording.traces;
    if (traces.empty())
        fail(Tr::tr("It holds no real numbers to plot."));
    traces.resize(std::min<std::size_t>(traces.size(), maxTraces));
    if (const std::optional<TraceAxis> dates = axisOfTimeColumn(*fields[0], traces[0].values.count()))
        recording.axes.push_back(*dates);
    if (const auto time = std::ranges::find_if(traces, namesTime, &Trace::quantity);
        time != traces.end() && traces.size() > 1) {
        recording.axes.push_back({time->quantity, time->values});
        traces.erase(time);
    }
    if (document && fields.size() == 1)
        std::ranges::copy(axesAround(*document, *fields[0], traces[0].values.count()),
                          std::back_inserter(recording.axes));
    if (const double rate = rateIn(fields[0]->attributes); rate > 0)
        recording.axes.push_back(TraceAxis::ofRate(rate));
    recording.axes.push_back(TraceAxis::ofIndex());
    for (Trace& trace : traces)
        trace.x = recording.axes[0];
    return recording;
}

Recording recordingOfOutputs(const Entry& outputs, const Labels& labels, const Stream& stream,
                             std::int64_t firstItem, const TraceAxis& along, const Progress& progress)
{
    constexpr std::int64_t mostShown = 8;
    if (!isPlainNumeric(outputs.tensor))
        fail(Tr::tr("It holds no real numbers to plot."));
    const std::int64_t items = outputs.tensor.shape[0];
    const Tensor matrix = rowsOf(outputs.tensor, items);
    const std::int64_t width = matrix.shape[1];
    Shape shown(width);
    std::iota(shown.begin(), shown.end(), 0);
    if (width > 2 * mostShown) {
        std::vector<double> peaks(width, -std::numeric_limits<double>::infinity());
        forEachPiece(matrix, progress, [&](std::int64_t first, std::span<const double> values) {
            for (std::int64_t i = 0; i < std::ssize(values); ++i)
                peaks[(first + i) % width] = std::fmax(peaks[(first + i) % width], values[i]);
        });
        std::ranges::stable_sort(shown, std::greater(), [&](std::int64_t column) { return peaks[column]; });
        shown.resize(mostShown);
    }

    const double middle = double(firstItem) * stream.hop + (stream.length - 1) / 2;
    TraceAxis x = along;
    x.start += middle * along.step;
    x.step *= stream.hop;
    if (along.positions.hasValues())
        x.positions = sliced(along.positions, {{std::int64_t(middle), items, std::int64_t(stream.hop)}});
    Recording recording{.axes = {x}};
    const Shape item = sizesAboveOne({outputs.tensor.shape.begin() + 1, outputs.tensor.shape.end()});
    for (const std::int64_t column : shown) {
        // One score with two labels is that of the second.
        const QString label = labels.nameOf(width == 1 && labels.names.size() == 2 ? 1
                                            : item.size() > 1                      ? -1
                                                                                   : column);
        const QString name =
            outputs.name.right(40) + (item.empty() ? QString() : toText(indexAt(item, column)));
        recording.traces.push_back({{label.isEmpty() ? name : label.left(200)}, columnOf(matrix, column), x});
    }
    return recording;
}

} // namespace netloupe
