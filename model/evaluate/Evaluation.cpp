#include "model/evaluate/Evaluation.h"

#include "model/core/Error.h"
#include "model/evaluate/AveragePrecision.h"
#include "model/table/Words.h"
#include <QHash>

namespace netloupe {
namespace {

using Confusion = decltype(Evaluation::confusion);

std::vector<Evaluation::Class> classesIn(const Confusion& confusion)
{
    std::map<std::int64_t, Evaluation::Class> byIndex;
    for (const auto& [pair, count] : confusion) {
        byIndex[pair.first].wanted += count;
        byIndex[pair.second].chosen += count;
        byIndex[pair.first].correct += pair.first == pair.second ? count : 0;
    }
    byIndex.erase(-1);
    std::vector<Evaluation::Class> classes;
    for (const auto& [index, figures] : byIndex)
        classes.emplace_back(figures).index = index;
    return classes;
}

/// Fills in each class's, and gives their mean.
double meanIntersectionOverUnion(std::vector<Evaluation::Class>& classes)
{
    double sum = 0;
    for (Evaluation::Class& each : classes)
        sum += each.figure = double(each.correct) / double(each.wanted + each.chosen - each.correct);
    return classes.empty() ? NAN : sum / double(classes.size());
}

Evaluation evaluationOfClasses(std::span<const ChosenClass> chosen, std::int64_t classCount,
                               const Answers& answers, const Shape& items)
{
    const auto hitsWith = [&](std::int64_t shift) {
        std::int64_t hits = 0;
        for (std::size_t i = 0; i < items.size(); ++i)
            hits += chosen[i].index == answers.classes[items[i]] + shift ? 1 : 0;
        return hits;
    };
    const std::int64_t highest = std::ranges::max(answers.classes);
    if (classCount > 1 && highest >= classCount)
        fail(Tr::tr("The set has the class %1, but the model has only %2 classes."), highest, classCount);
    // Many ImageNet models put a background before the thousand classes.
    const bool hasBackground = highest + 1 < classCount && 5 * hitsWith(1) > std::ssize(items) &&
                               hitsWith(1) > 5 * (hitsWith(0) + 2);
    Evaluation evaluation{.classCount = std::max({classCount, highest + 1, std::int64_t(2)})};
    if (hasBackground)
        evaluation.assumptions << Tr::tr(
            "The model's classes are those of the set plus 1, so its first is taken for a background.");
    std::int64_t amongFive = 0;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::int64_t wanted = answers.classes[items[i]] + (hasBackground ? 1 : 0);
        const bool isRight = chosen[i].index == wanted;
        evaluation.items.push_back({0, isRight ? 1.0 : 0.0, wanted, chosen[i].index, chosen[i].score});
        ++evaluation.confusion[{wanted, chosen[i].index}];
        evaluation.correct += isRight ? 1 : 0;
        amongFive += isRight || std::ranges::count(chosen[i].runnersUp, wanted) > 0 ? 1 : 0;
        evaluation.classCount = std::max(evaluation.classCount, chosen[i].index + 1);
    }
    evaluation.classes = classesIn(evaluation.confusion);
    evaluation.figure = double(evaluation.correct) / double(items.size());
    evaluation.secondFigure = classCount > 5 ? double(amongFive) / double(items.size()) : NAN;
    return evaluation;
}

Evaluation evaluationOfMasks(std::span<const std::vector<CellCount>> pictures)
{
    Evaluation evaluation{.task = Task::Masks};
    double right = 0;
    double all = 0;
    for (const std::vector<CellCount>& cells : pictures) {
        Confusion own;
        for (const auto& [wanted, chosen, count] : cells) {
            evaluation.confusion[{wanted, chosen}] += own[{wanted, chosen}] = count;
            evaluation.classCount = std::max<std::int64_t>({evaluation.classCount, wanted + 1, chosen + 1});
            right += wanted == chosen ? double(count) : 0;
            all += double(count);
        }
        std::vector<Evaluation::Class> classes = classesIn(own);
        evaluation.items.push_back({.merit = own.empty() ? 1 : meanIntersectionOverUnion(classes)});
    }
    evaluation.classes = classesIn(evaluation.confusion);
    evaluation.figure = meanIntersectionOverUnion(evaluation.classes);
    evaluation.secondFigure = all > 0 ? right / all : NAN;
    return evaluation;
}

/// The category of each of the model's classes, and the sentence that says so.
struct CategoryMap {
    std::map<std::int64_t, std::int64_t> categoryOf;
    QString text;
};

/// Names settle it. Otherwise models number COCO's categories in one of three ways.
std::vector<CategoryMap> possibleCategoryMaps(const Answers& answers)
{
    if (answers.categories.empty())
        return {{}};
    QHash<QString, std::int64_t> classOfName;
    for (const auto& [index, name] : answers.labels.names)
        classOfName.insert(foldedWord(name), index);
    CategoryMap named;
    std::vector<CategoryMap> numbered{
        {{},
         Tr::tr("The model's classes are taken for the categories in the order of their ids (--labels).")},
        {{}, Tr::tr("The model's classes are taken for the categories' ids less 1 (--labels).")},
        {{}, Tr::tr("The model's classes are taken for the categories' ids (--labels).")}};
    for (const auto& [id, name] : answers.categories) {
        if (classOfName.contains(foldedWord(name)))
            named.categoryOf[classOfName[foldedWord(name)]] = id;
        numbered[0].categoryOf.emplace(std::ssize(numbered[0].categoryOf), id);
        numbered[1].categoryOf[id - 1] = numbered[2].categoryOf[id] = id;
    }
    if (named.categoryOf.size() < answers.categories.size())
        named.text = formatted(Tr::tr("Categories that are not among the model's labels: %1."),
                               answers.categories.size() - named.categoryOf.size());
    return 2 * named.categoryOf.size() > answers.categories.size() ? std::vector{named} : numbered;
}

Evaluation evaluationOfBoxes(std::span<const std::vector<FoundBox>> found, const Answers& answers,
                             const Shape& items, const std::function<QRectF(std::int64_t)>& placeOf)
{
    std::vector<QRectF> places;
    std::ranges::transform(items, std::back_inserter(places), placeOf);
    Evaluation best;
    for (const CategoryMap& map : possibleCategoryMaps(answers)) {
        std::vector<PictureBoxes> pictures;
        for (std::size_t i = 0; i < items.size(); ++i) {
            pictures.push_back({answers.boxes[items[i]]});
            const auto inPicture = [&place = places[i]](float x, float y) {
                return QPointF((x - place.x()) / place.width(), (y - place.y()) / place.height());
            };
            for (const auto& [corners, score, label] : found[i]) {
                if (answers.categories.empty() || map.categoryOf.contains(label))
                    pictures.back().found.push_back(
                        {{inPicture(corners[0], corners[1]), inPicture(corners[2], corners[3])},
                         score,
                         answers.categories.empty() ? label : map.categoryOf.at(label)});
            }
        }
        Evaluation tried = averagePrecisionOf(pictures);
        if (!map.text.isEmpty())
            tried.assumptions << map.text;
        if (best.items.empty() || tried.secondFigure > best.secondFigure)
            best = std::move(tried);
    }
    return best;
}

} // namespace

