#include "model/compare/Classification.h"

#include "model/compare/TrueClassTable.h"
#include "model/core/Error.h"
#include "model/run/ClassEvidence.h"
#include "model/table/Words.h"
#include "model/tensor/NamedFeed.h"
#include "model/tensor/Views.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>

namespace netloupe {

Classification::Classification(const Comparison& comparison, std::span<const InputRecipe> recipes,
                               const BytesPtr& labelFile, const QString& labelPath)
    : itemCount(comparison.feedLength)
{
    for (const InputRecipe& recipe : recipes) {
        if (recipe.kind == InputRecipe::Kind::Data && itemNames.isEmpty())
            itemNames = NamedFeed::namesOf(recipe.entry->feed);
    }
    const int pair = comparison.classifierPair();
    for (int side = 0; side < 2 && pair >= 0; ++side) {
        const ComparedSide& own = comparison.sideAt(side);
        const ComparedSide::Member& output =
            own.members[side == 0 ? comparison.pairs[pair].a : comparison.pairs[pair].b];
        const FeedPtr feed = output.entry ? output.entry->feed : nullptr;
        if (const std::int64_t count =
                classCountOf(Shape(output.tensor.shape.begin() + (feed ? 1 : 0), output.tensor.shape.end()));
            count > 1 && classCount == 0)
            classCount = count;
        if (output.place.value >= 0 && !labelFile && labels.names.empty())
            labels = ownLabelsOf(*own.document, output.place, std::max<std::int64_t>(classCount, 2));
    }
    if (labelFile)
        labels = within(labelPath, [&] {
            return readLabels(*labelFile, std::max<std::int64_t>(classCount, 2), tableOptionsOf(labelPath));
        });
}

Shape Classification::classesNamed(const QStringList& words)
{
    QHash<QString, std::int64_t> indices;
    for (const auto& [index, name] : labels.names) {
        // ImageNet's lists give several names, or a number such as n01440764 first.
        for (const QString& form : {name.section(' ', 0, 0), name.section(',', 0, 0)}) {
            if (!indices.contains(foldedWord(form)) &&
                (form.contains(QRegularExpression(R"(^n\d+$)")) || form == name.section(',', 0, 0)))
                indices.insert(foldedWord(form), index);
        }
    }
    for (const auto& [index, name] : labels.names)
        indices.insert(foldedWord(name), index);
    const bool areIndices =
        std::ranges::all_of(words, [](const QString& word) { return indexInWord(word).has_value(); }) &&
        !std::ranges::all_of(words, [&](const QString& word) { return indices.contains(foldedWord(word)); });
    // Training tools number the classes in the order of their sorted names.
    if (QStringList sorted = words; indices.isEmpty() && !areIndices) {
        if (words.contains(QString()))
            fail(Tr::tr("Item %1 has no class."), words.indexOf(QString()));
        sorted.removeDuplicates();
        sorted.sort();
        if (sorted.size() != std::max<std::int64_t>(classCount, 2))
            fail(Tr::tr("There are %1 names for %2 classes, so their order is unknown. Give the classes' "
                        "names (--labels), or use indices."),
                 sorted.size(), std::max<std::int64_t>(classCount, 2));
        for (const QString& name : sorted) {
            labels.names[indices.size()] = name;
            indices.insert(foldedWord(name), indices.size());
        }
        warnings << Tr::tr(
            "The classes are taken to be numbered in the order of their sorted names (--labels).");
    }
    // MATLAB and R count from 1, which shows where the last class occurs and 0 does not.
    const auto holds = [&](std::int64_t index) {
        return std::ranges::any_of(words, [&](const QString& word) { return indexInWord(word) == index; });
    };
    const std::int64_t firstIndex =
        areIndices && classCount > 1 && holds(classCount) && holds(1) && !holds(0) ? 1 : 0;
    if (firstIndex == 1)
        warnings << formatted(Tr::tr("The classes go from 1 to %1, so 1 is taken for the model's first."),
                              classCount);

    Shape classes;
    for (const QString& word : words) {
        const std::int64_t index = areIndices
                                       ? *indexInWord(word) - firstIndex
                                       : indices.value(foldedWord(word), indexInWord(word).value_or(-1));
        if (index < 0 || (classCount > 0 && index >= classCount))
            fail(
                Tr::tr("The class \"%1\" of item %2 is neither one of the labels nor an index from 0 to %3."),
                word.left(60), nameOfItem(std::ssize(classes)), std::max<std::int64_t>(classCount, 2) - 1);
        classes.push_back(index);
    }
    return classes;
}

Shape Classification::classesInText(const ByteSource& text, const TableOptions& options)
{
    return classesNamed(wordsOfTrueClasses(text, options, *this, warnings));
}

Shape Classification::classesInFile(const Document& document, const EntryPtr& entry)
{
    InputRecipe data;
    data.setData(document, entry);
    const Tensor& tensor = data.entry->tensor;
    Shape classes;
    if (tensor.count() == itemCount) {
        const Array values = tensor.read();
        QStringList words;
        for (std::int64_t i = 0; i < itemCount; ++i)
            words << values.textAt(i);
        return classesNamed(words);
    }
    if (tensor.count() != itemCount * classCount || !isNumeric(tensor.type))
        fail(Tr::tr("%1 is neither a class nor a row of %2 scores for each of %3 items."),
             typeAndShapeText(tensor), classCount, itemCount);
    const Tensor scores = reshaped(tensor, {itemCount, classCount});
    for (std::int64_t i = 0; i < itemCount; ++i) {
        const std::vector<Score> best = topScores(indexed(scores, 0, i), 1, {});
        classes.push_back(best.empty() ? -1 : best[0].index);
    }
    return classes;
}

Shape Classification::classesOfFolders()
{
    QStringList folders;
    for (const QString& name : itemNames)
        folders << name.section('/', 0, -2);
    try {
        return folders.isEmpty() || folders.contains(QString()) ? Shape() : classesNamed(folders);
    } catch (const Error& error) {
        warnings << formatted(Tr::tr("The folders are not taken as classes. %1"), error.message());
        return {};
    }
}

QString Classification::nameOfClass(std::int64_t index) const
{
    const auto found = labels.names.find(index);
    return index < 0 ? QString() : found == labels.names.end() ? toText(index) : found->second;
}

QString Classification::nameOfItem(std::int64_t index) const
{
    return itemNames.value(index, toText(index));
}

bool holdsClassesAsText(const QString& path)
{
    return QStringList{"txt", "csv", "tsv", "labels", ""}.contains(QFileInfo(path).suffix(),
                                                                   Qt::CaseInsensitive);
}

} // namespace netloupe
