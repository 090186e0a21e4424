#include "tests/runtime/RunnableNetwork.h"

#include <cmath>

using namespace netloupe;
using namespace netloupe::test;

/// Quantised operators whose output scale is far from what their inputs need, against the real function.
class ExtremeScaleTest : public QObject {
    Q_OBJECT

    struct Operation {
        QString name;
        /// `x` is a column of six values; `k` is a constant 0.5, and `w` the same as a layer's only weight.
        QStringList inputs;
        double (*real)(double);
        Attributes options;
    };

    static std::vector<Operation> operations()
    {
        const auto half = [](double x) { return x / 2; };
        const auto same = [](double x) { return x; };
        const auto leaky = [](double x) { return x < 0 ? x / 2 : x; };
        const Attributes window{option("stride_w", 1), option("stride_h", 1), option("depth_multiplier", 1)};
        return {
            {"ADD", {"x", "k"}, [](double x) { return x + 0.5; }},
            {"SUB", {"x", "k"}, [](double x) { return x - 0.5; }},
            {"MUL", {"x", "k"}, half},
            {"DIV", {"x", "k"}, [](double x) { return x * 2; }},
            {"SQUARED_DIFFERENCE", {"x", "k"}, [](double x) { return (x - 0.5) * (x - 0.5); }},
            {"PRELU", {"x", "k"}, leaky},
            {"LEAKY_RELU", {"x"}, leaky, {{"alpha", 0.5}}},
            {"RELU", {"x"}, [](double x) { return std::max(x, 0.0); }},
            {"RELU6", {"x"}, [](double x) { return std::clamp(x, 0.0, 6.0); }},
            {"HARD_SWISH", {"x"}, [](double x) { return x * std::clamp(x + 3, 0.0, 6.0) / 6; }},
            {"ABS", {"x"}, [](double x) { return std::abs(x); }},
            {"EXP", {"x"}, [](double x) { return std::exp(x); }},
            {"QUANTIZE", {"x"}, same},
            {"CONCATENATION", {"x"}, same},
            {"SUM", {"x", "axis"}, same},
            {"MEAN", {"x", "axis"}, same},
            {"REDUCE_PROD", {"x", "axis"}, same},
            {"FULLY_CONNECTED", {"x", "matrix"}, half},
            {"BATCH_MATMUL", {"x", "matrix"}, half},
            {"CONV_2D", {"x", "w"}, half, window},
            {"DEPTHWISE_CONV_2D", {"x", "w"}, half, window},
            {"TRANSPOSE_CONV", {"shape", "w", "x"}, half, window},
        };
    }

    static Tensor storedAt(ElementType type, const Shape& shape, std::vector<double> reals,
                           const Quantization& scale)
    {
        for (double& value : reals)
            value = value / scale.scales[0] + double(scale.zeroPoints[0]);
        return Tensor::fromArray(Array::fromDoubles(type, shape, reals), scale);
    }

    /// Empty if there is none.
    static QString faultOf(const Operation& operation, ElementType type, float scale)
    {
        const std::vector<double> reals{-2, -0.5, 0, 0.5, 1.5, 3};
        const std::int64_t zero = type == ElementType::UInt8 ? 130 : type == ElementType::Int8 ? 2 : 0;
        const Quantization from{{type == ElementType::Int16 ? 0x1p-13F : 0x1p-5F}, {zero}};
        const ElementType weights = type == ElementType::Int16 ? ElementType::Int8 : type;
        const Quantization ofWeights{{0x1p-7F}, {type == ElementType::UInt8 ? 128 : 0}};
        const Tensor input = storedAt(type, {1, 1, 6, 1}, reals, from);
        RunnableNetwork net;
        net.input("x", input.shape, type, from)
            .constant("k", storedAt(type, {1}, {0.5}, from))
            .constant("w", storedAt(weights, {1, 1, 1, 1}, {0.5}, ofWeights))
            .constant("matrix", operation.name == "BATCH_MATMUL"
                                    ? storedAt(type, {1, 1}, {0.5}, from)
                                    : storedAt(weights, {1, 1}, {0.5}, ofWeights))
            .constant("axis", ints({1}, {3}))
            .constant("shape", ints({4}, {1, 1, 6, 1}))
            .value("y", type, {{scale}, {zero}})
            .node(operation.name, operation.inputs, {"y"}, operation.options)
            .outputs({"y"});
        const std::vector<double> got = numbersOf(net.run({input})[0]);
        const IntegerRange range = integerRange(type);
        for (std::size_t i = 0; i < reals.size(); ++i) {
            const double wanted = std::clamp(std::round(operation.real(reals[i]) / scale) + double(zero),
                                             double(range.lowest), double(range.highest));
            if (std::abs(got.at(i) - wanted) > 1)
                return formatted("%1 instead of %2 for %3", got[i], wanted, reals[i]);
        }
        return {};
    }

private Q_SLOTS:
    void whatIsPastTheRangeSaturates()
    {
        QStringList faults;
        for (const Operation& operation : operations()) {
            for (const ElementType type : {ElementType::Int8, ElementType::UInt8, ElementType::Int16}) {
                if (operation.name == "BATCH_MATMUL" && type == ElementType::UInt8)
                    continue;
                for (const float scale : {1e-7F, 1e-12F, 0x1p-40F, 3e-35F, 1e-42F, 1e30F}) {
                    QString fault;
                    fault += errorOf([&] { fault = faultOf(operation, type, scale); });
                    if (!fault.isEmpty())
                        faults << formatted("%1 %2 at %3: %4", operation.name, type, scale, fault);
                }
            }
        }
        for (const QString& fault : faults)
            qWarning("%s", qPrintable(fault));
        QCOMPARE(faults.size(), 0);
    }

    void tinyScalesKeepTheirRatios()
    {
        const Quantization tiny{{1e-25F}, {0}};
        const Tensor x = tensorOf<std::int8_t>({3}, {-4, 1, 3}, tiny);
        RunnableNetwork net;
        net.input("x", {3}, ElementType::Int8, tiny)
            .constant("k", tensorOf<std::int8_t>({1}, {100}, {{1e-21F}, {0}}))
            .constant("two", tensorOf<std::int8_t>({1}, {2}, tiny))
            .value("product", ElementType::Int8, {{0x1p-140F}, {0}})
            .value("less", ElementType::Bool)
            .node("MUL", {"x", "k"}, {"product"})
            .node("LESS", {"x", "two"}, {"less"})
            .outputs({"product", "less"});
        const std::vector<Tensor> outputs = net.run({tensorOf<std::int8_t>({3}, {-127, 1, 100}, tiny)});
        // 100 * 1e-46 / 2^-140 is 0.01394.
        QCOMPARE(numbersOf(outputs[0]), (std::vector<double>{-2, 0, 1}));
        QCOMPARE(numbersOf(net.run({x})[1]), (std::vector<double>{1, 1, 0}));
    }
};

NETLOUPE_SUITE(ExtremeScaleTest)
#include "tst_scales.moc"
