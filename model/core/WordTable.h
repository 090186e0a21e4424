#pragma once

#include <QStringList>

#include <optional>
#include <vector>

// Tables of names and indices, such as a classifier's labels or a test set's true classes.
namespace netloupe {

/// The rows with content, cut at the separator that most of them have. Columns without content are left out.
std::vector<QStringList> rowsOfWords(const QString& text);

/// A word as it is compared: in one letter case and Unicode form, and with `_` as a space.
QString foldedWord(const QString& word);

/// Also as a spreadsheet writes it: `3.0`, `3,0`, `3E+00`.
std::optional<std::int64_t> indexInWord(const QString& word);

} // namespace netloupe
