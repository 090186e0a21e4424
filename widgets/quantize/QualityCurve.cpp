#include "widgets/quantize/QualityCurve.h"

#include "model/core/Text.h"
#include "model/evaluate/Evaluation.h"
#include "model/quantize/QuantizeText.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace netloupe {

QualityCurve::QualityCurve()
{
    setAccessibleName(Tr::tr("Quality against size"));
    setMinimumSize(240, 160);
}

void QualityCurve::showCurve(const QuantizeResult& result, const QualityGoal& goal)
{
    m_points = result.curve;
    m_kept = result.kept;
    m_goal = goal;
    QPolygonF all{{double(result.bytes), goal.least}};
    for (const QuantizeResult::Point& point : m_points)
        all << QPointF(double(point.bytes), figureOf(point));
    all[0].setX(all.back().x());
    m_extent = all.boundingRect();
    const double across = std::max(m_extent.width() / 12, m_extent.right() / 200);
    const double up = std::max(m_extent.height() / 10, goal.isAccuracy ? 0.005 : 0.5);
    m_extent.adjust(-across, -up, across, up);
    update();
}

double QualityCurve::figureOf(const QuantizeResult::Point& point) const
{
    return m_goal.isAccuracy ? point.quality.accuracy : point.quality.sqnr;
}

QString QualityCurve::textOf(double figure) const
{
    return m_goal.isAccuracy ? percentText(figure) : decibelText(figure);
}

QRectF QualityCurve::area() const
{
    const double line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("100.0 dB") + 14, 2 * line, -16,
                                   -2 * line);
}

QPointF QualityCurve::placeOf(double bytes, double figure) const
{
    return {area().left() + (bytes - m_extent.left()) / m_extent.width() * area().width(),
            area().bottom() - (figure - m_extent.top()) / m_extent.height() * area().height()};
}

void QualityCurve::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().base);
    painter.setPen(theme().muted);
    const double line = fontMetrics().height();
    painter.drawText(QRectF(10, line / 3, width(), line),
                     Tr::tr("Quality against size. Click a point to take it."));
    for (const double share : {0.1, 0.5, 0.9}) {
        const QPointF value = m_extent.topLeft() + share * QPointF(m_extent.width(), m_extent.height());
        const QPointF place = placeOf(value.x(), value.y());
        painter.setPen(theme().line);
        painter.drawLine(QPointF(area().left(), place.y()), QPointF(area().right(), place.y()));
        painter.drawLine(QPointF(place.x(), area().top()), QPointF(place.x(), area().bottom()));
        painter.setPen(theme().muted);
        painter.drawText(QRectF(0, place.y() - line / 2, area().left() - 6, line), Qt::AlignRight,
                         textOf(value.y()));
        painter.drawText(QRectF(place.x() - 60, area().bottom() + 4, 120, line), Qt::AlignCenter,
                         bytesText(std::int64_t(value.x())));
    }
    const double goal = placeOf(0, m_goal.least).y();
    painter.setPen(QPen(theme().warning, 1, Qt::DashLine));
    painter.drawLine(QPointF(area().left(), goal), QPointF(area().right(), goal));
    painter.drawText(QPointF(area().left() + 4, goal - 4), Tr::tr("Goal"));

    painter.setRenderHint(QPainter::Antialiasing);
    QPolygonF places;
    for (const QuantizeResult::Point& point : m_points)
        places << placeOf(double(point.bytes), figureOf(point));
    painter.setPen(QPen(theme().accent, 1.5));
    painter.drawPolyline(places);
    for (qsizetype i = 0; i < places.size(); ++i) {
        const bool isTaken = m_points[i].kept == m_kept;
        painter.setBrush(isTaken ? theme().accent : theme().base);
        painter.drawEllipse(places[i], isTaken ? 6 : 3.5, isTaken ? 6 : 3.5);
    }
}

const QuantizeResult::Point* QualityCurve::pointNear(QPointF position) const
{
    constexpr double reach = 12;
    const auto distanceOf = [&](const QuantizeResult::Point& point) {
        return (placeOf(double(point.bytes), figureOf(point)) - position).manhattanLength();
    };
    const auto nearest = std::ranges::min_element(m_points, {}, distanceOf);
    return nearest != m_points.end() && distanceOf(*nearest) < reach ? &*nearest : nullptr;
}

void QualityCurve::mousePressEvent(QMouseEvent* event)
{
    if (const QuantizeResult::Point* point = pointNear(event->position()))
        Q_EMIT chosen(std::vector(point->kept));
}

bool QualityCurve::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    const QuantizeResult::Point* point = pointNear(help.pos());
    QToolTip::showText(help.globalPos(),
                       !point ? QString()
                              : plainToolTip(formatted(
                                    Tr::tr("%1 at %2. Nodes in 16 bits: %3, in float: %4."),
                                    textOf(figureOf(*point)), bytesText(point->bytes),
                                    std::ranges::count(point->kept, ElementType::Int16, &KeptNode::type),
                                    std::ranges::count(point->kept, ElementType::Float32, &KeptNode::type))),
                       this);
    return true;
}

} // namespace netloupe
