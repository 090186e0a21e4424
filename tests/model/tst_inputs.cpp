#include "tests/support/Suite.h"

#include "model/input/AudioFit.h"
#include "model/input/Generated.h"
#include "model/input/InputRecipe.h"
#include "model/run/Labels.h"
#include "model/tensor/Statistics.h"

#include <numbers>

using namespace netloupe;
using namespace netloupe::test;
using Numbers = std::vector<double>;

class InputsTest : public QObject {
    Q_OBJECT

    static Value inputOf(ElementType type, Shape shape, Quantization quantization = {})
    {
        return {.key = "x", .tensor = {type, std::move(shape), std::move(quantization)}};
    }

    static InputRecipe dataOf(const Tensor& tensor, const QString& kind = {})
    {
        return {.kind = InputRecipe::Kind::Data,
                .entry = std::make_shared<const Entry>(Entry{.kind = kind, .tensor = tensor})};
    }

    /// Every pixel is (255, 51, 0).
    static InputRecipe orange(std::int64_t height, std::int64_t width)
    {
        std::vector<std::uint8_t> pixels;
        for (std::int64_t i = 0; i < height * width; ++i)
            pixels.insert(pixels.end(), {255, 51, 0});
        return dataOf(tensorOf({height, width, 3}, pixels), "image");
    }

    static Tensor firstItem(const Value& input, const InputRecipe& recipe)
    {
        Symbols symbols;
        return prepareInput(input, recipe, symbols).items->item(0);
    }

    static QString labelsOf(const QByteArray& text, std::int64_t classes)
    {
        const Labels labels = readLabels(*memoryBytes(text), classes);
        QStringList parts;
        for (const auto& [index, name] : labels.names)
            parts << toText(index) + '=' + name;
        return parts.join('|') + (labels.warning.isEmpty() ? "" : " warned");
    }

private Q_SLOTS:
    void imagesAreNormalisedPerChannel()
    {
        InputRecipe recipe = orange(5, 7);
        const Value nhwc = inputOf(ElementType::Float32, {1, 2, 2, 3});
        QCOMPARE(firstItem(nhwc, recipe).readRange(0, 3).toDoubles(), (Numbers{1, 0.2F, 0}));
        recipe.image = {.mean = {55, 1, 10}, .deviation = {100, 25, 5}, .bgr = true};
        QCOMPARE(numbersOf(firstItem(inputOf(ElementType::Float32, {1, 3, 2, 2}), recipe)),
                 (Numbers{-2, -2, -2, -2, 2, 2, 2, 2, 2, 2, 2, 2}));
        recipe.image = {.range = ImageOptions::Range::ZeroTo255};
        // 0.299 * 255 + 0.587 * 51
        QCOMPARE(numbersOf(firstItem(inputOf(ElementType::Float32, {1, 2, 2, 1}), recipe)), Numbers(4, 106));
    }

    void imagesAreQuantisedAsTheInputNeeds()
    {
        InputRecipe recipe = orange(2, 2);
        Value input = inputOf(ElementType::Int8, {1, 2, 2, 3}, {{0.01F}, {-10}});
        const auto pixel = [&] { return firstItem(input, recipe).readRange(0, 3).toDoubles(); };
        QCOMPARE(pixel(), (Numbers{127, -77, -128}));
        input.hints = std::make_shared<ValueHints>(ValueHints{.mean = {127.5}, .deviation = {127.5}});
        QCOMPARE(pixel(), (Numbers{90, -70, -110}));
        recipe.image.range = ImageOptions::Range::Raw;
        QCOMPARE(pixel(), (Numbers{-1, 51, 0}));
    }

