#include "model/compare/Truth.h"

#include "model/core/Error.h"
#include "model/core/TextFile.h"
#include "model/core/WordTable.h"
#include "model/tensor/NamedFeed.h"
#include "model/tensor/Views.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace netloupe {
namespace {

constexpr std::int64_t maxTruthBytes = 256 << 20;
/// A title, a note and the headings.
constexpr int maxTitleRows = 3;

/// Finds an item by its path, its file name, or that without the extension.
class ItemIndex {
public:
    explicit ItemIndex(const QStringList& names)
    {
        for (qsizetype i = 0; i < names.size(); ++i) {
            for (const QString& form :
                 {names[i], QFileInfo(names[i]).fileName(), QFileInfo(names[i]).completeBaseName()}) {
                const QString key = foldedWord(form);
                m_items[key] = m_items.value(key, i) == i ? i : -1;
            }
        }
    }

    /// -1 if the text names none, or several.
    qsizetype find(QString text) const
    {
        text = foldedWord(text.replace('\\', '/'));
        return m_items.value(text.section('/', -2), m_items.value(text.section('/', -1), -1));
    }

private:
    QHash<QString, qsizetype> m_items;
};

std::vector<QStringList> rowsOf(const ByteSource& bytes)
{
    const QString text = textOfFile(bytes, maxTruthBytes);
    if (text.contains(QChar(0)))
        fail(Tr::tr("This is not a text file with a class on each line."));
    static const QRegularExpression fileThenClass(
        R"(^(.*\.(?:png|jpe?g|bmp|gif|tiff?|webp|p[gp]m)|\d+)\s+(\S.*)$)",
        QRegularExpression::CaseInsensitiveOption);
    std::vector<QStringList> rows = rowsOfWords(text);
    for (QStringList& row : rows) {
        if (const auto match = fileThenClass.match(row[0]);
            row.size() == 1 && match.hasMatch() &&
            (!indexInWord(match.captured(1)) || indexInWord(match.captured(2))))
            row = QStringList{match.captured(1), match.captured(2)};
    }
    return rows;
}

/// The column that names the most items, or -1 if none names half of them.
qsizetype itemColumnOf(const std::vector<QStringList>& rows, const ItemIndex& items, std::int64_t itemCount)
{
    // Pictures may be named after their classes, so an extension breaks a tie.
    struct Matches {
        QSet<qsizetype> items;
        qsizetype withExtension = 0;
    };
    std::map<qsizetype, Matches> columns;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size() && row.size() > 1; ++column) {
            // A bare number is more likely a class or a row's own than a file's name.
            const qsizetype item = column > 0 && indexInWord(row[column]) ? -1 : items.find(row[column]);
            if (item >= 0 && item < itemCount) {
                columns[column].items << item;
                columns[column].withExtension += row[column].contains('.') ? 1 : 0;
            }
        }
    }
    const auto best = std::ranges::max_element(columns, {}, [](const auto& column) {
        return std::pair(column.second.withExtension, column.second.items.size());
    });
    return best != columns.end() && 2 * best->second.items.size() > itemCount ? best->first : -1;
}

/// The column whose heading says that it holds the classes, or -1. The rows down to the headings are removed.
qsizetype takeClassHeading(std::vector<QStringList>& rows)
{
    static const QRegularExpression heading("^(?:(?:true|ground ?truth|gt|actual|expected) "
                                            "?)?(?:class|label|target|category|truth|gt|y(?: true)?)"
                                            " ?(?:id|idx|index|name)?$");
    for (auto row = rows.begin(); row != rows.end() && row - rows.begin() < maxTitleRows; ++row) {
        const auto found = std::ranges::find_if(
            *row, [](const QString& word) { return foldedWord(word).contains(heading); });
        // In a row of data, such a word is the name of a class.
        if (found == row->end() || row->size() < 2 || row->size() < rows.back().size() ||
            std::ranges::any_of(*row,
                                [](const QString& word) { return word.contains('.') || indexInWord(word); }))
            continue;
        const qsizetype column = found - row->begin();
        if (std::ranges::count(rows, *found, [&](const QStringList& each) { return each.value(column); }) > 1)
            continue;
        rows.erase(rows.begin(), row + 1);
        return column;
    }
    return -1;
}

} // namespace

