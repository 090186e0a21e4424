#include "model/core/WordTable.h"

#include "model/core/RowScanner.h"

#include <QRegularExpression>

#include <cmath>

namespace netloupe {
namespace {

/// Names may hold commas, so a comma counts only where nothing else parts the rows.
QChar separatorOfWords(const QString& text)
{
    for (const QChar separator : QStringView(u"\t;|")) {
        std::int64_t lead = 0;
        RowScanner scanner(text, separator);
        for (TableRow row; scanner.next(row);)
            lead += row.cells.size() > 1 ? 1 : -1;
        if (lead >= 0)
            return separator;
    }
    return ',';
}

/// A Markdown table's rule or fence, or Excel's note of the separator.
bool isDecoration(const QStringList& row)
{
    static const QRegularExpression decoration(R"(^(?:[-:\s]+|```\w*|sep=.?)$)");
    return row.join(QString()).contains(decoration);
}

void dropEmptyColumns(std::vector<QStringList>& rows)
{
    std::vector<bool> isUsed;
    for (const QStringList& row : rows) {
        isUsed.resize(std::max<std::size_t>(isUsed.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            isUsed[column] = isUsed[column] || !row[column].isEmpty();
    }
    for (QStringList& row : rows) {
        QStringList kept;
        for (qsizetype column = 0; column < row.size(); ++column) {
            if (isUsed[column])
                kept << row[column];
        }
        row = kept;
    }
}

} // namespace

std::vector<QStringList> rowsOfWords(const QString& text)
{
    std::vector<QStringList> rows;
    RowScanner scanner(text, separatorOfWords(text));
    for (TableRow row; scanner.next(row);) {
        QStringList words;
        for (const QStringView cell : row.cells)
            words << cell.toString().replace("\"\"", "\"");
        while (!words.isEmpty() && words.last().isEmpty())
            words.removeLast();
        if (!words.isEmpty() && !isDecoration(words))
            rows.push_back(words);
    }
    dropEmptyColumns(rows);
    return rows;
}

QString foldedWord(const QString& word)
{
    return word.normalized(QString::NormalizationForm_KC).toCaseFolded().replace('_', ' ').simplified();
}

std::optional<std::int64_t> indexInWord(const QString& word)
{
    bool isNumber = false;
    const double number = foldedWord(word).replace(',', '.').toDouble(&isNumber);
    return isNumber && number == std::trunc(number) && std::abs(number) < 1e9
               ? std::optional(std::int64_t(number))
               : std::nullopt;
}

} // namespace netloupe
