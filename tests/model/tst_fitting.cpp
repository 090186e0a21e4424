#include "tests/support/Suite.h"

#include "model/input/AudioFit.h"
#include "model/input/ImageAxes.h"
#include "model/input/InputRecipe.h"
#include "model/input/Resampling.h"
#include "model/run/Carry.h"

#include <numbers>

using namespace netloupe;
using namespace netloupe::test;
using Numbers = std::vector<double>;

class FittingTest : public QObject {
    Q_OBJECT

    /// `?,3,height,8`
    static Value inputOf(const QString& dimensions, ElementType type = ElementType::Float32,
                         Quantization scales = {})
    {
        Value input{.name = "x", .key = "x", .tensor = {type, {}, std::move(scales)}};
        for (const QString& word : dimensions.split(',')) {
            input.tensor.shape.push_back(std::max(word.toInt(), 1));
            input.openDimensions << (word.toInt() > 0 ? QString() : word);
        }
        return input;
    }

    static InputRecipe dataOf(const Tensor& tensor, const QString& kind = {})
    {
        return {.kind = InputRecipe::Kind::Data,
                .entry = std::make_shared<const Entry>(Entry{.kind = kind, .tensor = tensor})};
    }

    static Tensor zeros(const Shape& shape, ElementType type = ElementType::Float32)
    {
        return Tensor::fromArray(Array::zeros(type, shape));
    }

    static PreparedInput prepared(const Value& input, const InputRecipe& recipe)
    {
        Symbols symbols;
        return prepareInput(input, recipe, symbols);
    }

    static QString said(const Assumptions& assumptions)
    {
        QStringList texts;
        for (const Assumption& assumption : assumptions)
            texts << assumption.text;
        return texts.join(' ');
    }

    static QString ruleText(const Value& input, const InputPath& path = {})
    {
        const PixelRule rule = pixelRuleOf(input, path);
        return rule.rangeText() + (rule.isGuess ? "?" : "");
    }

private Q_SLOTS:
    void tensorsSizeTheOpenAxes()
    {
        const auto shapeFor = [](const char* input, const Shape& data) {
            return prepared(inputOf(input), dataOf(zeros(data))).items->item(0).shape;
        };
        QCOMPARE(shapeFor("?,?", {100}), (Shape{1, 100}));
        QCOMPARE(shapeFor("?,1", {100}), (Shape{100, 1}));
        QCOMPARE(shapeFor("?,?,?,1", {5, 7}), (Shape{1, 5, 7, 1}));
        QCOMPARE(shapeFor("?,?,?", {100, 1}), (Shape{1, 100, 1}));
        VERIFY_CONTAINS(errorOf([&] { shapeFor("?,3", {3, 4}); }), "Wrong shape");
    }

    void tablesKeepTheirRows()
    {
        const auto table = [](const char* input, const Shape& data) {
            InputRecipe recipe = dataOf(zeros(data, ElementType::Float64));
            recipe.isUntyped = true;
            return prepared(inputOf(input), recipe);
        };
        QCOMPARE(said(table("N,3", {5, 3}).assumptions), "");
        QCOMPARE(table("N,2,3", {5, 6}).items->item(0).shape, (Shape{5, 2, 3}));
        VERIFY_CONTAINS(said(table("2,3", {6}).assumptions), "taken as [2,3]");
        VERIFY_CONTAINS(errorOf([&] { table("2,3", {3, 2}); }), "swapped");
        VERIFY_CONTAINS(errorOf([&] { table("N,3", {3, 4}); }), "swapped");
        VERIFY_CONTAINS(errorOf([&] { table("N,3", {6, 4}); }), "not broken up");
        VERIFY_CONTAINS(errorOf([&] { table("N,3", {1, 6}); }), "not broken up");
        VERIFY_CONTAINS(errorOf([&] { table("1,6", {2, 3}); }), "not broken up");
    }

    void aHopCutsATensorIntoWholeWindows()
    {
        InputRecipe recipe = dataOf(tensorOf<float>({6}, {0, 1, 2, 3, 4, 5}));
        recipe.hop = 2;
        QCOMPARE(numbersOf(stacked(prepared(inputOf("1,3"), recipe).items)), (Numbers{0, 1, 2, 2, 3, 4}));
    }

    void picturesSizeTheOpenAxes()
    {
        const auto shapeFor = [](const char* input, const ImageEvidence& evidence = {}) {
            const std::optional<SizedImage> sized = sizedForImage(inputOf(input), {10, 40, 4}, evidence);
            return sized ? sized->shape : Shape();
        };
        QCOMPARE(shapeFor("1,32,?,3"), (Shape{1, 32, 128, 3}));
        QCOMPARE(shapeFor("?,1,?,20"), (Shape{1, 1, 5, 20}));
        QCOMPARE(shapeFor("N,channels,H,W"), (Shape{1, 3, 10, 40}));
        QCOMPARE(shapeFor("?,?,?,?"), (Shape{1, 10, 40, 3}));
        QCOMPARE(shapeFor("?,?,?,?", {.channels = 1, .channelsFirst = true}), (Shape{1, 1, 10, 40}));
        QCOMPARE(shapeFor("?,?,8,8"), (Shape{1, 3, 8, 8}));
        QCOMPARE(shapeFor("N,28,28"), (Shape{1, 28, 28}));
        QCOMPARE(shapeFor("N,784"), Shape());
    }

