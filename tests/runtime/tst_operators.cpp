#include "tests/support/Suite.h"

#include "io/Formats.h"
#include "runtime/Runners.h"
#include "runtime/ShapeInference.h"
#include "runtime/kernels/Kernels.h"

#include <QDataStream>
#include <QFile>
#include <QSet>

#include <cmath>
#include <random>

using namespace netloupe;
using namespace netloupe::test;

/// Runs the one-operator models that cases/generate.py stored with their inputs and expected outputs.
class OperatorTest : public QObject {
    Q_OBJECT

    struct Case {
        QString name;
        DocumentPtr document;

        const Graph& graph() const { return document->models[0].graphs[0]; }

        std::vector<Tensor> stored(const QString& prefix) const
        {
            std::vector<Tensor> tensors;
            for (const Value& value : graph().values) {
                if (value.name.startsWith(prefix))
                    tensors.push_back(value.tensor);
            }
            return tensors;
        }
    };

    std::vector<Case> m_cases;

    /// Both parts of complex numbers.
    static std::vector<double> partsOf(const Tensor& tensor)
    {
        Array array = tensor.read();
        if (array.type == ElementType::Complex64)
            array = {ElementType::Float32, {2 * array.count()}, array.bytes};
        return array.toDoubles();
    }

    /// Empty if there is none.
    static QString differenceOf(const Tensor& actual, const Tensor& expected,
                                const std::vector<Tensor>& tolerance)
    {
        if (actual.type != expected.type || actual.shape != expected.shape)
            return typeAndShapeText(actual) + ", expected " + typeAndShapeText(expected);
        const std::vector<double> got = partsOf(actual);
        const std::vector<double> wanted = partsOf(expected);
        const bool isWhole = isInteger(actual.type) || actual.type == ElementType::Bool;
        double largest = 0;
        for (const double value : wanted)
            largest = std::abs(value) < 1e30 ? std::max(largest, std::abs(value)) : largest;
        const double bound =
            (tolerance.empty() ? (isWhole ? 0 : 2e-5) : numbersOf(tolerance[0])[0]) * (isWhole ? 1 : largest);
        for (std::size_t i = 0; i < got.size(); ++i) {
            if (got[i] != wanted[i] && !(std::abs(got[i] - wanted[i]) <= bound))
                return formatted("%1 at %2, expected %3", got[i], i, wanted[i]);
        }
        return {};
    }

    static QString faultOf(const Case& each)
    {
        const auto runner = makeRunner(each.document, {.threads = 1});
        for (int run = 0;; ++run) {
            const std::vector<Tensor> expected = each.stored(formatted("expected %1 ", run));
            if (expected.empty())
                return run == 0 ? "nothing is expected" : "";
            const std::vector<Tensor> actual = runner->run(each.stored("given"), nullptr);
            for (std::size_t i = 0; i < expected.size(); ++i) {
                if (const QString difference =
                        differenceOf(actual.at(i), expected[i], each.stored("tolerance"));
                    !difference.isEmpty())
                    return formatted("run %1, output %2: %3", run, i, difference);
            }
        }
    }

    /// Changes one thing about the node or an operand, keeping only what readers guarantee.
    static void damage(Graph& graph, std::mt19937& random)
    {
        const auto below = [&](std::size_t count) { return random() % count; };
        const auto oddNumber = [&] {
            return std::array<std::int64_t, 10>{
                0, -1, 1, 2, 3, -7, 64, 100000, INT32_MAX, INT32_MIN}[below(10)];
        };
        Node& node = graph.nodes[0];
        std::vector<int>& operands = below(5) == 0 ? node.outputs : node.inputs;
        if (operands.empty())
            return;
        int& operand = operands[below(operands.size())];
        Value& value = graph.values[std::max(operand, 0)];
        Tensor tensor = value.tensor;
        std::vector<double> numbers{1};
        switch (below(10)) {
        case 0:
            below(2) == 0 ? operands.pop_back() : operands.push_back(std::max(operand, 0));
            return;
        case 1:
            operand = int(below(graph.values.size() + 1)) - 1;
            return;
        case 2:
            if (!node.attributes.empty())
                node.attributes[below(node.attributes.size())].value = oddNumber();
            return;
        case 3:
            value.tensor.quantization = {
                std::vector(below(3), std::array{0.0F, -1.0F, 1e-30F, 1e30F, 1.0F, NAN}[below(6)])};
            value.tensor.quantization.zeroPoints.assign(value.tensor.quantization.scales.size(),
                                                        below(2) == 0 ? 0 : oddNumber());
            return;
        case 4:
            tensor.type =
                std::array{ElementType::Float32, ElementType::Int8,    ElementType::UInt8,
                           ElementType::Int16,   ElementType::Int32,   ElementType::Int64,
                           ElementType::Bool,    ElementType::Float16, ElementType::Complex64}[below(9)];
            break;
        case 5:
            below(2) == 0 || tensor.shape.empty() ? tensor.shape.push_back(std::int64_t(below(3)))
                                                  : tensor.shape.pop_back();
            break;
        case 6:
        case 7:
            if (!tensor.shape.empty())
                tensor.shape[below(tensor.shape.size())] = std::int64_t(below(8));
            break;
        default:
            numbers = tensor.hasValues() && tensor.count() > 0 ? numbersOf(tensor) : numbers;
            numbers[below(numbers.size())] =
                kindOf(tensor.type) == TypeKind::Float && below(2) == 0 ? NAN : double(oddNumber());
        }
        if (tensor.hasValues()) {
            tensor.type = unpackedType(tensor.type);
            numbers.resize(tensor.count(), 1);
            tensor.source = Tensor::fromArray(Array::fromDoubles(tensor.type, tensor.shape, numbers)).source;
        }
        value.tensor = tensor;
    }

private Q_SLOTS:
    void initTestCase()
    {
        QFile file(qEnvironmentVariable("NETLOUPE_OPERATOR_CASES",
                                        projectFile("tests/runtime/cases/operators.bin")));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QDataStream models(qUncompress(file.readAll()));
        while (!models.atEnd()) {
            QByteArray bytes;
            models >> bytes;
            const DocumentPtr document = openBlob({}, {.bytes = memoryBytes(bytes)});
            const Attribute* description =
                findAttribute(document->models.at(0).attributes, QLatin1String("description"));
            QVERIFY(description);
            m_cases.push_back(
                {formatted("#%1 %2", m_cases.size(), attributeText(description->value)), document});
        }
    }

