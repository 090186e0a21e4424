#include "model/table/RowScanner.h"

#include <QRegularExpression>

#include <algorithm>

namespace netloupe {
namespace {

/// Spreadsheets write their errors, such as #N/A, with the same mark.
bool isCommentText(QStringView line)
{
    static const QRegularExpression errorCell(R"(^#(?:N/?[AV]\b|[A-Z/0]+[!?]))");
    return line.startsWith('#') && !errorCell.match(line.left(16).toString()).hasMatch();
}

bool isDecorationText(QStringView line)
{
    static const QRegularExpression decoration(R"(^(?:[-:|,;\s]*---[-:|,;\s]*|```\w*|"?sep=.?"?)$)");
    return (line.contains(u"---") || line.startsWith('`') || line.left(5).contains(u"sep=")) &&
           decoration.match(line.toString()).hasMatch();
}

} // namespace

bool RowScanner::next(TableRow& row)
{
    if (m_position >= m_text.size())
        return false;
    const qsizetype start = m_position;
    row.line = m_line;
    row.cells.clear();
    m_leftQuoteOpen = false;
    skipPadding();
    const bool isComment = isCommentText(m_text.sliced(m_position));
    while (isComment && !atLineEnd())
        ++m_position;
    for (bool more = !atLineEnd(); more;) {
        row.cells.push_back(nextCell());
        if (m_separator == ' ')
            skipPadding();
        more = !atLineEnd();
        m_position += more && m_separator != ' ' ? 1 : 0;
    }
    row.text = m_text.sliced(start, m_position - start).trimmed();
    using enum TableRow::Kind;
    row.kind = isComment                                               ? Comment
               : row.cells.empty()                                     ? Blank
               : std::ranges::all_of(row.cells, &QStringView::isEmpty) ? EmptyCells
               : isDecorationText(row.text)                            ? Decoration
                                                                       : Content;
    ++m_position;
    ++m_line;
    return true;
}

bool RowScanner::endsCell(QChar character) const
{
    return character == '\n' || character == m_separator || (m_separator == ' ' && character == '\t');
}

void RowScanner::skipPadding()
{
    while (!atLineEnd() && m_text[m_position].isSpace() &&
           (m_separator == ' ' || m_text[m_position] != m_separator))
        ++m_position;
}

QStringView RowScanner::nextCell()
{
    skipPadding();
    const qsizetype start = m_position;
    const bool startsQuoted = !atLineEnd() && m_text[start] == '"';
    const std::int64_t line = m_line;
    bool inQuotes = false;
    if (!startsQuoted)
        m_position = std::find_if(m_text.begin() + start, m_text.end(),
                                  [this](QChar each) { return endsCell(each); }) -
                     m_text.begin();
    for (; startsQuoted && m_position < m_text.size(); ++m_position) {
        const QChar character = m_text[m_position];
        if (character == '"')
            inQuotes = !inQuotes;
        else if (!inQuotes && endsCell(character))
            break;
        m_line += character == '\n' ? 1 : 0;
    }
    // A quote that nothing closes must not swallow the rows after it.
    if (inQuotes) {
        m_leftQuoteOpen = true;
        m_line = line;
        for (m_position = start; m_position < m_text.size() && !endsCell(m_text[m_position]);)
            ++m_position;
    }
    const QStringView cell = m_text.sliced(start, m_position - start).trimmed();
    return startsQuoted && cell.size() > 1 && cell.endsWith('"') ? cell.sliced(1, cell.size() - 2).trimmed()
                                                                 : cell;
}

} // namespace netloupe
