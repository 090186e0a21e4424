#include "io/formats/openvino/OpenVino.h"

#include "io/core/StoredTensor.h"
#include "io/core/ViewedGraph.h"
#include "io/formats/openvino/Xml.h"
#include "io/formats/openvino/operators.tsv.h"
#include "model/core/Error.h"

#include <QRegularExpression>

namespace netloupe {
namespace {

using openvino::Element;

bool isOpenVino(const ReadRequest& request)
{
    static const QRegularExpression start(R"(^\W*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)*<[nN]et\s)",
                                          QRegularExpression::DotMatchesEverythingOption);
    return request.head(8).contains('<') && start.match(QString::fromUtf8(request.head(4096))).hasMatch();
}

/// Ports say `FP32` and constants `f32`.
ElementType irTypeNamed(const QString& name)
{
    using enum ElementType;
    static const std::map<QString, ElementType> types{
        {"f16", Float16},       {"f32", Float32},       {"f64", Float64},
        {"bf16", BFloat16},     {"i4", Int4},           {"i8", Int8},
        {"i16", Int16},         {"i32", Int32},         {"i64", Int64},
        {"u4", UInt4},          {"u8", UInt8},          {"u16", UInt16},
        {"u32", UInt32},        {"u64", UInt64},        {"bool", Bool},
        {"boolean", Bool},      {"string", String},     {"f8e4m3", Float8E4M3FN},
        {"f8e5m2", Float8E5M2}, {"f8e8m0", Float8E8M0}, {"f4e2m1", Float4E2M1}};
    const auto found = types.find(name.toLower().replace("fp", "f"));
    return found == types.end() ? Unknown : found->second;
}

Shape sizesOfPort(const Element& port)
{
    Shape shape;
    for (const Element& size : port.children) {
        bool isFixed = false;
        if (const std::int64_t number = size.text.toLongLong(&isFixed); size.name == "dim")
            shape.push_back(isFixed ? number : -1);
    }
    return shape;
}

Attributes irAttributesOf(const Element& element)
{
    Attributes attributes;
    for (const auto& [name, text] : element.attributes)
        attributes.push_back({name, attributeOfText(text)});
    for (const Element& child : element.children) {
        const QString name = child["name"].isEmpty() ? child.name : child["name"];
        attributes.push_back(
            {name, child["value"].isNull() ? AttributeValue(irAttributesOf(child)) : child["value"]});
    }
    return attributes;
}

class IrReader {
public:
    IrReader(ViewedModel& model, const std::function<BytesPtr()>& weights, const QString& name,
             ViewedGraph* outer)
        : m_model(model), m_weights(weights), m_graph(model, name, outer)
    {
    }

    GraphLink read(const Element& net)
    {
        for (const Element& edge : net.child("edges").children)
            m_sources[edge["to-layer"] + ':' + edge["to-port"]] =
                edge["from-layer"] + ':' + edge["from-port"];
        for (const Element& layer : net.child("layers").children)
            within(layer["name"], [&] { declareResults(layer); });
        for (const Element& layer : net.child("layers").children)
            readLayer(layer);
        if (m_graph.graph().outputs.empty())
            m_graph.exposeLooseEnds();
        return m_graph.finish();
    }

private:
    Tensor tensorAt(const Element& place, const QString& typeName,
                    const std::function<Shape(std::int64_t)>& shapeFor) const
    {
        const ElementType type = irTypeNamed(typeName);
        if (!isNumeric(type))
            fail(Tr::tr("The type \"%1\" is not supported."), typeName);
        const BytesPtr bytes =
            byteRange(m_weights(), place["offset"].toLongLong(), place["size"].toLongLong());
        return storedTensor(type, shapeFor(bytes->size() * 8 / storedSize(type, 8)), bytes);
    }

    void declareResults(const Element& layer)
    {
        const std::vector<Element>& ports = layer.child("output").children;
        for (const Element& port : ports) {
            const bool isNamedByPort = ports.size() > 1 && !port["names"].isEmpty();
            const int index = m_graph.redefine(isNamedByPort      ? port["names"].section(',', 0, 0)
                                               : ports.size() > 1 ? layer["name"] + ':' + port["id"]
                                                                  : layer["name"]);
            const QString precision = port["precision"].isEmpty() ? layer["precision"] : port["precision"];
            m_values[layer["id"] + ':' + port["id"]] = index;
            declare(m_graph[index], irTypeNamed(precision), sizesOfPort(port));
            if (layer["type"] != "Const")
                continue;
            const Element& data = layer.child("data");
            const bool isEarly = data["element_type"].isEmpty();
            m_graph[index].tensor = m_model.weights(layer["name"], [&] {
                return tensorAt(isEarly ? layer.child("blobs").child("custom") : data,
                                isEarly ? precision : data["element_type"],
                                [&](std::int64_t) { return sizesOfPort(port); });
            });
        }
    }

