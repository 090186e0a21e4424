#include "widgets/drawing/ScenePainter.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <set>

namespace netloupe {
namespace {

using BoxKind = Diagram::Box::Kind;
using RowKind = Diagram::Row::Kind;

constexpr double cornerRadius = 6;
constexpr double fadedOpacity = 0.25;
/// Below these zooms there is no small text, no text at all, and only plain rectangles and straight lines.
constexpr double smallTextZoom = 0.5;
constexpr double titleZoom = 0.33;
constexpr double outlineZoom = 0.14;
/// Among more lines than this, the long flat ones are hairlines, which Qt draws much faster.
constexpr std::size_t denseLayerLines = 200;

class ScenePainter {
public:
    ScenePainter(QPainter& painter, const Scene& scene, const QRectF& area, double zoom,
                 const SceneLook& look)
        : m_painter(painter), m_scene(scene), m_area(area.adjusted(-12, -12, 12, 12)), m_zoom(zoom),
          m_fonts(look.fonts), m_colours(look.colours), m_look(look),
          m_selected(scene.placeOf(look.selected)), m_layers(scene.layersIn(m_area))
    {
    }

    void paint(const Progress& progress)
    {
        m_painter.setRenderHint(QPainter::Antialiasing);
        for (const bool emphasised : {false, true}) {
            for (const Scene::Layer& layer : m_layers) {
                progress.report(0, 1);
                m_paintedCourses.clear();
                for (const Scene::Line& line : layer.lines) {
                    if (isEmphasised(line.trunk) == emphasised &&
                        line.bounds().adjusted(-1, -1, 1, 1).intersects(m_area) && takesNewCourse(line))
                        paintLine(line, layer.lines.size() > denseLayerLines && leadsFarAway(line));
                }
            }
        }
        for (const Scene::Layer& layer : m_layers) {
            progress.report(&layer - m_layers.data(), std::ssize(m_layers));
            for (const Scene::Label& label : layer.labels) {
                if (m_zoom >= smallTextZoom && label.rect.intersects(m_area))
                    paintLabel(label);
            }
            for (const int box : layer.boxes) {
                if (m_scene.boxRects[box].intersects(m_area))
                    paintBox(box);
            }
        }
    }

private:
    bool isSelected(int trunk) const
    {
        return m_look.selected.exists() && m_scene.diagram.trunks[trunk].place == m_selected;
    }
    bool isEmphasised(int trunk) const { return isSelected(trunk) || trunk == m_look.hovered.trunk; }

    /// Self while no lineage is shown.
    Lineage::Relation relationOf(int trunk, int target = -1) const
    {
        if (m_look.lineage.boxes.empty())
            return Lineage::Self;
        // A value that an ancestor also hands to a descendant passes the selection by.
        const Lineage::Relation relation = m_look.lineage.trunks[trunk];
        const Lineage::Relation reached = target < 0 ? relation : m_look.lineage.boxes[target];
        return reached == relation || reached == Lineage::Self ? relation : Lineage::Unrelated;
    }

    bool liesInHoveredScope(const Diagram::Box& box) const
    {
        int scope = box.scope;
        while (scope > m_look.hoveredScope)
            scope = m_scene.diagram.scopes[scope].parent;
        return scope >= 0 && scope == m_look.hoveredScope;
    }

    double breadthOf(const QPointF& offset) const { return m_scene.isHorizontal ? offset.y() : offset.x(); }
    bool isFarAway(const QPointF& point) const
    {
        return std::abs(breadthOf(point - m_area.center())) >=
               2 * breadthOf(m_area.bottomRight() - m_area.topLeft());
    }
    bool leadsFarAway(const Scene::Line& line) const { return isFarAway(line.start) || isFarAway(line.end); }

