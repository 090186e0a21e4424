#include "model/table/Table.h"

#include "model/core/Error.h"
#include "model/table/TableCells.h"
#include "model/table/Words.h"

#include <span>

// Where a table's titles and header end and its data starts.
namespace netloupe {
namespace {

/// A title, a note, groups of columns, and the headings.
constexpr std::ptrdiff_t maxRowsAboveWords = 4;

bool mayBeSpoiltNumber(QStringView cell)
{
    return std::ranges::any_of(cell, [](QChar character) { return character.isDigit(); });
}

bool isKnownHeading(QStringView cell)
{
    return headingOf(cell.left(60).toString()) != Heading::Unknown;
}

/// How well a row serves as the header: words count for more than numbers, and empty cells for nothing.
std::ptrdiff_t headerScore(const TableRow& row)
{
    return 2 * std::ranges::count_if(row.cells, isTextCell) + std::ranges::count_if(row.cells, isNumberCell) +
           std::ranges::count_if(row.cells, isKnownHeading);
}

/// What pandas writes above a table whose columns have no names: 0,1,2...
bool countsColumns(std::span<const QStringView> cells)
{
    for (std::size_t column = 0; column < cells.size(); ++column) {
        if (cells[column] != QString::number(column))
            return false;
    }
    return !cells.empty();
}

bool areRisingYears(std::span<const QStringView> cells)
{
    int last = 1799;
    for (const QStringView cell : cells) {
        if (cell.toInt() <= last || cell.toInt() > 2200)
            return false;
        last = cell.toInt();
    }
    return cells.size() > 1;
}

bool countsRows(std::span<const TableRow> rows)
{
    const std::int64_t start = rows.empty() ? 0 : rows[0].cells[0].toLongLong();
    for (std::int64_t i = 0; i < std::ssize(rows); ++i) {
        if (start > 1 || start < 0 || rows[i].cells[0] != QString::number(start + i))
            return false;
    }
    return true;
}

std::int64_t contentRowCount(QStringView text, QChar separator)
{
    RowScanner scanner(text, separator);
    std::int64_t count = 0;
    for (TableRow row; scanner.next(row);)
        count += row.kind == TableRow::Kind::Content ? 1 : 0;
    return count;
}

QString excerptOf(const TableRow& row)
{
    return row.text.left(40).toString();
}

} // namespace

template <class Test>
bool Table::anyNumberColumn(const TableRow& row, const Test& test) const
{
    for (std::size_t column = 0; column < m_columns.size(); ++column) {
        if (m_columns[column] == Column::Numbers && test(row.cell(column)))
            return true;
    }
    return false;
}

/// The data starts after the last row of words that comes before a full row of numbers. A row with both is
/// never taken for a header, since it may be data with a slip in it.
Table::Rows Table::firstRowOfNumbers() const
{
    auto first = m_sample.cbegin();
    for (auto row = first; row != m_sample.cend(); ++row) {
        const bool isWide = row->cells.size() >= m_columns.size();
        if (isWide && !anyNumberColumn(*row, [](QStringView cell) { return !isNumberCell(cell); }))
            break;
        if (!anyNumberColumn(*row, isNumberCell) &&
            (isWide ? anyNumberColumn(*row, isTextCell) || row == m_sample.cbegin() : true) &&
            std::ranges::any_of(row->cells, isTextCell))
            first = row + 1;
        else if (isWide && !anyNumberColumn(*row, isTextCell))
            break;
    }
    return first == m_sample.cend() ? m_sample.cbegin() : first;
}

/// Headings may be numbers too.
Table::Rows Table::afterHeaderOfNumbers(Rows first)
{
    if (first + 1 == m_sample.cend())
        return first;
    const std::span cells(first->cells);
    const std::span below(first + 1, m_sample.cend());
    const bool isAboveIndex = cells[0].isEmpty() || cells[0] == u"Unnamed: 0";
    if (isAboveIndex ? countsColumns(cells.subspan(1))
                     : cells.size() + 1 == m_columns.size() && countsColumns(cells) && countsRows(below))
        return first + 1;
    if (first != m_sample.cbegin() && (first - 1)->cells.size() >= m_columns.size() &&
        headerScore(*(first - 1)) > (m_columns.size() > 1 ? 2 : 0))
        return first;
    const auto years = [](const TableRow& row) {
        return areRisingYears(std::span(row.cells).subspan(isNumberCell(row.cells[0]) ? 0 : 1));
    };
    const bool namesIndex = cells.size() > 2 && isTextCell(cells[0]) && countsColumns(cells.subspan(1)) &&
                            (m_columns[0] == Column::Numbers || isKnownHeading(cells[0]));
    if (namesIndex || (years(*first) && std::ranges::none_of(below, years))) {
        warnings << formatted(Tr::tr("Line %1: \"%2\" is taken for a header (--header)."), first->line,
                              excerptOf(*first));
        return first + 1;
    }
    const bool areFractionsBelow =
        std::ranges::all_of(below, [](const TableRow& row) { return row.text.contains('.'); });
    if (countsColumns(cells) && (cells.size() > 1 || areFractionsBelow))
        warnings << formatted(
            Tr::tr("Line %1 is read as data, though it may only number the columns (--header)."),
            first->line);
    return first;
}

/// Among words, a header shows by a usual heading that does not come again in its column.
Table::Rows Table::firstRowOfWords(const Expected& expected)
{
    const bool isList = std::ranges::count(m_columns, Column::Empty) + 1 >= std::ssize(m_columns);
    const std::int64_t spare = expected.rows > 0 ? contentRowCount(m_text, m_separator) - expected.rows : -1;
    const auto isHeader = [&](const TableRow& row) {
        if (std::ranges::any_of(row.cells, isNumberCell))
            return false;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const auto isSame = [&](const TableRow& other) {
                return other.cell(column) == row.cells[column];
            };
            if (isKnownHeading(row.cells[column]) && std::ranges::count_if(m_sample, isSame) == 1)
                return true;
        }
        return false;
    };
    const auto top = m_sample.cbegin();
    const auto holdsValue = [&](const TableRow& row) {
        constexpr std::size_t mostHeadings = 256;
        return row.cells.size() > mostHeadings || std::ranges::any_of(row.cells, [&](QStringView cell) {
                   const auto hasIt = [&](const TableRow& other) {
                       return std::ranges::count(other.cells, cell) > 0;
                   };
                   return !cell.isEmpty() &&
                          (expected.isValue(cell) || std::ranges::count_if(m_sample, hasIt) > 1);
               });
    };
    if (expected.isValue && spare > 0 && spare <= maxRowsAboveWords && spare < std::ssize(m_sample) &&
        std::none_of(top, top + spare, holdsValue))
        return top + spare;
    for (auto row = top; row + 1 != m_sample.cend() && row - top < maxRowsAboveWords; ++row) {
        // In a list, `label` may be a class; only the count tells.
        const bool fits = isList ? spare == row - top + 1 ||
                                       (row == top && (spare != 0 || (expected.isValue && !holdsValue(*row))))
                                 : row->cells.size() > 1 && (spare != 0 || row == top);
        if (fits && isHeader(*row))
            return std::max(row + 1, isList ? row : firstRowOfNumbers());
    }
    if (isList && spare == 0 && m_sample.size() > 1 && isHeader(*top) && top->text.size() > 1)
        warnings << formatted(
            Tr::tr("Line %1: \"%2\" is read as data, though it may be a header (--header)."), top->line,
            excerptOf(*top));
    const auto first = std::ranges::count(m_columns, Column::Numbers) > 0 ? firstRowOfNumbers() : top;
    return first - top > maxRowsAboveWords || (isList && spare == 0) ? top : first;
}

