#include "runtime/compute/Quantized.h"
#include "runtime/kernels/Kernels.h"

#include <cmath>
#include <queue>

namespace netloupe::interpreter {
namespace {

struct Box {
    float top;
    float left;
    float bottom;
    float right;

    float area() const { return (bottom - top) * (right - left); }
    Box upright() const
    {
        return {std::min(top, bottom), std::min(left, right), std::max(top, bottom), std::max(left, right)};
    }
};

/// Intersection over union.
float overlapOf(const Box& a, const Box& b)
{
    if (a.area() <= 0 || b.area() <= 0)
        return 0;
    const float shared = std::max(std::min(a.bottom, b.bottom) - std::max(a.top, b.top), 0.0F) *
                         std::max(std::min(a.right, b.right) - std::max(a.left, b.left), 0.0F);
    return shared / (a.area() + b.area() - shared);
}

struct Candidate {
    std::int64_t box;
    float score;
    /// Its class; in soft suppression, how many chosen boxes it has been compared with, or -1 once chosen.
    std::int64_t tag = 0;

    bool operator<(const Candidate& other) const { return score < other.score; }
};

/// With `sigma`, overlaps lower a box's score rather than remove it.
std::vector<Candidate> suppressSoftly(const Box* boxes, std::span<const float> scores, std::int64_t most,
                                      float overlapLimit, float scoreLimit, float sigma)
{
    std::priority_queue<Candidate> waiting;
    for (std::int64_t box = 0; box < std::ssize(scores); ++box) {
        if (scores[box] > scoreLimit)
            waiting.push({box, scores[box]});
    }
    std::vector<Candidate> chosen;
    while (std::ssize(chosen) < most && !waiting.empty()) {
        Candidate next = waiting.top();
        waiting.pop();
        if (next.tag < 0)
            continue;
        const float before = next.score;
        bool isDropped = false;
        for (std::int64_t i = std::ssize(chosen) - 1; i >= next.tag && !isDropped; --i) {
            const float overlap = overlapOf(boxes[next.box].upright(), boxes[chosen[i].box].upright());
            if (sigma > 0)
                next.score *= std::exp(-0.5F / sigma * overlap * overlap);
            isDropped = overlap >= overlapLimit || !(next.score > scoreLimit);
        }
        next.tag = std::ssize(chosen);
        if (isDropped)
            continue;
        // TFLite returns a chosen box to the heap as well, which decides the order of equal scores.
        if (next.score == before) {
            chosen.push_back(next);
            next.tag = -1;
        }
        waiting.push(next);
    }
    return chosen;
}

Eval nonMaxSuppression(Call& call)
{
    const Operand& boxes = call.input(0);
    const Operand& scores = call.input(1, types::f32);
    expectShape(boxes, {scores.count(), 4});
    std::vector<const Operand*> limits;
    for (int position = 3; position < call.inputCount(); ++position) {
        limits.push_back(&call.input(position, types::f32));
        expectCount(*limits.back(), 1);
    }
    const bool isSoft = limits.size() == 3;
    Operand& indices = call.output(ElementType::Int32, {call.integer(2)});
    Operand* kept = isSoft ? &call.output(ElementType::Float32, indices.shape(), 1) : nullptr;
    return [&, limits, kept, &count = call.output(ElementType::Int32, {}, isSoft ? 2 : 1)] {
        std::vector<Candidate> chosen = suppressSoftly(
            boxes.read<Box>(), std::span(scores.read<float>(), scores.count()), indices.count(),
            *limits[0]->read<float>(), *limits[1]->read<float>(), kept ? *limits[2]->read<float>() : 0);
        *count.write<std::int32_t>() = std::int32_t(chosen.size());
        for (std::int64_t i = 0; i < indices.count(); ++i) {
            const Candidate each = i < std::ssize(chosen) ? chosen[i] : Candidate();
            indices.write<std::int32_t>()[i] = std::int32_t(each.box);
            if (kept)
                kept->write<float>()[i] = each.score;
        }
    };
}

/// Turns an SSD's offsets and scores into its best boxes.
class DetectionPostProcess {
public:
    explicit DetectionPostProcess(const Call& call)
        : m_memory(call.machine().memory), m_offsets(call.input(0)), m_scores(call.input(1, types::real)),
          m_anchors(call.input(2, types::real)), m_classes(call.positiveOption("num_classes")),
          m_most(call.positiveOption("max_detections")),
          m_classesPerBox(call.positiveOption("max_classes_per_detection")),
          m_mostPerClass(call.positiveOption("detections_per_class", 100)),
          m_isPerClass(call.flag("use_regular_nms")), m_scoreLimit(call.realOption("nms_score_threshold")),
          m_overlapLimit(call.realOption("nms_iou_threshold")),
          m_scales{call.realOption("y_scale"), call.realOption("x_scale"), call.realOption("h_scale"),
                   call.realOption("w_scale")}
    {
        expectRank(m_offsets, 3);
        expectRank(m_scores, 3);
        const std::int64_t boxes = m_offsets.size(1);
        expectShape(m_offsets, {1, boxes, std::max<std::int64_t>(m_offsets.size(2), 4)});
        expectShape(m_scores, {1, boxes, m_scores.size(2) > m_classes ? m_classes + 1 : m_classes});
        expectShape(m_anchors, {boxes, 4});
        const std::int64_t slots = m_most * m_classesPerBox;
        for (const Shape& shape : {Shape{1, slots, 4}, Shape{1, slots}, Shape{1, slots}, Shape{1}})
            m_outputs.push_back(&call.output(ElementType::Float32, shape, int(m_outputs.size())));
    }

