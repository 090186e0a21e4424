#include "widgets/graph/GraphView.h"

#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"
#include "widgets/drawing/ScenePainter.h"
#include "widgets/graph/Minimap.h"

#include <QPainter>
#include <QResizeEvent>
#include <QScrollBar>

#include <cmath>

namespace netloupe {
namespace {

constexpr double viewMargin = 28;
constexpr double maxZoom = 4;

} // namespace

GraphView::GraphView(QWidget* parent)
    : QAbstractScrollArea(parent), m_look{SceneFonts(font()), theme()}, m_minimap(new Minimap(m_look, this))
{
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(Tr::tr("Graph"));
    setMinimumHeight(120);
    setProperty("role", "canvas");
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(m_minimap, &Minimap::chosen, this, [this](QPointF centre) {
        m_isAtStart = false;
        setCamera({centre, m_camera.zoom});
    });
}

void GraphView::setScene(std::shared_ptr<const Scene> scene, const std::optional<Camera>& camera)
{
    m_scene = std::move(scene);
    m_look = {.fonts = m_look.fonts, .colours = theme(), .picked = std::move(m_look.picked)};
    restyle();
    m_message = m_scene->boxRects.empty() ? Tr::tr("This graph is empty.") : QString();
    m_isAtStart = !camera;
    if (camera)
        setCamera(*camera);
    else
        showStart();
}

void GraphView::holdCamera(Camera camera)
{
    m_isAtStart = false;
    setCamera(camera);
    m_heldCamera = camera;
}

void GraphView::setMessage(const QString& message)
{
    m_scene.reset();
    m_look = {m_look.fonts, theme()};
    m_message = message;
    restyle();
}

void GraphView::showStart()
{
    const double fitting = fittingZoom();
    if (fitting >= 0.7)
        return setCamera({m_scene->bounds.center(), std::min(fitting, 1.0)});
    // The main path lies at 0 across the flow.
    const QPointF slack = QPointF(viewport()->width(), viewport()->height()) / 2 -
                          QPointF(margins().width(), margins().height());
    const QPointF start = m_scene->bounds.topLeft() + slack;
    const QPointF middle = m_scene->bounds.center();
    if (m_scene->isHorizontal)
        setCamera({{start.x(), m_scene->bounds.height() < 2 * slack.y() ? middle.y() : 0}, 1});
    else
        setCamera({{m_scene->bounds.width() < 2 * slack.x() ? middle.x() : 0, start.y()}, 1});
}

GraphView::Anchor GraphView::anchor(const Place& place) const
{
    if (!m_scene)
        return {};
    const QRectF visible = visibleArea();
    Scene::Part part = place.model >= 0 ? m_scene->partOf(place) : m_look.selected;
    if (place.model < 0 && !(part.exists() && visible.intersects(m_scene->rectOf(part)))) {
        const auto distanceOf = [&](int box) {
            return (m_scene->boxRects[box].center() - m_camera.centre).manhattanLength();
        };
        part = {};
        for (const Scene::Layer& layer : m_scene->layersIn(visible)) {
            for (const int box : layer.boxes)
                part.box = part.box < 0 || distanceOf(box) < distanceOf(part.box) ? box : part.box;
        }
    }
    if (!part.exists())
        return {};
    const QRectF rect = m_scene->rectOf(part);
    const QPointF position = toView({rect.center().x(), rect.top()});
    return {place.model >= 0 ? place : m_scene->placeOf(part),
            {std::clamp(position.x(), viewport()->width() * 0.2, viewport()->width() * 0.8),
             std::clamp(position.y(), viewport()->height() * 0.05, viewport()->height() * 0.8)}};
}

void GraphView::keep(const Anchor& anchor)
{
    if (const Scene::Part part = anchor.place.model < 0 ? Scene::Part() : m_scene->partOf(anchor.place);
        part.exists()) {
        const QRectF rect = m_scene->rectOf(part);
        setCamera({m_camera.centre + QPointF(rect.center().x(), rect.top()) - toScene(anchor.position),
                   m_camera.zoom});
    }
}

void GraphView::setSelected(const Place& place, bool reveals)
{
    if (!m_scene)
        return;
    m_look.selected = place.model < 0 ? Scene::Part() : m_scene->partOf(place);
    if (reveals)
        revealSelected();
    m_showsLineage ? setShowsLineage(true) : redraw();
}

void GraphView::setShowsLineage(bool shows)
{
    m_showsLineage = shows;
    m_look.lineage = shows && m_scene ? lineageOf(*m_scene, m_look.selected) : Lineage();
    restyle();
}

void GraphView::setShowsMinimap(bool shows)
{
    m_showsMinimap = shows;
    restyle();
}

void GraphView::setMatches(const PlaceSet& places)
{
    if (m_scene)
        m_look.setMatches(m_scene->diagram, places);
    restyle();
}

void GraphView::restyle()
{
    m_minimap->setScene(m_showsMinimap ? m_scene.get() : nullptr);
    reserveMinimapLane();
    redraw();
}

void GraphView::redraw()
{
    m_minimap->setVisibleArea(visibleArea(), viewport()->geometry());
    viewport()->update();
}

void GraphView::reserveMinimapLane()
{
    if (const QMargins lane = m_minimap->lane(); lane != viewportMargins())
        setViewportMargins(lane);
}

ScopeGutter GraphView::gutter() const
{
    const QPointF origin = toView({0, 0});
    return {*m_scene, {m_camera.zoom, 0, 0, m_camera.zoom, origin.x(), origin.y()}, viewport()->size()};
}

double GraphView::gutterWidth() const
{
    return ScopeGutter::widthIn(*m_scene, viewport()->size());
}

QRectF GraphView::visibleArea() const
{
    return {toScene({0, 0}), toScene(QPointF(viewport()->width(), viewport()->height()))};
}

/// Wide enough to bring every box out from under the gutter.
QSizeF GraphView::margins() const
{
    const QSizeF room(gutterWidth() + 12, viewMargin);
    return (m_scene->isHorizontal ? room.transposed() : room).boundedTo(QSizeF(viewport()->size()) / 3);
}

void GraphView::revealSelected()
{
    if (!m_scene || !m_look.selected.exists())
        return;
    m_heldCamera.reset();
    // The scopes' bands cover the edge of the view.
    const double covered = gutterWidth() / m_camera.zoom;
    const QPointF inset = m_scene->isHorizontal ? QPointF(0, covered) : QPointF(covered, 0);
    const QRectF visible = visibleArea().adjusted(inset.x(), inset.y(), 0, 0);
    // A colouring writes its figure above the node.
    const QRectF rect = m_scene->rectOf(m_look.selected).adjusted(0, m_look.colouring ? -20 : 0, 0, 0);
    // What the pointer is on is in view, even if the label of a long line is not.
    const bool isUnderPointer = m_look.hovered.exists() &&
                                m_scene->placeOf(m_look.hovered) == m_scene->placeOf(m_look.selected) &&
                                viewport()->underMouse();
    const bool isInView = rect.height() < visible.height() && rect.width() < visible.width()
                              ? visible.contains(rect)
                              : visible.intersects(rect);
    if (!isInView && !isUnderPointer) {
        m_isAtStart = false;
        const bool fitsAcross = m_scene->isHorizontal
                                    ? rect.top() > visible.top() && rect.bottom() < visible.bottom()
                                    : rect.left() > visible.left() && rect.right() < visible.right();
        QPointF centre = rect.center() - inset / 2;
        if (fitsAcross)
            (m_scene->isHorizontal ? centre.ry() : centre.rx()) =
                m_scene->isHorizontal ? m_camera.centre.y() : m_camera.centre.x();
        setCamera({centre, m_camera.zoom});
    }
}

void GraphView::setMarked(const std::set<Place>& values)
{
    m_look.markedTrunks.clear();
    for (int trunk = 0; m_scene && !values.empty() && trunk < std::ssize(m_scene->diagram.trunks); ++trunk) {
        if (values.contains(m_scene->diagram.trunks[trunk].place))
            m_look.markedTrunks.insert(trunk);
    }
    viewport()->update();
}

void GraphView::setPicked(std::set<Place> nodes)
{
    m_look.picked = std::move(nodes);
    viewport()->update();
}

void GraphView::setFaulty(std::set<Place> nodes)
{
    m_look.faulty = std::move(nodes);
    viewport()->update();
}

void GraphView::setColouring(NodeColouringPtr colouring)
{
    if (m_scene)
        m_look.setColouring(m_scene->diagram, std::move(colouring));
    restyle();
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

double GraphView::fittingZoom() const
{
    const QSizeF room = QSizeF(viewport()->size()) - 2 * margins();
    return std::min(std::max(room.width(), 1.0) / std::max(m_scene->bounds.width(), 1.0),
                    std::max(room.height(), 1.0) / std::max(m_scene->bounds.height(), 1.0));
}

QRectF GraphView::centreRange() const
{
    const QSizeF inset =
        (m_scene->bounds.size() / 2).boundedTo((QSizeF(viewport()->size()) / 2 - margins()) / m_camera.zoom);
    return m_scene->bounds.adjusted(inset.width(), inset.height(), -inset.width(), -inset.height());
}

void GraphView::setCamera(Camera camera)
{
    if (!m_scene)
        return;
    m_heldCamera.reset();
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
    redraw();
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
    const ScopeGutter scopes = gutter();
    painter.setTransform(scopes.toView);
    paintScene(painter, *m_scene, visibleArea(), m_camera.zoom, m_look);
    painter.resetTransform();
    if (m_wireEnd) {
        painter.setPen(QPen(theme().accent, 2, Qt::DashLine));
        painter.drawLine(*m_pressedAt, *m_wireEnd);
    }
    // Boxes that pass behind the bands would show between them.
    const bool showsBand = std::ranges::any_of(
        m_scene->bands, [&](const Scene::Band& band) { return !scopes.rectOf(band).isEmpty(); });
    if (showsBand && gutterWidth() > 0) {
        painter.fillRect(m_scene->isHorizontal ? QRectF(0, 0, width(), gutterWidth())
                                               : QRectF(0, 0, gutterWidth(), height()),
                         theme().canvas);
        scopes.paint(painter, m_look);
    }
}

void GraphView::resizeEvent(QResizeEvent* event)
{
    reserveMinimapLane();
    if (!m_scene)
        return;
    if (m_heldCamera)
        return holdCamera(*m_heldCamera);
    // The top stays where it is when the tensor view opens below.
    const int grown = event->oldSize().isValid() ? event->size().height() - event->oldSize().height() : 0;
    if (m_isAtStart)
        showStart();
    else
        setCamera({m_camera.centre + QPointF(0, grown / 2.0 / m_camera.zoom), m_camera.zoom});
    m_look.hovered = {};
    revealSelected();
}

void GraphView::scrollContentsBy(int, int)
{
    if (m_isSettingBars || !m_scene)
        return;
    m_isAtStart = false;
    m_heldCamera.reset();
    m_camera.centre = centreRange().topLeft() +
                      QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value()) / m_camera.zoom;
    redraw();
}

void GraphView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        m_look.colours = theme();
        restyle();
    }
    QAbstractScrollArea::changeEvent(event);
}

} // namespace netloupe
