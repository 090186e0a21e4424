#include "io/formats/onnx/Onnx.h"

#include "io/formats/onnx/GeneratedShapes.h"
#include "io/formats/onnx/GraphReader.h"
#include "io/formats/onnx/OnnxEdits.h"
#include "io/formats/onnx/OnnxSaving.h"
#include "io/formats/onnx/RunnableOpset.h"
#include "io/formats/onnx/ValueTypes.h"
#include "model/core/Error.h"
#include "model/graph/ScaleOperands.h"
#include "model/graph/Scopes.h"

#include <QDir>

#include <cmath>

namespace netloupe {
namespace {

using onnx::ModelField;
using onnx::PairField;
using protobuf::Message;

/// ONNX has no mark, but no other message has these three fields in these types.
bool isOnnxModel(const ReadRequest& request)
{
    if (!request.head(1).startsWith(char(ModelField::IrVersion << 3)))
        return false;
    try {
        const protobuf::MessageFile file(request.bytes);
        protobuf::textIn(file.all(), ModelField::ProducerName);
        return protobuf::integerIn(file.all(), ModelField::IrVersion) > 0 &&
               !protobuf::messageIn(file.all(), ModelField::Graph).empty();
    } catch (const Error&) {
        return false;
    }
}

onnx::Opsets opsetsIn(Message message, std::uint32_t number, onnx::Opsets opsets = {})
{
    for (const Message opset : protobuf::messagesIn(message, number)) {
        const QString domain = protobuf::textIn(opset, PairField::Key);
        opsets[domain == onnx::standardDomain ? QString() : domain] =
            protobuf::integerIn(opset, PairField::Value);
    }
    // Files older than opsets follow the first.
    opsets.emplace(QString(), 1);
    return opsets;
}

Attributes modelAttributesOf(Message proto)
{
    Attributes attributes;
    const auto addText = [&](const char* name, const QString& text) {
        if (!text.isEmpty())
            attributes.push_back({name, text});
    };
    addText("description", protobuf::textIn(proto, ModelField::Doc));
    addText("producer", (protobuf::textIn(proto, ModelField::ProducerName) + ' ' +
                         protobuf::textIn(proto, ModelField::ProducerVersion))
                            .trimmed());
    addText("domain", protobuf::textIn(proto, ModelField::Domain));
    addText("graph_description",
            protobuf::textIn(protobuf::messageIn(proto, ModelField::Graph), onnx::GraphField::Doc));
    if (const std::int64_t version = protobuf::integerIn(proto, ModelField::Version))
        attributes.push_back({"model_version", version});
    attributes.push_back({onnx::irVersionAttribute, protobuf::integerIn(proto, ModelField::IrVersion)});
    Attributes opsets;
    for (const auto& [domain, version] : opsetsIn(proto, ModelField::Opset))
        opsets.push_back({domain.isEmpty() ? onnx::standardDomain : domain, version});
    attributes.push_back({onnx::opsetsAttribute, opsets});
    return attributes;
}

void readGraphs(Message proto, onnx::ModelContext& context)
{
    const std::vector<Message> graphs = protobuf::messagesIn(proto, ModelField::Graph);
    if (graphs.size() != 1)
        fail(Tr::tr("An ONNX model has one main graph, but this file has %1."), graphs.size());
    const std::vector<Message> functions = protobuf::messagesIn(proto, ModelField::Function);
    context.model.graphs.resize(1 + functions.size());
    for (int i = 0; i < std::ssize(functions); ++i) {
        const auto text = [&](std::uint32_t number) { return protobuf::textIn(functions[i], number); };
        context
            .functions[onnx::functionKey(text(onnx::FunctionField::Domain), text(onnx::FunctionField::Name),
                                         text(onnx::FunctionField::Overload))] = 1 + i;
    }
    const onnx::Opsets opsets = context.opsets = opsetsIn(proto, ModelField::Opset);
    onnx::readGraph(context, 0, graphs[0]);
    for (int i = 0; i < std::ssize(functions); ++i) {
        if (const onnx::Opsets own = opsetsIn(functions[i], onnx::FunctionField::Opset, opsets);
            own != context.opsets) {
            context.opsets = own;
            context.operators.clear();
        }
        onnx::readFunction(context, 1 + i, functions[i]);
    }
}

/// ONNX's metadata for images says how a model's picture is to be given.
void applyImageMetadata(const std::map<QString, QString>& metadata, Graph& graph)
{
    const auto setting = [&](const char* key) {
        return metadata.contains(key) ? metadata.at(key) : QString();
    };
    const QString range = setting("image.nominalpixelrange");
    const QString pixels = setting("image.bitmappixelformat");
    if ((range.isEmpty() && pixels.isEmpty()) || graph.inputs.size() != 1)
        return;
    ValueHints hints{.isImage = true, .isBlueFirst = pixels.startsWith("bgr")};
    hints.mean = {range == "normalized_1_1" ? 127.5 : 0};
    hints.deviation = {range == "normalized_1_1" ? 127.5 : range == "normalized_0_1" ? 255 : 1};
    graph.values[graph.inputs[0]].hints = std::make_shared<const ValueHints>(std::move(hints));
}

/// The property does not say which input takes the sound, so it holds for all.
void applySampleRate(const QString& property, Graph& graph)
{
    const double rate = property.toDouble();
    if (std::isnan(rate) || rate < 1 || rate > 1e9)
        return;
    for (const int input : graph.inputs) {
        auto& hints = graph.values[input].hints;
        ValueHints withRate = hints ? *hints : ValueHints();
        withRate.sampleRate = int(rate);
        hints = std::make_shared<const ValueHints>(std::move(withRate));
    }
}

void readMetadata(Message proto, Document& document)
{
    Entries blobs;
    UniqueKeys keys;
    std::map<QString, QString> imageSettings;
    for (const Message pair : protobuf::messagesIn(proto, ModelField::Metadata)) {
        const QString key = protobuf::textIn(pair, PairField::Key);
        const Message value = protobuf::messageIn(pair, PairField::Value);
        const QString start = value.part(0, std::min<std::int64_t>(value.size(), 1000)).text();
        blobs.push_back(sharedEntry({.name = key,
                                     .key = keys.take(key),
                                     .kind = "metadata",
                                     .attributes = {{"text", start}},
                                     .bytes = value.range()}));
        imageSettings[key.toLower()] = start.toLower();
    }
    if (!blobs.empty())
        document.entries.push_back(groupEntry(Tr::tr("Metadata"), blobs));
    applyImageMetadata(imageSettings, document.models[0].graphs[0]);
    for (const char* key : {"sampling_rate", "sample_rate"})
        applySampleRate(imageSettings[key], document.models[0].graphs[0]);
}

/// ONNX's and tract's test cases lie beside their model.
QString testCaseBeside(const QString& modelPath)
{
    const QDir folder = QFileInfo(modelPath).dir();
    for (const char* name : {"test_data_set_0", "io.npz"}) {
        if (const QFileInfo found(folder, name); found.exists() && !found.isSymLink())
            return found.filePath();
    }
    return {};
}

void readOnnx(const ReadRequest& request, Document& document)
{
    if (!std::in_range<std::int32_t>(request.bytes->size()))
        fail(
            Tr::tr(
                "An ONNX file holds less than 2 GiB, but this one has %1. Larger models need external data."),
            bytesText(request.bytes->size()));
    static const Dialect dialect{.putsChannelsFirst = true,
                                 .engine = Dialect::Engine::OnnxRuntime,
                                 .joinsValuesByName = true,
                                 .hasSymbolicDimensions = true,
                                 .rules = onnxRules,
                                 .editor = &onnxEditor(),
                                 .encode = onnx::encodeForRuntime};
    const protobuf::MessageFile file(request.bytes);
    Model& model = document.models.emplace_back(Model{.name = request.fileName, .dialect = &dialect});
    onnx::ModelContext context{model, onnx::TensorReader(request.folder), document.problems,
                               request.progress};
    readGraphs(file.all(), context);
    model.attributes = modelAttributesOf(file.all());
    readMetadata(file.all(), document);
    onnx::declareGeneratedShapes(model);
    updateOuterValues(model);
    adoptScaleOperands(model);
    assignKeys(model);
    if (request.folder)
        document.testCasePath = testCaseBeside(document.path);
}

} // namespace

const FileFormat& onnxFormat()
{
    static const FileFormat registered{
        .format = {.name = "onnx",
                   .description = QT_TRANSLATE_NOOP("Tr", "ONNX model"),
                   .extensions = {"onnx"},
                   .traits = Format::Editable | Format::TextProperties | Format::ExternalData},
        .probe = matchIf<isOnnxModel>,
        .read = readOnnx,
        .losses = onnxLosses,
        .save = saveOnnx,
    };
    return registered;
}

} // namespace netloupe
