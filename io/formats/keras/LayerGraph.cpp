#include "io/formats/keras/LayerGraph.h"

#include "model/core/Text.h"
#include <climits>
#include <set>

namespace netloupe::keras {
namespace {

/// One result of one call of a layer.
struct History {
    QString layer;
    int call = 0;
    int result = 0;
    /// Its shape and type, in Keras 3.
    QJsonValue described;
};

void collectHistories(const QJsonValue& json, std::vector<History>& found)
{
    const bool isTensor = json["class_name"] == "__keras_tensor__";
    const QJsonValue triple = isTensor ? json["config"]["keras_history"] : json;
    if (triple[0].isString() && triple[1].isDouble() && triple[2].isDouble())
        found.push_back({triple[0].toString(), triple[1].toInt(), triple[2].toInt(),
                         isTensor ? json["config"] : QJsonValue()});
    if (isTensor)
        return;
    for (const QJsonValue& item : itemsOf(json))
        collectHistories(item, found);
    const QJsonObject object = json.toObject();
    for (const QString& key : object.keys())
        collectHistories(object[key], found);
}

std::vector<History> historiesIn(const QJsonValue& json)
{
    std::vector<History> found;
    collectHistories(json, found);
    return found;
}

/// The earliest Sequential models are the list alone.
QJsonValue layersOf(const QJsonValue& description)
{
    return description["config"].isArray() ? description["config"] : description["config"]["layers"];
}

void declareAsIn(Value& value, const QJsonValue& sizes, const QJsonValue& type)
{
    Shape shape;
    for (const QJsonValue& size : itemsOf(sizes))
        shape.push_back(size.toInteger(-1));
    if (sizes.isArray())
        declare(value, elementTypeNamed(type.toString("float32")).value_or(ElementType::Float32), shape);
}

/// What only matters for training, or says nothing, is marked as a default and so stays out of drawings.
Attributes layerOptions(const QJsonValue& config)
{
    static const QStringList plainTexts{"linear", "channels_last", "float32", "false"};
    QJsonObject shown = config.toObject();
    for (const char* key : {"name", "layers", "input_layers", "output_layers"})
        shown.remove(key);
    Attributes options = attributesOfJson(shown);
    for (Attribute& option : options) {
        const QString text = attributeText(option.value);
        const bool isOnes =
            text == "1, 1" || (text == "1" && (option.name == "groups" || option.name == "dilation_rate"));
        option.isDefault = std::holds_alternative<Attributes>(option.value) || plainTexts.contains(text) ||
                           isOnes || (text == "true" && !option.name.startsWith("return_")) ||
                           option.name.endsWith("momentum");
    }
    return options;
}

class LayerGraphReader {
public:
    LayerGraphReader(ViewedModel& model, const QJsonValue& description, SavedWeights& weights, QString scope,
                     ViewedGraph* outer)
        : m_model(model), m_description(description), m_weights(weights), m_scope(std::move(scope)),
          m_isChain(description["config"]["output_layers"].isUndefined()),
          m_graph(model, description["config"]["name"].toString(), outer)
    {
    }

    GraphLink read()
    {
        const std::vector<QJsonValue> layers = itemsOf(layersOf(m_description));
        const std::vector<History> outputs = historiesIn(m_description["config"]["output_layers"]);
        for (const QJsonValue& layer : layers)
            m_layers[nameOf(layer)] = {.calls = int(layer["inbound_nodes"].toArray().size()),
                                       .isModel = listsLayers(layer)};
        noteUses(outputs);
        for (const QJsonValue& layer : layers)
            noteUses(historiesIn(layer["inbound_nodes"]));
        for (const QJsonValue& layer : layers)
            readLayer(layer);
        for (const History& input : historiesIn(m_description["config"]["input_layers"]))
            m_graph.graph().inputs.push_back(valueOf(input));
        for (const History& output : outputs)
            m_graph.graph().outputs.push_back(valueOf(output));
        if (m_isChain && m_last != noValue)
            m_graph.graph().outputs = {m_last};
        return m_graph.finish();
    }

private:
    struct Layer {
        int calls = 0;
        bool isModel = false;
        int firstCallUsed = INT_MAX;
        std::set<int> results{0};
    };

    static QString nameOf(const QJsonValue& layer)
    {
        return layer["name"].toString(layer["config"]["name"].toString());
    }

    void noteUses(const std::vector<History>& uses)
    {
        for (const History& use : uses) {
            if (const auto layer = m_layers.find(use.layer); layer != m_layers.end()) {
                layer->firstCallUsed = std::min(layer->firstCallUsed, use.call);
                layer->results.insert(use.result);
            }
        }
    }