    /// Lines that leave the view from one point for about the same distance cover each other there. Of a fan
    /// of thousands, that leaves a hundred to draw.
    bool takesNewCourse(const Scene::Line& line)
    {
        const auto step = [this](const QPointF& point) {
            const double offset = breadthOf(point - m_area.center());
            return isFarAway(point) ? std::copysign(1e9 + std::round(12 * std::log(std::abs(offset))), offset)
                                    : std::round(offset * m_zoom / 2);
        };
        return !leadsFarAway(line) ||
               m_paintedCourses.emplace(step(line.start), step(line.end), relationOf(line.trunk, line.target))
                   .second;
    }

    void paintLine(const Scene::Line& line, bool isHairline)
    {
        const Lineage::Relation relation = relationOf(line.trunk, line.target);
        const QColor colour = isEmphasised(line.trunk) || relation == Lineage::Ancestor ? m_colours.accent
                              : relation == Lineage::Descendant                         ? m_colours.series(1)
                                                                                        : m_colours.edge;
        const double width = isSelected(line.trunk)                                      ? 2.6
                             : isEmphasised(line.trunk) || relation >= Lineage::Ancestor ? 1.8
                                                                                         : 1.15;
        m_painter.setOpacity(relation == Lineage::Unrelated ? fadedOpacity : 1);
        const QPointF along = m_scene.isHorizontal ? QPointF(1, 0) : QPointF(0, 1);
        const QPointF arrowBase = line.end - (line.target >= 0 ? 6.5 : 0) * along;
        const auto [first, second] = bendControls(line, m_scene.isHorizontal);
        QPainterPath path(line.start);
        path.lineTo(line.bendStart);
        path.cubicTo(first, second, line.bendEnd);
        path.lineTo(arrowBase);
        m_painter.strokePath(
            path, QPen(colour, isHairline ? 0 : std::max(width, 0.6 / m_zoom), Qt::SolidLine, Qt::FlatCap));
        if (line.target < 0 || m_zoom < titleZoom)
            return;
        const QPointF across = along.transposed() * (2.2 + width);
        const QPointF arrow[] = {line.end, arrowBase - along + across, arrowBase - along - across};
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawConvexPolygon(arrow, 3);
    }

    void paintLabel(const Scene::Label& label)
    {
        const bool marked = m_look.markedTrunks.contains(label.trunk);
        m_painter.setOpacity(relationOf(label.trunk) == Lineage::Unrelated ? fadedOpacity : 1);
        QColor backing = marked ? m_colours.notice : m_colours.canvas;
        backing.setAlpha(marked ? 255 : 200);
        m_painter.setPen(marked ? QPen(m_colours.warning, 0.8) : QPen(Qt::NoPen));
        m_painter.setBrush(backing);
        m_painter.drawRoundedRect(label.rect.adjusted(-2, 0, 1, 0), 3, 3);
        paintText(label.rect, Qt::AlignLeft, m_scene.diagram.trunks[label.trunk].label, m_fonts.text,
                  isEmphasised(label.trunk) ? m_colours.link : m_colours.muted);
    }