Evaluation evaluationOf(const Predictions& predictions, std::int64_t first, const Answers& answers,
                        const Shape& items, const std::function<QRectF(std::int64_t)>& placeOf)
{
    const auto own = [&](const auto& all) { return std::span(all).subspan(first, items.size()); };
    Evaluation evaluation =
        answers.task == Task::Classes
            ? evaluationOfClasses(own(predictions.classes), predictions.classCount, answers, items)
        : answers.task == Task::Masks ? evaluationOfMasks(own(predictions.cells))
                                      : evaluationOfBoxes(own(predictions.boxes), answers, items, placeOf);
    evaluation.labels = answers.categories.empty() ? answers.labels : Labels{answers.categories};
    for (std::size_t i = 0; i < items.size(); ++i)
        evaluation.items[i].index = items[i];
    for (Evaluation::Class& each : evaluation.classes)
        each.name = evaluation.nameOfClass(each.index);
    if (!predictions.assumption.isEmpty())
        evaluation.assumptions << predictions.assumption;
    return evaluation;
}

QString Evaluation::nameOfClass(std::int64_t index) const
{
    const QString name = labels.nameOf(index);
    return index < 0 ? QString("NaN") : name.isEmpty() ? toText(index) : name;
}

QString Evaluation::textOf(const Item& item) const
{
    return task == Task::Classes ? formatted(Tr::tr("%1, taken for %2"), nameOfClass(item.wanted).left(24),
                                             nameOfClass(item.chosen).left(24))
                                 : (task == Task::Boxes ? "F1 " : "IoU ") + percentText(item.merit);
}