    void resultsEqualTheReference()
    {
        QStringList faults;
        for (const Case& each : m_cases) {
            QString fault;
            fault += errorOf([&] { fault = faultOf(each); });
            if (!fault.isEmpty()) {
                faults << each.name;
                qWarning("%s: %s", qPrintable(each.name), qPrintable(fault));
            }
        }
        QCOMPARE(faults.size(), 0);
    }

    void inferredShapesEqualTheReference()
    {
        std::size_t inferredCount = 0;
        for (const Case& each : m_cases) {
            const InferredShapes inferred = inferShapes(each.document->models[0]);
            QVERIFY2(inferred.problems.empty(), qPrintable(each.name));
            if (const auto& output = inferred.values[0][each.graph().outputs[0]]) {
                const Tensor expected = each.stored("expected 0 0").at(0);
                QVERIFY2(output->type == expected.type && output->shape == expected.shape,
                         qPrintable(each.name));
                ++inferredCount;
            }
        }
        // The others depend on data.
        QVERIFY(inferredCount * 100 > m_cases.size() * 98);
    }

    void everyKernelHasACase()
    {
        // tst_runner and tst_hashtables have the operators that need more than one node.
        QSet<QString> covered{"IF",
                              "WHILE",
                              "STABLEHLO_COMPOSITE",
                              "CALL_ONCE",
                              "VAR_HANDLE",
                              "READ_VARIABLE",
                              "ASSIGN_VARIABLE",
                              "HASHTABLE",
                              "HASHTABLE_IMPORT",
                              "HASHTABLE_FIND",
                              "HASHTABLE_SIZE"};
        for (const Case& each : m_cases)
            covered << each.graph().nodes[0].op->name;
        // TFLite lacks the Signal operators, so tst_signal has their cases.
        for (const interpreter::Kernel* kernel : interpreter::allKernels())
            QVERIFY2(covered.contains(kernel->name) || QByteArray(kernel->name).startsWith("Signal"),
                     kernel->name);
    }

    void aMalformedOperatorRunsOrNamesItsNode()
    {
        std::mt19937 random(1);
        const int rounds = std::max(qEnvironmentVariableIntValue("NETLOUPE_DAMAGE_ROUNDS"), 12);
        std::size_t refusals = 0;
        for (const Case& each : m_cases) {
            for (int round = 0; round < rounds; ++round) {
                const auto document = std::make_shared<Document>(*each.document);
                Graph& graph = document->models[0].graphs[0];
                // As constants, the inputs are damaged like any other operand.
                const std::vector<Tensor> inputs = each.stored("given");
                for (std::size_t i = 0; i < inputs.size(); ++i)
                    graph.values[graph.inputs[i]].tensor.source = inputs[i].source;
                graph.inputs.clear();
                graph.outputs.clear();
                for (int count = round % 3; count >= 0; --count)
                    damage(graph, random);
                const QString error = errorOf(
                    [&] { makeRunner(document, {.threads = 1, .memoryLimit = 4 << 20})->run({}, nullptr); });
                refusals += error.isEmpty() ? 0 : 1;
                QVERIFY2(error.isEmpty() || error.startsWith("Node 0 (" + graph.nodes[0].op->name) ||
                             error.contains("the limit is"),
                         qPrintable(each.name + ": " + error));
            }
        }
        QVERIFY(refusals * 2 > m_cases.size() * rounds);
    }

    void theListOfOperatorsIsCurrent()
    {
        QString table = "| Operator | Types |\n|---|---|\n";
        for (const interpreter::Kernel* kernel : interpreter::allKernels()) {
            const bool takesAny =
                kernel->types == interpreter::types::any || kernel->types == interpreter::TypeSet();
            table +=
                formatted("| %1 | %2 |\n", QString(kernel->name), takesAny ? "any" : kernel->types.text());
        }
        QFile file(projectFile("docs/operators.md"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray page = file.readAll();
        const QByteArray current = page.left(page.indexOf("| Operator |")) + table.toUtf8();
        if (qEnvironmentVariableIsSet("NETLOUPE_UPDATE_DOCS")) {
            file.close();
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(current) == current.size());
        } else {
            QVERIFY2(page == current,
                     "Run this test with NETLOUPE_UPDATE_DOCS=1 to rewrite docs/operators.md");
        }
    }
};

NETLOUPE_SUITE(OperatorTest)
#include "tst_operators.moc"
