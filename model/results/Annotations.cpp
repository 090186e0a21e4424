#include "model/results/Annotations.h"

#include "model/core/Error.h"
#include "model/input/ImageFit.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Statistics.h"
#include "model/tensor/Views.h"

#include <array>
#include <cmath>

namespace netloupe {
namespace {

constexpr std::int64_t maxMaskClasses = 256;
constexpr std::int64_t maxMaskCells = 1 << 24;

Shape itemShapeOf(const Entry& entry)
{
    const Shape& whole = entry.tensor.shape;
    return {whole.begin() + (entry.feed && !whole.empty() ? 1 : 0), whole.end()};
}

/// y, x and a score for each of COCO's 17 points, or for any other number of them.
bool mayHoldPose(const Shape& shape)
{
    return shape.size() >= 3 && shape.back() == 3 && shape[shape.size() - 2] > 3 && mayHoldDetections(shape);
}

/// A plane in the picture's proportions, with perhaps a channel for each class.
std::optional<ImageLayout> maskLayoutOf(const Shape& shape, const PictureRun& run)
{
    if (shape.size() != 3 && shape.size() != 4)
        return std::nullopt;
    for (const bool isFirst : {run.putsChannelsFirst, !run.putsChannelsFirst}) {
        const std::size_t rowAxis = shape.size() == 4 && isFirst ? 2 : 1;
        const std::int64_t channels = shape.size() == 3 ? 1 : shape[isFirst ? 1 : 3];
        const auto height = double(shape[rowAxis]);
        const auto width = double(shape[rowAxis + 1]);
        if (shape[0] > 0 && channels > 0 && channels <= maxMaskClasses &&
            height >= std::max(8.0, run.size.height() / 8.0) && height * width <= maxMaskCells &&
            std::abs(width * run.size.height() / (height * run.size.width()) - 1) < 0.05)
            return ImageLayout{shape[0], int(height), int(width), int(channels), isFirst};
    }
    return std::nullopt;
}

/// Rules out depths, features and pictures, which have the same shapes.
bool looksLikeMask(const Tensor& plane, const ImageLayout& layout, const Statistics& statistics)
{
    if (layout.channels == 1)
        return statistics.min >= 0 && statistics.max <= (isInteger(plane.type) ? maxMaskClasses - 2 : 1);
    const bool sumsToOne = statistics.min >= 0 && std::abs(statistics.mean * layout.channels - 1) < 0.02;
    return sumsToOne || (layout.channels != 3 && statistics.min < 0);
}

std::optional<Annotation> maskOf(const Tensor& output, const ImageLayout& layout, bool isAsked,
                                 const Progress& progress)
{
    const Tensor plane = indexed(output, 0, 0);
    const Statistics statistics = statisticsOf(plane, progress);
    if (!isAsked && !looksLikeMask(plane, layout, statistics))
        return std::nullopt;
    Annotation mask{.kind = ResultKind::Mask, .maskSize = {layout.width, layout.height}};
    const std::int64_t cells = std::int64_t(layout.width) * layout.height;
    const bool holdsClasses = isInteger(plane.type) || plane.type == ElementType::Bool;
    const double boundary = statistics.min < 0 ? 0 : 0.5;
    if (layout.channels == 1 && !holdsClasses)
        mask.assumption = formatted(Tr::tr("Values above %1 are taken for class 1."), boundary);
    mask.mask.resize(cells);
    std::vector<double> best(layout.channels == 1 ? 0 : cells, -std::numeric_limits<double>::infinity());
    forEachPiece(plane, progress, [&](std::int64_t index, std::span<const double> values) {
        for (const double value : values) {
            const std::int64_t cell = layout.channelsFirst ? index % cells : index / layout.channels;
            if (layout.channels == 1) {
                mask.mask[cell] = std::uint8_t(
                    !holdsClasses ? value > boundary : std::clamp<double>(value, 0, maxMaskClasses - 1));
            } else if (value > best[cell]) {
                best[cell] = value;
                mask.mask[cell] =
                    std::uint8_t(layout.channelsFirst ? index / cells : index % layout.channels);
            }
            ++index;
        }
    });
    std::array<std::int64_t, maxMaskClasses> counts{};
    for (const std::uint8_t index : mask.mask)
        ++counts[index];
    for (std::int64_t index = 0; index < maxMaskClasses; ++index) {
        if (counts[index] > 0)
            mask.shares.push_back({index, double(counts[index]) / double(cells)});
    }
    std::ranges::stable_sort(mask.shares, std::greater(), &Score::value);
    return mask;
}

Annotation boxesOf(const PictureRun& run, const DetectorHead& head, const ResultChoices& choices)
try {
    return {.outputs = head.others,
            .detections = decodeDetections(head, run.outputs, run.size, run.putsChannelsFirst, choices),
            .assumption = head.assumption()};
} catch (const Error& error) {
    return {.assumption = error.message()};
}

Annotation poseOf(const Tensor& output, QSize picture, double threshold)
{
    constexpr std::size_t cocoPoints = 17;
    // Face, shoulders and arms, trunk, legs.
    constexpr std::array<std::array<int, 2>, 16> cocoBones{{{0, 1},
                                                            {0, 2},
                                                            {1, 3},
                                                            {2, 4},
                                                            {5, 6},
                                                            {5, 7},
                                                            {7, 9},
                                                            {6, 8},
                                                            {8, 10},
                                                            {5, 11},
                                                            {6, 12},
                                                            {11, 12},
                                                            {11, 13},
                                                            {13, 15},
                                                            {12, 14},
                                                            {14, 16}}};
    Annotation pose{.kind = ResultKind::Pose};
    std::map<std::int64_t, QPointF> seen;
    for (Detection point : detectionsOf(output, {}, BoxOrder::TopLeftBottomRight, picture)) {
        point.rect.moveTo(point.rect.x() / picture.width(), point.rect.y() / picture.height());
        if (point.score >= threshold) {
            seen[point.label.value_or(0)] = point.rect.topLeft();
            pose.detections.push_back(point);
        }
    }
    for (const auto& [from, to] : cocoBones) {
        if (output.count() == 3 * cocoPoints && seen.contains(from) && seen.contains(to))
            pose.bones.emplace_back(seen[from], seen[to]);
    }
    return pose;
}

} // namespace

EntryPtr pictureInputOf(const RunResult& run)
{
    const auto found = std::ranges::find_if(run.inputs, [](const EntryPtr& input) {
        const Shape shape = itemShapeOf(*input);
        const std::optional<ImageLayout> layout = imageLayoutOf(shape);
        return layout && shape.size() > 2 && std::min(layout->width, layout->height) >= 8;
    });
    return found == run.inputs.end() ? nullptr : *found;
}

std::optional<PictureRun> PictureRun::of(const Document& document, const RunResult& run, std::int64_t item)
{
    const auto itemOf = [&](const Entry& entry) {
        return realValues(entry.feed ? entry.feed->item(std::min(item, entry.feed->count() - 1))
                                     : entry.tensor);
    };
    const EntryPtr input = pictureInputOf(run);
    if (!input || document.models.empty())
        return std::nullopt;
    const ImageLayout layout = imageLayoutOf(itemShapeOf(*input)).value_or(ImageLayout());
    PictureRun result{.picture = itemOf(*input),
                      .size = {layout.width, layout.height},
                      .putsChannelsFirst = document.models[0].putsChannelsFirst()};
    for (const EntryPtr& output : run.outputs) {
        const Tensor tensor = itemOf(*output);
        result.keys << output->key;
        result.outputs.push_back(
            isNumeric(tensor.type) && kindOf(tensor.type) != TypeKind::Complex ? tensor : Tensor());
    }
    return result;
}

std::optional<DetectorHead> PictureRun::detectorHead() const
{
    std::vector<Shape> shapes;
    std::ranges::transform(outputs, std::back_inserter(shapes), &Tensor::shape);
    return detectorHeadOf(shapes, size);
}

ResultKind PictureRun::possibleKindOf(std::size_t output) const
{
    const std::optional<DetectorHead> head = detectorHead();
    if (head && (head->boxes == output || std::ranges::count(head->others, output) > 0))
        return head->boxes == output ? ResultKind::Boxes : ResultKind::Numbers;
    if (mayHoldPose(outputs[output].shape))
        return ResultKind::Pose;
    return maskLayoutOf(outputs[output].shape, *this) ? ResultKind::Mask : ResultKind::Numbers;
}

std::vector<Annotation> annotationsOf(const PictureRun& run, const ResultChoices& choices,
                                      const Progress& progress)
{
    // Among many outputs, planes are more likely features or heat maps.
    constexpr std::size_t maxOutputsBesideMask = 2;
    const std::optional<DetectorHead> head = run.detectorHead();
    std::vector<Annotation> annotations;
    for (std::size_t output = 0; output < run.outputs.size(); ++output) {
        const ResultKind asked = choices.kindOf(run.keys[qsizetype(output)]);
        const ResultKind kind = run.possibleKindOf(output);
        if (kind == ResultKind::Numbers || (asked != ResultKind::Automatic && asked != kind))
            continue;
        std::optional<Annotation> found;
        const std::optional<ImageLayout> layout = maskLayoutOf(run.outputs[output].shape, run);
        if (kind == ResultKind::Boxes && head)
            found = boxesOf(run, *head, choices);
        else if (kind == ResultKind::Pose)
            found = poseOf(run.outputs[output], run.size, choices.threshold);
        else if (layout && (asked == kind || (!head && run.outputs.size() <= maxOutputsBesideMask)))
            found = maskOf(run.outputs[output], *layout, asked == kind, progress);
        if (found) {
            found->outputs.insert(found->outputs.begin(), output);
            annotations.push_back(std::move(*found));
        }
    }
    return annotations;
}

QString classText(const Labels& labels, std::int64_t index)
{
    return labels.names.contains(index) ? labels.names.at(index).left(40)
                                        : formatted(Tr::tr("class %1"), index);
}

} // namespace netloupe
