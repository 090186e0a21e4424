#pragma once

#include <QStringList>

#include <optional>

namespace netloupe {

/// What the user has said about a table. What is not set is found from the text.
struct TableOptions {
    /// A space for runs of white space, and a line end for a single column.
    std::optional<QChar> separator;
    /// The line of the header, below which the data starts; 0 for none, and -1 for the first with content.
    std::optional<std::int64_t> headerLine;
    std::optional<QChar> decimalMark;
    /// Those to read, in this order: headings, numbers from 1, or ranges such as `2-5` and `2-`.
    QStringList columns;

    /// `name` is one of names(). Throws Error for a value that it does not take.
    void set(const QString& name, const QString& value);
    /// The value that set() takes; empty if it is not set.
    QString text(const QString& name) const;
    /// `separator`, `header`, `decimal`, `columns`
    static QStringList names();
};

/// The choices last as long as the program, so that a file is read alike wherever it is used, and again after
/// a reload. An empty path stands for all files, as far as their own choices are not set. Safe on any thread.
void chooseTableOptions(const QString& path, const TableOptions& options);
TableOptions tableOptionsOf(const QString& path);

} // namespace netloupe
