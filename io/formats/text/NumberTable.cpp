#include "io/formats/text/CellValues.h"
#include "io/formats/text/NestedList.h"
#include "io/formats/text/TextFormats.h"
#include "io/formats/text/TimeColumn.h"
#include "model/core/Error.h"
#include "model/document/TimeKeys.h"
#include "model/table/Table.h"
#include "model/table/TableCells.h"
#include "model/table/Words.h"

namespace netloupe {
namespace {

class NumberTableReader {
public:
    NumberTableReader(QStringView text, const TableOptions& options)
        : m_table(text, Table::Content::Numbers, options), m_kinds(m_table.columns())
    {
        if (std::ranges::count(m_kinds, Table::Column::Numbers) == 0)
            fail(Tr::tr("There is no table of numbers in this file."));
        findTimeColumn();
        m_read = m_table.chosenColumns();
        m_isChosen = !m_read.empty();
        if (!m_isChosen)
            chooseColumns();
        m_decimalMark = options.decimalMark ? *options.decimalMark : findDecimalMark();
    }

    Entry read(TextPieces& rest, const Progress& progress)
    {
        std::int64_t rows = 0;
        m_table.forEachRow(
            [&](const TableRow& row) {
                ++rows;
                readRow(row);
                if (m_timeColumn && m_brokenTimeLine == 0 && !m_times.add(row.cell(*m_timeColumn)))
                    m_brokenTimeLine = row.line;
            },
            progress, &rest);
        if (m_kinds[0] == Table::Column::Text && isWordForTotals(m_lastRowName))
            warn(Tr::tr("Line %1 is read as data, though it may hold totals."), m_lastLine);
        if (m_missing > 0)
            warn(Tr::tr("Cells without a value are read as NaN: %1 in all, the first on line %2."), m_missing,
                 m_firstMissingLine);
        if (m_values.firstRoundedLine() > 0)
            warn(Tr::tr("Line %1 has a whole number that float64, the table's type, may round."),
                 m_values.firstRoundedLine());
        const std::int64_t columns = std::ssize(m_read);
        Entry entry{.tensor = m_values.tensor(columns == 1 ? Shape{rows} : Shape{rows, columns})};
        QStringList names;
        for (const std::size_t column : m_read)
            names << headingAt(column);
        if (!m_table.headings().isEmpty())
            entry.attributes.push_back({columnsAttribute, names.join(", ")});
        if (m_timeColumn)
            addTimes(entry);
        return entry;
    }

    const QStringList& warnings() const { return m_table.warnings; }

private:
    QString headingAt(std::size_t column) const { return m_table.headings().value(qsizetype(column)); }

    void findTimeColumn()
    {
        for (std::size_t column = 0; column < m_kinds.size() && !m_timeColumn; ++column) {
            if (m_kinds[column] == Table::Column::Text && !m_table.sample().empty() &&
                TimeColumn().add(m_table.sample()[0].cell(column)))
                m_timeColumn = column;
        }
    }

    void addTimes(Entry& entry)
    {
        if (m_brokenTimeLine == 0)
            entry.attributes.push_back(
                {storageAttribute,
                 Attributes{{timeColumnAttribute, m_times.attributes(headingAt(*m_timeColumn))}}});
        if (m_isChosen)
            return;
        if (m_brokenTimeLine > 0)
            warn(Tr::tr("Column %1 is left out, because it holds text, and line %2 has no time like those "
                        "above it."),
                 *m_timeColumn + 1, m_brokenTimeLine);
        else
            warn(Tr::tr("Column %1 is left out of the values, and its times are the x axis of their plot."),
                 *m_timeColumn + 1);
    }

    /// One without numbers still counts if it has a name, says `NA`, or lies between others.
    void chooseColumns()
    {
        const auto isUsed = [&](std::size_t column) {
            return !headingAt(column).isEmpty() ||
                   std::ranges::any_of(m_table.sample(),
                                       [&](const TableRow& row) { return !row.cell(column).isEmpty(); });
        };
        std::size_t first = 0;
        std::size_t end = m_kinds.size();
        while (first + 1 < end && !isUsed(first))
            ++first;
        while (end > first + 1 && !isUsed(end - 1))
            --end;
        if (first > 0 && m_table.separator() != '|')
            warn(Tr::tr("Column %1 is empty and left out (--columns)."), 1);
        for (std::size_t column = first; column < end; ++column) {
            if (m_kinds[column] != Table::Column::Text)
                m_read.push_back(column);
            else if (column != m_timeColumn)
                warn(Tr::tr("Column %1 is left out, because it holds text such as \"%2\"."), column + 1,
                     m_table.sample()[0].cell(column).left(40).toString());
        }
        for (auto column = std::ssize(m_kinds); column < m_table.headings().size(); ++column) {
            if (!m_table.headings()[column].isEmpty())
                warn(Tr::tr("Column %1 is empty and left out (--columns)."), column + 1);
        }
        // The index that pandas and R write has no name.
        if (!m_table.headings().isEmpty() && m_read.size() > 1 && m_read[0] == first &&
            (headingAt(first).isEmpty() || headingAt(first) == "Unnamed: 0")) {
            m_read.erase(m_read.begin());
            warn(
                Tr::tr("Column %1 has no name, so it is taken for the rows' index and left out (--columns)."),
                first + 1);
        }
        m_first = first;
        m_end = end;
    }

