#include "model/table/Separator.h"

#include "model/table/TableCells.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace netloupe {
namespace {

/// How a separator cuts the later rows, since titles and notes come first.
struct SeparatorFit {
    bool cutsMostRows = false;
    /// Of the cells that are not empty.
    double numberShare = 0;
};

SeparatorFit fitOfSeparator(QStringView text, QChar separator)
{
    const std::vector<TableRow> sample = sampleRows(text, separator);
    const std::span rows = std::span(sample).subspan(sample.size() / 2);
    std::size_t cut = 0;
    double numbers = 0;
    double texts = 0;
    for (const TableRow& row : rows) {
        cut += row.cells.size() > 1 ? 1 : 0;
        numbers += double(std::ranges::count_if(row.cells, isNumberCell));
        texts += double(std::ranges::count_if(row.cells, isTextCell));
    }
    return {cut > 0 && 2 * cut >= rows.size(), numbers / std::max(numbers + texts, 1.0)};
}

} // namespace

std::vector<TableRow> sampleRows(QStringView text, QChar separator)
{
    constexpr std::size_t leastRows = 24;
    constexpr std::size_t enoughCells = 5000;
    std::vector<TableRow> rows;
    RowScanner scanner(text, separator);
    std::size_t cells = 0;
    for (TableRow row; (rows.size() < leastRows || cells < enoughCells) && scanner.next(row);) {
        if (row.kind == TableRow::Kind::Content) {
            cells += row.cells.size();
            rows.push_back(row);
        }
    }
    return rows;
}

QChar separatorOf(QStringView text, bool spacesMayPart)
{
    static const QRegularExpression excelNote(R"x(^"?sep=([^\n"])"?\n)x");
    if (const QString noted = excelNote.match(text.left(10).toString()).captured(1); !noted.isEmpty())
        return noted[0];
    // The one that gives the most numbers. Names may hold commas, so among equals a comma comes late.
    QChar best = '\n';
    double bestShare = -1;
    for (const QChar separator : QStringView(spacesMayPart ? u"\t;|, " : u"\t;|,")) {
        const SeparatorFit fit = fitOfSeparator(text, separator);
        if (fit.cutsMostRows && fit.numberShare > bestShare && (separator != ' ' || fit.numberShare >= 0.5))
            std::tie(best, bestShare) = std::pair(separator, fit.numberShare);
        if (bestShare == 1)
            break;
    }
    return best;
}

} // namespace netloupe
