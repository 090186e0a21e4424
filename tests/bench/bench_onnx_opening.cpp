// Opens an ONNX model with 1.5 GB of inline weights, and the same graph with tiny ones. Needs 1.5 GB in the
// temporary folder (TMPDIR).

#include "io/Formats.h"
#include "io/codec/protobuf/Protobuf.h"
#include "io/formats/onnx/Fields.h"
#include "model/core/Error.h"
#include "tests/bench/Timing.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QTemporaryDir>

using namespace netloupe;
using namespace netloupe::onnx;
using protobuf::MessageWriter;

namespace {

constexpr int layerCount = 360;

void addNode(MessageWriter& graph, const QString& op, const QStringList& inputs, const QString& output)
{
    MessageWriter node;
    for (const QString& input : inputs)
        node.addText(NodeField::Input, input);
    node.addText(NodeField::Output, output);
    node.addText(NodeField::Operator, op);
    graph.addMessage(GraphField::Node, node);
}

void addFloats(MessageWriter& graph, const QString& name, const Shape& shape, const BytesPtr& values)
{
    MessageWriter tensor;
    for (const std::int64_t size : shape)
        tensor.addInteger(TensorField::Dims, size);
    tensor.addInteger(TensorField::Type, 1);
    tensor.addText(TensorField::Name, name);
    tensor.addBytes(TensorField::Raw, values);
    graph.addMessage(GraphField::Initializer, tensor);
}

void writeDenseLayers(const QString& path, std::int64_t width)
{
    const BytesPtr weights = memoryBytes(QByteArray(4 * width * width, 1));
    const auto name = [](const char* kind, int layer) { return kind + QString::number(layer); };
    MessageWriter graph;
    for (int i = 0; i < layerCount; ++i) {
        addNode(graph, "MatMul", {name("x", i), name("weights", i)}, name("product", i));
        addNode(graph, "Add", {name("product", i), name("bias", i)}, name("sum", i));
        addNode(graph, "Relu", {name("sum", i)}, name("x", i + 1));
        addFloats(graph, name("weights", i), {width, width}, weights);
        addFloats(graph, name("bias", i), {width}, byteRange(weights, 0, 4 * width));
    }
    for (const auto& [field, layer] : {std::pair{GraphField::Input, 0}, {GraphField::Output, layerCount}}) {
        MessageWriter port;
        port.addText(ValueInfoField::Name, name("x", layer));
        graph.addMessage(field, port);
    }
    MessageWriter opset;
    opset.addInteger(PairField::Value, 17);
    MessageWriter model;
    model.addInteger(ModelField::IrVersion, 8);
    model.addMessage(ModelField::Graph, graph);
    model.addMessage(ModelField::Opset, opset);
    writeBytes(path, *model.bytes());
}

double millisecondsToOpen(const QString& path)
{
    QElapsedTimer timer;
    timer.start();
    if (std::ssize(openDocument(path)->models.at(0).graphs.at(0).nodes) != 3L * layerCount)
        fail("%1 does not hold %2 layers.", path, layerCount);
    return double(timer.nsecsElapsed()) / 1e6;
}

bool measureOpening()
{
    const QTemporaryDir folder;
    const QString tiny = folder.filePath("tiny.onnx");
    const QString large = folder.filePath("large.onnx");
    writeDenseLayers(tiny, 2);
    writeDenseLayers(large, 1024);

    std::vector<double> tinyTimes;
    std::vector<double> largeTimes;
    for (int round = 0; round < 21; ++round) {
        tinyTimes.push_back(millisecondsToOpen(tiny));
        largeTimes.push_back(millisecondsToOpen(large));
    }
    const double ratio = bench::medianOf(largeTimes) / bench::medianOf(tinyTimes);
    std::printf("tiny weights %.2f ms, %.2f GB of weights %.2f ms: %.2f times (target: at most 2)\n",
                bench::medianOf(tinyTimes), double(QFileInfo(large).size()) / 1e9,
                bench::medianOf(largeTimes), ratio);
    return ratio <= 2;
}

} // namespace

int main()
{
    return bench::exitStatusOf(measureOpening);
}