    /// 1.5 and 1,5 each settle it. 1.234 is taken as a decimal, but 1,234 is as likely to be a thousand.
    QChar findDecimalMark()
    {
        QString undecided;
        QString doubt;
        for (const TableRow& row : m_table.sample()) {
            for (const std::size_t column : m_read) {
                const QStringView cell = row.cell(column);
                const bool withPoint = parseCell(cell, '.').isNumber();
                if (withPoint != parseCell(cell, ',').isNumber())
                    return withPoint ? '.' : ',';
                if (withPoint && cell.contains(',') && undecided.isEmpty())
                    undecided =
                        formatted(Tr::tr("Line %1: the comma in \"%2\" may be a decimal mark or group "
                                         "thousands. Say which the decimal mark is (--decimal)."),
                                  row.line, cell.toString());
                if (withPoint && cell.contains('.') && m_table.separator() != ',' && doubt.isEmpty())
                    doubt = formatted(Tr::tr("Line %1: the point in \"%2\" is read as a decimal mark, not as "
                                             "grouping thousands (--decimal)."),
                                      row.line, cell.toString());
            }
        }
        if (!undecided.isEmpty())
            throw Error(undecided);
        if (!doubt.isEmpty())
            m_table.warnings << doubt;
        return '.';
    }

    void readRow(const TableRow& row)
    {
        const auto failAsRagged = [&] {
            fail(Tr::tr("Line %1 has %2 cells, but the table's rows have %3."), row.line, row.cells.size(),
                 m_kinds.size());
        };
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const QStringView cell = row.cells[column];
            if (column >= m_kinds.size() && !cell.isEmpty())
                failAsRagged();
            if (!m_isChosen && (column < m_first || column >= m_end) && !cell.isEmpty())
                fail(
                    Tr::tr("Line %1 has a value in column %2, which is empty above. Give the column a name."),
                    row.line, column + 1);
        }
        m_lastLine = row.line;
        if (m_kinds[0] == Table::Column::Text)
            m_lastRowName = row.cells[0].left(20).toString();
        for (const std::size_t column : m_read) {
            if (column >= row.cells.size())
                failAsRagged();
            readCell(row, column);
        }
    }

    void readCell(const TableRow& row, std::size_t column)
    {
        const Cell cell = parseCell(row.cells[column], m_decimalMark);
        if (cell.kind == Cell::Kind::Text)
            fail(isNumberCell(row.cells[column])
                     ? Tr::tr(
                           "Line %1, column %2: \"%3\" has another decimal mark than the numbers before it.")
                     : Tr::tr("Line %1, column %2: \"%3\" is not a number."),
                 row.line, column + 1, row.cells[column].left(40).toString());
        if (cell.kind == Cell::Kind::Missing && m_missing++ == 0)
            m_firstMissingLine = row.line;
        m_values.add(cell, row.line);
    }

    template <class... Arguments>
    void warn(const QString& pattern, const Arguments&... arguments)
    {
        m_table.warnings << formatted(pattern, arguments...);
    }

    Table m_table;
    const std::vector<Table::Column>& m_kinds;
    /// The columns of the tensor.
    std::vector<std::size_t> m_read;
    bool m_isChosen = false;
    /// The columns between the empty ones at both sides.
    std::size_t m_first = 0;
    std::size_t m_end = 0;
    QChar m_decimalMark = '.';

    CellValues m_values;
    std::optional<std::size_t> m_timeColumn;
    TimeColumn m_times;
    std::int64_t m_brokenTimeLine = 0;
    std::int64_t m_missing = 0;
    std::int64_t m_firstMissingLine = 0;
    std::int64_t m_lastLine = 0;
    QString m_lastRowName;
};

} // namespace

void readTable(const ReadRequest& request, Document& document)
{
    TextPieces pieces(*request.bytes, Table::maxFileBytes);
    const QString text = pieces.next(Table::leadingLines);
    Entry entry;
    if (isNestedList(text)) {
        entry.tensor = readNestedList(textOfFile(*request.bytes, maxTextTensorBytes), request.progress);
    } else {
        NumberTableReader reader(text, tableOptionsOf(document.path));
        entry = reader.read(pieces, request.progress);
        for (const QString& warning : reader.warnings())
            document.problems.push_back({Problem::Severity::Warning, warning});
    }
    entry.key = entry.name = request.stem();
    document.format =
        &(request.fileName.endsWith(".tsv", Qt::CaseInsensitive) ? tsvFormat() : csvFormat()).format;
    document.entries = {sharedEntry(std::move(entry))};
}

} // namespace netloupe
