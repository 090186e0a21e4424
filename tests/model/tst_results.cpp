#include "model/results/Anchors.h"
#include "model/results/Annotations.h"

#include "tests/support/Suite.h"

using namespace netloupe;
using namespace netloupe::test;

/// Expected values are worked out by hand, for pictures of 64 by 64 pixels unless they say otherwise.
class ResultsTest : public QObject {
    Q_OBJECT

    using Rows = std::map<std::int64_t, std::vector<float>>;

    static Tensor table(std::int64_t rows, std::int64_t columns, const Rows& given, float otherwise = 0,
                        bool isTransposed = false)
    {
        std::vector<float> values(rows * columns, otherwise);
        for (const auto& [row, numbers] : given) {
            for (std::int64_t column = 0; column < std::ssize(numbers); ++column)
                values[isTransposed ? column * rows + row : row * columns + column] = numbers[column];
        }
        return tensorOf(isTransposed ? Shape{1, columns, rows} : Shape{1, rows, columns}, values);
    }

    static std::vector<Annotation> annotated(const std::vector<Tensor>& outputs,
                                             const ResultChoices& choices = {}, int side = 64)
    {
        return annotationsOf(
            {.size = {side, side}, .keys = QStringList(std::ssize(outputs), "y"), .outputs = outputs},
            choices);
    }

    /// Each as class, score, and corners in pixels.
    static QString boxesOf(const std::vector<Tensor>& outputs, const ResultChoices& choices = {},
                           int side = 64)
    {
        QStringList boxes;
        for (const Annotation& annotation : annotated(outputs, choices, side)) {
            for (const Detection& found : annotation.detections)
                boxes << QString::asprintf("%d %.2f %.0f,%.0f %.0f,%.0f", int(found.label.value_or(-1)),
                                           found.score.value_or(-1), found.rect.left() * side,
                                           found.rect.top() * side, found.rect.right() * side,
                                           found.rect.bottom() * side);
        }
        return boxes.join("; ");
    }

private Q_SLOTS:
    void anchorsAreKnownByTheirNumber()
    {
        QCOMPARE(blazeAnchors({128, 128}, 896).size(), 896U);
        QCOMPARE(blazeAnchors({192, 192}, 2304).size(), 2304U);
        QCOMPARE(blazeAnchors({224, 224}, 2254).size(), 2254U);
        QCOMPARE(ssdAnchors({300, 300}, 1917).size(), 1917U);
        QCOMPARE(yoloCells({640, 640}, 8400).size(), 8400U);
        QVERIFY(blazeAnchors({128, 128}, 897).empty() && yoloCells({640, 640}, 8000).empty());
    }

    void blazeBoxesLieAroundTheirAnchors()
    {
        // 8 by 8 cells of 2, then 4 by 4 of 6. Rows 18 and 19 are the cell around (12, 12), and 134 that
        // around (24, 8).
        const Tensor boxes =
            table(224, 6, {{18, {2, 0, 8, 4, 1, 1}}, {19, {2, 0, 8, 6}}, {134, {0, 0, 4, 4}}});
        const Tensor scores = table(224, 1, {{18, {3}}, {19, {2}}, {134, {0}}}, -9);
        QCOMPARE(boxesOf({scores, boxes}), "0 0.95 10,10 18,14; 0 0.50 22,6 26,10");
        QCOMPARE(boxesOf({scores, boxes}, {.threshold = 0.6, .overlap = 0.9}),
                 "0 0.95 10,10 18,14; 0 0.88 10,9 18,15");
        QCOMPARE(annotated({scores, boxes})[0].detections[0].points,
                 (std::vector<QPointF>{{13. / 64, 13. / 64}}));
    }

    void ssdBoxesScaleTheirAnchorsAndSkipTheBackground()
    {
        // The last anchor is a square of sqrt(0.95) in the middle: 292.4 pixels, here halved in height and
        // moved right.
        const Tensor boxes = table(1917, 4, {{1916, {0, 1, -3.4657F, 0}}});
        QCOMPARE(boxesOf({boxes, table(1917, 3, {{0, {0.9F, 0, 0}}, {1916, {0.9F, 0.1F, 0.7F}}})}, {}, 300),
                 "1 0.70 33,77 325,223");
    }