    void paintText(const QRectF& rect, Qt::Alignment alignment, const QString& text, const QFont& font,
                   const QColor& colour)
    {
        m_painter.setFont(font);
        m_painter.setPen(colour);
        const QString shown =
            text.size() < 16
                ? drawableText(text)
                : QFontMetricsF(font).elidedText(drawableText(text), Qt::ElideMiddle, rect.width() + 2);
        m_painter.drawText(rect, int(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                           shown);
    }

    /// Fills the rounded end of a box, square where it meets the body.
    void fillEnd(const QRectF& end, bool isTop, const QColor& colour)
    {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawRoundedRect(end, cornerRadius, cornerRadius);
        m_painter.drawRect(isTop ? end.adjusted(0, cornerRadius, 0, 0)
                                 : end.adjusted(0, 0, 0, -cornerRadius));
    }

    void paintBox(int index)
    {
        const Diagram::Box& box = m_scene.diagram.boxes[index];
        const QRectF& rect = m_scene.boxRects[index];
        const QRectF header(rect.topLeft(), QSizeF(rect.width(), SceneMetrics::headerHeight));
        const double radius = box.isValue() ? SceneMetrics::headerHeight / 2 : cornerRadius;
        const bool isSolid = box.rows.empty() && !box.isValue();
        const bool isScope = box.kind == BoxKind::Scope;
        const QColor colour = m_look.colourOf(m_scene.diagram, index);
        const QColor body = m_colours.isDark ? m_colours.panel : m_colours.base;
        m_painter.setOpacity(1);
        if (m_look.isMatch(index))
            paintRing(rect, radius, QPen(matchColour, std::max(4.0, 2 / m_zoom)));
        m_painter.setOpacity(m_look.isFaded(index) ? fadedOpacity : 1);
        m_painter.setPen(isSolid ? QPen(Qt::NoPen)
                                 : QPen(box.isValue() ? m_colours.edge : m_colours.border, 1,
                                        box.kind == BoxKind::Outer ? Qt::DashLine : Qt::SolidLine));
        m_painter.setBrush(isSolid ? colour : body);
        // A folded scope is a stack of cards, and a thicker one if it repeats.
        for (int card = !isScope                                        ? 0
                        : m_scene.diagram.scopes[box.scope].repeats > 1 ? 2
                                                                        : 1;
             card >= 0; --card)
            m_painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5).translated(3.0 * card, 3.0 * card),
                                      radius, radius);
        if (!isSolid && !box.isValue())
            fillEnd(header, true, colour);
        if (m_zoom >= titleZoom)
            paintText(header.adjusted(SceneMetrics::padding, 0,
                                      -SceneMetrics::padding - (isScope ? SceneMetrics::unfoldWidth : 0), 0),
                      box.rows.empty() || box.isValue() ? Qt::AlignHCenter : Qt::AlignLeft, box.title,
                      m_fonts.title, box.isValue() ? m_colours.text : inkOn(colour));
        if (isScope)
            paintUnfoldSign(unfoldSignRect(rect).center(), inkOn(colour));
        for (int row = 0; row < std::ssize(box.rows); ++row)
            paintRow(index, row);
        if (box.kind == BoxKind::Model)
            paintPorts(rect);

        m_painter.setOpacity(1);
        const bool selected =
            (m_look.selected.exists() && box.place == m_selected) || m_look.picked.contains(box.place);
        if (box.place.node >= 0 && m_look.faulty.contains(box.place))
            paintRing(selected ? rect.adjusted(-3, -3, 3, 3) : rect, radius,
                      QPen(m_colours.error, std::max(2.4, 1.5 / m_zoom), Qt::DashLine));
        if (selected || m_look.hovered == Scene::Part{index} || liesInHoveredScope(box))
            paintRing(
                rect, radius,
                QPen(m_colours.accent, selected ? std::max(2.4, 1.5 / m_zoom) : std::max(1.0, 0.9 / m_zoom)));
        if (m_look.colouring && m_look.figures[index] && m_look.colouring->categories.empty() &&
            m_zoom >= smallTextZoom)
            paintFigure(rect, m_look.colouring->text(*m_look.figures[index]));
    }

    void paintRing(const QRectF& rect, double radius, const QPen& pen)
    {
        m_painter.setPen(pen);
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(rect.adjusted(-2.5, -2.5, 2.5, 2.5), radius + 2, radius + 2);
    }

    void paintUnfoldSign(QPointF centre, const QColor& colour)
    {
        m_painter.setPen(QPen(colour, 1.2));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(QRectF(centre - QPointF(6, 6), QSizeF(12, 12)), 3, 3);
        m_painter.drawLine(centre - QPointF(3, 0), centre + QPointF(3, 0));
        m_painter.drawLine(centre - QPointF(0, 3), centre + QPointF(0, 3));
    }

