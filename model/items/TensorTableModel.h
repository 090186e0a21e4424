#pragma once

#include "model/tensor/Tensor.h"
#include "model/workspace/Job.h"

#include <QAbstractTableModel>

#include <map>

namespace netloupe {

/// The cells of a matrix, read a tile at a time in the background. Item views keep a record for each row and
/// column, so a larger matrix is shown through a window of pageSize.
class TensorTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr std::int64_t pageSize = 1'000'000;
    enum Role { NumberRole = Qt::UserRole };

    using QAbstractTableModel::QAbstractTableModel;

    /// The titles count if there is one for each column.
    void setMatrix(Tensor matrix, QStringList titles = {});
    void setEditable(bool editable) { m_isEditable = editable; }
    /// Of a matrix of texts: which columns hold numbers. Only those can then be edited. Empty for no such
    /// mix.
    void setNumberColumns(std::vector<bool> holdNumbers) { m_numberColumns = std::move(holdNumbers); }
    /// Shows the bits of each element in place of its value.
    void setShowsHex(bool shows);
    const Tensor& matrix() const { return m_matrix; }

    /// Moves the window to the page that holds this element, and gives its cell.
    QModelIndex showElement(std::int64_t row, std::int64_t column);
    std::int64_t firstRow() const { return m_firstRow; }
    std::int64_t firstColumn() const { return m_firstColumn; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Only reports the text: the cell changes when the document does.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

Q_SIGNALS:
    void failed(const QString& message);
    void typed(const QModelIndex& cell, const QString& text);

private:
    using TileKey = std::pair<std::int64_t, std::int64_t>;

    void fetchNext();
    bool holdsNumbers(int column) const;

    Tensor m_matrix{ElementType::Unknown, {0, 0}};
    QStringList m_titles;
    std::vector<bool> m_numberColumns;
    std::int64_t m_firstRow = 0;
    std::int64_t m_firstColumn = 0;
    std::map<TileKey, Array> m_tiles;
    /// The tiles that views have asked for, newest last.
    std::vector<TileKey> m_wanted;
    bool m_hasFailed = false;
    bool m_isEditable = false;
    bool m_showsHex = false;
    Job m_job;
};

/// Rows apart by line ends and cells by tabs, as spreadsheets paste them.
QString cellsAsText(const Array& cells, bool asHex = false);

/// The reverse, also for commas, semicolons or spaces between numbers. Throws Error for rows of unequal
/// length.
std::vector<QStringList> cellsOfText(const QString& text, bool areNumbers);

} // namespace netloupe