Classification::Classification(const Comparison& comparison, std::span<const InputRecipe> recipes,
                               const BytesPtr& labelFile)
    : itemCount(comparison.feedLength)
{
    for (const InputRecipe& recipe : recipes) {
        if (recipe.kind == InputRecipe::Kind::Data && itemNames.isEmpty())
            itemNames = NamedFeed::namesOf(recipe.entry->feed);
    }
    BytesPtr names = labelFile;
    const int pair = comparison.classifierPair();
    for (int side = 0; side < 2 && pair >= 0; ++side) {
        const Side& own = comparison.sideAt(side);
        const Side::Member& output =
            own.members[side == 0 ? comparison.pairs[pair].a : comparison.pairs[pair].b];
        const FeedPtr feed = output.entry ? output.entry->feed : nullptr;
        if (const std::int64_t count =
                classCountOf(Shape(output.tensor.shape.begin() + (feed ? 1 : 0), output.tensor.shape.end()));
            count > 1 && classCount == 0)
            classCount = count;
        if (const auto hints = output.place.value < 0 ? nullptr : own.document->valueAt(output.place).hints;
            hints && !names)
            names = hints->labels;
    }
    if (names)
        labels = readLabels(*names, std::max<std::int64_t>(classCount, 2));
}

Shape Classification::classesNamed(const QStringList& words) const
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
        sorted.removeDuplicates();
        sorted.sort();
        if (sorted.size() != std::max<std::int64_t>(classCount, 2))
            fail(Tr::tr("There are %1 names for %2 classes, so their order is unknown. Give the classes' "
                        "names (--labels), or use indices."),
                 sorted.size(), std::max<std::int64_t>(classCount, 2));
        for (const QString& name : sorted)
            indices.insert(foldedWord(name), indices.size());
    }
    Shape classes;
    for (const QString& word : words) {
        const std::int64_t index =
            areIndices ? *indexInWord(word) : indices.value(foldedWord(word), indexInWord(word).value_or(-1));
        if (index < 0 || (classCount > 0 && index >= classCount))
            fail(
                Tr::tr("The class \"%1\" of item %2 is neither one of the labels nor an index from 0 to %3."),
                word.left(60), nameOfItem(std::ssize(classes)), std::max<std::int64_t>(classCount, 2) - 1);
        classes.push_back(index);
    }
    return classes;
}

Shape Classification::classesInText(const ByteSource& text) const
{
    std::vector<QStringList> rows = rowsOf(text);
    const qsizetype headed = takeClassHeading(rows);
    const ItemIndex items(itemNames);
    QStringList words(itemCount);
    if (const qsizetype named = itemColumnOf(rows, items, itemCount); named >= 0) {
        for (const QStringList& row : rows) {
            const qsizetype beside = named > 0 && named + 1 == row.size() ? named - 1 : named + 1;
            if (const qsizetype item = items.find(row.value(named)); item >= 0 && item < itemCount)
                words[item] = row.value(headed >= 0 && headed != named ? headed : beside);
        }
        if (const qsizetype missing = words.indexOf(QString()); missing >= 0)
            fail(Tr::tr("No line gives the class of %1."), nameOfItem(missing));
        return classesNamed(words);
    }

    for (QStringList& row : rows) {
        if (headed >= 0)
            row = QStringList{row.value(headed)};
    }
    if (rows.size() == 1 && itemCount > 1) {
        const QStringList cells = rows[0].size() > 1 ? rows[0] : rows[0][0].split(' ', Qt::SkipEmptyParts);
        rows.clear();
        for (const QString& cell : cells)
            rows.push_back({cell});
    }
    // A title and a header may stand above the first class.
    const auto isClass = [&](const QStringList& row) {
        return indexInWord(row.last()) ||
               std::ranges::any_of(
                   labels.names,
                   [&](const auto& label) { return foldedWord(label.second) == foldedWord(row.last()); }) ||
               std::ranges::count(rows, row.last(), [](const QStringList& each) { return each.last(); }) > 1;
    };
    for (int dropped = 0; dropped < maxTitleRows && std::ssize(rows) > itemCount && !isClass(rows[0]);
         ++dropped)
        rows.erase(rows.begin());
    if (std::ssize(rows) != itemCount)
        fail(Tr::tr("There are %1 classes for %2 items."), rows.size(), itemCount);
    std::ranges::transform(rows, words.begin(), [](const QStringList& row) { return row.last(); });
    return classesNamed(words);
}

Shape Classification::classesInFile(const Document& document, const EntryPtr& entry) const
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

Shape Classification::classesOfFolders(QString& warning) const
{
    QStringList folders;
    for (const QString& name : itemNames)
        folders << name.section('/', 0, -2);
    try {
        return folders.isEmpty() || folders.contains(QString()) ? Shape() : classesNamed(folders);
    } catch (const Error& error) {
        warning = formatted(Tr::tr("The folders are not taken as classes. %1"), error.message());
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
