#pragma once

#include "model/core/Progress.h"
#include "model/core/TextFile.h"
#include "model/table/RowScanner.h"
#include "model/table/TableOptions.h"

#include <functional>

namespace netloupe {

/// Finds the separator, the header and the data of any table: a tensor, labels, or true classes. Whatever it
/// had to guess, and any row that it passes over though it may be data, is among its warnings. The text
/// outlives it. Failures throw an Error that names the line.
class Table {
public:
    enum class Content : std::uint8_t { Numbers, Words };
    /// What most cells of a column hold, among the first rows.
    enum class Column : std::uint8_t { Empty, Numbers, Text };

    /// What tells a heading from a word of the data, as far as it is known.
    struct Expected {
        std::int64_t rows;
        std::function<bool(QStringView)> isValue;
    };

    static constexpr std::int64_t maxFileBytes = std::int64_t(16) << 30;
    /// Enough to take the layout from, where a table is read in pieces.
    static constexpr std::int64_t leadingLines = 64;

    Table(QStringView text, Content content, TableOptions options, const Expected& expected = {});

    QChar separator() const { return m_separator; }
    /// As many as most rows have.
    const std::vector<Column>& columns() const { return m_columns; }
    /// Empty without a header; else at least one for each column.
    const QStringList& headings() const { return m_headings; }
    /// The first rows of the data.
    const std::vector<TableRow>& sample() const { return m_sample; }
    /// The line at which the titles and the header have ended.
    std::int64_t startLine() const { return m_startLine; }
    /// Those that the options name, counted from 0; empty if they name none.
    std::vector<std::size_t> chosenColumns() const;

    /// Visits the rows of the data, and adds the warnings about the lines between them. If the text was only
    /// the first piece, `rest` gives the others.
    void forEachRow(const std::function<void(const TableRow&)>& visit, const Progress& progress = {},
                    TextPieces* rest = nullptr);

    QStringList warnings;

private:
    using Rows = std::vector<TableRow>::const_iterator;

    void settleCommas();
    void findColumns();
    template <class Test>
    bool anyNumberColumn(const TableRow& row, const Test& test) const;
    Rows firstRowOfNumbers() const;
    Rows afterHeaderOfNumbers(Rows first);
    Rows firstRowOfWords(const Expected& expected);
    Rows headerAbove(Rows first) const;
    void takeHeadings(const TableRow& header, Rows first);
    void findHeader(const Expected& expected);
    void followHeaderOption();
    bool isCommentedData(const TableRow& row) const;

    QStringView m_text;
    Content m_content;
    TableOptions m_options;
    QChar m_separator;
    std::vector<TableRow> m_sample;
    std::vector<Column> m_columns;
    QStringList m_headings;
    std::int64_t m_startLine = 1;
};

/// A cell of words, with doubled quotes made single.
QString wordOf(QStringView cell);

} // namespace netloupe
