#include "widgets/graph/GraphView.h"

#include "model/layout/Scopes.h"
#include "widgets/common/Controls.h"
#include "widgets/drawing/ScenePainter.h"

#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

#include <cmath>

// What the mouse and the keys do in a GraphView.
namespace netloupe {

int GraphView::bandAt(QPointF viewPoint) const
{
    return m_scene && gutterWidth() > 0 ? gutter().scopeAt(viewPoint) : -1;
}

Scene::Part GraphView::partAt(QPointF viewPoint) const
{
    return m_scene && bandAt(viewPoint) < 0
               ? m_scene->partAt(toScene(viewPoint), std::min(7 / m_camera.zoom, 200.0))
               : Scene::Part();
}

Place GraphView::placeAt(QPointF viewPoint) const
{
    return m_scene ? m_scene->placeOf(partAt(viewPoint)) : Place();
}

Place GraphView::portAt(QPointF viewPoint) const
{
    const QPointF point = toScene(viewPoint);
    const double reach = std::max(6.0, 6 / m_camera.zoom);
    const auto isNear = [&](QPointF circle) { return QLineF(circle, point).length() <= reach; };
    for (const Scene::Layer& layer : m_scene->layers) {
        for (const Scene::Line& line : layer.lines) {
            const auto arrival = m_scene->diagram.arrivals.find({line.trunk, line.target});
            if (arrival != m_scene->diagram.arrivals.end() && isNear(line.end))
                return arrival->second;
            if (isNear(line.start))
                return m_scene->diagram.trunks[line.trunk].place;
        }
    }
    return partAt(viewPoint).row >= 0 ? placeAt(viewPoint) : Place();
}

int GraphView::foldedScopeOf(const Scene::Part& part) const
{
    const bool isScope =
        part.box >= 0 && part.row < 0 && m_scene->diagram.boxes[part.box].kind == Diagram::Box::Kind::Scope;
    return isScope ? m_scene->diagram.boxes[part.box].scope : -1;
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
    setHovered(event->position());
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton)
        m_pressedAt = event->position();
    else
        event->ignore(); // The window takes the mouse's Back and Forward buttons.
    m_startsAtPort = m_scene && m_drawsWires && portAt(event->position()).value >= 0;
    setHovered(event->position());
}

void GraphView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressedAt)
        return setHovered(event->position());
    m_isDragging = m_isDragging || (event->position() - *m_pressedAt).manhattanLength() > 5;
    if (m_isDragging && m_startsAtPort) {
        m_wireEnd = event->position();
        setHovered(event->position());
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
        Q_EMIT wireDrawn(portAt(*m_pressedAt), portAt(event->position()).value >= 0
                                                   ? portAt(event->position())
                                                   : placeAt(event->position()));
    }
    m_pressedAt.reset();
    m_isDragging = false;
    setHovered(event->position());
    if (!isClick)
        return;
    const Scene::Part& part = m_look.hovered;
    if (m_look.hoveredScope >= 0)
        Q_EMIT scopeToggled(m_look.hoveredScope);
    else if (foldedScopeOf(part) >= 0 &&
             unfoldSignRect(m_scene->boxRects[part.box]).contains(toScene(event->position())))
        Q_EMIT scopeToggled(foldedScopeOf(part));
    else if (part.box >= 0 && m_scene->diagram.boxes[part.box].place.node >= 0 &&
             (!m_look.picked.empty() ||
              event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)))
        Q_EMIT nodePicked(m_scene->diagram.boxes[part.box].place);
    else
        Q_EMIT clicked(placeAt(event->position()));
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (m_scene && event->button() == Qt::LeftButton)
        activate(partAt(event->position()));
    else
        event->ignore();
}

void GraphView::activate(const Scene::Part& part)
{
    if (const int scope = foldedScopeOf(part); scope >= 0)
        Q_EMIT scopeToggled(scope);
    else
        Q_EMIT doubleClicked(m_scene->placeOf(part));
}

void GraphView::setHovered(std::optional<QPointF> viewPoint)
{
    const Scene::Part part = viewPoint ? partAt(*viewPoint) : Scene::Part();
    const int scope = viewPoint ? bandAt(*viewPoint) : -1;
    viewport()->setCursor(part.exists() || scope >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (part != m_look.hovered || scope != m_look.hoveredScope)
        viewport()->update();
    m_look.hovered = part;
    m_look.hoveredScope = scope;
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    if (!m_scene || event->modifiers().testFlag(Qt::AltModifier))
        return event->ignore();
    const bool horizontal = m_scene->isHorizontal;
    const std::map<int, Step> steps{{Qt::Key_Down, horizontal ? Step::Right : Step::Forwards},
                                    {Qt::Key_Up, horizontal ? Step::Left : Step::Backwards},
                                    {Qt::Key_Right, horizontal ? Step::Forwards : Step::Right},
                                    {Qt::Key_Left, horizontal ? Step::Backwards : Step::Left},
                                    {Qt::Key_Home, Step::First},
                                    {Qt::Key_End, Step::Last}};
    const Scene::Part selected = m_look.selected;
    if (const auto step = steps.find(event->key()); step != steps.end()) {
        setHovered({});
        if (const Scene::Part next = stepFrom(*m_scene, selected, step->second); next.exists())
            Q_EMIT clicked(m_scene->placeOf(next));
    } else if (event->key() == Qt::Key_Space) {
        fit();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
               (event->key() == Qt::Key_Plus && foldedScopeOf(selected) >= 0)) {
        activate(selected);
    } else if (event->key() == Qt::Key_Minus && selected.box >= 0) {
        const int own = m_scene->diagram.boxes[selected.box].scope;
        if (const int around =
                own >= 0 && m_scene->diagram.scopes[own].box >= 0 ? m_scene->diagram.scopes[own].parent : own;
            around >= 0)
            Q_EMIT scopeToggled(around);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void GraphView::contextMenuEvent(QContextMenuEvent* event)
{
    if (const Scene::Part& selected = m_look.selected;
        event->reason() == QContextMenuEvent::Keyboard && selected.exists())
        return Q_EMIT menuRequested(
            foldedScopeOf(selected) >= 0 ? Place() : m_scene->placeOf(selected),
            selected.box >= 0 ? m_scene->diagram.boxes[selected.box].scope : -1,
            viewport()->mapToGlobal(toView(m_scene->rectOf(selected).center()).toPoint()));
    const Scene::Part part = partAt(event->pos());
    Q_EMIT menuRequested(foldedScopeOf(part) >= 0 ? Place() : placeAt(event->pos()),
                         part.box >= 0 ? m_scene->diagram.boxes[part.box].scope : bandAt(event->pos()),
                         event->globalPos());
}

QString GraphView::toolTipAt(QPointF viewPoint) const
{
    const int band = bandAt(viewPoint);
    const int index = band >= 0 ? band : foldedScopeOf(partAt(viewPoint));
    if (index < 0)
        return m_toolTipOf(placeAt(viewPoint));
    const Diagram::Scope& scope = m_scene->diagram.scopes[index];
    QStringList lines{scopeLabel(scope), formatted(Tr::tr("%1 nodes in %2"), scope.nodeCount, scope.path)};
    if (scope.alike > 1)
        lines << formatted(Tr::tr("One of %1 blocks with the same operators"), scope.alike);
    lines << (band >= 0 ? Tr::tr("Click to fold") : Tr::tr("Double-click to unfold"));
    return lines.join('\n');
}

bool GraphView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        setHovered({});
    if (event->type() != QEvent::ToolTip || !m_toolTipOf)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), viewport());
    return true;
}

} // namespace netloupe