/// Titles may stand above the names, and units below them. Gives `first` if there is none.
Table::Rows Table::headerAbove(Rows first) const
{
    const auto width = std::size_t(std::ssize(m_columns) - std::ranges::count(m_columns, Column::Empty));
    auto top = first;
    while (top != m_sample.cbegin() && (top - 1)->cells.size() >= width &&
           (top == first || (width > 1 && (top - 1)->line + 1 == top->line)))
        --top;
    if (top == first && first != m_sample.cbegin()) {
        // R and pandas print no heading above the rows' names.
        const bool namesRows = m_columns[0] == Column::Text || countsRows(std::span(first, m_sample.cend()));
        const TableRow& above = *(first - 1);
        if (namesRows && above.cells.size() + 1 == width && above.line + 1 == first->line &&
            (width > 2 || m_separator == ' ') && m_content == Content::Numbers)
            return first - 1;
    }
    return std::max_element(
        top, first, [](const TableRow& a, const TableRow& b) { return headerScore(a) < headerScore(b); });
}

void Table::takeHeadings(const TableRow& header, Rows first)
{
    if (header.cells.size() + 1 == m_columns.size() && m_columns.back() != Column::Empty &&
        (m_columns[0] == Column::Text || countsRows(std::span(first, m_sample.cend()))))
        m_headings << QString();
    for (const QStringView cell : header.cells)
        m_headings << wordOf(cell);
    m_headings.resize(std::max<qsizetype>(m_headings.size(), std::ssize(m_columns)));
}

void Table::findHeader(const Expected& expected)
{
    if (m_columns.empty())
        return;
    const auto first =
        m_content == Content::Words ? firstRowOfWords(expected) : afterHeaderOfNumbers(firstRowOfNumbers());
    const auto header = headerAbove(first);
    if (header != first)
        takeHeadings(*header, first);
    for (auto row = m_sample.cbegin(); row != first; ++row) {
        const bool isLone = m_columns.size() == 1 && row == header && !isKnownHeading(row->cells[0]);
        const bool isOnlyMarks = row == header && std::ranges::none_of(row->text, [](QChar each) {
                                     return each.isLetterOrNumber();
                                 });
        if (isOnlyMarks || (isLone && (m_content == Content::Words || mayBeSpoiltNumber(row->cells[0]))))
            warnings << formatted(Tr::tr("Line %1: \"%2\" is taken for a header (--header)."), row->line,
                                  excerptOf(*row));
        const bool isFull =
            row->cells.size() >= m_columns.size() && std::ranges::none_of(row->cells, &QStringView::isEmpty);
        if (row > header || (row < header && row->cells.size() > 1 &&
                             (isFull || std::ranges::any_of(row->cells, isNumberCell)))) {
            warnings << formatted(Tr::tr("Line %1: \"%2\" is passed over, as part of the header (--header)."),
                                  row->line, excerptOf(*row));
            break;
        }
    }
    m_startLine = first == m_sample.cbegin() ? 1 : (first - 1)->line + (first - 1)->text.count('\n') + 1;
    m_sample.erase(m_sample.cbegin(), first);
}

void Table::followHeaderOption()
{
    const std::int64_t line = m_options.headerLine.value_or(0);
    std::optional<TableRow> header;
    if (line != 0) {
        const auto found = line < 0 ? m_sample.begin() : std::ranges::find(m_sample, line, &TableRow::line);
        if (found == m_sample.end())
            fail(Tr::tr("Line %1 has nothing that could be the header (--header)."),
                 std::max<std::int64_t>(line, 1));
        header = *found;
        m_startLine = found->line + found->text.count('\n') + 1;
        m_sample.erase(m_sample.begin(), found + 1);
    }
    findColumns();
    if (header)
        takeHeadings(*header, m_sample.cbegin());
}

} // namespace netloupe
