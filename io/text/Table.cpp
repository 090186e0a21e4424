#include "io/text/TableCells.h"
#include "io/text/TextFormats.h"
#include "model/core/Error.h"
#include "model/core/RowScanner.h"

#include <map>

namespace netloupe {
namespace {

bool isNumberInAnyStyle(QStringView cell)
{
    return parseCell(cell, '.').isNumber() || parseCell(cell, ',').isNumber();
}

bool isTextInAnyStyle(QStringView cell)
{
    return parseCell(cell, '.').kind == Cell::Kind::Text && !isNumberInAnyStyle(cell);
}

bool mayBeSpoiltNumber(QStringView cell)
{
    return cell.startsWith('#') ||
           std::ranges::any_of(cell, [](QChar character) { return character.isDigit(); });
}

/// How well a row serves as the header: words count for more than numbers, and empty cells for nothing.
std::ptrdiff_t headerScore(const TableRow& row)
{
    return 2 * std::ranges::count_if(row.cells, isTextInAnyStyle) +
           std::ranges::count_if(row.cells, isNumberInAnyStyle);
}

/// The first rows, from which the layout of the whole table is taken.
std::vector<TableRow> sampleRows(QStringView text, QChar separator)
{
    constexpr std::size_t leastRows = 24;
    constexpr std::size_t enoughCells = 5000;
    std::vector<TableRow> rows;
    RowScanner scanner(text, separator);
    std::size_t cells = 0;
    for (TableRow row; (rows.size() < leastRows || cells < enoughCells) && scanner.next(row);
         cells += row.cells.size())
        rows.push_back(row);
    return rows;
}

/// The one that cuts the rows into the largest share of numbers. A file's extension is no guide to it.
QChar chooseSeparator(QStringView text)
{
    constexpr qsizetype sampleSize = 1 << 16;
    QChar best = '\t';
    double bestShare = 0;
    for (const QChar separator : QStringView(u"\t;|, ")) {
        double cells = 0;
        double numbers = 0;
        // The end, since titles and notes come first.
        const QStringView sample = text.right(sampleSize);
        for (const TableRow& row : sampleRows(sample, separator)) {
            const auto inRow = double(std::ranges::count_if(row.cells, isNumberInAnyStyle));
            numbers += row.cells.size() > 1 ? inRow : 0;
            cells += inRow > 0 ? inRow + double(std::ranges::count_if(row.cells, isTextInAnyStyle)) : 0;
        }
        if (numbers > cells * bestShare && (separator != ' ' || 2 * numbers > cells))
            std::tie(best, bestShare) = std::pair(separator, numbers / cells);
    }
    return best;
}

class TableReader {
public:
    TableReader(QStringView text, Document& document)
        : m_text(text), m_separator(chooseSeparator(text)), m_document(document),
          m_sample(sampleRows(text, m_separator))
    {
        findColumns();
        findHeader();
        findDecimalMark();
    }

    Entry read(const Progress& progress)
    {
        RowScanner scanner(m_text, m_separator);
        std::int64_t rows = 0;
        bool hasGap = false;
        for (TableRow row; scanner.next(row);) {
            if (row.line < m_firstLine)
                continue;
            if (m_roles.size() == 1 && row.line > m_firstLine + rows && !std::exchange(hasGap, true))
                warn(formatted(Tr::tr("Line %1 has no value and is passed over, as is any other such line."),
                               m_firstLine + rows));
            if (rows++ % 1024 == 0)
                progress.report(scanner.position(), m_text.size());
            readRow(row);
        }
        if (m_missing > 0)
            warn(formatted(Tr::tr("Cells without a value are read as NaN: %1 in all, the first on line %2."),
                           m_missing, m_firstMissingLine));
        const auto columns = std::ranges::count(m_roles, Role::Numbers);
        const Shape shape = columns == 1 ? Shape{rows} : Shape{rows, columns};
        Entry entry{.tensor = Tensor::fromArray(m_isWhole ? Array::of(shape, m_integers)
                                                          : Array::of(shape, m_reals))};
        QStringList names;
        for (std::size_t column = 0; column < m_roles.size() && m_header; ++column) {
            if (m_roles[column] == Role::Numbers)
                names << cellOf(*m_header, column).toString();
        }
        if (m_header)
            entry.attributes.push_back({"columns", names.join(", ")});
        return entry;
    }

private:
    enum class Role : std::uint8_t { Empty, Numbers, LeftOut };

    static QStringView cellOf(const TableRow& row, std::size_t column)
    {
        return column < row.cells.size() ? row.cells[column] : QStringView();
    }