    void letterboxAddsBarsAndCropKeepsTheCentre()
    {
        const auto grey = [](const Shape& shape, const std::vector<std::uint8_t>& pixels,
                             ImageOptions::Resize resize, std::int64_t side) {
            InputRecipe recipe = dataOf(tensorOf(shape, pixels), "image");
            recipe.image.resize = resize;
            return numbersOf(firstItem(inputOf(ElementType::UInt8, {1, side, side, 1}), recipe));
        };
        const std::vector<std::uint8_t> wide{1, 2, 3, 4, 5, 6, 7, 8};
        QCOMPARE(grey({2, 4, 1}, wide, ImageOptions::Resize::Crop, 2), (Numbers{2, 3, 6, 7}));
        QCOMPARE(grey({2, 4, 1}, wide, ImageOptions::Resize::Letterbox, 4),
                 (Numbers{0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 0, 0, 0}));
    }

    void wrongTypesAndShapesAreNamed()
    {
        const Value input = inputOf(ElementType::Int8, {1, 2}, {{0.5}, {1}});
        InputRecipe recipe = dataOf(tensorOf<float>({2}, {1, -2}));
        VERIFY_CONTAINS(errorOf([&] { firstItem(input, recipe); }),
                        "Wrong type: the data is float32[2], but the input is int8[1,2]");
        recipe.convert = true;
        QCOMPARE(numbersOf(firstItem(input, recipe)), (Numbers{3, -3}));
        QCOMPARE(firstItem(input, recipe).shape, (Shape{1, 2}));

        recipe = dataOf(tensorOf<std::int8_t>({3, 2}, {1, 2, 3, 4, 5, 6}));
        VERIFY_CONTAINS(errorOf([&] { firstItem(input, recipe); }), "first axis as a feed");
        recipe.spec = parseSpec("N,2");
        QCOMPARE(firstItem(input, recipe).shape, (Shape{3, 2}));
        VERIFY_CONTAINS(errorOf([&] { firstItem(input, orange(2, 2)); }), "An image does not fit");
    }

    void dataSizesTheMadeUpInputs()
    {
        const std::vector<Port> ports(2, {.value = inputOf(ElementType::Int32, {1})});
        std::vector<InputRecipe> recipes{{.kind = InputRecipe::Kind::Zeros, .spec = parseSpec("2*S")},
                                         dataOf(tensorOf<std::int32_t>({3}, {1, 2, 3}))};
        recipes[1].spec = parseSpec("S");
        QCOMPARE(prepareInputs(ports, recipes, {})[0].items->item(0).shape, Shape{6});
        VERIFY_CONTAINS(errorOf([&] { prepareInputs(ports, recipes, {{"S", 4}}); }), "Wrong shape");
    }

    void typedValuesFillOrList()
    {
        const Value input = inputOf(ElementType::UInt8, {2, 2}, {{0.5}, {10}});
        const auto typed = [&](const QString& text, bool real) {
            InputRecipe recipe{.convert = real};
            recipe.setTypedValues(text, input);
            return numbersOf(firstItem(input, recipe));
        };
        QCOMPARE(typed("[[1, 2], [3; 4]]", false), (Numbers{1, 2, 3, 4}));
        QCOMPARE(typed("1.5", true), Numbers(4, 13));
        QCOMPARE(typed("2,2,u8=9,8,7,6", true), (Numbers{9, 8, 7, 6}));
        VERIFY_CONTAINS(errorOf([&] { typed("1 2 3", false); }), "There are 3 values");
    }

    void madeUpValuesAreSeededAndInRange()
    {
        const Tensor input{ElementType::Int8, {4000}, {{1}, {-3}}};
        QCOMPARE(numbersOf(zerosLike(input)), Numbers(4000, -3));
        QCOMPARE(numbersOf(randomLike(input, 5)), numbersOf(randomLike(input, 5)));
        QVERIFY(numbersOf(randomLike(input, 5)) != numbersOf(randomLike(input, 6)));
        QCOMPARE(statisticsOf(randomLike(input, 5)).min, -128.0);
        QCOMPARE(statisticsOf(randomLike(input, 5)).max, 127.0);
        QVERIFY(std::abs(statisticsOf(randomLike({ElementType::Float32, {4000}}, 0)).mean - 0.5) < 0.02);
    }

