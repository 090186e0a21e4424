#include "model/analysis/SliceText.h"

#include "model/core/Error.h"
#include "model/tensor/Views.h"

#include <QList>

namespace netloupe {
namespace {

std::optional<std::int64_t> sliceNumber(QStringView text)
{
    if (text.trimmed().isEmpty())
        return std::nullopt;
    bool isNumber = false;
    const std::int64_t number = text.trimmed().toLongLong(&isNumber);
    if (!isNumber)
        fail(Tr::tr("\"%1\" in the slice is not a whole number."), text.trimmed().toString());
    return number;
}

AxisRange rangeOfText(QStringView text, std::int64_t size)
{
    const QList<QStringView> parts = text.split(':');
    const std::int64_t step =
        std::clamp(sliceNumber(parts.value(2)).value_or(1), -maxElementCount, maxElementCount);
    if (parts.size() > 3 || step == 0)
        fail(Tr::tr("\"%1\" is not a range: write START:STOP or START:STOP:STEP, with a step other than 0."),
             text.toString());
    const std::int64_t lowest = step > 0 ? 0 : -1;
    const auto bound = [&](QStringView part, bool isUpper) {
        const std::optional<std::int64_t> given = sliceNumber(part);
        if (!given)
            return isUpper ? size + lowest : lowest;
        return std::clamp(*given < 0 ? *given + size : *given, lowest, size + lowest);
    };
    const std::int64_t start = bound(parts[0], step < 0);
    const std::int64_t distance = (bound(parts[1], step > 0) - start) * (step > 0 ? 1 : -1);
    if (distance <= 0)
        return {};
    const std::int64_t count = (distance - 1) / std::abs(step) + 1;
    return {start, count, count > 1 ? step : 1};
}

} // namespace

ParsedSlice parseSlice(QStringView text, const Shape& shape)
{
    text = text.trimmed();
    if (text.startsWith('[') && text.endsWith(']'))
        text = text.sliced(1, text.size() - 2);
    QList<QStringView> parts = text.split(',');
    for (QStringView& part : parts)
        part = part.trimmed();
    if (parts.last().isEmpty())
        parts.removeLast();
    const qsizetype ellipsis = parts.indexOf(QStringView(u"..."));
    if (ellipsis >= 0)
        parts.removeAt(ellipsis);
    if (parts.size() > std::ssize(shape))
        fail(Tr::tr("The slice has %1 axes, but the shape %2 has %3."), parts.size(), shape, shape.size());
    parts.insert(ellipsis >= 0 ? ellipsis : parts.size(), std::ssize(shape) - parts.size(), u":");

    ParsedSlice parsed;
    for (int axis = 0; axis < parts.size(); ++axis) {
        if (parts[axis].contains(':')) {
            parsed.slice.push_back(rangeOfText(parts[axis], shape[axis]));
            continue;
        }
        const std::optional<std::int64_t> index = sliceNumber(parts[axis]);
        if (!index)
            fail(Tr::tr("The slice leaves axis %1 empty. Write \":\" for all of it."), axis);
        if (*index < -shape[axis] || *index >= shape[axis])
            fail(Tr::tr("Index %1 is outside axis %2, whose size is %3."), *index, axis, shape[axis]);
        parsed.slice.push_back({*index < 0 ? *index + shape[axis] : *index, 1, 1});
        parsed.droppedAxes.push_back(axis);
    }
    return parsed;
}

Tensor slicedByText(const Tensor& tensor, QStringView text)
{
    const ParsedSlice parsed = parseSlice(text, tensor.shape);
    return withoutAxes(sliced(tensor, parsed.slice), parsed.droppedAxes);
}

} // namespace netloupe
