#include "tests/io/Files.h"

#include "model/analysis/Cost.h"
#include "model/run/OutputSummary.h"

using namespace netloupe;
using namespace netloupe::test;

/// Weights that are shared, packed or generated, and what TFLite Metadata says about classes.
class StoredWeightsTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;

    /// Tensor 0 takes its indices from buffer 1, and its values from buffer 2.
    DocumentPtr compressed(const QByteArray& tensor, int bits, const QByteArray& indices,
                           const QByteArray& table) const
    {
        const QByteArray metadata = flatBufferFromJson(
            "table T { tensor:int; values:uint; bits:ubyte; } table G { all:[T]; }"
            "table M { version:int; graphs:[G]; } root_type M;",
            "{graphs: [{all: [{tensor: 0, values: 2, bits: " + QByteArray::number(bits) + "}]}]}");
        return m_scratch.open("a.tflite",
                              modelFromJson("{subgraphs: [{tensors: [{name: 'w', type: INT8, buffer: 1, " +
                                            tensor + "}]}], buffers: [{}, {data: " + indices +
                                            "}, {data: " + table + "}, {data: " + jsonBytes(metadata) +
                                            "}], metadata: [{name: 'COMPRESSION_METADATA', buffer: 3}]}"));
    }

    OutputSummary summaryWith(const QByteArray& described, const QByteArray& file,
                              const std::vector<float>& values) const
    {
        const QByteArray metadata =
            metadataFromJson("{subgraph_metadata: [{output_tensor_metadata: [{" + described + "}]}]}");
        const DocumentPtr document = m_scratch.open(
            "a.tflite",
            modelFromJson("{subgraphs: [{tensors: [{shape: [1, 3]}], inputs: [0], outputs: [0]}], buffers: "
                          "[{}, {data: " +
                          jsonBytes(metadata) + "}], metadata: [{name: 'TFLITE_METADATA', buffer: 1}]}") +
                zipOf({{"l.txt", "1 star\n3 stars\n2 stars\n"}, {"c.csv", file}}));
        return OutputReader(*document, portsOf(*document).outputs)
            .summaries({tensorOf<float>({1, 3}, values)})[0];
    }

private Q_SLOTS:
    void lookUpTablesAreDecoded()
    {
        // The indices 7, 0, 3, 2 in three bits each: 11100001 1010.
        const DocumentPtr document =
            compressed("shape: [4]", 3, "[225, 160]", "[10, 11, 12, 13, 14, 15, 16, 17]");
        QCOMPARE(problemsOf(document), "");
        QCOMPARE(describe(document, "w"), "int8[4] 17 10 13 12");
        QCOMPARE(entryOf(document, "w")->tensor.readRange(2, 2).toDoubles(), (Numbers{13, 12}));
        QCOMPARE(costOf(*document).parameters, 4);
        QCOMPARE(costOf(*document).parameterBytes, 2 + 8);
        // The indices 0 1 1 0, with a table for each position of the first axis or the last.
        const QByteArray scales =
            "shape: [2, 2], quantization: {scale: [1, 1], zero_point: [0, 0], quantized_dimension: ";
        QCOMPARE(describe(compressed(scales + "0}", 1, "[96]", "[1, 2, 3, 4]"), "w"), "int8[2,2] 1 2 4 3");
        QCOMPARE(describe(compressed(scales + "1}", 1, "[96]", "[1, 2, 3, 4]"), "w"), "int8[2,2] 1 4 2 3");
    }

    void aLookUpTableThatDoesNotFitIsAnError()
    {
        VERIFY_CONTAINS(problemsOf(compressed("shape: [9]", 1, "[0]", "[1, 2]")), "do not fit int8[9]");
        VERIFY_CONTAINS(errorOf([&] { valuesOf(compressed("shape: [1]", 2, "[192]", "[1, 2]"), "w"); }),
                        "The index 3 is past the 2 values");
    }

    void aSharedBufferCountsOnceAndBufferZeroNever()
    {
        const QByteArray graph = "{tensors: [{type: INT8, shape: [3], buffer: 1}, {type: INT8, shape: [2]}]}";
        const DocumentPtr document =
            m_scratch.open("a.tflite", modelFromJson("{subgraphs: [" + graph + ',' + graph +
                                                     "], buffers: [{data: [9, 9]}, {data: [1, 2, 3]}]}"));
        QVERIFY(!document->models[0].graphs[0].values[1].isConstant());
        QCOMPARE(costOf(document->models[0].graphs[1]).parameters, 3);
        QCOMPARE(costOf(*document).parameters, 3);
    }

    void packedAndGeneratedWeightsCountAsWhatTheyAre()
    {
        const Cost cost = costOf(*openDocument(projectFile("tests/fixtures/outputs/packed.onnx")));
        QCOMPARE(cost.parameters, 20 * 8 + 8 * 5);
        QCOMPARE(cost.parameterBytes, 8 * 2 * 8 + 8 * 5 * 4);
    }

    void scoresAreCalibratedBeforeTheyAreRanked()
    {
        const QByteArray described = "associated_files: [{name: 'l.txt', type: TENSOR_AXIS_LABELS}, {name: "
                                     "'c.csv', type: TENSOR_AXIS_SCORE_CALIBRATION}],"
                                     "process_units: [{options_type: ScoreCalibrationOptions, options: "
                                     "{score_transformation: LOG, default_score: 0.25}}]";
        // scale * sigmoid(ln x) is scale * x / (1 + x); the last score is below its least.
        const std::vector<Score> best =
            summaryWith(described, "0.5,1,0\n3,1,0\n1,1,0,0.8\n", {0.5, 0.25, 0.75}).rows.at(0);
        QCOMPARE((QStringList{best[0].label, best[1].label, best[2].label}),
                 (QStringList{"3 stars", "2 stars", "1 star"}));
        QCOMPARE(best[0].value, 0.6);
        QCOMPARE(best[1].value, 0.25);
        QCOMPARE(best[2].value, 1.0 / 6);
        VERIFY_CONTAINS(summaryWith(described, "1,1,0", {1, 2, 3}).warnings.join(' '),
                        "1 lines for 3 classes");
    }

    void valueLabelsNameTheValues()
    {
        const OutputSummary summary =
            summaryWith("associated_files: [{name: 'l.txt', type: TENSOR_VALUE_LABELS}]", "", {2, 0, 7});
        QCOMPARE(summary.names, (QStringList{"2 stars", "1 star", "class 7"}));
        QVERIFY(summary.rows.empty());
    }
};

NETLOUPE_SUITE(StoredWeightsTest)
#include "tst_weights.moc"