    /// A column holds numbers if most of its cells do, in the rows that have any number.
    void findColumns()
    {
        std::map<std::size_t, int> rowsOfWidth;
        std::vector<std::pair<int, int>> numbersAndTexts;
        for (const TableRow& row : m_sample) {
            if (std::ranges::none_of(row.cells, isNumberInAnyStyle))
                continue;
            ++rowsOfWidth[row.cells.size()];
            numbersAndTexts.resize(std::max(numbersAndTexts.size(), row.cells.size()));
            for (std::size_t column = 0; column < row.cells.size(); ++column) {
                numbersAndTexts[column].first += isNumberInAnyStyle(row.cells[column]) ? 1 : 0;
                numbersAndTexts[column].second += isTextInAnyStyle(row.cells[column]) ? 1 : 0;
            }
        }
        if (rowsOfWidth.empty())
            fail(Tr::tr("There is no table of numbers in this file."));
        const auto usual = std::max_element(rowsOfWidth.rbegin(), rowsOfWidth.rend(),
                                            [](const auto& a, const auto& b) { return a.second < b.second; });
        for (const auto& [numbers, texts] : std::span(numbersAndTexts).first(usual->first))
            m_roles.push_back(numbers + texts == 0 ? Role::Empty
                              : numbers >= texts   ? Role::Numbers
                                                   : Role::LeftOut);
        if (std::ranges::count(m_roles, Role::Numbers) == 0)
            fail(Tr::tr("There is no table of numbers in this file."));
    }

    template <class Test>
    bool anyNumberColumn(const TableRow& row, const Test& test) const
    {
        for (std::size_t column = 0; column < m_roles.size(); ++column) {
            if (m_roles[column] == Role::Numbers && test(cellOf(row, column)))
                return true;
        }
        return false;
    }

    bool isHeading(const TableRow& row) const { return !anyNumberColumn(row, isNumberInAnyStyle); }

    /// What pandas writes above a table whose columns have no names: 0,1,2...
    static bool countsColumns(std::span<const QStringView> cells)
    {
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (cells[column] != QString::number(column))
                return false;
        }
        return !cells.empty();
    }

    /// The data starts after the last row of words that comes before a full row of numbers. A row with both
    /// is never taken for a header, since it may be data with a slip in it.
    void findHeader()
    {
        auto first = m_sample.begin();
        for (auto row = first; row != m_sample.end(); ++row) {
            const bool isFull =
                !anyNumberColumn(*row, [](QStringView cell) { return !isNumberInAnyStyle(cell); });
            if (isFull && row->cells.size() >= m_roles.size())
                break;
            if (isHeading(*row) && std::ranges::any_of(row->cells, isTextInAnyStyle))
                first = row + 1;
            else if (row->cells.size() >= m_roles.size() && !anyNumberColumn(*row, isTextInAnyStyle))
                break;
        }
        if (first == m_sample.end())
            first = m_sample.begin();
        if (first->cells[0].isEmpty() && countsColumns(std::span(first->cells).subspan(1)) &&
            first + 1 != m_sample.end())
            ++first;
        else if (first == m_sample.begin() && m_sample.size() > 1 && m_roles.size() > 1 &&
                 countsColumns(first->cells))
            warn(formatted(Tr::tr("Line %1 is read as data, though it may only number the columns."),
                           first->line));
        m_firstLine = first->line;
        // Titles may stand above the names, and units below them.
        const std::size_t width = m_roles.size() - std::ranges::count(m_roles, Role::Empty);
        auto top = first;
        while (top != m_sample.begin() && (top - 1)->cells.size() >= width &&
               (top == first || (width > 1 && (top - 1)->line + 1 == top->line)))
            --top;
        const auto fullest = std::max_element(
            top, first, [](const TableRow& a, const TableRow& b) { return headerScore(a) < headerScore(b); });
        if (fullest != first)
            m_header = *fullest;
        else if (first != m_sample.begin() && m_separator == ',' && m_roles.size() == 2)
            warn(Tr::tr("The commas are read as separating two columns, not as decimal marks."));
        if (m_header && m_roles.size() == 1 && mayBeSpoiltNumber(m_header->cells[0]))
            warn(formatted(Tr::tr("Line %1: \"%2\" is taken for a header."), m_header->line,
                           m_header->cells[0].left(40).toString()));
        m_sample.erase(m_sample.begin(), first);
        nameLeftOutColumns();
    }