    int resultOf(const QString& layer, int call, int result)
    {
        return m_graph.define(call == 0 && result == 0 ? layer : formatted("%1:%2:%3", layer, call, result));
    }

    int valueOf(const History& use)
    {
        // Some versions count the building of an inner model as its first call.
        const Layer& layer = m_layers[use.layer];
        const int call = std::max(use.call, 0) - (layer.isModel && layer.firstCallUsed > 0 ? 1 : 0);
        const int value = resultOf(use.layer, std::clamp(call, 0, std::max(layer.calls - 1, 0)), use.result);
        declareAsIn(m_graph[value], use.described["shape"], use.described["dtype"]);
        return value;
    }

    void readInput(const QString& name, const QJsonValue& config)
    {
        m_last = m_graph.define(name);
        declareAsIn(m_graph[m_last],
                    config["batch_shape"].isArray() ? config["batch_shape"] : config["batch_input_shape"],
                    config["dtype"]);
        if (m_isChain)
            m_graph.graph().inputs = {m_last};
    }

    void readLayer(const QJsonValue& layer)
    {
        const QString type = layer["class_name"].toString().section('>', -1);
        const QJsonValue config = layer["config"];
        if (type == "InputLayer")
            return readInput(nameOf(layer), config);
        if (m_isChain && m_last == noValue)
            readInput(nameOf(layer) + "_input", config);
        const QString group = m_weights.groupOf(m_scope, type, nameOf(layer), m_counts[type]++);
        NodeDraft common{.type = type, .name = nameOf(layer), .node = {.attributes = layerOptions(config)}};
        if (config["data_format"] == "channels_first" &&
            (type == "DepthwiseConv2D" || type == "SeparableConv2D"))
            common.row = type + "First";
        int body = -1;
        if (listsLayers(layer)) {
            body =
                LayerGraphReader(m_model, layer, m_weights, m_weights.scopeIn(group), &m_graph).read().graph;
            common.node.attributes.push_back({"model", GraphLink{body}});
        }
        for (SavedWeights::Variable& variable : m_weights.take(group, type, config))
            common.addInput(m_graph.addConstant(variable.name, std::move(variable.tensor)), variable.role);
        const std::vector<QJsonValue> calls =
            m_isChain ? std::vector<QJsonValue>(1) : itemsOf(layer["inbound_nodes"]);
        for (int call = 0; call < std::ssize(calls); ++call)
            addCall(common, call, calls[call], body);
    }

    void addCall(NodeDraft draft, int call, const QJsonValue& arguments, int body)
    {
        std::vector<int> inputs(m_isChain ? 1 : 0, m_last);
        for (const History& use : historiesIn(arguments)) {
            if (m_layers.contains(use.layer))
                inputs.push_back(valueOf(use));
        }
        // The first input, the weights, and then any others, so that costs find the weights in their places.
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            draft.node.inputs.insert(i == 0 ? draft.node.inputs.begin() : draft.node.inputs.end(), inputs[i]);
            draft.roles.insert(i == 0 ? 0 : draft.roles.size(), "input");
        }
        for (const int result : m_layers[draft.name].results) {
            draft.node.outputs.push_back(resultOf(draft.name, call, result));
            const Graph* inner = body < 0 ? nullptr : &m_model.model().graphs[body];
            Value& value = m_graph[draft.node.outputs.back()];
            if (inner && !value.hasShape && std::size_t(result) < inner->outputs.size()) {
                const Value& given = inner->values[inner->outputs[result]];
                value.tensor = {given.tensor.type, given.tensor.shape};
                value.openDimensions = given.openDimensions;
                value.hasShape = given.hasShape;
            }
        }
        m_last = draft.node.outputs[0];
        m_graph.add(std::move(draft));
    }

    ViewedModel& m_model;
    const QJsonValue m_description;
    SavedWeights& m_weights;
    QString m_scope;
    bool m_isChain;
    ViewedGraph m_graph;
    QHash<QString, Layer> m_layers;
    QHash<QString, int> m_counts;
    int m_last = noValue;
};

} // namespace

bool listsLayers(const QJsonValue& description)
{
    return layersOf(description)[0]["class_name"].isString();
}

void readLayerGraphs(ViewedModel& model, const QJsonValue& description, SavedWeights& weights)
{
    LayerGraphReader(model, description, weights, weights.rootScope(), nullptr).read();
    model.finish();
}

} // namespace netloupe::keras
