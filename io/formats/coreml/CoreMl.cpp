#include "io/formats/coreml/CoreMl.h"

#include "io/codec/json/Json.h"
#include "io/codec/protobuf/Numbers.h"
#include "io/formats/coreml/Parts.h"
#include "model/core/Error.h"

#include <QFileInfo>
#include <array>

namespace netloupe {
namespace {

constexpr std::uint32_t firstModelKind = 200;
constexpr std::uint32_t featureInputs = 1;
constexpr std::uint32_t featureOutputs = 10;
constexpr const char* packageManifestName = "Manifest.json";

protobuf::Field kindOfModel(protobuf::Message model)
{
    protobuf::Field kind;
    forEachField(model,
                 [&](const protobuf::Field& field) { kind = field.number >= firstModelKind ? field : kind; });
    return kind;
}

/// No mark says so, but no other message has a version, a description and a field of so high a number.
bool isCoreMl(const ReadRequest& request)
{
    if (const QByteArray head = request.head(3); head.size() < 3 || head[0] != '\x08' || head[2] != '\x12')
        return false;
    try {
        const protobuf::MessageFile file(request.bytes);
        return kindOfModel(file.all()).wire == protobuf::Field::Wire::Bytes;
    } catch (const Error&) {
        return false;
    }
}

/// A file dialog cannot choose a folder, so its manifest stands for it.
FolderMatch probeMlPackage(const QString& path)
{
    const QFileInfo given(path);
    const QString root = given.fileName() == packageManifestName ? given.absolutePath() : path;
    const bool isPackage =
        QFileInfo(root + '/' + packageManifestName).isFile() && QFileInfo(root + "/Data").isDir();
    return {isPackage ? Match::Sure : Match::None, root};
}

void declareFeature(Value& value, protobuf::Message feature)
{
    using enum ElementType;
    static const std::map<std::int64_t, ElementType> arrayTypes{
        {65552, Float16}, {65568, Float32}, {65600, Float64}, {131080, Int8}, {131104, Int32}};
    const protobuf::Message type = messageIn(feature, 3);
    const protobuf::Field kind = type.empty() ? protobuf::Field() : firstField(type);
    ValueHints hints{.description = textIn(feature, 2)};
    if (kind.number >= 1 && kind.number <= 3) {
        declare(value, std::array{Int64, Float64, String}[kind.number - 1], {});
    } else if (kind.number == 4) {
        const std::int64_t colours = integerIn(kind.payload, 3);
        declare(value, UInt8,
                {1, colours == 20 || colours == 30 ? 3 : 1, integerIn(kind.payload, 2),
                 integerIn(kind.payload, 1)});
        hints.isImage = true;
        hints.isBlueFirst = colours == 30;
    } else if (const Shape shape = kind.number == 5 ? integersIn(kind.payload, 1) : Shape(); !shape.empty()) {
        const auto found = arrayTypes.find(integerIn(kind.payload, 2));
        declare(value, found == arrayTypes.end() ? Unknown : found->second, shape);
    }
    value.hints = std::make_shared<const ValueHints>(std::move(hints));
}

class MlModelReader {
public:
    MlModelReader(ViewedModel& model, FolderPtr folder) : m_model(model), m_folder(std::move(folder)) {}

    GraphLink read(protobuf::Message stored, const QString& name, ViewedGraph* outer) const
    {
        const protobuf::Field kind = kindOfModel(stored);
        const QString type = typeOf(stored);
        if (type == "mlProgram")
            return coreml::readProgram(m_model, kind.payload, m_folder, outer);
        ViewedGraph graph(m_model, name, outer);
        for (const protobuf::Message feature : featuresOf(stored, featureInputs)) {
            graph.graph().inputs.push_back(graph.define(textIn(feature, 1)));
            declareFeature(graph[graph.graph().inputs.back()], feature);
        }
        if (type.startsWith("neuralNetwork")) {
            coreml::readNetwork(m_model, graph, kind.payload);
            if (type.endsWith("Classifier"))
                addClassifier(graph, stored, kind.payload);
        } else if (type.startsWith("pipeline")) {
            const protobuf::Message pipeline = type == "pipeline" ? kind.payload : messageIn(kind.payload, 1);
            QStringList names = textsIn(pipeline, 2);
            for (const protobuf::Message stage : messagesIn(pipeline, 1))
                addAsNode(graph, stage, names.isEmpty() ? QString() : names.takeFirst());
        } else {
            addAsNode(graph, stored, {});
        }
        for (const protobuf::Message feature : featuresOf(stored, featureOutputs)) {
            graph.graph().outputs.push_back(graph.define(textIn(feature, 1)));
            declareFeature(graph[graph.graph().outputs.back()], feature);
        }
        return graph.finish();
    }

private:
    static std::vector<protobuf::Message> featuresOf(protobuf::Message stored, std::uint32_t side)
    {
        return messagesIn(messageIn(stored, 2), side);
    }