    void nameLeftOutColumns()
    {
        for (std::size_t column = 0; column < m_roles.size(); ++column) {
            const QStringView name = m_header ? cellOf(*m_header, column) : QStringView();
            if (m_roles[column] == Role::Empty && !name.isEmpty())
                m_roles[column] = Role::Numbers;
            if (m_roles[column] == Role::LeftOut)
                warn(formatted(Tr::tr("Column %1 is left out, because it holds text such as \"%2\"."),
                               column + 1, cellOf(m_sample[0], column).left(40).toString()));
        }
        // The index that pandas and R write has no name.
        if (m_header && m_header->cells[0].isEmpty() && m_roles[0] == Role::Numbers &&
            std::ranges::count(m_roles, Role::Numbers) > 1) {
            m_roles[0] = Role::LeftOut;
            warn(Tr::tr("Column 1 has no name, so it is taken for the rows' index and left out."));
        }
    }

    /// 1.5 and 1,5 each settle it. 1.234 is taken as a decimal, but 1,234 is as likely to be a thousand.
    void findDecimalMark()
    {
        QString undecided;
        QString doubt;
        for (const TableRow& row : m_sample) {
            for (std::size_t column = 0; column < m_roles.size(); ++column) {
                const QStringView cell =
                    m_roles[column] == Role::Numbers ? cellOf(row, column) : QStringView();
                const bool withPoint = parseCell(cell, '.').isNumber();
                if (withPoint != parseCell(cell, ',').isNumber()) {
                    m_decimalMark = withPoint ? '.' : ',';
                    return;
                }
                if (withPoint && cell.contains(',') && undecided.isEmpty())
                    undecided = formatted(
                        Tr::tr(
                            "Line %1: the comma in \"%2\" may be a decimal mark or group thousands. Save the "
                            "numbers with a decimal point and no grouping."),
                        row.line, cell.toString());
                if (withPoint && cell.contains('.') && m_separator != ',' && doubt.isEmpty())
                    doubt = formatted(Tr::tr("Line %1: the point in \"%2\" is read as a decimal mark, not as "
                                             "grouping thousands."),
                                      row.line, cell.toString());
            }
        }
        if (!undecided.isEmpty())
            throw Error(undecided);
        if (!doubt.isEmpty())
            warn(doubt);
    }

    void readRow(const TableRow& row)
    {
        for (std::size_t column = 0; column < std::max(m_roles.size(), row.cells.size()); ++column) {
            const Role role = column < m_roles.size() ? m_roles[column] : Role::Empty;
            if (role == Role::Numbers ? column >= row.cells.size()
                                      : column >= m_roles.size() && !row.cells[column].isEmpty())
                fail(Tr::tr("Line %1 has %2 cells, but the table's rows have %3."), row.line,
                     row.cells.size(), m_roles.size());
            if (role == Role::Numbers)
                readCell(row, column);
            else if (role == Role::Empty && isNumberInAnyStyle(cellOf(row, column)))
                fail(Tr::tr(
                         "Line %1 has a number in column %2, which is empty above. Give the column a name."),
                     row.line, column + 1);
        }
    }

    void readCell(const TableRow& row, std::size_t column)
    {
        const Cell cell = parseCell(row.cells[column], m_decimalMark);
        if (cell.kind == Cell::Kind::Text)
            fail(isNumberInAnyStyle(row.cells[column])
                     ? Tr::tr(
                           "Line %1, column %2: \"%3\" has another decimal mark than the numbers before it.")
                     : Tr::tr("Line %1, column %2: \"%3\" is not a number."),
                 row.line, column + 1, row.cells[column].left(40).toString());
        if (cell.kind == Cell::Kind::Missing && m_missing++ == 0)
            m_firstMissingLine = row.line;
        if (m_isWhole && cell.kind != Cell::Kind::Integer) {
            m_isWhole = false;
            m_reals.assign(m_integers.begin(), m_integers.end());
            m_integers = std::vector<std::int64_t>();
        }
        if (m_isWhole)
            m_integers.push_back(cell.integer);
        else
            m_reals.push_back(cell.real);
    }

    void warn(const QString& message)
    {
        m_document.problems.push_back({Problem::Severity::Warning, message});
    }

    QStringView m_text;
    QChar m_separator;
    Document& m_document;
    std::vector<TableRow> m_sample;
    std::vector<Role> m_roles;
    std::optional<TableRow> m_header;
    std::int64_t m_firstLine = 0;
    QChar m_decimalMark = '.';

    bool m_isWhole = true;
    std::vector<std::int64_t> m_integers;
    std::vector<double> m_reals;
    std::int64_t m_missing = 0;
    std::int64_t m_firstMissingLine = 0;
};

} // namespace

void readTable(const QString& text, const ReadJob& job, Document& document)
{
    Entry entry = TableReader(text, document).read(job.progress);
    entry.key = entry.name = job.stem();
    document.format = job.fileName.endsWith(".tsv", Qt::CaseInsensitive) ? "tsv" : "csv";
    document.entries = {sharedEntry(std::move(entry))};
}

} // namespace netloupe
