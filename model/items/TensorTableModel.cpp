#include "model/items/TensorTableModel.h"

#include "model/core/Error.h"
#include "model/core/Locale.h"
#include "model/tensor/Elements.h"

#include "model/table/TableCells.h"
#include <QRegularExpression>

namespace netloupe {
namespace {

constexpr std::int64_t tileSide = 64;
constexpr std::size_t maxTiles = 256;
constexpr std::size_t maxWantedTiles = 12;

/// The most significant byte first, and the two parts of a complex number apart. Types that are unpacked to
/// float32 show its bits.
QString hexTextAt(const Array& cells, std::int64_t index)
{
    if (cells.type == ElementType::String)
        return QString::fromLatin1(cells.strings[index].toHex(' '));
    const std::int64_t size = elementSize(cells.type);
    QByteArray bytes(reinterpret_cast<const char*>(cells.bytes.data()) + index * size, size);
    std::ranges::reverse(bytes);
    if (const std::int64_t bits = storedSize(cells.type, 8); isInteger(cells.type) && bits < 8)
        return "0x" + QString::number(bytes[0] & ((1 << bits) - 1), 16);
    const QString digits = QString::fromLatin1(bytes.toHex());
    return kindOf(cells.type) == TypeKind::Complex ? "0x" + digits.last(size) + " 0x" + digits.first(size)
                                                   : "0x" + digits;
}

} // namespace

void TensorTableModel::setShowsHex(bool shows)
{
    m_showsHex = shows;
    if (m_matrix.count() > 0)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void TensorTableModel::setMatrix(Tensor matrix, QStringList titles)
{
    m_titles = titles.size() == matrix.shape[1] ? std::move(titles) : QStringList();
    if (columnCount() > 0)
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    // With the same size the view keeps its place, as when stepping through channels.
    const bool sameSize = matrix.shape == m_matrix.shape;
    if (!sameSize)
        beginResetModel();
    m_job.cancel();
    m_matrix = std::move(matrix);
    m_tiles.clear();
    m_wanted.clear();
    m_hasFailed = false;
    if (!sameSize) {
        m_firstRow = m_firstColumn = 0;
        endResetModel();
    } else if (m_matrix.count() > 0) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

QModelIndex TensorTableModel::showElement(std::int64_t row, std::int64_t column)
{
    if (row / pageSize * pageSize != m_firstRow || column / pageSize * pageSize != m_firstColumn) {
        beginResetModel();
        m_firstRow = row / pageSize * pageSize;
        m_firstColumn = column / pageSize * pageSize;
        endResetModel();
    }
    return index(int(row - m_firstRow), int(column - m_firstColumn));
}

int TensorTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(std::min(m_matrix.shape[0] - m_firstRow, pageSize));
}

int TensorTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(std::min(m_matrix.shape[1] - m_firstColumn, pageSize));
}

QVariant TensorTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return int((holdsNumbers(index.column()) ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    if (role != Qt::DisplayRole && role != Qt::EditRole && (role != NumberRole || !isNumeric(m_matrix.type)))
        return {};
    const std::int64_t row = m_firstRow + index.row();
    const std::int64_t column = m_firstColumn + index.column();
    const TileKey key{row / tileSide, column / tileSide};
    const auto tile = m_tiles.find(key);
    if (tile == m_tiles.end()) {
        // Asking for a cell is what starts its loading; the cache is no part of the model's value.
        auto& self = const_cast<TensorTableModel&>(*this);
        std::erase(self.m_wanted, key);
        if (m_wanted.size() == maxWantedTiles)
            self.m_wanted.erase(m_wanted.begin());
        self.m_wanted.push_back(key);
        self.fetchNext();
        return {};
    }
    const Array& cells = tile->second;
    const std::int64_t at = row % tileSide * cells.shape[1] + column % tileSide;
    if (role == Qt::DisplayRole && m_showsHex)
        return hexTextAt(cells, at).left(1000);
    if (role != NumberRole)
        return cells.textAt(at).left(role == Qt::DisplayRole ? 1000 : -1);
    double number = 0;
    decodeElements(cells.type, cells.bytes.data() + at * elementSize(cells.type), {&number, 1});
    return number;
}

bool TensorTableModel::holdsNumbers(int column) const
{
    return std::size_t(column) < m_numberColumns.size() ? m_numberColumns[column] : isNumeric(m_matrix.type);
}

Qt::ItemFlags TensorTableModel::flags(const QModelIndex& index) const
{
    const bool isEditable =
        m_isEditable && index.isValid() && (m_numberColumns.empty() || holdsNumbers(index.column()));
    return QAbstractTableModel::flags(index) | (isEditable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool TensorTableModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role == Qt::EditRole && value != data(index, role))
        Q_EMIT typed(index, value.toString());
    return false;
}

void TensorTableModel::fetchNext()
{
    if (m_job.isRunning() || m_wanted.empty() || m_hasFailed)
        return;
    const TileKey key = m_wanted.back();
    const auto range = [](std::int64_t tile, std::int64_t size) {
        return AxisRange{tile * tileSide, std::min(tileSide, size - tile * tileSide), 1};
    };
    m_job.start([matrix = m_matrix,
                 slice = Slice{range(key.first, m_matrix.shape[0]), range(key.second, m_matrix.shape[1])}](
                    const Progress&) { return matrix.read(slice); },
                [this, key](Array cells) {
                    if (m_tiles.size() == maxTiles)
                        m_tiles.clear();
                    m_tiles[key] = std::move(cells);
                    std::erase(m_wanted, key);
                    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
                    fetchNext();
                },
                [this](const QString& message) {
                    m_hasFailed = true;
                    Q_EMIT failed(message);
                });
}

QVariant TensorTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool headsText =
        orientation == Qt::Horizontal && m_matrix.type == ElementType::String && !holdsNumbers(section);
    if (role == Qt::TextAlignmentRole)
        return int((headsText ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    if (role == Qt::DisplayRole && orientation == Qt::Horizontal && !m_titles.value(section).isEmpty())
        return m_titles[section].left(200);
    return role == Qt::DisplayRole
               ? toText(section + (orientation == Qt::Vertical ? m_firstRow : m_firstColumn))
               : QVariant();
}

QString cellsAsText(const Array& cells, bool asHex)
{
    QString text;
    for (std::int64_t i = 0, count = cells.count(); i < count; ++i) {
        QString cell = asHex ? hexTextAt(cells, i) : cells.textAt(i);
        if (cells.type == ElementType::String) {
            // A spreadsheet would run a cell that starts like a formula.
            if (!cell.isEmpty() && QStringView(u"=+-@").contains(cell.front()) && !isNumberCell(cell))
                cell.prepend('\'');
            if (cell.contains('\t') || cell.contains('\n') || cell.contains('"'))
                cell = '"' + cell.replace('"', "\"\"") + '"';
        }
        text += cell + ((i + 1) % cells.shape[1] == 0 ? '\n' : '\t');
    }
    return text;
}

std::vector<QStringList> cellsOfText(const QString& text, bool areNumbers)
{
    // Between tabs or semicolons, a comma can only be a decimal mark. A spreadsheet's single column has
    // neither.
    static const QRegularExpression listed(R"([.\[]|,.*,|\S +\S)");
    const bool isCommaColumn = usesDecimalComma() && !text.contains(listed);
    const bool hasWideSeparator =
        text.contains('\t') || (areNumbers && (text.contains(';') || isCommaColumn));
    const QRegularExpression separator(!areNumbers ? "\t" : hasWideSeparator ? "[\t;]" : R"(\s*,\s*|\s+)");
    std::vector<QStringList> rows;
    for (QString line : text.split(QRegularExpression("\r\n|[\r\n]"), Qt::SkipEmptyParts)) {
        if (areNumbers && !hasWideSeparator)
            refuseDecimalComma(line);
        if (areNumbers)
            line = (hasWideSeparator ? line.replace(',', '.') : line).remove('[').remove(']').trimmed();
        if (line.endsWith(',') && areNumbers)
            line.chop(1);
        rows.push_back(line.split(separator));
        if (rows.back().size() != rows.front().size())
            fail(Tr::tr("Row %1 of the pasted block has %2 cells, but the first has %3."), rows.size(),
                 rows.back().size(), rows.front().size());
    }
    return rows;
}

} // namespace netloupe
