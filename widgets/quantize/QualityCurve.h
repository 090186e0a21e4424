#pragma once

#include "model/quantize/Recipe.h"

#include <QWidget>

namespace netloupe {

/// Quality against size, with a point for each model that was tried for a goal.
class QualityCurve : public QWidget {
    Q_OBJECT

public:
    QualityCurve();

    void showCurve(const QuantizeResult& result, const QualityGoal& goal);

Q_SIGNALS:
    void chosen(const std::vector<netloupe::KeptNode>& kept);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    double figureOf(const QuantizeResult::Point& point) const;
    QString textOf(double figure) const;
    QRectF area() const;
    QPointF placeOf(double bytes, double figure) const;
    /// Null if none is near.
    const QuantizeResult::Point* pointNear(QPointF position) const;

    std::vector<QuantizeResult::Point> m_points;
    std::vector<KeptNode> m_kept;
    QualityGoal m_goal;
    /// Bytes along x, and the figure along y.
    QRectF m_extent;
};

} // namespace netloupe
