#include "tests/support/Suite.h"

#include "model/layout/Scene.h"

#include <random>

using namespace netloupe;

class LayoutTest : public QObject {
    Q_OBJECT

    static SceneMetrics evenMetrics()
    {
        SceneMetrics metrics;
        metrics.title.advances.fill(7);
        metrics.text.advances.fill(6);
        return metrics;
    }

    /// Each box makes one value.
    static Diagram diagramWith(int boxes, const std::vector<std::pair<int, int>>& links)
    {
        Diagram diagram;
        for (int box = 0; box < boxes; ++box) {
            diagram.boxes.push_back({.title = QString(1 + box % 13, 'x'),
                                     .place = {0, 0, box},
                                     .rows = std::vector<Diagram::Row>(box % 3)});
            diagram.trunks.push_back({{0, 0, -1, box}, "1×8", "value"});
        }
        for (const auto& [from, to] : links)
            diagram.links.push_back({from, to, from});
        return diagram;
    }

    static Diagram randomDiagram(std::mt19937& random)
    {
        const int boxes = 2 + int(random() % 70);
        const int reach = 1 + int(random() % 20);
        std::vector<std::pair<int, int>> links;
        for (int to = 1; to < boxes; ++to) {
            for (auto count = random() % 4; count > 0; --count)
                links.emplace_back(to - 1 - int(random() % std::min(to, reach)), to);
        }
        return diagramWith(boxes, links);
    }

    static int crossingsOf(const Scene& scene)
    {
        int crossings = 0;
        for (const Scene::Layer& layer : scene.layers) {
            for (const Scene::Line& a : layer.lines) {
                for (const Scene::Line& b : layer.lines)
                    crossings += a.start.x() < b.start.x() && a.end.x() > b.end.x() ? 1 : 0;
            }
        }
        return crossings;
    }

private Q_SLOTS:
    void randomGraphsAreDrawnCleanly()
    {
        std::mt19937 random(7);
        for (int round = 0; round < 150; ++round) {
            const Diagram diagram = randomDiagram(random);
            const bool horizontal = round % 3 == 0;
            const Scene scene = layOut(diagram, evenMetrics(), horizontal);
            QCOMPARE(layOut(diagram, evenMetrics(), horizontal).boxRects, scene.boxRects);
            for (const LayoutLink& link : diagram.links) {
                const QRectF& from = scene.boxRects[link.from];
                const QRectF& to = scene.boxRects[link.to];
                QVERIFY(horizontal ? from.right() < to.left() : from.bottom() < to.top());
            }
            for (const QRectF& box : scene.boxRects) {
                QVERIFY(scene.bounds.contains(box));
                QCOMPARE(std::ranges::count_if(scene.boxRects,
                                               [&](const QRectF& other) { return other.intersects(box); }),
                         1);
                const QRectF inside = box.adjusted(1, 1, -1, -1);
                for (const Scene::Layer& layer : scene.layers) {
                    for (const Scene::Line& line : layer.lines) {
                        // Each of a line's three pieces stays within the rectangle of its ends.
                        for (const QRectF& piece :
                             {QRectF(line.start, line.bendStart), QRectF(line.bendStart, line.bendEnd),
                              QRectF(line.bendEnd, line.end)})
                            QVERIFY(!piece.normalized().adjusted(-0.1, -0.1, 0.1, 0.1).intersects(inside));
                    }
                }
            }
        }
    }

    void residualBlocksHaveAStraightSpineAndNoCrossing()
    {
        std::vector<std::pair<int, int>> links;
        for (int box = 0; box < 30; ++box) {
            links.emplace_back(box, box + 1);
            if (box % 3 == 0)
                links.emplace_back(box, box + 3);
        }
        const Scene scene = layOut(diagramWith(31, links), evenMetrics(), false);
        for (const QRectF& box : scene.boxRects)
            QCOMPARE(box.center().x(), 0.0);
        QCOMPARE(crossingsOf(scene), 0);
    }

    void aTangledOrderIsUntangled()
    {
        // A zigzag between two rows, numbered so that the given order crosses itself.
        const Scene scene = layOut(diagramWith(8, {{0, 6}, {2, 6}, {2, 4}, {1, 4}, {1, 7}, {3, 7}, {3, 5}}),
                                   evenMetrics(), false);
        QCOMPARE(crossingsOf(scene), 0);
    }

    void farUsesOfOneValueBecomeStubs()
    {
        constexpr int length = 4000;
        std::vector<std::pair<int, int>> links;
        for (int box = 1; box < length; ++box) {
            links.emplace_back(box, box + 1);
            links.emplace_back(0, box);
        }
        const Scene scene = layOut(diagramWith(length + 1, links), evenMetrics(), false);
        std::size_t lines = 0;
        for (const Scene::Layer& layer : scene.layers)
            lines += layer.lines.size();
        QVERIFY(lines < length + 100);
        QCOMPARE(scene.diagram.boxes[3000].rows.front().place, (Place{0, 0, -1, 0}));
    }

    void cyclesAndEmptyGraphsAreDrawn()
    {
        QVERIFY(layOut({}, evenMetrics(), false).layers.empty());
        const Scene scene = layOut(diagramWith(3, {{0, 1}, {1, 2}, {2, 0}, {1, 1}}), evenMetrics(), false);
        QCOMPARE(scene.layers.size(), 3U);
        QCOMPARE(scene.diagram.boxes[0].rows.front().place, (Place{0, 0, -1, 2}));
    }

    void picksBoxesAndLines()
    {
        const Scene scene = layOut(diagramWith(2, {{0, 1}}), evenMetrics(), false);
        const QPointF between(2, (scene.boxRects[0].bottom() + scene.boxRects[1].top()) / 2);
        QCOMPARE(scene.placeOf(scene.partAt(scene.boxRects[0].center(), 5)), (Place{0, 0, 0}));
        QCOMPARE(scene.placeOf(scene.partAt(between, 5)), (Place{0, 0, -1, 0}));
        QVERIFY(!scene.partAt(between - QPointF(40, 0), 5).exists());
    }
};

NETLOUPE_SUITE(LayoutTest)
#include "tst_layout.moc"
