#include "widgets/drawing/ScenePainter.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace netloupe {
namespace {

using BoxKind = Diagram::Box::Kind;
using RowKind = Diagram::Row::Kind;

constexpr double cornerRadius = 6;
/// Below these zooms there is no small text, no text at all, and only plain rectangles and straight lines.
constexpr double smallTextZoom = 0.5;
constexpr double titleZoom = 0.33;
constexpr double outlineZoom = 0.14;

SceneMetrics::Font measuredFont(const QFont& font)
{
    const QFontMetricsF metrics(font);
    SceneMetrics::Font result{.wide = float(font.pixelSize())};
    for (char16_t character = 32; character < 256; ++character)
        result.advances[character] = float(metrics.horizontalAdvance(QChar(character)));
    return result;
}

bool isEnd(const Diagram::Box& box)
{
    return box.kind == BoxKind::Input || box.kind == BoxKind::Output;
}

class ScenePainter {
public:
    ScenePainter(QPainter& painter, const Scene& scene, const QRectF& area, double zoom,
                 const SceneFonts& fonts, const Theme& colours, const SceneHighlights& highlights)
        : m_painter(painter), m_scene(scene), m_area(area.adjusted(-8, -8, 8, 8)), m_zoom(zoom),
          m_fonts(fonts), m_colours(colours), m_highlights(highlights),
          m_selected(scene.placeOf(highlights.selected)), m_layers(scene.layersIn(m_area))
    {
    }