    static QString typeOf(protobuf::Message stored)
    {
        const std::uint32_t number = kindOfModel(stored).number;
        const QString type = coreml::kindNamed("@model", number);
        return type.isEmpty() ? formatted("model%1", number) : type;
    }

    /// A stage of a pipeline, or a classical model, which has no inside to draw.
    void addAsNode(ViewedGraph& graph, protobuf::Message stored, const QString& name) const
    {
        NodeDraft draft{.type = typeOf(stored), .name = name};
        for (const protobuf::Message feature : featuresOf(stored, featureInputs))
            draft.addInput(graph.define(textIn(feature, 1)), textIn(feature, 1));
        if (coreml::operatorTable().operatorNamed(draft.type).family == OperatorFamily::Control)
            draft.node.attributes.push_back(
                {"model", read(stored, name.isEmpty() ? draft.type : name, &graph)});
        else if (const protobuf::Message parameters = kindOfModel(stored).payload; !parameters.empty())
            draft.node.attributes.push_back({"parameters", parameters.range()});
        for (const protobuf::Message feature : featuresOf(stored, featureOutputs)) {
            draft.node.outputs.push_back(graph.redefine(textIn(feature, 1)));
            declareFeature(graph[draft.node.outputs.back()], feature);
        }
        graph.add(std::move(draft));
    }

    /// The label and the dictionary of scores are outputs that no layer writes.
    static void addClassifier(ViewedGraph& graph, protobuf::Message stored, protobuf::Message network)
    {
        const std::vector<Node>& nodes = graph.graph().nodes;
        const QString scores = textIn(network, 200);
        if (!graph.find(scores) && (nodes.empty() || nodes.back().outputs.empty()))
            return;
        NodeDraft draft{.type = "classify"};
        draft.addInput(graph.find(scores) ? graph.define(scores) : nodes.back().outputs[0], "scores");
        const bool areTexts = hasField(network, 100);
        draft.addInput(graph.addConstant("class_labels",
                                         listedTensor(messageIn(network, areTexts ? 100 : 101), 1,
                                                      areTexts ? ElementType::String : ElementType::Int64)),
                       "labels");
        for (const std::uint32_t predicted : {11, 12}) {
            if (const QString name = textIn(messageIn(stored, 2), predicted); !name.isEmpty())
                draft.node.outputs.push_back(graph.redefine(name));
        }
        graph.add(std::move(draft));
    }

    ViewedModel& m_model;
    FolderPtr m_folder;
};

Attributes mlModelAttributes(protobuf::Message stored)
{
    const protobuf::Message metadata = messageIn(messageIn(stored, 2), 100);
    Attributes attributes{{"specification_version", integerIn(stored, 1)},
                          {"kind", coreml::kindNamed("@model", kindOfModel(stored).number)}};
    std::uint32_t number = 0;
    for (const char* name : {"description", "version", "author", "license"}) {
        if (const QString text = textIn(metadata, ++number); !text.isEmpty())
            attributes.push_back({name, text});
    }
    for (const auto& [name, text] : mapIn(metadata, 100))
        attributes.push_back({name, text.text()});
    return attributes;
}

void readCoreMl(const ReadRequest& request, Document& document)
{
    BytesPtr bytes = request.bytes;
    FolderPtr folder = request.folder;
    if (!bytes) {
        const QJsonValue manifest =
            within(packageManifestName, [&] { return jsonIn(*folder->open(packageManifestName)); });
        const QString path =
            "Data/" +
            manifest["itemInfoEntries"][manifest["rootModelIdentifier"].toString()]["path"].toString();
        bytes = folder->open(path);
        folder = subfolder(folder, path.section('/', 0, -2));
    }
    const protobuf::MessageFile file(bytes);
    if (kindOfModel(file.all()).number == 0)
        fail(Tr::tr("The model has no graph."));
    ViewedModel model(request, document, coreml::operatorTable(), true, coreml::networkFacts);
    model.model().attributes = mlModelAttributes(file.all());
    MlModelReader(model, folder).read(file.all(), {}, nullptr);
    model.finish();
}

} // namespace

const FileFormat& coreMlFormat()
{
    static const FileFormat registered{
        .format = {.name = "coreml",
                   .description = QT_TRANSLATE_NOOP("Tr", "Core ML model"),
                   .extensions = {"mlmodel", "mlpackage"}},
        .probe = matchIf<isCoreMl>,
        .probeFolder = probeMlPackage,
        .read = readCoreMl,
    };
    return registered;
}

} // namespace netloupe
