#include "app/cli/InfoJson.h"

#include "model/analysis/Cost.h"
#include "model/analysis/Verification.h"
#include "model/core/Text.h"

namespace netloupe::cli {
namespace {

template <class Items, class ToJson>
QJsonArray jsonArray(const Items& items, const ToJson& toJson)
{
    QJsonArray array;
    for (const auto& item : items)
        array << toJson(item);
    return array;
}

QJsonArray integersJson(const std::vector<std::int64_t>& numbers)
{
    return jsonArray(numbers, [](qint64 number) { return number; });
}

QJsonObject attributesJson(const Attributes& attributes);

struct AttributeJson {
    QJsonValue operator()(bool flag) const { return flag; }
    QJsonValue operator()(std::int64_t number) const { return qint64(number); }
    QJsonValue operator()(double number) const { return number; }
    QJsonValue operator()(const QString& text) const { return text; }
    QJsonValue operator()(const Choice& choice) const { return choice.name; }
    QJsonValue operator()(GraphLink link) const { return link.graph; }
    template <class Number>
    QJsonValue operator()(const std::vector<Number>& numbers) const
    {
        return jsonArray(numbers, *this);
    }
    QJsonValue operator()(const std::shared_ptr<const Tensor>& tensor) const
    {
        return typeAndShapeText(*tensor);
    }
    QJsonValue operator()(const BytesPtr& bytes) const
    {
        return QJsonObject{{"bytes", qint64(bytes->size())}};
    }
    QJsonValue operator()(const Attributes& nested) const { return attributesJson(nested); }
};

QJsonObject attributesJson(const Attributes& attributes)
{
    QJsonObject json;
    for (const Attribute& attribute : attributes)
        json[attribute.name] = std::visit(AttributeJson(), attribute.value);
    return json;
}

QJsonObject withCost(QJsonObject json, const Cost& cost)
{
    json["parameters"] = qint64(cost.parameters);
    json["parameter_bytes"] = qint64(cost.parameterBytes);
    json["macs"] = qint64(cost.macs);
    return json;
}

QJsonObject portJson(const Value& value)
{
    QJsonObject json = tensorJson(value.key, value.tensor);
    if (!value.hasShape)
        json["shape"] = QJsonValue::Null;
    if (!value.openDimensions.isEmpty())
        json["open_dimensions"] = QJsonArray::fromStringList(value.openDimensions);
    return json;
}

QJsonObject nodeJson(const Graph& graph, const Node& node)
{
    const auto keyOf = [&](int value) { return value == noValue ? QJsonValue() : graph.values[value].key; };
    return withCost({{"name", nodeName(graph, node)},
                     {"operator", node.op->name},
                     {"version", node.op->version},
                     {"inputs", jsonArray(node.inputs, keyOf)},
                     {"outputs", jsonArray(node.outputs, keyOf)},
                     {"attributes", attributesJson(node.attributes)}},
                    costOf(graph, node));
}

QJsonObject graphJson(const Graph& graph, int model, bool withNodes)
{
    const auto port = [&](int value) { return portJson(graph.values[value]); };
    QJsonObject json{{"name", graph.name},
                     {"model", model},
                     {"operators", qint64(graph.nodes.size())},
                     {"inputs", jsonArray(graph.inputs, port)},
                     {"outputs", jsonArray(graph.outputs, port)}};
    if (withNodes)
        json["nodes"] = jsonArray(graph.nodes, [&](const Node& node) { return nodeJson(graph, node); });
    return withCost(json, costOf(graph));
}

QJsonObject modelJson(const Model& model)
{
    const auto signatureJson = [&](const Signature& signature) {
        const auto port = [&](const Signature::Port& each) {
            return QJsonObject{{"name", each.name},
                               {"tensor", model.graphs[signature.graph].values[each.value].key}};
        };
        return QJsonObject{{"key", signature.key},
                           {"graph", signature.graph},
                           {"inputs", jsonArray(signature.inputs, port)},
                           {"outputs", jsonArray(signature.outputs, port)}};
    };
    return {{"name", model.name},
            {"attributes", attributesJson(model.attributes)},
            {"signatures", jsonArray(model.signatures, signatureJson)}};
}

QJsonObject entryJson(const EntryPtr& entry)
{
    QJsonObject json = tensorJson(entry->key, entry->tensor);
    if (entry->feed)
        json["items"] = qint64(entry->feed->count());
    if (entry->position >= 0)
        json["position"] = entry->position;
    if (!entry->unreadable.isEmpty())
        json["unreadable"] = entry->unreadable;
    if (!entry->attributes.empty())
        json["attributes"] = attributesJson(entry->attributes);
    return json;
}

/// A blob's bytes; in PopEF, where tensors and metadata are blobs too, the bytes of those in the file.
std::optional<std::int64_t> blobSize(const Entry& entry)
{
    if (entry.bytes)
        return entry.bytes->size();
    const Attribute* storage = findAttribute(entry.attributes, QLatin1String("storage"));
    const auto* facts = storage ? std::get_if<Attributes>(&storage->value) : nullptr;
    const Attribute* size = facts ? findAttribute(*facts, QLatin1String("blob_bytes")) : nullptr;
    const auto* bytes = size ? std::get_if<std::int64_t>(&size->value) : nullptr;
    return bytes ? std::optional(*bytes) : std::nullopt;
}

QJsonArray blobsJson(const Document& document)
{
    QJsonArray blobs;
    forEachEntry(document.entries, [&](const EntryPtr& entry) {
        if (const std::optional<std::int64_t> size = blobSize(*entry))
            blobs << QJsonObject{{"kind", entry->kind},
                                 {"name", entry->key},
                                 {"bytes", qint64(*size)},
                                 {"attributes", attributesJson(entry->attributes)}};
    });
    return blobs;
}

} // namespace

QJsonObject tensorJson(const QString& key, const Tensor& tensor)
{
    QJsonObject json{{"name", key}, {"type", toText(tensor.type)}, {"shape", integersJson(tensor.shape)}};
    const Quantization& quantization = tensor.quantization;
    if (quantization.blocks)
        json["quantization"] = QJsonObject{{"block_shape", integersJson(quantization.blocks->blockShape)}};
    else if (quantization.isSet())
        json["quantization"] =
            QJsonObject{{"scales", jsonArray(quantization.scales, [](double scale) { return scale; })},
                        {"zero_points", integersJson(quantization.zeroPoints)},
                        {"axis", quantization.axis}};
    return json;
}

QJsonObject documentJson(const Document& document, bool withNodes)
{
    QJsonArray graphs;
    for (int model = 0; model < std::ssize(document.models); ++model) {
        for (const Graph& graph : document.models[model].graphs)
            graphs << graphJson(graph, model, withNodes);
    }
    const auto useJson = [](const OperatorUse& use) {
        return withCost({{"name", use.name}, {"count", qint64(use.nodes)}}, use.cost);
    };
    const auto portText = [](const PackagePort& port) { return toText(port); };
    const auto edgeJson = [](const Package::Edge& edge) {
        return QJsonObject{{"from", toText(edge.from)}, {"to", toText(edge.to)}};
    };
    const Package package = document.package.value_or(Package());
    QJsonObject json{{"path", document.path},
                     {"format", document.format->name},
                     {"attributes", attributesJson(document.attributes)},
                     {"models", jsonArray(document.models, modelJson)},
                     {"graphs", graphs},
                     {"inventory", jsonArray(operatorInventory(document), useJson)},
                     {"tensors", jsonArray(tensorsOf(document), entryJson)},
                     {"bundle", jsonArray(document.bundle, entryJson)},
                     {"blobs", blobsJson(document)},
                     {"edges", jsonArray(package.edges, edgeJson)}};
    if (document.package) {
        json["inputs"] = jsonArray(package.inputs, portText);
        json["outputs"] = jsonArray(package.outputs, portText);
    }
    return withCost(json, costOf(document));
}

} // namespace netloupe::cli
