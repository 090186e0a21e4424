#pragma once

#include "model/fit/Fit.h"

#include <QWidget>

namespace netloupe {

/// An arena as offset against time, with a box for each block. The wheel zooms in time.
class MemoryMap : public QWidget {
    Q_OBJECT

public:
    explicit MemoryMap(QWidget* parent = nullptr);

    /// `room` is what the user's RAM leaves for the planned part.
    void showFit(FitPtr fit, std::optional<std::int64_t> room);
    /// A value, or a node with its outputs and scratch memory.
    void mark(const Place& place);

Q_SIGNALS:
    void chosen(const netloupe::Place& place);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plotArea() const;
    double xOf(double step) const;
    double yOf(double offset) const;
    int stepAt(double x) const;
    QRectF boxOf(const ArenaBlock& block) const;
    const ArenaBlock* blockAt(QPointF position) const;
    bool isMarked(const ArenaBlock& block) const;
    void paintBlocks(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void paintKey(QPainter& painter) const;

    FitPtr m_fit;
    std::optional<std::int64_t> m_room;
    double m_top = 1;
    int m_peak = 0;
    /// The steps in view.
    double m_first = 0;
    double m_span = 1;
    Place m_marked;
    int m_markedStep = -1;
};

} // namespace netloupe
