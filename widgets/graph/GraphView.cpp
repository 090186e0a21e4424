#include "widgets/graph/GraphView.h"

#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"
#include "widgets/drawing/Legend.h"

#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

#include <cmath>

namespace netloupe {
namespace {

constexpr double viewMargin = 28;
constexpr double maxZoom = 4;

} // namespace

GraphView::GraphView(QWidget* parent) : QAbstractScrollArea(parent), m_fonts(font())
{
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(Tr::tr("Graph"));
    setMinimumHeight(120);
    setProperty("role", "canvas");
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
}

void GraphView::setScene(std::shared_ptr<const Scene> scene, const std::optional<Camera>& camera)
{
    m_scene = std::move(scene);
    m_highlights = {};
    m_message = m_scene->boxRects.empty() ? Tr::tr("This graph is empty.") : QString();
    m_isAtStart = !camera;
    if (camera)
        setCamera(*camera);
    else
        showStart();
}

void GraphView::setMessage(const QString& message)
{
    m_scene.reset();
    m_message = message;
    viewport()->update();
}

void GraphView::showStart()
{
    const double fitting = fittingZoom();
    if (fitting >= 0.7)
        return setCamera({m_scene->bounds.center(), std::min(fitting, 1.0)});
    // The main path lies at 0 across the flow.
    const QPointF slack =
        QPointF(viewport()->width(), viewport()->height()) / 2 - QPointF(viewMargin, viewMargin);
    const QPointF start = m_scene->bounds.topLeft() + slack;
    const QPointF middle = m_scene->bounds.center();
    if (m_scene->isHorizontal)
        setCamera({{start.x(), m_scene->bounds.height() < 2 * slack.y() ? middle.y() : 0}, 1});
    else
        setCamera({{m_scene->bounds.width() < 2 * slack.x() ? middle.x() : 0, start.y()}, 1});
}

void GraphView::setSelected(const Place& place)
{
    if (!m_scene)
        return;
    m_highlights.selected = place.model < 0 ? Scene::Part() : m_scene->partOf(place);
    revealSelected();
    viewport()->update();
}

void GraphView::revealSelected()
{
    if (!m_scene || !m_highlights.selected.exists())
        return;
    const QRectF visible(toScene({0, 0}), toScene(QPointF(viewport()->width(), viewport()->height())));
    const QRectF rect = m_scene->rectOf(m_highlights.selected);
    // What the pointer is on is in view, even if the label of a long line is not.
    const bool isUnderPointer =
        m_highlights.hovered.exists() &&
        m_scene->placeOf(m_highlights.hovered) == m_scene->placeOf(m_highlights.selected) &&
        viewport()->underMouse();
    const bool isInView = rect.height() < visible.height() && rect.width() < visible.width()
                              ? visible.contains(rect)
                              : visible.intersects(rect);
    if (!isInView && !isUnderPointer) {
        m_isAtStart = false;
        const bool fitsAcross = m_scene->isHorizontal
                                    ? rect.top() > visible.top() && rect.bottom() < visible.bottom()
                                    : rect.left() > visible.left() && rect.right() < visible.right();
        QPointF centre = rect.center();
        if (fitsAcross)
            (m_scene->isHorizontal ? centre.ry() : centre.rx()) =
                m_scene->isHorizontal ? m_camera.centre.y() : m_camera.centre.x();
        setCamera({centre, m_camera.zoom});
    }
}

void GraphView::setMarked(const std::set<Place>& values)
{
    m_highlights.markedTrunks.clear();
    for (int trunk = 0; m_scene && !values.empty() && trunk < std::ssize(m_scene->diagram.trunks); ++trunk) {
        if (values.contains(m_scene->diagram.trunks[trunk].place))
            m_highlights.markedTrunks.insert(trunk);
    }
    viewport()->update();
}

void GraphView::setColouring(NodeColouringPtr colouring)
{
    if (m_scene)
        m_highlights.setColouring(m_scene->diagram, std::move(colouring));
    viewport()->update();
}

QPointF GraphView::toView(QPointF scenePoint) const
{
    // Whole pixels keep straight lines and text crisp while panning.
    const QPointF origin =
        QPointF(viewport()->width(), viewport()->height()) / 2 - m_camera.centre * m_camera.zoom;
    return scenePoint * m_camera.zoom + QPointF(std::round(origin.x()), std::round(origin.y()));
}

QPointF GraphView::toScene(QPointF viewPoint) const
{
    return (viewPoint - toView({0, 0})) / m_camera.zoom;
}

Scene::Part GraphView::partAt(QPointF viewPoint) const
{
    return m_scene ? m_scene->partAt(toScene(viewPoint), std::min(7 / m_camera.zoom, 200.0)) : Scene::Part();
}

Place GraphView::placeAt(QPointF viewPoint) const
{
    return m_scene ? m_scene->placeOf(partAt(viewPoint)) : Place();
}

double GraphView::fittingZoom() const
{
    return std::min(
        std::max(viewport()->width() - 2 * viewMargin, 1.0) / std::max(m_scene->bounds.width(), 1.0),
        std::max(viewport()->height() - 2 * viewMargin, 1.0) / std::max(m_scene->bounds.height(), 1.0));
}

QRectF GraphView::centreRange() const
{
    const auto inset = [&](double sceneSize, int viewSize) {
        return std::min(sceneSize / 2, (viewSize / 2.0 - viewMargin) / m_camera.zoom);
    };
    const double x = inset(m_scene->bounds.width(), viewport()->width());
    const double y = inset(m_scene->bounds.height(), viewport()->height());
    return m_scene->bounds.adjusted(x, y, -x, -y);
}

void GraphView::setCamera(Camera camera)
{
    if (!m_scene)
        return;
    m_camera.zoom = std::clamp(camera.zoom, std::min(fittingZoom(), 0.5), maxZoom);
    const QRectF range = centreRange();
    m_camera.centre = {std::max(range.left(), std::min(camera.centre.x(), range.right())),
                       std::max(range.top(), std::min(camera.centre.y(), range.bottom()))};
    const auto setBar = [&](QScrollBar* bar, double size, double position, int page) {
        bar->setRange(0, int(size * m_camera.zoom));
        bar->setPageStep(page);
        bar->setSingleStep(40);
        bar->setValue(int(position * m_camera.zoom));
        bar->setEnabled(bar->maximum() > 0);
    };
    m_isSettingBars = true;
    setBar(horizontalScrollBar(), range.width(), m_camera.centre.x() - range.left(), viewport()->width());
    setBar(verticalScrollBar(), range.height(), m_camera.centre.y() - range.top(), viewport()->height());
    m_isSettingBars = false;
    viewport()->update();
}

void GraphView::fit()
{
    m_isAtStart = false;
    if (m_scene)
        setCamera({m_scene->bounds.center(), std::min(fittingZoom(), 1.25)});
}

void GraphView::zoomBy(double factor)
{
    zoomAt(QRectF(viewport()->rect()).center(), factor);
}

void GraphView::zoomAt(QPointF viewPoint, double factor)
{
    m_isAtStart = false;
    const Camera before = m_camera;
    const QPointF anchor = toScene(viewPoint);
    setCamera({before.centre, before.zoom * factor});
    setCamera({anchor + (before.centre - anchor) * before.zoom / m_camera.zoom, m_camera.zoom});
}

void GraphView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().canvas);
    painter.setPen(theme().muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_message);
    if (!m_scene)
        return;
    painter.translate(toView({0, 0}));
    painter.scale(m_camera.zoom, m_camera.zoom);
    paintScene(painter, *m_scene,
               {toScene({0, 0}), toScene(QPointF(viewport()->width(), viewport()->height()))}, m_camera.zoom,
               m_fonts, theme(), m_highlights);
    if (m_wireEnd) {
        painter.setPen(QPen(theme().accent, 2, Qt::DashLine));
        painter.drawLine(toScene(*m_pressedAt), toScene(*m_wireEnd));
    }
    painter.resetTransform();
    if (m_highlights.colouring)
        paintLegend(painter, {10, 10}, *m_highlights.colouring, m_fonts.text, theme());
}