    void paint()
    {
        m_painter.setRenderHint(QPainter::Antialiasing, m_zoom >= outlineZoom);
        if (m_zoom < outlineZoom)
            return paintOutline();
        for (const bool emphasised : {false, true}) {
            for (const Scene::Layer& layer : m_layers) {
                for (const Scene::Line& line : layer.lines) {
                    if (isEmphasised(line.trunk) == emphasised &&
                        line.bounds().adjusted(-1, -1, 1, 1).intersects(m_area))
                        paintLine(line);
                }
            }
        }
        for (const Scene::Layer& layer : m_layers) {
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
        return m_highlights.selected.exists() && m_scene.diagram.trunks[trunk].place == m_selected;
    }
    bool isEmphasised(int trunk) const { return isSelected(trunk) || trunk == m_highlights.hovered.trunk; }
    QColor headerColour(int index) const
    {
        const Diagram::Box& box = m_scene.diagram.boxes[index];
        if (m_highlights.colouring)
            return m_highlights.figures[index]
                       ? m_highlights.colouring->colourOf(*m_highlights.figures[index])
                       : m_colours.border;
        return isEnd(box) ? m_colours.border : m_colours.family(box.family);
    }

    /// Far out, layers and boxes that share a pixel are drawn once.
    void paintOutline()
    {
        const double pixel = 1 / m_zoom;
        double covered = -std::numeric_limits<double>::infinity();
        QList<QLineF> lines;
        std::vector<int> boxes;
        for (const Scene::Layer& layer : m_layers) {
            if (layer.start < covered)
                continue;
            covered = layer.start + pixel;
            for (const Scene::Line& line : layer.lines) {
                if (lines.isEmpty() || (line.start - lines.back().p1()).manhattanLength() +
                                               (line.end - lines.back().p2()).manhattanLength() >
                                           pixel)
                    lines << QLineF(line.start, line.end);
            }
            for (const int box : layer.boxes) {
                if (boxes.empty() ||
                    (m_scene.boxRects[box].center() - m_scene.boxRects[boxes.back()].center())
                            .manhattanLength() > pixel)
                    boxes.push_back(box);
            }
        }
        m_painter.setPen(QPen(m_colours.border, 0));
        m_painter.drawLines(lines);
        for (const int box : boxes) {
            QRectF rect = m_scene.boxRects[box];
            rect.setSize(rect.size().expandedTo({2 * pixel, pixel}));
            m_painter.fillRect(rect, headerColour(box));
        }
        if (m_highlights.selected.exists()) {
            m_painter.setPen(QPen(m_colours.accent, 2 * pixel));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRect(
                m_scene.rectOf(m_highlights.selected).adjusted(-3 * pixel, -3 * pixel, 3 * pixel, 3 * pixel));
        }
    }

    void paintLine(const Scene::Line& line)
    {
        const QColor colour = isEmphasised(line.trunk) ? m_colours.accent : m_colours.edge;
        const double width = isSelected(line.trunk) ? 2.6 : isEmphasised(line.trunk) ? 1.8 : 1.15;
        const QPointF along = m_scene.isHorizontal ? QPointF(1, 0) : QPointF(0, 1);
        const QPointF arrowBase = line.end - (line.endsAtBox ? 6.5 : 0) * along;
        const auto [first, second] = bendControls(line, m_scene.isHorizontal);
        QPainterPath path(line.start);
        path.lineTo(line.bendStart);
        path.cubicTo(first, second, line.bendEnd);
        path.lineTo(arrowBase);
        m_painter.strokePath(path, QPen(colour, std::max(width, 0.6 / m_zoom), Qt::SolidLine, Qt::FlatCap));
        if (!line.endsAtBox || m_zoom < titleZoom)
            return;
        const QPointF across = along.transposed() * (2.2 + width);
        const QPointF arrow[] = {line.end, arrowBase - along + across, arrowBase - along - across};
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawConvexPolygon(arrow, 3);
    }

    void paintLabel(const Scene::Label& label)
    {
        const bool marked = m_highlights.markedTrunks.contains(label.trunk);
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
                ? text
                : QFontMetricsF(font).elidedText(text.left(400), Qt::ElideMiddle, rect.width() + 2);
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
        const double radius = isEnd(box) ? SceneMetrics::headerHeight / 2 : cornerRadius;
        const bool isSolid = box.rows.empty() && !isEnd(box);
        m_painter.setPen(isSolid ? QPen(Qt::NoPen) : QPen(isEnd(box) ? m_colours.edge : m_colours.border, 1));
        m_painter.setBrush(isSolid            ? headerColour(index)
                           : m_colours.isDark ? m_colours.panel
                                              : m_colours.base);
        m_painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        if (!isSolid && !isEnd(box))
            fillEnd(header, true, headerColour(index));
        if (m_zoom >= titleZoom)
            paintText(header.adjusted(SceneMetrics::padding, 0, -SceneMetrics::padding, 0),
                      box.rows.empty() ? Qt::AlignHCenter : Qt::AlignLeft, box.title, m_fonts.title,
                      isEnd(box) ? m_colours.text : inkOn(headerColour(index)));
        for (int row = 0; row < std::ssize(box.rows); ++row)
            paintRow(index, row);
        if (box.kind == BoxKind::Model)
            paintPorts(rect);

        const bool selected = m_highlights.selected.exists() && box.place == m_selected;
        if (selected || m_highlights.hovered == Scene::Part{index}) {
            m_painter.setPen(QPen(m_colours.accent, selected ? std::max(2.4, 1.5 / m_zoom) : 1));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRoundedRect(rect.adjusted(-2.5, -2.5, 2.5, 2.5), radius + 2, radius + 2);
        }
    }

    void paintRow(int box, int index)
    {
        const Diagram::Row& row = m_scene.diagram.boxes[box].rows[index];
        const QRectF rect = m_scene.rowRect(box, index);
        const bool isFooter = row.kind == RowKind::FusedActivation;
        const bool selected =
            m_highlights.selected.exists() && row.kind == RowKind::Tensor && row.place == m_selected;
        if (isFooter)
            fillEnd(rect, false, m_colours.family(OperatorFamily::Activation));
        else if (selected || m_highlights.hovered == Scene::Part{box, index})
            m_painter.fillRect(rect.adjusted(1, 0, -1, 0), selected ? m_colours.selected : m_colours.hover);
        if (m_zoom < smallTextZoom)
            return;
        QRectF text = rect.adjusted(SceneMetrics::padding, 0, -SceneMetrics::padding, 0);
        const bool isLink = row.kind == RowKind::Subgraph;
        paintText(text, Qt::AlignLeft, row.label, m_fonts.text,
                  isFooter ? QColor(Qt::white) : m_colours.text);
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
    const SceneHighlights& m_highlights;
    Place m_selected;
    std::span<const Scene::Layer> m_layers;
};

} // namespace

SceneFonts::SceneFonts(const QFont& base) : title(base), text(base)
{
    title.setPixelSize(12);
    title.setWeight(QFont::DemiBold);
    text.setPixelSize(11);
    for (QFont* font : {&title, &text}) {
        font->setHintingPreference(QFont::PreferNoHinting);
        font->setKerning(false);
    }
}

void SceneHighlights::setColouring(const Diagram& diagram, NodeColouringPtr chosen)
{
    colouring = std::move(chosen);
    figures.assign(colouring ? diagram.boxes.size() : 0, std::nullopt);
    for (std::size_t box = 0; box < figures.size(); ++box) {
        if (const auto found = colouring->figures.find(diagram.boxes[box].place);
            found != colouring->figures.end())
            figures[box] = found->second;
    }
}

SceneMetrics SceneFonts::metrics() const
{
    return {measuredFont(title), measuredFont(text)};
}

void paintScene(QPainter& painter, const Scene& scene, const QRectF& area, double zoom,
                const SceneFonts& fonts, const Theme& colours, const SceneHighlights& highlights)
{
    ScenePainter(painter, scene, area, zoom, fonts, colours, highlights).paint();
}

} // namespace netloupe
