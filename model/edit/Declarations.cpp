#include "model/edit/Declarations.h"

#include "model/core/Error.h"
#include "model/edit/BatchSize.h"
#include "model/edit/Draft.h"
#include "model/edit/Stretches.h"
#include "model/graph/ScaleOperands.h"
#include "model/graph/Scopes.h"

#include <QHash>

namespace netloupe {
namespace {

/// Shapes depend on the values of small constants only.
bool tellsShapes(const Tensor& constant)
{
    constexpr std::int64_t maxCount = 256;
    if (constant.count() > maxCount)
        return false;
    try {
        constant.read();
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// Every computed value is an output and every weight an input, so that no weight is read.
Model skeletonOf(Model model)
{
    Graph& graph = model.graphs[0];
    std::vector<bool> isComputed(graph.values.size());
    graph.outputs.clear();
    for (const Node& node : graph.nodes) {
        for (const int output : node.outputs) {
            if (output != noValue && !isComputed[output]) {
                isComputed[output] = true;
                graph.outputs.push_back(output);
            }
        }
    }
    for (int index = 0; index < std::ssize(graph.values); ++index) {
        Tensor& tensor = graph.values[index].tensor;
        if (tensor.hasValues() && !isComputed[index] && !tellsShapes(tensor)) {
            tensor.source.reset();
            graph.inputs.push_back(index);
        }
    }
    return model;
}

} // namespace

bool isDeclared(const Value& value)
{
    return value.tensor.type != ElementType::Unknown && (value.hasShape || !isNumeric(value.tensor.type));
}

bool hasSameDeclaration(const Value& first, const Value& second)
{
    return first.tensor.type == second.tensor.type && first.hasShape == second.hasShape &&
           first.tensor.shape == second.tensor.shape && first.openDimensions == second.openDimensions;
}

void copyDeclaration(const Value& from, Value& to)
{
    to.tensor.type = from.tensor.type;
    to.tensor.shape = from.tensor.shape;
    to.openDimensions = from.openDimensions;
    to.hasShape = from.hasShape;
}

void forgetDeclaration(Value& value)
{
    copyDeclaration({.hasShape = false}, value);
}

void keepDimensionNames(const QStringList& earlier, Value& value)
{
    for (qsizetype axis = 0; earlier.size() == value.openDimensions.size() && axis < earlier.size(); ++axis) {
        QString& name = value.openDimensions[axis];
        if ((name == "?" || name == "_" || name.startsWith("unk__")) && !earlier[axis].isEmpty())
            name = earlier[axis];
    }
}

bool hasLibrary(const Document& document)
{
    return !document.models.empty() && document.models[0].isNetwork() && document.models[0].dialect->encode;
}

bool lacksShapes(const Document& document)
{
    return hasLibrary(document) && !std::ranges::all_of(document.models[0].graphs[0].values, isDeclared);
}

std::vector<Value> inferredValues(const Model& model, const ModelOrigin& origin, const EditSupport& support,
                                  const Progress& progress)
{
    std::vector<Value> values = model.graphs[0].values;
    if (model.graphs[0].nodes.empty())
        return values;
    QHash<QString, int> positions;
    for (int index = 0; index < std::ssize(values); ++index)
        positions[values[index].name] = index;
    const auto infer = [&](const Model& part, const ModelOrigin& partOrigin, const Progress& step) {
        for (const Value& output :
             support.declareOutputs(model.dialect->encode(skeletonOf(part), partOrigin), step)) {
            if (const int index = positions.value(output.name, -1); index >= 0 && !values[index].isConstant())
                copyDeclaration(output, values[index]);
        }
    };
    // The library's time grows with the square of the number of outputs.
    constexpr int mostNodes = 2048;
    const int nodes = int(model.graphs[0].nodes.size());
    if (nodes <= 2 * mostNodes || model.graphs.size() > 1) {
        infer(model, origin, progress);
        return values;
    }
    const Stretches stretches(model, origin);
    for (int first = 0; first < nodes; first += mostNodes) {
        const int end = std::min(first + mostNodes, nodes);
        const Stretches::Stretch stretch = stretches.between(first, end, values);
        infer(stretch.model, stretch.origin, progress.part(first, end - first, nodes));
    }
    return values;
}

QString failureOnZeros(const Model& model, const ModelOrigin& origin, const EditSupport& support)
try {
    constexpr double maxBytes = 512 << 20;
    Model skeleton = skeletonOf(model);
    Graph& graph = skeleton.graphs[0];
    graph.outputs = model.graphs[0].outputs;
    std::vector<Value> inputs;
    for (const int input : graph.inputs) {
        if (!graph.values[input].isConstant())
            inputs.push_back(graph.values[input]);
    }
    double bytes = 0;
    for (const Value& value : graph.values)
        bytes += double(value.tensor.count()) * double(elementSize(value.tensor.type));
    if (model.graphs.size() == 1 && bytes <= maxBytes && support.canDeclareOutputs() &&
        std::ranges::all_of(
            inputs, [](const Value& input) { return isDeclared(input) && isNumeric(input.tensor.type); }))
        support.runOnZeros(model.dialect->encode(skeleton, origin), inputs);
    return {};
} catch (const Error& error) {
    return error.message();
}

DocumentPtr checkedByLibrary(const Revision& revision, const EditSupport& support, const Progress& progress)
{
    if (!hasLibrary(*revision.document) || !support.canDeclareOutputs())
        return revision.document;
    Document document = *revision.document;
    document.stored = {};
    Model& model = document.models[0];
    std::vector<Problem> problems;
    try {
        const std::vector<Value> inferred = inferredValues(model, originOf(revision, 0), support, progress);
        for (std::size_t i = 0; i < inferred.size(); ++i) {
            if (!isDeclared(model.graphs[0].values[i]))
                copyDeclaration(inferred[i], model.graphs[0].values[i]);
        }
        problems = misfittingReshapes(model.graphs[0], {0, 0});
    } catch (const Error& error) {
        // The model may be meant for a runtime with further operators.
        problems = {{.severity = Problem::Severity::Warning,
                     .message = error.message(),
                     .place = {0},
                     .rule = "shapes"}};
    }
    // The edits have asked already.
    if (std::ranges::count(document.problems, "shapes", &Problem::rule) > 0)
        problems.clear();
    if (problems.empty() &&
        std::ranges::equal(model.graphs[0].values, revision.document->models[0].graphs[0].values,
                           hasSameDeclaration))
        return revision.document;
    std::ranges::move(problems, std::back_inserter(document.problems));
    updateOuterValues(model);
    adoptScaleOperands(model);
    assignKeys(model);
    return std::make_shared<const Document>(std::move(document));
}

DocumentPtr withInferredShapes(const Revision& revision, const EditSupport& support, const Progress& progress)
{
    if (!lacksShapes(*revision.document))
        return revision.document;
    Document document = *checkedByLibrary(revision, support, progress);
    document.problems = revision.document->problems;
    return std::make_shared<const Document>(std::move(document));
}

} // namespace netloupe