QString textOfChange(const Evaluation& first, const Evaluation& second, std::size_t position)
{
    const Evaluation::Item& before = first.items[position];
    const Evaluation::Item& after = second.items[position];
    const QString arrow = QString(" %1 ").arg(QChar(0x2192));
    return first.task == Task::Classes ? first.nameOfClass(before.wanted).left(24) + ": " +
                                             first.nameOfClass(before.chosen).left(24) + arrow +
                                             second.nameOfClass(after.chosen).left(24)
                                       : first.textOf(before) + arrow + percentText(after.merit);
}

std::pair<double, double> Evaluation::interval() const
{
    constexpr double z = 1.959963984540054;
    const auto count = double(items.size());
    const double centre = figure + z * z / (2 * count);
    const double reach = z * std::sqrt(figure * (1 - figure) / count + z * z / (4 * count * count));
    return {std::max((centre - reach) / (1 + z * z / count), 0.0),
            std::min((centre + reach) / (1 + z * z / count), 1.0)};
}

std::vector<Evaluation::Item> Evaluation::mistakes() const
{
    std::vector<Item> wrong;
    std::ranges::copy_if(items, std::back_inserter(wrong), [](const Item& item) { return item.merit < 1; });
    std::ranges::stable_sort(wrong, {}, [](const Item& item) { return std::pair(item.merit, -item.score); });
    return wrong;
}

EvaluationChanges::EvaluationChanges(const Evaluation& first, const Evaluation& second)
{
    // A few pixels or a slightly moved box are no change to look at.
    constexpr double leastChange = 0.02;
    const auto gainAt = [&](std::size_t i) { return second.items[i].merit - first.items[i].merit; };
    for (std::size_t i = 0; i < std::min(first.items.size(), second.items.size()); ++i) {
        worsened += gainAt(i) < -leastChange ? 1 : 0;
        mended += gainAt(i) > leastChange ? 1 : 0;
        if (std::abs(gainAt(i)) > leastChange ||
            first.items[i].chosen - first.items[i].wanted != second.items[i].chosen - second.items[i].wanted)
            positions.push_back(i);
    }
    std::ranges::stable_sort(positions, {},
                             [&](std::size_t i) { return std::pair(gainAt(i) == 0, gainAt(i)); });
    const auto tosses = double(worsened + mended);
    double tail = 0;
    double logOfShare = -tosses * std::log(2.0);
    for (std::int64_t k = 0; k <= std::min(worsened, mended); ++k) {
        tail += std::exp(logOfShare);
        logOfShare += std::log(std::max(tosses - double(k), 1.0) / double(k + 1));
    }
    chance = std::min(2 * tail, 1.0);
}

QString percentText(double share)
{
    return std::isnan(share) ? QString(QChar(0x2013)) : QString::number(100 * share, 'f', 1) + '%';
}

QString figureTitle(Task task, bool isSecond)
{
    if (task == Task::Classes)
        return isSecond ? Tr::tr("Among the best five") : Tr::tr("Accuracy");
    if (task == Task::Boxes)
        return isSecond ? Tr::tr("mAP at IoU 0.5") : QString("mAP");
    return isSecond ? Tr::tr("Pixels that are right") : Tr::tr("Mean IoU");
}

QString verdictOf(const Evaluation& evaluation)
{
    const QString figure = percentText(evaluation.figure);
    if (evaluation.task == Task::Boxes)
        return formatted(Tr::tr("mAP is %1 on %2 pictures, and %3 at an IoU of 0.5."), figure,
                         evaluation.items.size(), percentText(evaluation.secondFigure));
    if (evaluation.task == Task::Masks)
        return formatted(Tr::tr("The mean IoU is %1 on %2 pictures, and %3 of the pixels are right."), figure,
                         evaluation.items.size(), percentText(evaluation.secondFigure));
    const auto [low, high] = evaluation.interval();
    return formatted(Tr::tr("%1 of %2 items are right: %3 (95% interval: %4 to %5)."), evaluation.correct,
                     evaluation.items.size(), figure, percentText(low), percentText(high));
}

QString verdictOf(const EvaluationChanges& changes, const QString& first, const QString& second)
{
    constexpr double significant = 0.05;
    if (changes.positions.empty())
        return formatted(Tr::tr("%1 does the same as %2 on every item."), second, first);
    return formatted(Tr::tr("Against %1, %2 is worse on %3 items and better on %4."), first, second,
                     changes.worsened, changes.mended) +
           ' ' +
           (changes.chance < significant ? Tr::tr("That is more than chance.")
                                         : Tr::tr("That may be chance."));
}

} // namespace netloupe
