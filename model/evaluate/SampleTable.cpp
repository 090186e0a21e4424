#include "model/evaluate/SampleTable.h"

#include "model/core/Error.h"
#include "model/core/TextFile.h"
#include "model/document/Keys.h"
#include "model/table/Table.h"
#include "model/table/Words.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace netloupe {
namespace {

/// The one that a heading marks, or else the last of text, or else an outer one of few whole numbers if the
/// input leaves one over. -1 if there is none.
qsizetype classColumnOf(const Table& table, bool hasSpareColumn, QStringList& notes)
{
    const std::vector<Table::Column>& kinds = table.columns();
    for (const Heading wanted : {Heading::TrueClass, Heading::Class}) {
        for (qsizetype column = std::ssize(kinds); column-- > 0;) {
            // Beside x and z, y is an axis.
            const QString heading = table.headings().value(column);
            if (headingOf(heading) == wanted && (hasSpareColumn || kinds[column] == Table::Column::Text))
                return column;
        }
    }
    std::vector<qsizetype> fitting;
    std::vector<qsizetype> numbers;
    for (qsizetype column = 0; column < std::ssize(kinds); ++column) {
        if (kinds[column] != Table::Column::Empty)
            (kinds[column] == Table::Column::Text ? fitting : numbers).push_back(column);
    }
    for (const qsizetype column : fitting.empty() && hasSpareColumn
                                      ? std::vector{numbers.front(), numbers.back()}
                                      : std::vector<qsizetype>()) {
        std::set<std::int64_t> seen;
        for (const TableRow& row : table.sample())
            seen.insert(indexInWord(wordOf(row.cell(column))).value_or(-1));
        if (*seen.begin() >= 0 && seen.size() > 1 && seen.size() < table.sample().size())
            fitting.push_back(column);
    }
    if (fitting.size() > 1)
        notes << formatted(
            Tr::tr("The classes are taken from column %1. A heading \"class\" would settle that."),
            fitting.back() + 1);
    return fitting.empty() ? -1 : fitting.back();
}

} // namespace

bool namesFiles(const ByteSource& table)
{
    static const QRegularExpression fileName(
        R"(\w\.(jpe?g|png|bmp|gif|tiff?|webp|p[gp]m|wav|flac|ogg|mp3|npy)\b)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr std::int64_t headBytes = 4096;
    const QString head =
        textOfFile(*memoryBytes(table.read(0, std::min(table.size(), headBytes))), headBytes);
    return 2 * head.count(fileName) > head.trimmed().count('\n') &&
           head.count(QRegularExpression(R"(\d\.\d)")) < 2 * head.count(fileName);
}

SampleSet setOfTable(const Document& document, const Value& input)
{
    if (!document.format->is(Format::Table))
        fail(Tr::tr("There is no table of numbers in this file."));
    const EntryPtr whole = document.entries.at(0);
    const Shape& shape = whole->tensor.shape;
    SampleSet set{.entries = {whole}, .isTable = true};
    const std::int64_t width = shape.size() == 2 ? shape[1] : 1;
    const std::int64_t wanted = input.tensor.count();
    if (shape.empty() || shape.size() > 2 || width < wanted)
        return set;

    TextPieces pieces(*document.stored.bytes, Table::maxFileBytes);
    const QString text = pieces.next(Table::leadingLines);
    Table table(text, Table::Content::Numbers, tableOptionsOf(document.path));
    const qsizetype classes = classColumnOf(table, width > wanted, set.notes);
    if (classes >= 0)
        table.forEachRow([&](const TableRow& row) { set.classWords << wordOf(row.cell(classes)); }, {},
                         &pieces);
    const bool isText = classes >= 0 && table.columns()[classes] == Table::Column::Text;
    for (const Problem& problem : document.problems) {
        if (!isText || !problem.message.contains('"' + set.classWords.value(0).left(40) + '"'))
            set.notes << document.path + ": " + problem.message;
    }

    // The tensor has only the columns of numbers.
    const QStringList titles = fieldOf<QString>(whole->attributes, columnsAttribute).split(", ");
    std::vector<std::int64_t> taken(width);
    std::iota(taken.begin(), taken.end(), 0);
    if (classes >= 0 && !isText)
        std::erase(taken, titles.size() == width
                              ? titles.lastIndexOf(table.headings().value(classes))
                              : std::count(table.columns().begin(), table.columns().begin() + classes,
                                           Table::Column::Numbers));
    if (std::ssize(taken) > wanted)
        std::erase_if(taken,
                      [&](std::int64_t column) { return headingOf(titles.value(column)) == Heading::Index; });
    if (std::ssize(taken) != wanted)
        fail(Tr::tr("Besides any classes, a row has %1 numbers, but the input %2 takes %3 (--columns)."),
             taken.size(), declaredText(input), wanted);
    set.entries = {feedEntry(whole->key, feedOf(shape[0], [=](std::int64_t item) {
                                 const std::vector<double> row =
                                     whole->tensor.readRange(item * width, width).toDoubles();
                                 std::vector<double> values;
                                 values.reserve(taken.size());
                                 for (const std::int64_t column : taken)
                                     values.push_back(row[column]);
                                 return Tensor::fromArray(Array::of(input.tensor.shape, values));
                             }))};
    return set;
}

} // namespace netloupe
