#include "io/formats/tflite/saving/PortMetadata.h"

#include "io/codec/flatbuffer/FlatTree.h"
#include "io/formats/tflite/Schemas.h"
#include "model/core/Error.h"
#include "model/edit/Draft.h"

namespace netloupe {
namespace {

/// For each port, the position of the original's that describes it, or -1. A value that has taken another's
/// place keeps its labels only while its last axis is as long.
std::vector<int> describingPorts(const Model& model, const ModelOrigin& origin, std::size_t index,
                                 bool areInputs)
{
    const Graph& graph = model.graphs[index];
    const Graph& old = origin.document->models[origin.model].graphs[index];
    const ModelOrigin::GraphOrigin& origins = origin.graphs[index];
    std::vector<int> positions = areInputs ? origins.inputs : origins.outputs;
    const auto lastSize = [](const Value& value) {
        return value.tensor.shape.empty() ? 1 : value.tensor.shape.back();
    };
    for (std::size_t port = 0; !areInputs && port < positions.size(); ++port) {
        const int value = graph.outputs[port];
        const int oldValue = positions[port] < 0 ? noValue : old.outputs[positions[port]];
        if (oldValue != noValue && origins.values[value] != oldValue &&
            lastSize(graph.values[value]) != lastSize(old.values[oldValue]))
            positions[port] = -1;
    }
    return positions;
}

void followPorts(FlatNode& described, const Graph& graph, bool areInputs, const std::vector<int>& positions)
{
    const char* field = areInputs ? "input_tensor_metadata" : "output_tensor_metadata";
    const FlatNode::Nodes old = described.list(field);
    FlatNode::Nodes ports;
    QByteArrayList names;
    for (std::size_t port = 0; !old.empty() && port < positions.size(); ++port) {
        const bool isDescribed = positions[port] >= 0 && positions[port] < std::ssize(old);
        ports.push_back(isDescribed ? old[positions[port]] : described.blank(field));
        if (!isDescribed)
            ports.back().set("name",
                             graph.values[(areInputs ? graph.inputs : graph.outputs)[port]].name.toUtf8());
        if (const auto* name = ports.back().find<QByteArray>("name"))
            names << *name;
    }
    described.set(field, std::move(ports));
    if (auto* groups =
            described.find<FlatNode::Nodes>(areInputs ? "input_tensor_groups" : "output_tensor_groups")) {
        for (FlatNode& group : *groups) {
            if (auto* members = group.find<QByteArrayList>("tensor_names"))
                members->removeIf([&](const QByteArray& name) { return !names.contains(name); });
        }
    }
}

} // namespace

void followPortHints(Model& model, const ModelOrigin& origin)
{
    for (std::size_t index = 0; index < model.graphs.size(); ++index) {
        Graph& graph = model.graphs[index];
        const Graph& old = origin.document->models[origin.model].graphs[index];
        const std::vector<int> positions = describingPorts(model, origin, index, false);
        for (std::size_t port = 0; port < positions.size(); ++port) {
            Value& value = graph.values[graph.outputs[port]];
            const Value* described =
                positions[port] < 0 ? nullptr : &old.values[old.outputs[positions[port]]];
            if (std::ranges::count(graph.inputs, graph.outputs[port]) > 0 ||
                (described && value.hints == described->hints))
                continue;
            value.hints = described ? described->hints : nullptr;
            for (const char* name : {"value_labels", "score_calibration"}) {
                if (const Attribute* fact =
                        described ? findAttribute(described->attributes, QLatin1String(name)) : nullptr)
                    putAttribute(value.attributes, *fact);
            }
        }
    }
}

BytesPtr followPortMetadata(const BytesPtr& metadata, const Model& model, const ModelOrigin& origin)
{
    const ModelOrigin unchanged = unchangedOrigin(origin.document, origin.model);
    const auto hasMoved = [&](std::size_t graph, bool areInputs) {
        return describingPorts(model, origin, graph, areInputs) !=
               (areInputs ? unchanged.graphs[graph].inputs : unchanged.graphs[graph].outputs);
    };
    bool isChanged = false;
    for (std::size_t graph = 0; graph < model.graphs.size(); ++graph)
        isChanged = isChanged || hasMoved(graph, true) || hasMoved(graph, false);
    if (!isChanged)
        return metadata;
    const ByteSource::View view = metadata->view();
    FlatTree tree = readFlatTree(metadataSchema(), view.bytes, metadata);
    if (!metadataSchema().identifies(view.bytes) || !tree.unknown.empty())
        fail(Tr::tr("It has fields that are newer than this version of Netloupe."));
    FlatNode::Nodes& graphs = tree.root.list("subgraph_metadata");
    for (std::size_t graph = 0; graph < std::min(graphs.size(), model.graphs.size()); ++graph) {
        for (const bool areInputs : {true, false}) {
            if (hasMoved(graph, areInputs))
                followPorts(graphs[graph], model.graphs[graph], areInputs,
                            describingPorts(model, origin, graph, areInputs));
        }
    }
    return writeFlatTree(tree.root, metadataSchema(), "M001").bytes;
}

} // namespace netloupe
