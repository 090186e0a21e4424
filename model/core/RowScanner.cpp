#include "model/core/RowScanner.h"

#include <algorithm>

namespace netloupe {

bool RowScanner::next(TableRow& row)
{
    while (m_position < m_text.size()) {
        row.line = m_line;
        row.cells.clear();
        skipPadding();
        // Spreadsheets write their errors, such as #N/A, with the same mark.
        const QStringView start = m_text.sliced(m_position);
        const bool isErrorCell = start.size() > 2 && start[1].isUpper() && !start[2].isLower();
        if (start.startsWith('#') && !isErrorCell) {
            while (!atLineEnd())
                ++m_position;
        }
        for (bool more = !atLineEnd(); more;) {
            row.cells.push_back(nextCell());
            if (m_separator == ' ')
                skipPadding();
            more = !atLineEnd();
            m_position += more && m_separator != ' ' ? 1 : 0;
        }
        ++m_position;
        ++m_line;
        if (!std::ranges::all_of(row.cells, &QStringView::isEmpty))
            return true;
    }
    return false;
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
    for (bool inQuotes = false; m_position < m_text.size(); ++m_position) {
        const QChar character = m_text[m_position];
        if (startsQuoted && character == '"')
            inQuotes = !inQuotes;
        else if (!inQuotes &&
                 (character == '\n' || (m_separator == ' ' ? character.isSpace() : character == m_separator)))
            break;
        m_line += character == '\n' ? 1 : 0;
    }
    const QStringView cell = m_text.sliced(start, m_position - start).trimmed();
    return startsQuoted && cell.size() > 1 && cell.endsWith('"') ? cell.sliced(1, cell.size() - 2).trimmed()
                                                                 : cell;
}

} // namespace netloupe