    /// Before IR 10 a layer holds its weights, and does not say their shape.
    Shape shapeOfBlob(const NodeDraft& draft, const QString& role, std::int64_t count)
    {
        const Attributes& options = draft.node.attributes;
        Shape kernel = numbersOf(options, "kernel");
        for (const char* size : {"kernel-y", "kernel-x"})
            std::ranges::copy(numbersOf(options, size), std::back_inserter(kernel));
        const Shape result =
            draft.node.outputs.empty() ? Shape() : m_graph[draft.node.outputs[0]].tensor.shape;
        if (role != "weights" || result.size() < 2 ||
            (draft.type != "Convolution" && draft.type != "FullyConnected"))
            return {count};
        Shape shape{draft.type == "Convolution" ? result[1] : result.back(), 1};
        shape.insert(shape.end(), kernel.begin(), kernel.end());
        shape[1] = count / std::max<std::int64_t>(elementCount(shape), 1);
        return elementCount(shape) == count ? shape : Shape{count};
    }

    void addBlobs(const Element& layer, NodeDraft& draft)
    {
        for (const Element& blob : layer.child("blobs").children) {
            const QString name = draft.name + '/' + blob.name;
            const Tensor tensor = m_model.weights(name, [&] {
                return tensorAt(blob, blob["precision"].isEmpty() ? layer["precision"] : blob["precision"],
                                [&](std::int64_t count) { return shapeOfBlob(draft, blob.name, count); });
            });
            draft.addInput(m_graph.addConstant(name, tensor), blob.name);
        }
    }

    void readLayer(const Element& layer)
    {
        NodeDraft draft{.type = layer["type"],
                        .name = layer["name"],
                        .node = {.attributes = irAttributesOf(layer.child("data"))}};
        for (const Element& port : layer.child("input").children)
            draft.addInput(m_values.value(m_sources.value(layer["id"] + ':' + port["id"]), noValue));
        for (const Element& port : layer.child("output").children)
            draft.node.outputs.push_back(m_values[layer["id"] + ':' + port["id"]]);
        Graph& graph = m_graph.graph();
        if (draft.type == "Parameter" || draft.type == "Input") {
            std::ranges::copy(draft.node.outputs, std::back_inserter(graph.inputs));
        } else if (draft.type == "Result") {
            std::ranges::remove_copy(draft.node.inputs, std::back_inserter(graph.outputs), noValue);
        } else if (draft.type != "Const") {
            addBlobs(layer, draft);
            for (const Element& part : layer.children) {
                if (part.name.endsWith("body"))
                    draft.node.attributes.push_back(
                        {part.name,
                         IrReader(m_model, m_weights, draft.name + '/' + part.name, &m_graph).read(part)});
                else if (part.name.endsWith("port_map") || part.name == "back_edges")
                    draft.node.attributes.push_back({part.name, irAttributesOf(part), true});
            }
            draft.node.attributes.push_back({"version", layer["version"], true});
            m_graph.add(std::move(draft));
        }
    }

    ViewedModel& m_model;
    const std::function<BytesPtr()>& m_weights;
    ViewedGraph m_graph;
    /// Both by `LAYER:PORT`.
    QHash<QString, QString> m_sources;
    QHash<QString, int> m_values;
};

void readOpenVino(const ReadRequest& request, Document& document)
{
    static const OperatorTable operators(embedded::openvino_operators_tsv);
    const Element net = openvino::readXml(*request.bytes, request.progress);
    if (net.child("layers").children.empty())
        fail(Tr::tr("The model has no graph."));
    const std::function<BytesPtr()> weights = [&, bytes = BytesPtr()]() mutable {
        const QString name = request.stem() + ".bin";
        if (!request.folder)
            fail(Tr::tr("Its values are in \"%1\", which a model inside another file cannot reach."), name);
        return bytes = bytes ? bytes : request.folder->open(name);
    };
    ViewedModel model(request, document, operators, true);
    model.model().attributes = irAttributesOf(net.child("rt_info"));
    model.model().attributes.push_back({"ir_version", attributeOfText(net["version"])});
    IrReader(model, weights, net["name"], nullptr).read(net);
    model.finish();
}

} // namespace

const FileFormat& openVinoFormat()
{
    static const FileFormat registered{
        .format = {.name = "openvino",
                   .description = QT_TRANSLATE_NOOP("Tr", "OpenVINO model"),
                   .extensions = {"xml"}},
        .probe = matchIf<isOpenVino>,
        .read = readOpenVino,
    };
    return registered;
}

} // namespace netloupe