    void soundsAreMixedWindowedAndResampled()
    {
        const FeedPtr windows = fittedSound(tensorOf<float>({3, 2}, {0, 1, -1, -1, 0.25, 0.25}), 8000,
                                            inputOf(ElementType::Int16, {1, 2}), 0, 0)
                                    .items;
        QCOMPARE(numbersOf(stacked(windows)), (Numbers{16384, -32768, 8192, 0}));

        const auto tone = [](double seconds) { return std::sin(2 * std::numbers::pi * 440 * seconds); };
        std::vector<float> samples(4410);
        for (std::size_t i = 0; i < samples.size(); ++i)
            samples[i] = float(tone(double(i) / 44100));
        const Value input = inputOf(ElementType::Float32, {400});
        const Numbers second =
            numbersOf(fittedSound(tensorOf({4410, 1}, samples), 44100, input, 16000, 0).items->item(1));
        for (int i = 0; i < 400; ++i)
            QVERIFY(std::abs(second[i] - tone((400 + i) / 16000.0)) < 2e-3);
    }

    void labelsReadAsPeopleSaveThem()
    {
        for (const char* text :
             {"cat\ndog, big\n", "\uFEFFcat\r\ndog, big", "cat\r\rdog, big\r\r", "0 cat\n1 dog, big",
              "0,cat\n1,\"dog, big\"\n", "Pets\n\nid;name\n0;cat;;\n1;dog, big;;\n;;\n",
              "1: cat\n2: dog, big\n", "1\tdog, big\n0\tcat"})
            QCOMPARE(labelsOf(text, 2), "0=cat|1=dog, big");
        QCOMPARE(labelsOf(QByteArray("\xFF\xFE"
                                     "a\0\n\0b\0",
                                     8),
                          2),
                 "0=a|1=b");
        QCOMPARE(labelsOf("```\n0.0,a\n---,---\n1E+00,b\n```", 2), "0=a|1=b");
        VERIFY_CONTAINS(errorOf([] { labelsOf("0 a\n1 b\nc\n3 d", 4); }), "Line 3");
        QCOMPARE(labelsOf("20 km/h\n50 km/h", 2), "0=20 km/h|1=50 km/h");
        QCOMPARE(labelsOf("0\n1\n", 2), "0=0|1=1");
        QCOMPARE(labelsOf("\ncat\ndog\n", 3), "0=|1=cat|2=dog");
        QCOMPARE(labelsOf("Pets\ncat\ndog", 2), "0=Pets|1=cat|2=dog warned");
    }

    void labelsComeFromTheRightColumn()
    {
        for (const char* text : {"index,mid,display_name\n0,/m/1,cat\n1,/m/2,\"dog, big\"\n",
                                 "Pets\n\nName;ID;Count\ndog, big;2;7\ncat;1;7\n",
                                 "label\tname\tcolour\n0\tcat\tred\n1\tdog, big\t\n",
                                 "synset,class\nn01,cat\nn02,\"dog, big\"\n", "\"dog, big\",1\ncat,0\n",
                                 "id,name\n0,cat\n1,dog, big\n"})
            QCOMPARE(labelsOf(text, 2), "0=cat|1=dog, big");
        QCOMPARE(labelsOf("0,name\n1,class\n", 2), "0=name|1=class");
        QCOMPARE(labelsOf("tench, Tinca tinca\ngoldfish, Carassius\n", 2),
                 "0=tench, Tinca tinca|1=goldfish, Carassius");
    }

    void topScoresAreRealValuesWithTiesToTheLowerIndex()
    {
        const auto scores =
            topScores(tensorOf<std::uint8_t>({1, 4}, {4, 9, 2, 9}, {{0.5}, {1}}), 3, {{{1, "b"}, {3, "d"}}});
        QCOMPARE((Shape{scores[0].index, scores[1].index, scores[2].index}), (Shape{1, 3, 0}));
        QCOMPARE(scores[0].value, 4.0);
        QCOMPARE(scores[1].label, "d");
    }
};

NETLOUPE_SUITE(InputsTest)
#include "tst_inputs.moc"