    void yoloIsReadInEachLayout()
    {
        // 64 + 16 + 4 cells.
        const Rows pixels{{3, {20, 30, 10, 20, 0.1F, 0.8F}},
                          {4, {21, 30, 10, 20, 0.1F, 0.7F}},
                          {5, {21, 30, 10, 20, 0.6F, 0}}};
        const QString expected = "1 0.80 15,20 25,40; 0 0.60 16,20 26,40";
        QCOMPARE(boxesOf({table(84, 6, pixels, 0, true)}), expected);
        QCOMPARE(boxesOf({table(84, 6, pixels)}), expected);
        QCOMPARE(boxesOf({table(84, 6, {{3, {0.5F, 0.5F, 0.25F, 0.5F, 0.9F, 0}}}, 0, true)}),
                 "0 0.90 24,16 40,48");
        QCOMPARE(
            boxesOf({table(252, 7,
                           {{9, {20, 30, 10, 20, 0.5F, 0.1F, 0.9F}}, {10, {50, 50, 4, 4, 0.3F, 0.9F, 0}}})}),
            "1 0.45 15,20 25,40");
        // YOLOX: cell (1, 1) of stride 8, and sizes as logarithms.
        QCOMPARE(boxesOf({table(84, 6, {{9, {0.5F, 0.5F, 0.6931F, -0.6931F, 1, 0.9F}}})}),
                 "0 0.90 4,10 20,14");
    }

    void chosenBoxesAreOnlyThresholded()
    {
        const Tensor boxes = table(2, 4, {{0, {0.25F, 0, 0.5F, 1}}, {1, {0.25F, 0, 0.5F, 1}}});
        QCOMPARE(boxesOf({boxes, tensorOf<float>({1, 2}, {7, 7}), tensorOf<float>({1, 2}, {0.9F, 0.5F})}),
                 "7 0.90 0,16 64,32; 7 0.50 0,16 64,32");
        QCOMPARE(boxesOf({table(3, 6, {{0, {8, 16, 24, 32, 0.9F, 2}}})}), "2 0.90 8,16 24,32");
    }

    void offsetsFromUnknownAnchorsAreNotDrawn()
    {
        const Tensor scores = table(5, 2, {{0, {0.1F, 0.8F}}});
        QCOMPARE(boxesOf({table(5, 4, {{0, {0.25F, 0, 0.5F, 1}}}), scores}), "1 0.80 0,16 64,32");
        QVERIFY(annotated({table(5, 4, {{0, {0.25F, 0, -0.5F, 1}}}), scores})
                    .at(0)
                    .assumption.contains("not corners"));
    }

    void aMaskHasTheBestClassOfEachCell()
    {
        std::vector<float> logits(std::size_t(2) * 8 * 8, -1);
        std::fill_n(logits.begin() + 64, 16, 1.F);
        const Annotation mask = annotationsOf({.size = {64, 64},
                                               .keys = {"y"},
                                               .outputs = {tensorOf({1, 2, 8, 8}, logits)},
                                               .putsChannelsFirst = true},
                                              {})
                                    .at(0);
        QCOMPARE(mask.mask[15] * 10 + mask.mask[16], 10);
        QCOMPARE(mask.shares.at(1).value, 0.25);
    }

    void theUserOverrulesWhatAnOutputIs()
    {
        const Tensor depth = tensorOf({1, 8, 8, 1}, std::vector<float>(64, 3));
        QVERIFY(annotated({depth}).empty());
        QCOMPARE(annotated({depth}, {.kinds = {{"y", ResultKind::Mask}}}).at(0).shares.at(0).index, 1);
        QVERIFY(annotated({table(84, 6, {})}, {.kinds = {{"y", ResultKind::Numbers}}}).empty());
    }

    void aPoseJoinsThePointsThatAreSure()
    {
        // The left shoulder, elbow and wrist, as y, x and score.
        const Annotation pose =
            annotated(
                {table(17, 3,
                       {{5, {0.25F, 0.5F, 0.9F}}, {7, {0.5F, 0.75F, 0.8F}}, {9, {0.75F, 0.75F, 0.1F}}})})
                .at(0);
        QCOMPARE(pose.detections.size(), 2U);
        QCOMPARE(pose.bones, (std::vector<QLineF>{{0.5, 0.25, 0.75, 0.5}}));
    }
};

NETLOUPE_SUITE(ResultsTest)
#include "tst_results.moc"
