#include "model/layout/Scene.h"

#include "model/core/Text.h"
#include "model/layout/Columns.h"

#include <cmath>

// The last step of the layout: sizes, distances along the flow, and lines. It works downwards, with x across
// the flow and y along it, and transposes what it stores for a horizontal scene.
namespace netloupe {
namespace {

constexpr double columnGap = 22;
constexpr double layerGap = 36;
constexpr double portSpacing = 14;
constexpr double labelHeight = 14;
constexpr double arrowRoom = 7;

QSizeF boxSize(const Diagram::Box& box, const SceneMetrics& metrics)
{
    double width = metrics.title.width(box.title) +
                   (box.kind == Diagram::Box::Kind::Scope ? SceneMetrics::unfoldWidth : 0);
    double height = SceneMetrics::headerHeight;
    bool hasBody = false;
    for (const Diagram::Row& row : box.rows) {
        const bool isFooter = row.kind == Diagram::Row::Kind::FusedActivation;
        const double arrow = row.kind == Diagram::Row::Kind::Subgraph ? 12 : 0;
        width = std::max(width, metrics.text.width(row.label) + metrics.text.width(row.detail) + 12 + arrow);
        height += isFooter ? SceneMetrics::footerHeight : SceneMetrics::rowHeight;
        hasBody = hasBody || !isFooter;
    }
    // An even width keeps both sides of a centred box on whole pixels.
    return {2 * std::ceil(std::max(width, 44.0) / 2 + SceneMetrics::padding + 1),
            height + (hasBody ? 2 * SceneMetrics::rowsPadding : 0)};
}

void addStubRows(Diagram& diagram, const Layering& layering)
{
    std::vector<int> stubCounts(diagram.trunks.size());
    for (std::size_t i = 0; i < diagram.links.size(); ++i) {
        std::vector<Diagram::Row>& rows = diagram.boxes[diagram.links[i].to].rows;
        stubCounts[diagram.links[i].trunk] += layering.isStub[i] ? 1 : 0;
        if (!layering.isStub[i] || rows.size() >= 24)
            continue;
        const Diagram::Trunk& trunk = diagram.trunks[diagram.links[i].trunk];
        rows.insert(rows.begin(), {Diagram::Row::Kind::Tensor, QChar(0x21B3) + (' ' + trunk.name.right(28)),
                                   trunk.label, trunk.place});
    }
    for (std::size_t trunk = 0; trunk < stubCounts.size(); ++trunk) {
        if (stubCounts[trunk] > 0)
            diagram.trunks[trunk].label += "  " + formatted(Tr::tr("↳ %1 more"), stubCounts[trunk]);
    }
}

void addBands(Scene& scene)
{
    constexpr int maxLanes = 5;
    const std::vector<Diagram::Scope>& scopes = scene.diagram.scopes;
    std::vector<Scene::Band> bands(scopes.size(), {0, std::numeric_limits<double>::infinity()});
    for (std::size_t box = 0; box < scene.boxRects.size(); ++box) {
        const QRectF& rect = scene.boxRects[box];
        for (int scope = scene.diagram.boxes[box].scope; scope >= 0; scope = scopes[scope].parent)
            bands[scope] = {scope,
                            std::min(bands[scope].start, scene.isHorizontal ? rect.left() : rect.top()),
                            std::max(bands[scope].end, scene.isHorizontal ? rect.right() : rect.bottom())};
    }
    std::erase_if(bands,
                  [&](const Scene::Band& band) { return band.end == 0 || scopes[band.scope].box >= 0; });
    std::ranges::stable_sort(bands, {},
                             [](const Scene::Band& band) { return std::pair(band.start, -band.end); });
    std::vector<int> lanes(scopes.size());
    std::array<double, maxLanes> laneEnds{};
    for (Scene::Band& band : bands) {
        const int parent = scopes[band.scope].parent;
        band.lane = parent < 0 ? 0 : lanes[parent] + 1;
        while (band.lane < maxLanes && laneEnds[band.lane] > band.start)
            ++band.lane;
        lanes[band.scope] = band.lane;
        if (band.lane < maxLanes) {
            laneEnds[band.lane] = band.end;
            scene.laneCount = std::max(scene.laneCount, band.lane + 1);
            scene.bands.push_back(band);
        }
    }
}

class SceneRouter {
public:
    SceneRouter(Scene& scene, const LayerGraph& graph, const SceneMetrics& metrics)
        : m_scene(scene), m_graph(graph), m_metrics(metrics), m_widths(graph.layerOf.size()),
          m_heights(graph.layerOf.size()), m_tops(graph.layerOf.size()), m_starts(graph.segments.size()),
          m_ends(graph.segments.size()), m_isLabelled(scene.diagram.trunks.size())
    {
    }

