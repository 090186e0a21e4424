#include "model/evaluate/Predictions.h"

#include "model/core/Error.h"
#include "model/results/Annotations.h"
#include "model/tensor/Conversions.h"

#include <cmath>

namespace netloupe {
namespace {

constexpr int maskValueCount = 256;
/// As in Pascal VOC and most sets after it.
constexpr int ignoredMaskValue = 255;

PictureRun pictureRunOf(const Document& document, const Ports& ports, std::span<const Tensor> inputs,
                        std::span<const Tensor> outputs)
{
    RunResult run;
    for (const Tensor& input : inputs)
        run.inputs.push_back(tensorEntry({}, input));
    for (std::size_t port = 0; port < outputs.size(); ++port)
        run.outputs.push_back(tensorEntry(ports.outputs[port].value.key, outputs[port]));
    const std::optional<PictureRun> picture = PictureRun::of(document, run, 0);
    if (!picture)
        fail(Tr::tr("The set has boxes or masks, but the model takes no picture."));
    return *picture;
}

std::vector<FoundBox> foundBoxesOf(const PictureRun& run, const PredictionRequest& request,
                                   QString& assumption)
{
    // A precision for each recall needs the doubtful boxes too.
    constexpr double leastScore = 0.001;
    const std::optional<DetectorHead> head = run.detectorHead();
    if (!head)
        fail(Tr::tr("The set has boxes, but the model's outputs are not those of a known kind of detector."));
    assumption = head->assumption();
    std::vector<FoundBox> boxes;
    for (const Detection& found : decodeDetections(*head, run.outputs, run.size, run.putsChannelsFirst,
                                                   {.threshold = leastScore, .overlap = request.overlap}))
        boxes.push_back({{float(found.rect.left()), float(found.rect.top()), float(found.rect.right()),
                          float(found.rect.bottom())},
                         float(found.score.value_or(1)),
                         std::int32_t(found.label.value_or(0))});
    return boxes;
}

/// A class for each cell, row by row.
std::vector<std::uint8_t> trueCellsOf(const Tensor& mask, bool hasTwoClasses)
{
    if (mask.shape.size() < 2 || mask.shape.size() > 3 || mask.count() == 0 || !isNumeric(mask.type))
        fail(Tr::tr("Its mask is %1, which is not a class for each pixel."), typeAndShapeText(mask));
    const std::int64_t channels = mask.shape.size() == 3 ? mask.shape[2] : 1;
    const Array values = converted(mask, ElementType::Int16).read();
    const std::span<const std::int16_t> all = values.as<std::int16_t>();
    std::vector<std::uint8_t> cells;
    for (std::size_t at = 0; at < all.size(); at += channels) {
        if (channels > 4 || (channels > 2 && (all[at] != all[at + 1] || all[at] != all[at + 2])))
            fail(Tr::tr(
                "Its mask has colours, which do not say their classes. Save it in grey or with a palette."));
        cells.push_back(all[at] < 0 || all[at] > ignoredMaskValue ? ignoredMaskValue : std::uint8_t(all[at]));
    }
    if (hasTwoClasses && mask.type == ElementType::UInt8 && std::ranges::max(cells) > 1 &&
        std::ranges::count(cells, 1) * 100 < std::ranges::count(cells, ignoredMaskValue))
        std::ranges::transform(cells, cells.begin(), [](std::uint8_t level) { return level / 128; });
    return cells;
}

std::vector<CellCount> cellCountsOf(const PictureRun& run, const Tensor& trueMask,
                                    ImageOptions::Resize resize, QString& assumption)
{
    ResultChoices choices;
    for (const QString& key : run.keys)
        choices.kinds[key] = ResultKind::Mask;
    const std::vector<Annotation> found = annotationsOf(run, choices);
    if (found.empty())
        fail(Tr::tr("The set has masks, but no output of the model is one."));
    const Annotation& given = found[0];
    assumption = given.assumption;
    const Tensor& output = run.outputs[given.outputs[0]];
    const std::vector<std::uint8_t> wanted =
        trueCellsOf(trueMask, output.count() <= 2 * std::ssize(given.mask) && !isInteger(output.type));
    const QSize size(int(trueMask.shape[1]), int(trueMask.shape[0]));
    const QRectF place = placeOfPicture(size, run.size, resize);
    const auto cellsAlong = [](int count, double start, double length, int cells) {
        std::vector<int> nearest(count);
        for (int i = 0; i < count; ++i) {
            const double share = start + (i + 0.5) / count * length;
            nearest[i] = share < 0 || share >= 1 ? -1 : int(share * cells);
        }
        return nearest;
    };
    const std::vector<int> columns =
        cellsAlong(size.width(), place.x(), place.width(), given.maskSize.width());
    const std::vector<int> rows =
        cellsAlong(size.height(), place.y(), place.height(), given.maskSize.height());
    std::vector<std::int64_t> table(std::size_t(maskValueCount) * maskValueCount);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; rows[y] >= 0 && x < columns.size(); ++x) {
            if (columns[x] >= 0)
                ++table[wanted[y * columns.size() + x] * maskValueCount +
                        given.mask[std::size_t(rows[y]) * given.maskSize.width() + columns[x]]];
        }
    }
    std::vector<CellCount> counts;
    for (int pair = 0; pair < ignoredMaskValue * maskValueCount; ++pair) {
        if (table[pair] > 0)
            counts.push_back({pair / maskValueCount, pair % maskValueCount, table[pair]});
    }
    return counts;
}

} // namespace

