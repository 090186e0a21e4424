#pragma once

#include <QTableView>

#include <functional>

class QSortFilterProxyModel;

namespace netloupe {

/// A sortable table whose cells are made when they are shown. Rows keep their own numbers however they are
/// sorted.
class ResultTable : public QTableView {
    Q_OBJECT

public:
    struct Column {
        QString title;
        std::function<QString(int row)> text;
        /// Set for figures, which are sorted by it and stand on the right.
        std::function<double(int row)> figure;
        QString description;
        /// In characters; 0 to fit the text.
        int width = 0;
        /// A small square before the text, where it is valid.
        std::function<QColor(int row)> colour;
        /// Or a picture, which may be null.
        std::function<QImage(int row)> picture;
    };

    explicit ResultTable(const QString& name, QWidget* parent = nullptr);

    /// Columns without any text are left out.
    void display(std::vector<Column> columns, int rowCount);
    /// Shown while there are no rows.
    void setEmptyText(const QString& text) { m_emptyText = text; }
    /// -1 for none. Emits nothing.
    void markRow(int row);

Q_SIGNALS:
    void chosen(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Cells;

    Cells* m_cells;
    QSortFilterProxyModel* m_sorted;
    QString m_emptyText;
    bool m_isMarking = false;
};

} // namespace netloupe
