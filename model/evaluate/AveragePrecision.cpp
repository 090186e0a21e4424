#include "model/evaluate/AveragePrecision.h"

#include <bitset>
#include <numeric>

namespace netloupe {
namespace {

constexpr int thresholdCount = 10;
constexpr std::size_t maxBoxesOfCategory = 100;

/// By threshold of IoU.
struct MatchedBox {
    double score = 0;
    std::bitset<thresholdCount> isRight;
    std::bitset<thresholdCount> isIgnored;
};

/// Against a crowd, only the found box's own area counts.
double overlapOf(const QRectF& found, const TrueBox& wanted)
{
    const auto areaOf = [](const QRectF& box) { return box.width() * box.height(); };
    const double shared = areaOf(found & wanted.rect);
    return shared > 0 ? shared / (areaOf(found) + (wanted.isCrowd ? 0 : areaOf(wanted.rect) - shared)) : 0;
}

/// Each box, from the best on, takes the free object that it overlaps most, or else a crowd.
std::vector<MatchedBox> matchedBoxes(std::vector<ScoredBox> found, std::vector<TrueBox> wanted)
{
    std::ranges::stable_sort(found, std::greater(), &ScoredBox::score);
    std::ranges::stable_sort(wanted, {}, &TrueBox::isCrowd);
    found.resize(std::min(found.size(), maxBoxesOfCategory));
    std::vector<std::bitset<thresholdCount>> isTaken(wanted.size());
    std::vector<double> overlaps(wanted.size());
    std::vector<MatchedBox> matches;
    for (const ScoredBox& box : found) {
        MatchedBox& match = matches.emplace_back(MatchedBox{box.score});
        std::ranges::transform(wanted, overlaps.begin(),
                               [&](const TrueBox& object) { return overlapOf(box.rect, object); });
        for (int threshold = 0; threshold < thresholdCount; ++threshold) {
            double least = 0.5 + 0.05 * threshold - 1e-12;
            std::size_t best = wanted.size();
            for (std::size_t i = 0;
                 i < wanted.size() && (best == wanted.size() || wanted[best].isCrowd || !wanted[i].isCrowd);
                 ++i) {
                if ((wanted[i].isCrowd || !isTaken[i][threshold]) && overlaps[i] >= least)
                    std::tie(best, least) = std::pair(i, overlaps[i]);
            }
            if (best == wanted.size())
                continue;
            isTaken[best].set(threshold);
            (wanted[best].isCrowd ? match.isIgnored : match.isRight).set(threshold);
        }
    }
    return matches;
}

/// The mean, over 101 recalls, of the best precision that reaches each. The boxes are sorted, best first.
double precisionAt(int threshold, std::span<const MatchedBox> boxes, std::int64_t wanted)
{
    constexpr int steps = 100;
    std::array<double, steps + 1> best{};
    std::int64_t right = 0;
    std::int64_t counted = 0;
    for (const MatchedBox& box : boxes) {
        counted += box.isIgnored[threshold] ? 0 : 1;
        if (!box.isRight[threshold])
            continue;
        const double recall = double(++right) / double(wanted);
        // The recalls are multiples of a rounded 0.01 in COCO's own tool too, and that decides at equality.
        for (int step = 0; step <= steps && step * 0.01 <= recall; ++step)
            best[step] = std::max(best[step], double(right) / double(counted));
    }
    return std::accumulate(best.begin(), best.end(), 0.0) / best.size();
}

} // namespace

Evaluation averagePrecisionOf(std::span<const PictureBoxes> pictures)
{
    const double shownScore = ResultChoices().threshold;
    Evaluation evaluation{.task = Task::Boxes};
    std::map<std::int64_t, std::pair<Evaluation::Class, std::vector<MatchedBox>>> categories;
    for (const PictureBoxes& picture : pictures) {
        std::map<std::int64_t, std::pair<std::vector<ScoredBox>, std::vector<TrueBox>>> byCategory;
        for (const ScoredBox& box : picture.found)
            byCategory[box.category].first.push_back(box);
        for (const TrueBox& box : picture.wanted)
            byCategory[box.category].second.push_back(box);
        Evaluation::Class all;
        for (const auto& [category, boxes] : byCategory) {
            auto& [figures, matches] = categories[category];
            const std::vector<MatchedBox> matched = matchedBoxes(boxes.first, boxes.second);
            for (Evaluation::Class* counts : {&all, &figures}) {
                counts->wanted += std::ranges::count(boxes.second, false, &TrueBox::isCrowd);
                counts->chosen += std::ranges::count_if(matched, [&](const MatchedBox& box) {
                    return box.score >= shownScore && !box.isIgnored[0];
                });
                counts->correct += std::ranges::count_if(matched, [&](const MatchedBox& box) {
                    return box.score >= shownScore && box.isRight[0];
                });
            }
            matches.insert(matches.end(), matched.begin(), matched.end());
        }
        evaluation.items.push_back(
            {.merit = all.wanted + all.chosen == 0
                          ? 1
                          : 2 * double(all.correct) / double(all.wanted + all.chosen)});
    }

    double counted = 0;
    evaluation.figure = evaluation.secondFigure = 0;
    for (auto& [category, own] : categories) {
        auto& [figures, matches] = own;
        figures.index = category;
        if (figures.wanted > 0) {
            std::ranges::stable_sort(matches, std::greater(), &MatchedBox::score);
            figures.figure = 0;
            for (int threshold = 0; threshold < thresholdCount; ++threshold)
                figures.figure += precisionAt(threshold, matches, figures.wanted) / thresholdCount;
            evaluation.figure += figures.figure;
            evaluation.secondFigure += precisionAt(0, matches, figures.wanted);
            ++counted;
        }
        if (figures.wanted + figures.chosen > 0)
            evaluation.classes.push_back(figures);
    }
    evaluation.figure = counted > 0 ? evaluation.figure / counted : NAN;
    evaluation.secondFigure = counted > 0 ? evaluation.secondFigure / counted : NAN;
    return evaluation;
}

} // namespace netloupe