    /// A tag on the upper right corner.
    void paintFigure(const QRectF& rect, const QString& text)
    {
        QRectF tag(0, rect.top() - 12, QFontMetricsF(m_fonts.text).horizontalAdvance(text) + 10, 15);
        tag.moveLeft(std::max(rect.right() + 8 - tag.width(), rect.center().x() + 8));
        m_painter.setPen(QPen(m_colours.border, 1));
        m_painter.setBrush(m_colours.base);
        m_painter.drawRoundedRect(tag, 7, 7);
        paintText(tag, Qt::AlignHCenter, text, m_fonts.text, m_colours.text);
    }

    void paintRow(int box, int index)
    {
        const Diagram::Row& row = m_scene.diagram.boxes[box].rows[index];
        const QRectF rect = m_scene.rowRect(box, index);
        const bool isFooter = row.kind == RowKind::FusedActivation;
        const bool selected =
            m_look.selected.exists() && row.kind == RowKind::Tensor && row.place == m_selected;
        const QColor footer =
            m_look.colouring ? m_colours.line : m_colours.family(OperatorFamily::Activation);
        if (isFooter)
            fillEnd(rect, false, footer);
        else if (selected || m_look.hovered == Scene::Part{box, index})
            m_painter.fillRect(rect.adjusted(1, 0, -1, 0), selected ? m_colours.selected : m_colours.hover);
        if (m_zoom < smallTextZoom)
            return;
        QRectF text = rect.adjusted(SceneMetrics::padding, 0, -SceneMetrics::padding, 0);
        const bool isLink = row.kind == RowKind::Subgraph;
        paintText(text, Qt::AlignLeft, row.label, m_fonts.text, isFooter ? inkOn(footer) : m_colours.text);
        if (!row.label.isEmpty())
            text.setLeft(text.left() +
                         std::min(QFontMetricsF(m_fonts.text).horizontalAdvance(row.label),
                                  SceneMetrics::maxTextWidth) +
                         6);
        paintText(text, row.label.isEmpty() ? Qt::AlignLeft : Qt::AlignRight,
                  isLink ? row.detail + " ›" : row.detail, m_fonts.text,
                  isLink ? m_colours.link : m_colours.muted);
    }

    /// A dot wherever a line meets a model's box.
    void paintPorts(const QRectF& rect)
    {
        m_painter.setPen(QPen(m_colours.edge, 1.2));
        m_painter.setBrush(m_colours.base);
        for (const Scene::Layer& layer : m_scene.layersIn(rect)) {
            for (const Scene::Line& line : layer.lines) {
                for (const QPointF& end : {line.start, line.end}) {
                    if (rect.adjusted(-1, -1, 1, 1).contains(end))
                        m_painter.drawEllipse(end, 3.2, 3.2);
                }
            }
        }
    }

    QPainter& m_painter;
    const Scene& m_scene;
    QRectF m_area;
    double m_zoom;
    const SceneFonts& m_fonts;
    const Theme& m_colours;
    const SceneLook& m_look;
    Place m_selected;
    std::span<const Scene::Layer> m_layers;
    std::set<std::tuple<double, double, Lineage::Relation>> m_paintedCourses;
};

} // namespace

QRectF unfoldSignRect(const QRectF& box)
{
    return {box.right() - SceneMetrics::headerHeight - 2, box.top(), SceneMetrics::headerHeight,
            SceneMetrics::headerHeight};
}

QString drawableText(const QString& text)
{
    QString drawable = text.left(400);
    for (qsizetype i = 0; i < drawable.size(); ++i) {
        if (drawable.at(i).unicode() < ' ' || drawable.at(i).unicode() >= 0xFFFE)
            drawable[i] = ' ';
    }
    return drawable;
}

void paintScene(QPainter& painter, const Scene& scene, const QRectF& area, double zoom, const SceneLook& look,
                const Progress& progress)
{
    painter.save();
    if (zoom < outlineZoom) {
        paintOutline(painter, scene, area, look);
        paintSelectionMark(painter, scene, look);
    } else {
        ScenePainter(painter, scene, area, zoom, look).paint(progress);
    }
    painter.restore();
}

} // namespace netloupe