QRectF placeOfPicture(QSize picture, QSize input, ImageOptions::Resize resize)
{
    if (resize == ImageOptions::Resize::Crop) {
        const QSize kept = input.scaled(picture, Qt::KeepAspectRatio).expandedTo({1, 1});
        const QSize cut = picture - kept;
        const QPoint first(cut.width() / 2, cut.height() / 2);
        return {-double(first.x()) / kept.width(), -double(first.y()) / kept.height(),
                double(picture.width()) / kept.width(), double(picture.height()) / kept.height()};
    }
    const QSize inner = resize == ImageOptions::Resize::Letterbox
                            ? picture.scaled(input, Qt::KeepAspectRatio).expandedTo({1, 1})
                            : input;
    const QPoint first((input - inner).width() / 2, (input - inner).height() / 2);
    return {double(first.x()) / input.width(), double(first.y()) / input.height(),
            double(inner.width()) / input.width(), double(inner.height()) / input.height()};
}

Predictions predict(const Document& document, const PredictionRequest& request,
                    const RunnerPool::Make& makeRunner, const Progress& progress)
{
    const RunPlan& plan = request.plan;
    const Ports ports = portsOf(document, plan.options.signature);
    const bool hasState = mayRememberItems(document);
    Predictions all;
    all.classes.resize(request.task == Task::Classes ? plan.itemCount : 0);
    all.boxes.resize(request.task == Task::Boxes ? plan.itemCount : 0);
    all.cells.resize(request.task == Task::Masks ? plan.itemCount : 0);
    RunnerPool(document, makeRunner, plan.options, false)
        .forEach(plan.itemCount, progress, [&](std::int64_t item, int, Runner& runner) {
            const std::vector<Tensor> inputs = plan.inputsAt(item);
            if (hasState)
                runner.resetState();
            const std::vector<Tensor> outputs = runner.run(inputs, nullptr);
            QString assumption;
            if (request.task == Task::Classes)
                all.classes[item] = chosenClassOf(document, ports.outputs, outputs);
            else if (request.task == Task::Boxes)
                all.boxes[item] =
                    foundBoxesOf(pictureRunOf(document, ports, inputs, outputs), request, assumption);
            else
                all.cells[item] = cellCountsOf(pictureRunOf(document, ports, inputs, outputs),
                                               request.masks->item(item), request.resize, assumption);
            if (item == 0) {
                all.assumption = assumption;
                all.classCount = request.task == Task::Classes
                                     ? outputs[classifierOutputOf(document, ports.outputs)].count()
                                     : 0;
            }
        });
    return all;
}

} // namespace netloupe
