#include "model/table/Table.h"

#include "model/core/Error.h"
#include "model/table/Separator.h"
#include "model/table/TableCells.h"
#include "model/table/Words.h"

#include <QRegularExpression>

#include <map>

// The columns and rows of a table. TableHeader.cpp finds where its data starts.
namespace netloupe {
namespace {

void scanAllRows(QStringView text, TextPieces* rest, QChar separator, const Progress& progress,
                 const std::function<void(const TableRow&)>& visit)
{
    QString piece;
    RowScanner scanner(text, separator);
    // A quoted cell may go on in the next piece, but no further.
    qsizetype carried = 0;
    for (TableRow row;;) {
        const qsizetype start = std::min(scanner.position(), text.size());
        const std::int64_t line = scanner.line();
        const bool hasRow = scanner.next(row);
        if (rest && !rest->atEnd() && (!hasRow || (scanner.leftQuoteOpen() && start >= carried))) {
            carried = text.size() - start;
            piece = text.sliced(start).toString() + rest->next();
            text = piece;
            scanner = RowScanner(text, separator, line);
            continue;
        }
        if (!hasRow)
            return;
        if (row.line % 1024 == 0)
            progress.report(rest ? rest->bytesRead() : start, rest ? rest->size() : text.size());
        visit(row);
    }
}

} // namespace

Table::Table(QStringView text, Content content, TableOptions options, const Expected& expected)
    : m_text(text), m_content(content), m_options(std::move(options)),
      m_separator(m_options.separator ? *m_options.separator
                                      : separatorOf(text, content == Content::Numbers)),
      m_sample(sampleRows(text, m_separator))
{
    if (m_separator == ',' && !m_options.separator && content == Content::Numbers)
        settleCommas();
    if (m_options.headerLine) {
        followHeaderOption();
    } else {
        findColumns();
        findHeader(expected);
    }
}

/// `0,5` on each line is two columns, or one with decimal commas.
void Table::settleCommas()
{
    const auto isOneNumber = [](const TableRow& row) { return isNumberCell(row.text); };
    const auto isUncut = [](const TableRow& row) { return row.cells.size() == 1; };
    const auto first = std::ranges::find_if(m_sample, isOneNumber);
    if (first == m_sample.end() || !std::all_of(first, m_sample.end(), isOneNumber))
        return;
    const bool hasRowAbove = first != m_sample.begin() && (first - 1)->line + 1 == first->line;
    const bool hasOneHeading = hasRowAbove && isUncut(*(first - 1));
    if (m_options.decimalMark != QChar(',')) {
        if (first != m_sample.begin() && !isUncut(*(first - 1)))
            return;
        if (m_options.decimalMark || (!hasOneHeading && std::none_of(first, m_sample.end(), isUncut))) {
            if (!m_options.decimalMark && m_sample.end() - first > 1)
                warnings << Tr::tr("The commas are read as separating two columns, not as decimal marks "
                                   "(--separator, --decimal).");
            return;
        }
        warnings << formatted(
            Tr::tr("Line %1 has one cell, so the commas are read as parts of numbers, not as "
                   "separating columns (--separator)."),
            hasOneHeading ? (first - 1)->line : std::find_if(first, m_sample.end(), isUncut)->line);
    }
    m_separator = '\n';
    m_sample = sampleRows(m_text, m_separator);
}

/// Only rows with a number count for a tensor, which leaves out its titles.
void Table::findColumns()
{
    std::map<std::size_t, int> rowsOfWidth;
    std::vector<std::pair<int, int>> numbersAndTexts;
    for (const TableRow& row : m_sample) {
        if (m_content == Content::Numbers && std::ranges::none_of(row.cells, isNumberCell))
            continue;
        ++rowsOfWidth[row.cells.size()];
        numbersAndTexts.resize(std::max(numbersAndTexts.size(), row.cells.size()));
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            numbersAndTexts[column].first += isNumberCell(row.cells[column]) ? 1 : 0;
            numbersAndTexts[column].second += isTextCell(row.cells[column]) ? 1 : 0;
        }
    }
    const auto usual = std::max_element(rowsOfWidth.rbegin(), rowsOfWidth.rend(),
                                        [](const auto& a, const auto& b) { return a.second < b.second; });
    numbersAndTexts.resize(rowsOfWidth.empty() ? 0 : usual->first);
    for (const auto& [numbers, texts] : numbersAndTexts)
        m_columns.push_back(numbers + texts == 0 ? Column::Empty
                            : numbers >= texts   ? Column::Numbers
                                                 : Column::Text);
}

std::vector<std::size_t> Table::chosenColumns() const
{
    static const QRegularExpression range(R"(^(\d{1,9})(?:(-|\.\.)(\d{1,9})?)?$)");
    std::vector<std::size_t> chosen;
    for (const QString& word : m_options.columns) {
        const QRegularExpressionMatch match = range.match(word);
        const auto named = std::ranges::find(m_headings, foldedWord(word), foldedWord);
        std::size_t first = match.captured(1).toULongLong();
        std::size_t last = match.captured(2).isEmpty()   ? first
                           : match.captured(3).isEmpty() ? m_columns.size()
                                                         : match.captured(3).toULongLong();
        if ((first < 1 || last > m_columns.size()) && named != m_headings.end())
            first = last = named - m_headings.begin() + 1;
        if (first < 1 || last < first || last > m_columns.size())
            fail(Tr::tr("There is no column \"%1\" (--columns). The table has: %2."), word,
                 m_headings.isEmpty() ? "1-" + toText(m_columns.size()) : m_headings.mid(0, 20).join(", "));
        for (; first <= last; ++first)
            chosen.push_back(first - 1);
    }
    return chosen;
}

bool Table::isCommentedData(const TableRow& row) const
{
    TableRow cut;
    RowScanner(row.text.sliced(1), m_separator).next(cut);
    return cut.cells.size() == m_columns.size() && !row.text.startsWith(u"# ") &&
           (m_content == Content::Words || std::ranges::any_of(cut.cells, isNumberCell));
}

void Table::forEachRow(const std::function<void(const TableRow&)>& visit, const Progress& progress,
                       TextPieces* rest)
{
    bool isInside = !m_headings.isEmpty();
    // Empty lines matter only where more data follows.
    std::int64_t pendingGap = 0;
    std::int64_t firstGap = 0;
    std::int64_t firstComment = 0;
    scanAllRows(m_text, rest, m_separator, progress, [&](const TableRow& row) {
        if (row.line < m_startLine)
            return;
        using Kind = TableRow::Kind;
        if (row.kind == Kind::Content) {
            firstGap = firstGap > 0 ? firstGap : pendingGap;
            isInside = true;
            visit(row);
        } else if (row.kind == Kind::Comment) {
            firstComment = firstComment == 0 && isCommentedData(row) ? row.line : firstComment;
        } else if (pendingGap == 0 && isInside &&
                   (row.kind == Kind::EmptyCells || (row.kind == Kind::Blank && m_columns.size() == 1))) {
            pendingGap = row.line;
        }
    });
    if (firstGap > 0)
        warnings << formatted(Tr::tr("Line %1 has no value and is passed over, as is any other such line."),
                              firstGap);
    if (firstComment > 0)
        warnings << formatted(
            Tr::tr("Line %1 starts with # and is passed over as a comment, as is any other such line."),
            firstComment);
}

QString wordOf(QStringView cell)
{
    return cell.toString().replace("\"\"", "\"");
}

} // namespace netloupe
