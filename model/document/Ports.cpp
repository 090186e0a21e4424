#include "model/document/Ports.h"

#include "model/core/Error.h"

namespace netloupe {
namespace {

enum class PortSide { Input, Output };

Port portAt(const Document& document, const PackagePort& port, PortSide side, const QString& signatureKey)
{
    const Model& model = document.models[port.model];
    const Graph& graph = model.graphs[port.graph];
    const int value = (side == PortSide::Input ? graph.inputs : graph.outputs)[port.position];
    Port result{{.model = port.model, .graph = port.graph, .value = value},
                {},
                graph.values[value],
                side == PortSide::Output};
    for (const Signature& signature : model.signatures) {
        if (signature.graph != port.graph || (!signatureKey.isEmpty() && signature.key != signatureKey))
            continue;
        for (const Signature::Port& named : side == PortSide::Input ? signature.inputs : signature.outputs) {
            if (named.value == value && result.alias.isEmpty())
                result.alias = named.name;
        }
    }
    return result;
}

} // namespace

bool holdsNetwork(const Document& document)
{
    if (document.package)
        return !document.models.empty();
    return !document.format->deriveModels && !document.models.empty() && document.models[0].isNetwork() &&
           !document.models[0].graphs.empty();
}

bool isOnlyViewed(const Document& document)
{
    return !document.package && !document.models.empty() && document.models[0].isNetwork() &&
           document.models[0].engine() == Dialect::Engine::None;
}

QString onlyViewedText()
{
    return Tr::tr("Models of this format are only viewed. To run one, convert it to TFLite or ONNX.");
}

bool isBundleOfModels(const Document& document)
{
    return holdsNetwork(document) && !document.package && document.models.size() > 1;
}

void checkWiring(const Document& document)
{
    if (isBundleOfModels(document))
        fail(Tr::tr("%1 holds %2 models. Open one of them, such as %1:%3"), document.path,
             document.models.size(), document.models[0].name);
    // A fault at a node leaves the rest of its model worth running.
    for (const Problem& problem : document.problems) {
        if (document.package && problem.severity == Problem::Severity::Error && problem.place.node < 0)
            fail(Tr::tr("%1 cannot be run: %2"), document.path, problem.message);
    }
}

std::optional<Place> findNode(const Document& document, const QString& text)
{
    const Place value = findValue(document, text).value_or(Place());
    for (int m = 0; m < std::ssize(document.models); ++m) {
        for (int g = 0; g < std::ssize(document.models[m].graphs); ++g) {
            const std::vector<Node>& nodes = document.models[m].graphs[g].nodes;
            const auto found = std::ranges::find_if(nodes, [&](const Node& node) {
                return (!text.isEmpty() && node.name == text) ||
                       (value.model == m && value.graph == g &&
                        std::ranges::count(node.outputs, value.value) > 0);
            });
            if (found != nodes.end())
                return Place{m, g, int(found - nodes.begin())};
        }
    }
    bool isNumber = false;
    const int index = text.toInt(&isNumber);
    const bool hasGraph = !document.models.empty() && !document.models[0].graphs.empty();
    if (isNumber && index >= 0 && hasGraph && index < std::ssize(document.models[0].graphs[0].nodes))
        return Place{0, 0, index};
    return std::nullopt;
}

int entryGraph(const Model& model, const QString& signature)
{
    if (signature.isEmpty())
        return 0;
    QStringList keys;
    for (const Signature& each : model.signatures) {
        if (each.key == signature)
            return each.graph;
        keys << each.key;
    }
    if (keys.isEmpty())
        fail(Tr::tr("There is no signature \"%1\": the model has none."), signature);
    fail(Tr::tr("There is no signature \"%1\". The model has: %2."), signature, keys.join(", "));
}

Ports portsOf(const Document& document, const QString& signature)
{
    if (!holdsNetwork(document) && (isOnlyViewed(document) || document.format->is(Format::Weights)))
        fail("%1: %2", document.path, onlyViewedText());
    if (!holdsNetwork(document))
        fail(Tr::tr("%1 holds no model that can be run."), document.path);
    Package wiring = document.package.value_or(Package());
    if (document.package && !signature.isEmpty())
        fail(Tr::tr("A package has no signatures: it runs as its MANIFEST wires it."));
    if (!document.package) {
        const int graph = entryGraph(document.models[0], signature);
        for (int i = 0; i < std::ssize(document.models[0].graphs[graph].inputs); ++i)
            wiring.inputs.push_back({0, graph, i});
        for (int i = 0; i < std::ssize(document.models[0].graphs[graph].outputs); ++i)
            wiring.outputs.push_back({0, graph, i});
    }
    Ports ports;
    for (const PackagePort& port : wiring.inputs)
        ports.inputs.push_back(portAt(document, port, PortSide::Input, signature));
    for (const PackagePort& port : wiring.outputs)
        ports.outputs.push_back(portAt(document, port, PortSide::Output, signature));
    return ports;
}

std::vector<Port> defaultedInputsOf(const Document& document)
{
    std::vector<Port> ports;
    if (document.package || !holdsNetwork(document))
        return ports;
    const std::vector<Value>& values = document.models[0].graphs[0].values;
    for (int value = 0; value < std::ssize(values); ++value) {
        if (values[value].isConstant() && fieldOf<bool>(values[value].attributes, "also_input"))
            ports.push_back({{0, 0, -1, value}, {}, values[value]});
    }
    return ports;
}

bool fitsDeclaration(const Shape& shape, const Value& declared)
{
    bool fits = shape.size() == declared.tensor.shape.size();
    for (qsizetype axis = 0; fits && axis < std::ssize(shape); ++axis)
        fits = shape[axis] == declared.tensor.shape[axis] || !declared.openDimensions.value(axis).isEmpty();
    return fits || !declared.hasShape;
}

} // namespace netloupe
