#include "tests/io/Files.h"

#include "app/edit/LocalEditSupport.h"
#include "io/Saving.h"
#include "model/analysis/CostTable.h"
#include "model/edit/RevisionFit.h"
#include "model/fit/FitVerdict.h"
#include "model/rules/Measures.h"
#include "model/rules/RuntimeRules.h"
#include "tests/support/Network.h"

#include "model/edit/ModelEditor.h"
#include <random>

using namespace netloupe;
using namespace netloupe::test;

class FitTest : public QObject {
    Q_OBJECT
    Scratch m_scratch;

    static Fit fitFor(const DocumentPtr& document, Target target)
    {
        return fitOf({document, document}, target);
    }
    static DocumentPtr chain() { return openDocument(projectFile("tests/fixtures/targets/chain.tflite")); }

    /// A chain of int8 nodes, each given as its operator's name and what else its JSON has.
    DocumentPtr int8Chain(const std::vector<std::pair<QByteArray, QByteArray>>& nodes,
                          const QByteArray& more = {}) const
    {
        const QByteArray tensor =
            R"({type:"INT8",shape:[1,8,8,1],quantization:{scale:[0.5],zero_point:[0]}},)";
        QByteArray codes;
        QByteArray operators;
        for (int i = 0; i < std::ssize(nodes); ++i) {
            const QByteArray& name = nodes[i].first;
            codes += name.toUpper() == name ? "{builtin_code:\"" + name + "\"},"
                                            : "{builtin_code:\"CUSTOM\",custom_code:\"" + name + "\"},";
            operators += formatted("{opcode_index:%1,inputs:[%1],outputs:[%2],%3},", i, i + 1,
                                   QString(nodes[i].second))
                             .toUtf8();
        }
        return m_scratch.open(
            "chain.tflite", modelFromJson("{version:3,operator_codes:[" + codes + "],subgraphs:[{tensors:[" +
                                          tensor.repeated(std::ssize(nodes) + 1) + "],inputs:[0],outputs:[" +
                                          QByteArray::number(nodes.size()) + "],operators:[" + operators +
                                          "]}]," + more + "}"));
    }

    static std::pair<QByteArray, QByteArray> maxPool(int stride)
    {
        return {
            "MAX_POOL_2D",
            formatted(
                R"(builtin_options_type:"Pool2DOptions",builtin_options:{stride_w:%1,stride_h:%1,filter_width:2,filter_height:2})",
                stride)
                .toUtf8()};
    }

private Q_SLOTS:
    /// The figures are those of a 32-bit build of TFLite Micro; the last is the least arena that it starts
    /// in.
    void plansAsTfLiteMicroDoes()
    {
        const DocumentPtr example = openDocument(projectFile("resources/example/shapes_int8.tflite"));
        for (const auto& [target, head, least] :
             {std::tuple(Target::Micro, 28672, 31971), {Target::CmsisNn, 28784, 32150}}) {
            const Fit fit = fitFor(example, target);
            QCOMPARE(fit.arena.bytes(), head);
            QVERIFY(fit.isPlanExact && fit.arenaBytes >= least && fit.arenaBytes < least + 320);
        }
    }

    void putsTheLargestFirstAndAmongEqualsTheLater()
    {
        const Fit fit = fitFor(chain(), Target::Micro);
        std::map<int, std::int64_t> offsets;
        for (const ArenaBlock& block : fit.arena.blocks)
            offsets[block.first] = block.offset;
        QCOMPARE(offsets, (std::map<int, std::int64_t>{{0, 0}, {1, 96}, {2, 64}, {3, 0}}));
        QCOMPARE(fit.tighterBytes, 96);
    }

    void aStoredPlanIsMadeForTheModelAsItIsSaved()
    {
        const DocumentPtr original = chain();
        const Revision planned =
            applyEdit({original, original}, edit::PlanMemory{"tflite-micro"}, *localEditSupport());
        QCOMPARE(fitOf(planned, Target::Micro).arena.bytes(), 96);
        const Revision cut = applyEdit(planned, edit::SetOption{"1", "fused_activation_function", "RELU6"},
                                       *localEditSupport());
        for (const Revision* revision : {&planned, &cut}) {
            const QString path = m_scratch.path(revision == &cut ? "cut.tflite" : "planned.tflite");
            saveRevision(*revision, path);
            const Fit saved = fitFor(openDocument(path), Target::Micro);
            QVERIFY(saved.hasOfflinePlan);
            QCOMPARE(saved.arena.bytes(), 96);
            QCOMPARE(saved.tighterBytes, 0);
            QCOMPARE(fitOf(*revision, Target::Micro).flashBytes, contentOf(path).size());
        }
    }