void GraphView::resizeEvent(QResizeEvent* event)
{
    if (!m_scene)
        return;
    // The top stays where it is when the tensor view opens below.
    const int grown = event->oldSize().isValid() ? event->size().height() - event->oldSize().height() : 0;
    if (m_isAtStart)
        showStart();
    else
        setCamera({m_camera.centre + QPointF(0, grown / 2.0 / m_camera.zoom), m_camera.zoom});
    m_highlights.hovered = {};
    revealSelected();
}

void GraphView::scrollContentsBy(int, int)
{
    if (m_isSettingBars || !m_scene)
        return;
    m_isAtStart = false;
    m_camera.centre = centreRange().topLeft() +
                      QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value()) / m_camera.zoom;
    viewport()->update();
}

void GraphView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier) != m_wheelZooms)
        return zoomAt(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
    QPointF step =
        event->pixelDelta().isNull() ? QPointF(event->angleDelta()) * 0.75 : QPointF(event->pixelDelta());
    if (event->modifiers().testFlag(Qt::ShiftModifier) ||
        (step.x() == 0 && verticalScrollBar()->maximum() == 0))
        step = step.transposed();
    m_isAtStart = false;
    setCamera({m_camera.centre - step / m_camera.zoom, m_camera.zoom});
    setHovered(partAt(event->position()));
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton)
        m_pressedAt = event->position();
    setHovered(partAt(event->position()));
}