    void route()
    {
        for (int box = 0; box < m_graph.boxCount; ++box) {
            const QSizeF size = boxSize(m_scene.diagram.boxes[box], m_metrics);
            m_widths[box] = m_scene.isHorizontal ? size.height() : size.width();
            m_heights[box] = m_scene.isHorizontal ? size.width() : size.height();
        }
        m_centres = placeColumns(m_graph, m_widths, columnGap);
        for (int vertex = 0; vertex < std::ssize(m_centres); ++vertex)
            m_centres[vertex] = std::round(m_centres[vertex]);
        for (int vertex = 0; vertex < std::ssize(m_centres); ++vertex)
            placePorts(vertex);

        m_scene.boxRects.resize(m_graph.boxCount);
        m_scene.layers.resize(m_graph.rows.size());
        double bottom = 0;
        for (std::size_t layer = 0; layer < m_graph.rows.size(); ++layer) {
            const double top = layer == 0 ? 0 : bottom + gapBelow(layer - 1);
            const double previousBottom = std::exchange(bottom, placeRow(layer, top));
            if (layer > 0)
                addLines(layer - 1, previousBottom, top);
        }
    }

private:
    QPointF point(double across, double along) const
    {
        return m_scene.isHorizontal ? QPointF(along, across) : QPointF(across, along);
    }

    bool isBox(int vertex) const { return vertex < m_graph.boxCount; }

    /// Spreads the lines along a box's side in the order of their other ends, with a straight one in the
    /// middle. Lines of one trunk leave from one point.
    void spread(int vertex, std::span<const int> segments, bool leaving)
    {
        std::vector<double>& ports = leaving ? m_starts : m_ends;
        const auto otherCentre = [&](int segment) {
            return m_centres[leaving ? m_graph.segments[segment].lower : m_graph.segments[segment].upper];
        };
        const auto portKey = [&](int segment) { return leaving ? m_graph.segments[segment].trunk : segment; };
        m_sorted.assign(segments.begin(), segments.end());
        std::ranges::sort(m_sorted, {}, portKey);
        m_ports.clear();
        for (const int segment : m_sorted) {
            const double offset = otherCentre(segment) - m_centres[vertex];
            if (m_ports.empty() || m_ports.back().key != portKey(segment))
                m_ports.push_back({offset, portKey(segment)});
            else if (std::abs(offset) < std::abs(m_ports.back().offset))
                m_ports.back().offset = offset;
        }
        std::ranges::sort(m_ports);
        const auto straight = std::ranges::find(m_ports, 0.0, &Port::offset);
        const double middle =
            straight != m_ports.end() ? double(straight - m_ports.begin()) : double(m_ports.size() - 1) / 2;
        const double farthest = std::max({middle, double(m_ports.size() - 1) - middle, 1.0});
        const double spacing = std::min(portSpacing, std::max(m_widths[vertex] / 2 - 8, 0.0) / farthest);
        for (std::size_t i = 0; i < m_ports.size(); ++i)
            m_ports[i].offset = (double(i) - middle) * spacing;
        std::ranges::sort(m_ports, {}, &Port::key);
        for (const int segment : segments)
            ports[segment] = m_centres[vertex] +
                             std::ranges::lower_bound(m_ports, portKey(segment), {}, &Port::key)->offset;
    }

    void placePorts(int vertex)
    {
        for (const bool leaving : {true, false}) {
            const std::span<const int> segments = leaving ? m_graph.below[vertex] : m_graph.above[vertex];
            if (segments.size() == 1)
                (leaving ? m_starts : m_ends)[segments.front()] = m_centres[vertex];
            else if (!segments.empty())
                spread(vertex, segments, leaving);
        }
    }

    /// Lines that go far sideways need more room to stay readable.
    double gapBelow(std::size_t layer) const
    {
        double sideways = 0;
        double labels = 0;
        for (const int vertex : m_graph.rows[layer]) {
            for (const int segment : m_graph.below[vertex]) {
                sideways = std::max(sideways, std::abs(m_ends[segment] - m_starts[segment]));
                if (m_scene.isHorizontal && isBox(vertex))
                    labels = std::max(
                        labels,
                        m_metrics.text.width(m_scene.diagram.trunks[m_graph.segments[segment].trunk].label));
            }
        }
        return std::round(std::max(layerGap, labels + 24) + std::min(sideways / 10, 90.0));
    }

    double placeRow(std::size_t layer, double top)
    {
        double height = 0;
        for (const int vertex : m_graph.rows[layer])
            height = std::max(height, m_heights[vertex]);
        m_scene.layers[layer].start = top;
        for (const int vertex : m_graph.rows[layer]) {
            m_tops[vertex] = isBox(vertex) ? top + std::round((height - m_heights[vertex]) / 2) : top;
            const double left = m_centres[vertex] - m_widths[vertex] / 2;
            const QRectF rect(point(left, m_tops[vertex]),
                              point(left + m_widths[vertex], m_tops[vertex] + m_heights[vertex]));
            m_scene.bounds |= rect.adjusted(-1, -1, 1, 1);
            if (isBox(vertex)) {
                m_scene.boxRects[vertex] = rect;
                m_scene.layers[layer].boxes.push_back(vertex);
            }
        }
        return top + height;
    }