    void operator()() const
    {
        const std::vector<Box> boxes = decodedBoxes();
        const Buffer scores = realsOf(m_scores, m_memory);
        // The first column may be the background.
        const float* classScores = elementsOf<float>(scores) + m_scores.size(2) - m_classes;
        for (Operand* output : m_outputs)
            std::fill_n(output->write<float>(), output->count(), 0);
        const auto store = [&](std::int64_t slot, const Candidate& found) {
            m_outputs[0]->write<Box>()[slot] = boxes[found.box];
            m_outputs[1]->write<float>()[slot] = float(found.tag);
            m_outputs[2]->write<float>()[slot] = found.score;
        };
        const std::vector<Candidate> chosen =
            m_isPerClass ? bestOfEachClass(boxes, classScores) : bestBoxes(boxes, classScores);
        for (std::int64_t i = 0; i < std::ssize(chosen); ++i) {
            if (m_isPerClass) {
                store(i, chosen[i]);
                continue;
            }
            const std::vector<Candidate> ranked = byScore(classesOf(chosen[i].box, classScores));
            for (std::int64_t rank = 0; rank < std::min(m_classesPerBox, std::ssize(ranked)); ++rank)
                store(i * m_classesPerBox + rank, ranked[rank]);
        }
        *m_outputs[3]->write<float>() = float(chosen.size());
    }

private:
    std::vector<Box> decodedBoxes() const
    {
        const Buffer offsets = realsOf(m_offsets, m_memory);
        const Buffer anchors = realsOf(m_anchors, m_memory);
        std::vector<Box> boxes;
        for (std::int64_t box = 0; box < m_anchors.size(0); ++box) {
            const float* offset = elementsOf<float>(offsets) + box * m_offsets.size(2);
            const float* anchor = elementsOf<float>(anchors) + box * 4;
            const auto centre = [&](int axis) {
                return float(offset[axis] / m_scales[axis] * anchor[axis + 2] + anchor[axis]);
            };
            const auto half = [&](int axis) {
                return float(0.5 * std::exp(offset[axis + 2] / m_scales[axis + 2]) * anchor[axis + 2]);
            };
            boxes.push_back(
                {centre(0) - half(0), centre(1) - half(1), centre(0) + half(0), centre(1) + half(1)});
        }
        return boxes;
    }

    /// Equal scores keep their order, and NaN has no place.
    static std::vector<Candidate> byScore(std::vector<Candidate> candidates)
    {
        std::erase_if(candidates, [](const Candidate& each) { return std::isnan(each.score); });
        std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);
        return candidates;
    }

    std::vector<Candidate> classesOf(std::int64_t box, const float* scores) const
    {
        std::vector<Candidate> classes;
        classes.reserve(m_classes);
        for (std::int64_t label = 0; label < m_classes; ++label)
            classes.push_back({box, scores[box * m_scores.size(2) + label], label});
        return classes;
    }

    std::vector<Candidate> suppress(const std::vector<Box>& boxes, std::vector<Candidate> candidates,
                                    std::int64_t most) const
    {
        std::erase_if(candidates, [&](const Candidate& each) { return each.score < m_scoreLimit; });
        std::vector<Candidate> chosen;
        for (const Candidate& next : byScore(std::move(candidates))) {
            const auto hides = [&](const Candidate& better) {
                return overlapOf(boxes[better.box], boxes[next.box]) > m_overlapLimit;
            };
            if (std::ssize(chosen) < most && std::ranges::none_of(chosen, hides))
                chosen.push_back(next);
        }
        return chosen;
    }

    std::vector<Candidate> bestBoxes(const std::vector<Box>& boxes, const float* scores) const
    {
        std::vector<Candidate> candidates;
        candidates.reserve(boxes.size());
        for (std::int64_t box = 0; box < std::ssize(boxes); ++box)
            candidates.push_back(
                {box, std::ranges::max(std::span(scores + box * m_scores.size(2), m_classes))});
        return suppress(boxes, std::move(candidates), m_most);
    }

    std::vector<Candidate> bestOfEachClass(const std::vector<Box>& boxes, const float* scores) const
    {
        std::vector<Candidate> all;
        for (std::int64_t label = 0; label < m_classes; ++label) {
            std::vector<Candidate> candidates;
            candidates.reserve(boxes.size());
            for (std::int64_t box = 0; box < std::ssize(boxes); ++box)
                candidates.push_back({box, scores[box * m_scores.size(2) + label], label});
            std::ranges::copy(suppress(boxes, std::move(candidates), m_mostPerClass),
                              std::back_inserter(all));
        }
        all = byScore(std::move(all));
        all.resize(std::min(std::ssize(all), m_most));
        return all;
    }

    Memory& m_memory;
    const Operand& m_offsets;
    const Operand& m_scores;
    const Operand& m_anchors;
    std::int64_t m_classes;
    std::int64_t m_most;
    std::int64_t m_classesPerBox;
    std::int64_t m_mostPerClass;
    bool m_isPerClass;
    float m_scoreLimit;
    float m_overlapLimit;
    std::array<double, 4> m_scales;
    std::vector<Operand*> m_outputs;
};

} // namespace

KernelList detectionKernels()
{
    using namespace types;
    static constexpr Kernel kernels[] = {
        {"NON_MAX_SUPPRESSION_V4", nonMaxSuppression, 5, f32, 2},
        {"NON_MAX_SUPPRESSION_V5", nonMaxSuppression, 6, f32, 3},
        {"TFLite_Detection_PostProcess", [](Call& call) -> Eval { return DetectionPostProcess(call); }, 3,
         real, 4},
    };
    return kernels;
}

} // namespace netloupe::interpreter
