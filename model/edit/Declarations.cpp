#include "model/edit/Declarations.h"

#include "model/core/Error.h"
#include "model/edit/Draft.h"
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

bool lacksShapes(const Document& document)
{
    return !document.models.empty() && document.models[0].isNetwork() && document.models[0].dialect->encode &&
           !std::ranges::all_of(document.models[0].graphs[0].values, isDeclared);
}

std::vector<Value> inferredValues(const Model& model, const ModelOrigin& origin, const EditSupport& support,
                                  const Progress& progress)
{
    std::vector<Value> values = model.graphs[0].values;
    if (model.graphs[0].nodes.empty())
        return values;
    QHash<QString, Value> declared;
    for (Value& output : support.declareOutputs(model.dialect->encode(skeletonOf(model), origin), progress))
        declared[output.name] = std::move(output);
    for (Value& value : values) {
        if (const auto found = declared.constFind(value.name);
            found != declared.cend() && !value.isConstant())
            copyDeclaration(*found, value);
    }
    return values;
}

DocumentPtr withInferredShapes(const Revision& revision, const EditSupport& support, const Progress& progress)
{
    if (!lacksShapes(*revision.document) || !support.canDeclareOutputs())
        return revision.document;
    Document document = *revision.document;
    document.stored = {};
    Model& model = document.models[0];
    try {
        const std::vector<Value> inferred = inferredValues(
            model, revision.isEdited() ? revision.models[0] : unchangedOrigin(revision.original, 0), support,
            progress);
        for (std::size_t i = 0; i < inferred.size(); ++i) {
            if (!isDeclared(model.graphs[0].values[i]))
                copyDeclaration(inferred[i], model.graphs[0].values[i]);
        }
    } catch (const Error&) { // A run gives the reason to whoever needs it.
        return revision.document;
    }
    updateOuterValues(model);
    adoptScaleOperands(model);
    assignKeys(model);
    return std::make_shared<const Document>(std::move(document));
}

} // namespace netloupe