    void deepPicturesKeepTheirLevels()
    {
        InputRecipe deep =
            dataOf(tensorOf<std::uint16_t>({2, 4, 1}, {0, 1, 2, 3, 4, 13107, 65534, 65535}), "image");
        QCOMPARE(numbersOf(prepared(inputOf("2,4", ElementType::UInt16), deep).items->item(0)),
                 numbersOf(deep.entry->tensor));
        QCOMPARE(numbersOf(prepared(inputOf("2,4", ElementType::UInt8), deep).items->item(0)),
                 (Numbers{0, 0, 0, 0, 0, 51, 255, 255}));
        deep.image.range = ImageOptions::Range::ZeroToOne;
        QCOMPARE(numbersOf(prepared(inputOf("2,4"), deep).items->item(0))[1], float(1.0 / 65535));

        // Pillow's bilinear resize of these floats to 2 x 2.
        const InputRecipe floats = dataOf(tensorOf<float>({2, 4, 1}, {0, 7, 14, 21, -7, -7, 0, 0}), "image");
        const PreparedInput halved = prepared(inputOf("2,2"), floats);
        QCOMPARE(numbersOf(halved.items->item(0)), (Numbers{5, 16, -6, -1}));
        VERIFY_CONTAINS(said(halved.assumptions), "taken as they are");
    }

    void alphaIsNeverLostInSilence()
    {
        InputRecipe ink = dataOf(tensorOf<std::uint8_t>({2, 2, 2}, {0, 255, 0, 0, 0, 51, 0, 0}), "image");
        const Value input = inputOf("2,2", ElementType::UInt8);
        QCOMPARE(numbersOf(prepared(input, ink).items->item(0)), (Numbers{0, 255, 204, 255}));
        VERIFY_CONTAINS(said(prepared(input, ink).assumptions), "laid on white");
        ink.image.alpha = ImageOptions::Alpha::Drop;
        QCOMPARE(numbersOf(prepared(input, ink).items->item(0)), Numbers(4, 0));
        QCOMPARE(said(prepared(input, ink).assumptions), "");
        QCOMPARE(numbersOf(prepared(inputOf("2,2,4", ElementType::UInt8), ink).items->item(0))[11], 51);
    }

    void laterItemsTellWhatTheyAdd()
    {
        const FeedPtr pictures =
            feedOf(3, [](std::int64_t item) { return zeros({4, item == 0 ? 4 : 9, 1}, ElementType::UInt8); });
        QStringList told;
        const InputRecipe recipe{
            .kind = InputRecipe::Kind::Data,
            .entry = std::make_shared<const Entry>(
                Entry{.name = "set", .kind = "image", .tensor = stacked(pictures), .feed = pictures}),
            .tell = [&](const Assumption& assumption) { told << assumption.text; }};
        stacked(prepared(inputOf("4,4"), recipe).items).read();
        QCOMPARE(told, QStringList{"item 1 of set: The picture is stretched to the input's proportions."});
    }

    void quantisationShowsThePixelRange()
    {
        const auto int8 = [](float scale, int zero) {
            return inputOf("1,8,8,3", ElementType::Int8, {{scale}, {zero}});
        };
        QCOMPARE(ruleText(int8(1, -128)), "0..255");
        QCOMPARE(ruleText(int8(1.0F / 255, -128)), "0..1");
        QCOMPARE(ruleText(int8(2.0F / 255, -1)), "-1..1");
        QCOMPARE(ruleText(int8(0.018658F, -14)), "ImageNet's mean and deviation");
        QCOMPARE(ruleText(int8(1.0F / 127, 0)), "-1..1?");
        QCOMPARE(ruleText(int8(0.1F, -28)), "-10..15.5?");
        QCOMPARE(ruleText(inputOf("1,8,8,3"), {.firstQuantized = int8(1, -128).tensor}), "0..255");
        QCOMPARE(ruleText(inputOf("1,8,8,3")), "0..1?");
    }

    void theFirstNodesShowThePixelRange()
    {
        const Value input = inputOf("1,8,8,3");
        QCOMPARE(ruleText(input, {.gain = 1 / 127.5, .offset = -1}), "0..255");
        QCOMPARE(ruleText(input, {.offset = -114.8}), "0..255");
        QCOMPARE(ruleText(input, {.gain = 1 / 0.226, .offset = -0.449 / 0.226}), "0..1");
        QCOMPARE(ruleText(input, {.gain = 0.5, .offset = 0.5}), "-1..1");
        QCOMPARE(ruleText(input, {.gain = 17}), "0..1?");
    }

