#pragma once

#include "model/evaluate/Evaluation.h"

#include <QWidget>

namespace netloupe {

/// A row for each true class, and a column for each that the model chose. Of many classes, it has those that
/// are confused most.
class ConfusionView : public QWidget {
    Q_OBJECT

public:
    ConfusionView();

    void showEvaluation(const Evaluation& evaluation);
    QRectF cellRect(int row, int column) const;

Q_SIGNALS:
    void chosen(qint64 wanted, qint64 chosen);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    double labelWidth() const;
    /// Negative outside the cells.
    QPoint cellAt(QPointF position) const;
    std::int64_t countAt(QPoint cell) const;
    void choose(QPoint cell);

    std::vector<Evaluation::Class> m_classes;
    std::size_t m_allClasses = 0;
    decltype(Evaluation::confusion) m_counts;
    QPoint m_marked{-1, -1};
};

} // namespace netloupe
