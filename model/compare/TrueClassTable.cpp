#include "model/compare/TrueClassTable.h"

#include "model/core/Error.h"
#include "model/core/TextFile.h"
#include "model/table/Table.h"
#include "model/table/TableCells.h"
#include "model/table/Words.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace netloupe {
namespace {

constexpr std::int64_t maxTruthBytes = 256 << 20;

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

/// A name may hold spaces, so one parts two cells only after a file's name or between two numbers.
QStringList cellsOfTruth(const TableRow& row)
{
    static const QRegularExpression fileThenClass(R"(^(.*\.\w{3,4}|\d+)\s+(\S.*)$)");
    QStringList cells;
    for (const QStringView cell : row.cells)
        cells << wordOf(cell);
    while (cells.back().isEmpty())
        cells.pop_back();
    if (const auto match = fileThenClass.match(cells[0]);
        cells.size() == 1 && match.hasMatch() &&
        (!indexInWord(match.captured(1)) || indexInWord(match.captured(2))))
        return {match.captured(1), match.captured(2)};
    return cells;
}

class TruthReader {
public:
    TruthReader(QStringView text, const TableOptions& options, const Classification& known)
        : m_known(known), m_items(known.itemNames),
          m_table(text, Table::Content::Words, options,
                  {known.itemCount, [&](QStringView cell) { return isClassOrItem(cell.toString()); }})
    {
        m_table.forEachRow([&](const TableRow& row) {
            m_rows.push_back(cellsOfTruth(row));
            m_lines.push_back(row.line);
            m_width = std::max(m_width, m_rows.back().size());
        });
    }

    QStringList words()
    {
        const qsizetype named = itemColumnOf(m_rows, m_items, m_known.itemCount);
        if (named >= 0)
            return wordsByItem(named);
        if (m_rows.size() == 1 && m_known.itemCount > 1)
            return checkedCount(m_width > 1 ? m_rows[0] : m_rows[0][0].split(' ', Qt::SkipEmptyParts));
        if (const QStringList best = markedColumn(-1) < 0 ? bestOfScores() : QStringList(); !best.isEmpty())
            return checkedCount(best);
        const qsizetype column = classColumn(-1, m_width - 1);
        QStringList words;
        for (const QStringList& row : m_rows)
            words << row.value(column);
        for (qsizetype other = 0; other < m_width; ++other) {
            const Heading heading = headingOf(m_table.headings().value(other));
            if (other != column &&
                (heading == Heading::Index ? !countsRowsAt(other)
                                           : heading == Heading::File && !m_known.itemNames.isEmpty()))
                m_table.warnings << formatted(
                    Tr::tr("Column %1 does not name the items, so the rows are taken in their order."),
                    other + 1);
        }
        return checkedCount(words);
    }

    const QStringList& warnings() const { return m_table.warnings; }

private:
    bool isClassOrItem(const QString& word) const
    {
        const auto isIt = [folded = foldedWord(word)](const auto& label) {
            return foldedWord(label.second) == folded;
        };
        return indexInWord(word.section(' ', -1)) || m_items.find(word.section(' ', 0, 0)) >= 0 ||
               m_items.find(word) >= 0 || std::ranges::any_of(m_known.labels.names, isIt);
    }

    QStringList checkedCount(const QStringList& words) const
    {
        if (words.size() != m_known.itemCount)
            fail(Tr::tr("There are %1 classes for %2 items."), words.size(), m_known.itemCount);
        return words;
    }

    bool countsRowsAt(qsizetype column) const
    {
        const std::int64_t first = m_rows.empty() ? 0 : indexInWord(m_rows[0].value(column)).value_or(-1);
        for (std::int64_t i = 0; i < std::ssize(m_rows); ++i) {
            if (first < 0 || first > 1 || indexInWord(m_rows[i].value(column)) != first + i)
                return false;
        }
        return true;
    }

    /// The one that the options or a heading mark as the classes, or -1.
    qsizetype markedColumn(qsizetype itemColumn) const
    {
        if (const std::vector<std::size_t> chosen = m_table.chosenColumns(); !chosen.empty())
            return qsizetype(chosen.back());
        for (const Heading wanted : {Heading::TrueClass, Heading::Class, Heading::Name}) {
            for (qsizetype column = 0; column < m_table.headings().size(); ++column) {
                if (column != itemColumn && headingOf(m_table.headings()[column]) == wanted)
                    return column;
            }
        }
        return -1;
    }

    qsizetype classColumn(qsizetype itemColumn, qsizetype usual)
    {
        if (const qsizetype marked = markedColumn(itemColumn); marked >= 0)
            return marked;
        for (qsizetype column = 0; column < m_width; ++column) {
            const auto isEmpty = [&](const QStringList& row) { return row.value(column).isEmpty(); };
            if (column != usual && column != itemColumn && !std::ranges::all_of(m_rows, isEmpty) &&
                (column > usual || !countsRowsAt(column))) {
                m_table.warnings << formatted(Tr::tr("The classes are taken from column %1 (--columns)."),
                                              usual + 1);
                break;
            }
        }
        return usual;
    }

    /// Empty unless each row is one-hot, or shares that sum to 1.
    QStringList bestOfScores() const
    {
        QStringList best;
        for (const QStringList& row : m_rows) {
            std::vector<double> scores;
            double sum = 0;
            for (const QString& word : row) {
                const Cell cell = parseCell(word, word.contains(',') ? ',' : '.');
                sum += scores.emplace_back(cell.isNumber() && cell.real >= 0 ? cell.real : NAN);
            }
            const bool isWhole = std::abs(sum - 1) < 0.02;
            if (row.size() < 2 || row.size() != m_known.classCount || !isWhole)
                return {};
            best << toText(std::ranges::max_element(scores) - scores.begin());
        }
        return best;
    }

    QStringList wordsByItem(qsizetype named)
    {
        const qsizetype column =
            classColumn(named, named > 0 && named + 1 == m_width ? named - 1 : named + 1);
        QStringList words(m_known.itemCount);
        std::vector<std::int64_t> strays;
        for (std::size_t i = 0; i < m_rows.size(); ++i) {
            const qsizetype item = m_items.find(m_rows[i].value(named));
            const QString word = m_rows[i].value(column);
            if (item < 0 || item >= m_known.itemCount) {
                strays.push_back(m_lines[i]);
                continue;
            }
            if (!words[item].isEmpty() && foldedWord(words[item]) != foldedWord(word))
                fail(Tr::tr("Line %1 gives %2 another class than a line before it."), m_lines[i],
                     m_known.nameOfItem(item));
            words[item] = word;
        }
        if (const qsizetype missing = words.indexOf(QString()); missing >= 0)
            fail(Tr::tr("No line gives the class of %1."), m_known.nameOfItem(missing));
        if (!strays.empty())
            m_table.warnings << formatted(
                Tr::tr("Lines that name no item are passed over: %1 in all, the first is line %2."),
                strays.size(), strays[0]);
        return words;
    }

    const Classification& m_known;
    ItemIndex m_items;
    Table m_table;
    std::vector<QStringList> m_rows;
    std::vector<std::int64_t> m_lines;
    qsizetype m_width = 0;
};

} // namespace

QStringList wordsOfTrueClasses(const ByteSource& text, const TableOptions& options,
                               const Classification& known, QStringList& warnings)
{
    const QString content = textOfFile(text, maxTruthBytes);
    if (content.contains(QChar(0)))
        fail(Tr::tr("This is not a text file with a class on each line."));
    TruthReader reader(content, options, known);
    QStringList words = reader.words();
    warnings << reader.warnings();
    return words;
}

} // namespace netloupe