    void biasesThatCancelTheMeanPixelSuggestTheRange()
    {
        const auto trainedOn = [](double mean, double deviation) {
            InputPath path;
            for (int i = 0; i < 16; ++i) {
                const double sum = std::sin(i) / deviation;
                path.filters.push_back({sum, 1 / deviation, -mean * sum + 0.05 * std::cos(5 * i)});
            }
            return ruleText(inputOf("1,8,8,3"), path);
        };
        QCOMPARE(trainedOn(0, 1), "0..1?");
        QCOMPARE(trainedOn(115, 60), "0..255?");
        QCOMPARE(trainedOn(0.45, 0.25), "0..1?");
        QCOMPARE(trainedOn(-0.2, 0.5), "-1..1?");
    }

    void soundsKeepTheirChannelsWhereTheInputHasThem()
    {
        const Tensor stereo = tensorOf<float>({3, 2}, {1, 2, 3, 4, 5, 6});
        const auto fitted = [&](const Value& input) { return fittedSound(stereo, 8000, input, 8000, 0); };
        QCOMPARE(numbersOf(fitted(inputOf("?,2")).items->item(0)), (Numbers{1, 2, 3, 4, 5, 6}));
        QCOMPARE(numbersOf(fitted(inputOf("1,2,?")).items->item(0)), (Numbers{1, 3, 5, 2, 4, 6}));
        QCOMPARE(fitted(inputOf("?,?,?")).items->item(0).shape, (Shape{1, 2, 3}));
        QCOMPARE(said(fitted(inputOf("?,?,?")).assumptions), "");
        QCOMPARE(numbersOf(fitted(inputOf("?,?")).items->item(0)), (Numbers{1.5, 3.5, 5.5}));
        VERIFY_CONTAINS(said(fitted(inputOf("?,?")).assumptions), "mixed to one");
        Value flat = inputOf("1,4");
        flat.attributes = {{"sound_channels", std::int64_t(2)}};
        QCOMPARE(numbersOf(stacked(fitted(flat).items)), (Numbers{1, 2, 3, 4, 5, 6, 0, 0}));
        VERIFY_CONTAINS(errorOf([&] { fitted(inputOf("1,80,?")); }), "features");
        VERIFY_CONTAINS(errorOf([&] { fitted(inputOf("1,4,?")); }), "has 2 channels");
        VERIFY_CONTAINS(said(fittedSound(stereo, 8000, flat, 0, 0).assumptions), "own 8000 Hz");
    }

    void resampledBlocksJoinWithoutASeam()
    {
        const auto tone = [](double seconds) { return std::sin(2 * std::numbers::pi * 440 * seconds); };
        for (const auto& [from, to] : {std::pair(44100, 16000), {8000, 22050}, {48001, 16000}}) {
            std::vector<float> samples(std::size_t(5) * from);
            for (std::size_t i = 0; i < samples.size(); ++i)
                samples[i] = float(tone(double(i) / from));
            const Numbers result =
                numbersOf(resampled(tensorOf({std::ssize(samples), 1}, samples), from, to));
            QCOMPARE(std::ssize(result), 5 * to);
            double worst = 0;
            for (int i = 500; i < 5 * to - 500; ++i)
                worst = std::max(worst, std::abs(result[i] - tone(double(i) / to)));
            QVERIFY2(worst < 1e-4, qPrintable(toText(worst)));
        }
    }

    void stateIsProposedByNameAndThenByShape()
    {
        const auto portsNamed = [](const QStringList& descriptions) {
            std::vector<Port> ports;
            for (const QString& description : descriptions) {
                ports.push_back({.value = inputOf(description.section(' ', 1))});
                ports.back().value.name = description.section(' ', 0, 0);
            }
            return ports;
        };
        const Ports ports{
            portsNamed(
                {"input 1,9", "c0 1,4", "h0 1,4", "past_key_values.0.key 1,P,2", "input_3 7", "state 5"}),
            portsNamed({"output 1,1", "hn 1,4", "cn 1,4", "present.0.key 1,T,2", "stack 7", "stateN 6"})};
        QStringList found;
        for (const CarryProposal& proposal : proposedCarries(ports))
            found << toText(proposal.output) + (proposal.isByName ? "!" : "");
        QCOMPARE(found.join(' '), "-1 2! 1! 3! 4 -1");
        QCOMPARE(proposedCarries({portsNamed({"x 4", "s 1"}), portsNamed({"y 1", "next 1"})})[1].output, 1);
    }

    void carriedStateIsRequantised()
    {
        const Value input = inputOf("2", ElementType::Int8, {{0.5}, {1}});
        CarriedState state({{0, 0}}, {{.value = input}});
        state.takeFrom(std::vector{tensorOf<std::int8_t>({1, 2}, {3, -4}, {{2}, {0}})});
        std::vector<Tensor> inputs{input.tensor};
        state.giveTo(inputs);
        QCOMPARE(numbersOf(inputs[0]), (Numbers{13, -15}));
    }
};

NETLOUPE_SUITE(FittingTest)
#include "tst_fitting.moc"
