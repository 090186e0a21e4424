#pragma once

#include <QString>

#include <vector>

namespace netloupe {

struct TableRow {
    std::int64_t line = 0;
    /// Trimmed, and without the quotes around them.
    std::vector<QStringView> cells;
};

/// Cuts text into rows. Rows without content, and comments that start with `#`, are passed over.
class RowScanner {
public:
    /// A space as the separator stands for any run of white space.
    RowScanner(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    bool next(TableRow& row);
    qsizetype position() const { return m_position; }

private:
    QStringView nextCell();
    void skipPadding();
    bool atLineEnd() const { return m_position >= m_text.size() || m_text[m_position] == '\n'; }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_position = 0;
    std::int64_t m_line = 1;
};

} // namespace netloupe