    void addLines(std::size_t layer, double bottom, double nextTop)
    {
        for (const int vertex : m_graph.rows[layer]) {
            const double start = m_tops[vertex] + m_heights[vertex];
            for (const int segment : m_graph.below[vertex]) {
                const int lower = m_graph.segments[segment].lower;
                m_scene.layers[layer].lines.push_back(
                    {point(m_starts[segment], start), point(m_starts[segment], bottom),
                     point(m_ends[segment], nextTop - (isBox(lower) ? arrowRoom : 0)),
                     point(m_ends[segment], m_tops[lower]), m_graph.segments[segment].trunk,
                     isBox(lower) ? lower : -1});
            }
            if (isBox(vertex))
                addLabels(vertex, bottom, nextTop);
        }
    }

    /// Whether another line comes to the segment's target from the left (-1) or the right (1).
    bool isJoinedFrom(int side, int segment) const
    {
        const std::span<const int> arriving = m_graph.above[m_graph.segments[segment].lower];
        return std::ranges::any_of(arriving.first(std::min<std::size_t>(arriving.size(), 8)), [&](int other) {
            return side * (m_starts[other] - m_starts[segment]) > 0;
        });
    }

    /// A box's only value is labelled where it leaves, on the side that its lines leave free; several values
    /// are labelled where they arrive. A label that would cover another is left out.
    void addLabels(int box, double bottom, double nextTop)
    {
        const std::span<const int> segments = m_graph.below[box];
        const auto any = [&](const auto& test) { return std::ranges::any_of(segments, test); };
        const bool several = any(
            [&](int each) { return m_graph.segments[each].trunk != m_graph.segments[segments[0]].trunk; });
        const auto goes = [&](int side) {
            return any([&](int each) { return side * (m_ends[each] - m_starts[each]) > portSpacing; });
        };
        const bool goesRight = goes(1);
        const bool goesLeft = goes(-1);
        std::vector<Scene::Label>& labels = m_scene.layers[m_graph.layerOf[box]].labels;
        for (const int segment : segments) {
            const int trunk = m_graph.segments[segment].trunk;
            if (m_isLabelled[trunk] || m_scene.diagram.trunks[trunk].label.isEmpty())
                continue;
            const double width = std::ceil(m_metrics.text.width(m_scene.diagram.trunks[trunk].label)) + 2;
            const bool arriving = several || (goesLeft && goesRight && m_ends[segment] == m_starts[segment]);
            if (goesLeft && goesRight && !arriving &&
                any([&](int each) { return m_ends[each] == m_starts[each]; }))
                continue;
            const double across = arriving ? m_ends[segment] : m_starts[segment];
            const bool rightIsTaken = goesRight || (!goesLeft && isJoinedFrom(1, segment));
            const bool leftIsTaken = goesLeft || (!goesRight && isJoinedFrom(-1, segment));
            const bool flips = !arriving && (m_scene.isHorizontal ? leftIsTaken && !rightIsTaken
                                                                  : rightIsTaken && !leftIsTaken);
            const double leaves = m_tops[box] + m_heights[box];
            const QRectF rect =
                m_scene.isHorizontal
                    ? QRectF(arriving ? nextTop - width - 10 : leaves + 6,
                             flips ? across + 2 : across - labelHeight - 2, width, labelHeight)
                    : QRectF(flips ? across - 6 - width : across + 6,
                             arriving ? nextTop - labelHeight - 4 : bottom + 6, width, labelHeight);
            const auto recent = std::span(labels).last(std::min<std::size_t>(labels.size(), 8));
            if (std::ranges::any_of(recent,
                                    [&](const Scene::Label& other) { return other.rect.intersects(rect); }))
                continue;
            m_isLabelled[trunk] = true;
            labels.push_back({rect, trunk});
            m_scene.bounds |= rect;
        }
    }

    struct Port {
        double offset;
        int key;

        auto operator<=>(const Port&) const = default;
    };

    Scene& m_scene;
    const LayerGraph& m_graph;
    const SceneMetrics& m_metrics;
    /// By vertex.
    std::vector<double> m_widths;
    std::vector<double> m_heights;
    std::vector<double> m_centres;
    std::vector<double> m_tops;
    /// By segment, across the flow.
    std::vector<double> m_starts;
    std::vector<double> m_ends;
    std::vector<bool> m_isLabelled;
    std::vector<int> m_sorted;
    std::vector<Port> m_ports;
};

} // namespace

Scene layOut(Diagram diagram, const SceneMetrics& metrics, bool isHorizontal, const Progress& progress)
{
    const Layering layering = layerBoxes(int(diagram.boxes.size()), diagram.links);
    addStubRows(diagram, layering);
    const LayerGraph graph = orderedLayers(layering, diagram.links, progress);
    Scene scene{std::move(diagram), isHorizontal};
    SceneRouter(scene, graph, metrics).route();
    addBands(scene);
    const std::vector<LayoutLink>& links = scene.diagram.links;
    scene.incoming = {scene.boxRects.size(), links.size(), [&](int i) { return std::pair(links[i].to, i); }};
    scene.outgoing = {scene.boxRects.size(), links.size(),
                      [&](int i) { return std::pair(links[i].from, i); }};
    return scene;
}

} // namespace netloupe
