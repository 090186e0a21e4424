#include "model/report/Sections.h"

#include "model/compare/Metric.h"
#include "model/compare/Verdict.h"
#include "model/core/Text.h"
#include "model/quantize/QuantizeText.h"

namespace netloupe {
namespace {

constexpr std::size_t shownPictures = 18;
constexpr int pictureSide = 96;

void addRest(HtmlPage& page, std::size_t all, std::size_t shown)
{
    if (all > shown)
        page.paragraph(formatted(Tr::tr("%1 of %2 are shown."), shown, all), "muted");
}

void addConfusion(HtmlPage& page, const Evaluation& evaluation)
{
    std::vector<HtmlPage::Row> rows{{{Tr::tr("True, and chosen:")}}};
    for (const Evaluation::Class& wanted : evaluation.classes) {
        rows[0].push_back({wanted.name.left(12)});
        rows.push_back({{wanted.name.left(30)}});
        for (const Evaluation::Class& chosen : evaluation.classes) {
            const auto found = evaluation.confusion.find({wanted.index, chosen.index});
            rows.back().push_back(found == evaluation.confusion.end()
                                      ? HtmlPage::Cell()
                                      : HtmlPage::Cell{toText(found->second),
                                                       double(found->second) / double(wanted.wanted), true});
        }
    }
    page.table(rows, "lr");
}

} // namespace

void addEvaluation(HtmlPage& page, const Evaluation& evaluation, const LabelledSamples& samples)
{
    constexpr std::size_t listedClasses = 100;
    constexpr std::size_t confusedClasses = 24;
    page.paragraph(verdictOf(evaluation), "verdict");
    page.list(evaluation.assumptions);
    std::vector<Evaluation::Class> classes = evaluation.classes;
    if (classes.size() > listedClasses) {
        std::ranges::stable_sort(classes, std::greater(),
                                 [](const Evaluation::Class& each) { return each.wanted - each.correct; });
        classes.resize(listedClasses);
    }
    std::vector<HtmlPage::Row> rows{
        {{Tr::tr("Class")}, {Tr::tr("Count")}, {Tr::tr("Precision")}, {Tr::tr("Recall")}}};
    if (evaluation.task != Task::Classes)
        rows[0].push_back({evaluation.task == Task::Boxes ? "AP" : "IoU"});
    for (const Evaluation::Class& each : classes) {
        rows.push_back({{each.name},
                        {toText(each.wanted)},
                        {percentText(each.precision()), each.precision()},
                        {percentText(each.recall()), each.recall()}});
        if (evaluation.task != Task::Classes)
            rows.back().push_back({percentText(each.figure), each.figure});
    }
    page.table(rows, "lr");
    addRest(page, evaluation.classes.size(), classes.size());
    if (evaluation.task != Task::Boxes && classes.size() <= confusedClasses)
        addConfusion(page, evaluation);

    const std::vector<Evaluation::Item> mistakes = evaluation.mistakes();
    std::vector<HtmlPage::Picture> pictures;
    for (const Evaluation::Item& item : std::span(mistakes).first(std::min(mistakes.size(), shownPictures)))
        pictures.push_back({samples.pictureOf(item.index, pictureSide),
                            samples.nameOfItem(item.index) + '\n' + evaluation.textOf(item)});
    if (!pictures.empty())
        page.paragraph(Tr::tr("Worst mistakes"), "muted");
    page.gallery(pictures);
}

void addChanges(HtmlPage& page, const Evaluation& first, const Evaluation& second,
                const LabelledSamples& samples, const std::array<QString, 2>& names)
{
    const EvaluationChanges changes(first, second);
    page.paragraph(verdictOf(changes, names[0], names[1]), "verdict");
    std::vector<HtmlPage::Picture> pictures;
    for (const std::size_t position :
         std::span(changes.positions).first(std::min(changes.positions.size(), shownPictures))) {
        const std::int64_t item = first.items[position].index;
        pictures.push_back({samples.pictureOf(item, pictureSide),
                            samples.nameOfItem(item) + '\n' + textOfChange(first, second, position)});
    }
    page.gallery(pictures);
    addRest(page, changes.positions.size(), pictures.size());
}

void addLayerErrors(HtmlPage& page, const Findings& findings)
{
    constexpr std::size_t listed = 300;
    constexpr double fullBar = 60;
    page.paragraph(verdictOf(findings).text, "verdict");
    const Metric& sqnr = metricNamed("sqnr_db");
    const Metric& largest = metricNamed("max_abs");
    std::vector<int> shown = findings.rows;
    if (shown.size() > listed && !findings.ranking.empty())
        shown = findings.ranking;
    shown.resize(std::min(shown.size(), listed));
    std::vector<HtmlPage::Row> rows{
        {{Tr::tr("Tensor")}, {Tr::tr("Operator")}, {sqnr.title}, {largest.title}, {}}};
    for (const int row : shown) {
        const Difference& difference = findings.result.rows[row].difference;
        const bool isWorst = !findings.ranking.empty() && findings.ranking[0] == row;
        rows.push_back({{findings.memberOf(row).key.right(70)},
                        {findings.comparison.a.originOf(findings.memberOf(row))},
                        {sqnr.text(sqnr.of(difference)), sqnr.of(difference) / fullBar},
                        {largest.text(largest.of(difference))},
                        {isWorst ? Tr::tr("The layer that adds the most error") : findings.noteOf(row)}});
    }
    page.table(rows, "llrrl");
    addRest(page, findings.rows.size(), shown.size());
}

void addQuantization(HtmlPage& page, const QuantizeResult& result)
{
    page.paragraph(verdictOf(result), "verdict");
    std::vector<HtmlPage::Row> rows{{{Tr::tr("Step")}, {Tr::tr("Gain")}, {}}};
    for (const auto& [step, gain, isKept] : result.steps)
        rows.push_back({{titleOf(step)}, {decibelText(gain)}, {isKept ? Tr::tr("kept") : Tr::tr("dropped")}});
    page.table(rows, "lrl");
    QStringList notes = result.notes;
    for (const SharedScale& shared : result.sharedScales)
        notes << textOf(shared);
    for (const QuantizeResult::NodeRow& row : result.nodes) {
        if (!row.reason.isEmpty())
            notes << formatted("%1 (%2): %3", row.node, row.op, row.reason);
    }
    page.list(notes);
}

void addFit(HtmlPage& page, const Fit& fit, const Budget& budget)
{
    constexpr std::size_t listed = 30;
    page.paragraph(verdictOf(fit, budget).text, "verdict");
    const QString estimate = Tr::tr("estimate");
    page.table({{{}, {Tr::tr("Bytes")}, {}},
                {{Tr::tr("Planned tensors and scratch")},
                 {toText(fit.arena.bytes())},
                 {fit.isPlanExact ? Tr::tr("exact") : estimate}},
                {{Tr::tr("RAM in all")}, {toText(fit.arenaBytes)}, {estimate}},
                {{Tr::tr("Flash")}, {toText(fit.flashBytes)}, {Tr::tr("exact")}}},
               "lrl");
    QStringList notes;
    const std::vector<RefusedNode>& refused = fit.nodes.refused;
    for (const auto& [node, why] : std::span(refused).first(std::min(refused.size(), listed)))
        notes << nodeText(fit, node) + ": " + refusalText(fit, node);
    page.list(notes + fit.notes);
    addRest(page, refused.size(), listed);
}

} // namespace netloupe
