#pragma once

#include <QString>

#include <vector>

namespace netloupe {

struct TableRow {
    enum class Kind : std::uint8_t {
        Content,
        /// Nothing but white space.
        Blank,
        /// Nothing but separators.
        EmptyCells,
        /// It starts with `#`.
        Comment,
        /// A Markdown table's rule or fence, or Excel's note of the separator.
        Decoration,
    };

    std::int64_t line = 0;
    Kind kind = Kind::Content;
    /// All of it, trimmed.
    QStringView text;
    /// Trimmed, and without the quotes around them.
    std::vector<QStringView> cells;

    /// Empty past the row's end.
    QStringView cell(std::size_t column) const
    {
        return column < cells.size() ? cells[column] : QStringView();
    }
};

/// Cuts text into rows.
class RowScanner {
public:
    /// A space as the separator stands for any run of spaces and tabs, and a line end for none at all.
    RowScanner(QStringView text, QChar separator, std::int64_t firstLine = 1)
        : m_text(text), m_separator(separator), m_line(firstLine)
    {
    }

    bool next(TableRow& row);
    qsizetype position() const { return m_position; }
    /// That of the next row.
    std::int64_t line() const { return m_line; }
    /// Whether the last row has a quote that the text does not close.
    bool leftQuoteOpen() const { return m_leftQuoteOpen; }

private:
    QStringView nextCell();
    void skipPadding();
    bool atLineEnd() const { return m_position >= m_text.size() || m_text[m_position] == '\n'; }
    bool endsCell(QChar character) const;

    QStringView m_text;
    QChar m_separator;
    qsizetype m_position = 0;
    std::int64_t m_line;
    bool m_leftQuoteOpen = false;
};

} // namespace netloupe