    void noPlanLetsLivingTensorsOverlap()
    {
        std::mt19937 random(3); // NOLINT(cert-msc32-c,cert-msc51-cpp)
        int tightened = 0;
        for (int trial = 0; trial < 20; ++trial) {
            Network network;
            std::vector<int> values{network.input("x")};
            for (int node = 0; node < 40; ++node)
                values.push_back(network.node("ADD", OperatorFamily::Arithmetic, toText(node),
                                              {values.back(), values[random() % values.size()]},
                                              {std::int64_t(1 + random() % 90)}));
            const Arena greedy = planArena(network.document()->models[0], {});
            const std::optional<Arena> tighter = tighterArena(greedy);
            tightened += tighter && tighter->bytes() < greedy.bytes() ? 1 : 0;
            for (const Arena& arena : {greedy, tighter.value_or(greedy)}) {
                for (const ArenaBlock& a : arena.blocks)
                    QCOMPARE(std::ranges::count_if(arena.blocks,
                                                   [&](const ArenaBlock& b) {
                                                       return a.first <= b.last && b.first <= a.last &&
                                                              a.offset < b.end() && b.offset < a.end();
                                                   }),
                             1);
            }
        }
        QVERIFY(tightened > 5);
    }

    void anAcceleratorsPlanCountsOnceAndStays()
    {
        // Both tensors lie at offset 0.
        const DocumentPtr compiled = int8Chain(
            {{"ethos-u", ""}},
            R"(buffers:[{},{data:[0,0,0,0,1,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0]}],metadata:[{name:"OfflineMemoryAllocation",buffer:1}])");
        QCOMPARE(fitFor(compiled, Target::EthosU).arena.bytes(), 64 + 16 + 16);
        QCOMPARE(costTableOf(compiled, {0, 0}, nullptr, {}).total.figures[CostTable::LiveBytes], 64);
        QVERIFY(!verdictOf(fitFor(compiled, Target::Micro), {}).runs);
        VERIFY_CONTAINS(errorOf([&] {
                            applyEdit({compiled, compiled}, edit::PlanMemory{"cmsis-nn"},
                                      *localEditSupport());
                        }),
                        "must stay");

        const DocumentPtr misfit = int8Chain(
            {{"RELU", ""}},
            R"(buffers:[{},{data:[0,0,0,0]}],metadata:[{name:"OfflineMemoryAllocation",buffer:1}])");
        VERIFY_CONTAINS(errorOf([&] { fitFor(misfit, Target::Micro); }), "OfflineMemoryAllocation");
    }

    void eachTargetPartitionsInItsOwnWay()
    {
        using enum Assignment::Elsewhere;
        const DocumentPtr model =
            int8Chain({maxPool(1), {"ABS", ""}, maxPool(4), {"TANH", ""}, {"TANH", ""}});
        const auto placesOn = [&](Target target) { return fitFor(model, target).nodes.partitions[0]; };
        QCOMPARE(placesOn(Target::Micro), (std::vector{0, 0, 0, 0, 0}));
        QCOMPARE(placesOn(Target::EthosU), (std::vector<int>{0, 0, FallsBack, 1, 1}));
        QCOMPARE(placesOn(Target::Xnnpack), (std::vector<int>{0, FallsBack, FallsBack, 1, 1}));
        QCOMPARE(placesOn(Target::EdgeTpu), (std::vector<int>{0, FallsBack, Stranded, Stranded, Stranded}));
        QCOMPARE(fitFor(model, Target::EthosU).nodes.refused.at(0).why.rule,
                 "Stride: 4, but Ethos-U takes 1 to 3.");

        const DocumentPtr custom = int8Chain({{"TANH", ""}, {"Mine", ""}, {"TANH", ""}, {"TANH", ""}});
        QCOMPARE(fitFor(custom, Target::Gpu).nodes.partitions[0],
                 (std::vector<int>{Stranded, CannotRun, 0, 0}));
    }

    /// A mistyped limit would never refuse anything.
    void everyLimitNamesAMeasureOrAnOption()
    {
        const Model model = chain()->models[0];
        const std::vector<Measure> measures = allMeasures();
        QStringList known{"name"};
        for (const Measure& measure : measures)
            known << measure.name;
        const QStringList operators = model.dialect->editor->operatorNames(model);
        for (const QString& op : operators) {
            errorOf([&] {
                for (const Attribute& option : model.dialect->editor->blankNode(model, op).attributes)
                    known << option.name;
            });
        }
        for (const Target target : allTargets) {
            const RuntimeRules& rules = model.dialect->targetRules(target);
            QVERIFY(!rules.list("source").isEmpty());
            for (const QString& op : operators) {
                const OperatorRules* row = rules.of({op});
                for (const Limit& limit : row ? row->limits : std::vector<Limit>())
                    QVERIFY2(known.contains(limit.measure), qPrintable(op + ' ' + limit.measure));
            }
        }
    }

    void sizesAreReadAsPeopleTypeThem()
    {
        for (const char* text :
             {"262144", "256K", " 256 kb ", "256KiB", "0.25M", "0x40000", "256\u00a0K", "262144 bytes"})
            QCOMPARE(parseSize(text).value_or(0), 262144);
        QVERIFY(!parseSize(" "));
        for (const char* text : {"262,144", "262.144", "1,5M", "-1", "0", "256Q", "K"})
            VERIFY_CONTAINS(errorOf([&] { parseSize(text); }), "is not a size");
    }
};

NETLOUPE_SUITE(FitTest)
#include "tst_fit.moc"
