#include "io/formats/text/RecordWriter.h"

#include "model/table/CsvCell.h"

namespace netloupe {

void writeRecords(OutputFile& file, const RecordTable& table, char separator, const Progress& progress)
{
    constexpr std::int64_t pieceSize = 1 << 16;
    QStringList titles = table.titles;
    std::ranges::transform(titles, titles.begin(), csvCell);
    file.write(titles.join(separator).toUtf8() + '\n');
    const std::int64_t total = table.cells.count();
    for (std::int64_t done = 0; done < total;) {
        progress.report(done, total);
        QByteArray lines;
        const Array cells = table.cells.readRange(done, std::min(pieceSize, total - done));
        for (const QByteArray& cell : cells.strings) {
            bool isNumber = false;
            cell.toDouble(&isNumber);
            lines += isNumber && cell == cell.trimmed() ? cell : csvCell(QString::fromUtf8(cell)).toUtf8();
            lines += ++done % titles.size() == 0 ? '\n' : separator;
        }
        file.write(lines);
    }
}

} // namespace netloupe
