#include "io/text/TableCells.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace netloupe {
namespace {

Cell parsePlainCell(QStringView text)
{
    bool isNumber = false;
    if (const std::int64_t integer = text.toLongLong(&isNumber);
        isNumber && (integer != 0 || !text.startsWith('-')))
        return {Cell::Kind::Integer, double(integer), integer};
    const double real = text.toDouble(&isNumber);
    return {isNumber ? Cell::Kind::Real : Cell::Kind::Text, real};
}

} // namespace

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

Cell parseCell(QStringView text, QChar decimalMark)
{
    if (decimalMark == '.' || !text.contains('.')) {
        if (const Cell cell = parsePlainCell(text); cell.isNumber())
            return cell;
    }
    QString word = text.toString().toLower();
    static const QStringList missing{"", "na", "n/a", "#n/a", "null", "none"};
    if (missing.contains(word))
        return {Cell::Kind::Missing, NAN};
    if (word == "true" || word == "false")
        return parsePlainCell(word == "true" ? u"1" : u"0");
    constexpr QChar minusSign(0x2212);
    word.replace(minusSign, '-').replace("infinity", "inf").replace("-nan", "nan");
    static const QRegularExpression grouped(
        R"(^[+-]?[1-9]\d{0,2}([.,'’\h])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d*)?$)");
    if (const QString mark = grouped.match(word).captured(1); !mark.isEmpty() && mark != decimalMark)
        word.remove(mark);
    if (word.contains(decimalMark == '.' ? ',' : '.'))
        return {};
    return parsePlainCell(word.replace(decimalMark, '.'));
}

} // namespace netloupe