void GraphView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressedAt)
        return setHovered(partAt(event->position()));
    m_isDragging = m_isDragging || (event->position() - *m_pressedAt).manhattanLength() > 5;
    if (m_isDragging && m_drawsWires && partAt(*m_pressedAt).row >= 0 &&
        (m_wireEnd || m_highlights.hovered.row >= 0)) {
        m_wireEnd = event->position();
        setHovered(partAt(event->position()));
        viewport()->update();
    } else if (m_isDragging) {
        m_isAtStart = false;
        viewport()->setCursor(Qt::ClosedHandCursor);
        setCamera({m_camera.centre - (event->position() - *m_pressedAt) / m_camera.zoom, m_camera.zoom});
        m_pressedAt = event->position();
    }
}

void GraphView::mouseReleaseEvent(QMouseEvent* event)
{
    const bool isClick = m_pressedAt && !m_isDragging && event->button() == Qt::LeftButton;
    if (std::exchange(m_wireEnd, std::nullopt)) {
        viewport()->update();
        Q_EMIT wireDrawn(placeAt(*m_pressedAt), placeAt(event->position()));
    }
    m_pressedAt.reset();
    m_isDragging = false;
    setHovered(partAt(event->position()));
    if (isClick)
        Q_EMIT clicked(placeAt(event->position()));
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event)
{
    Q_EMIT doubleClicked(placeAt(event->position()));
}

void GraphView::setHovered(const Scene::Part& part)
{
    viewport()->setCursor(part.exists() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (std::exchange(m_highlights.hovered, part) != part)
        viewport()->update();
}

/// From a box to the value that leaves or enters it, and from a value to its box.
void GraphView::walk(bool forwards)
{
    const Diagram& diagram = m_scene->diagram;
    const Place current = m_scene->placeOf(m_highlights.selected);
    const int box = m_highlights.selected.box;
    for (const LayoutLink& link : diagram.links) {
        const Place& value = diagram.trunks[link.trunk].place;
        const Place& beyond = diagram.boxes[forwards ? link.to : link.from].place;
        if (value == current && beyond != current)
            return Q_EMIT clicked(beyond);
        if (value != current && (forwards ? link.from : link.to) == box)
            return Q_EMIT clicked(value);
    }
    if (!m_highlights.selected.exists() && !diagram.boxes.empty())
        Q_EMIT clicked(diagram.boxes.front().place);
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    const bool horizontal = m_scene && m_scene->isHorizontal;
    if (event->key() == Qt::Key_Space)
        fit();
    else if (m_scene && event->key() == (horizontal ? Qt::Key_Right : Qt::Key_Down))
        walk(true);
    else if (m_scene && event->key() == (horizontal ? Qt::Key_Left : Qt::Key_Up))
        walk(false);
    else if (m_scene && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        Q_EMIT doubleClicked(m_scene->placeOf(m_highlights.selected));
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void GraphView::contextMenuEvent(QContextMenuEvent* event)
{
    Q_EMIT menuRequested(placeAt(event->pos()), event->globalPos());
}

bool GraphView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        setHovered({});
    if (event->type() != QEvent::ToolTip || !m_toolTipOf)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(m_toolTipOf(placeAt(help->pos()))), viewport());
    return true;
}

} // namespace netloupe
