#include "model/graph/Model.h"

#include <QHash>

namespace netloupe {

QString nodeName(const Graph& graph, const Node& node)
{
    if (!node.name.isEmpty() || node.outputs.empty() || node.outputs.front() == noValue)
        return node.name;
    return graph.values[node.outputs.front()].key;
}

bool isConstantNode(const Graph& graph, const Node& node)
{
    return node.inputs.empty() && node.outputs.size() == 1 && node.outputs[0] != noValue &&
           graph.values[node.outputs[0]].isConstant() && node.op->kind == QLatin1String("CONSTANT");
}

QString dimensionsText(const Value& value)
{
    QString text = value.hasShape ? QString() : QString(QChar(0x2026));
    for (qsizetype axis = 0; axis < std::ssize(value.tensor.shape); ++axis) {
        const QString symbol = value.openDimensions.value(axis);
        if (axis > 0)
            text += QChar(0xD7);
        text += symbol.isEmpty() ? QString::number(value.tensor.shape[axis]) : symbol;
    }
    return text;
}

QString declaredText(const Value& value)
{
    return toText(value.tensor.type) + '[' + dimensionsText(value).replace(QChar(0xD7), ',') + ']';
}

void assignKeys(Model& model, const QString& prefix)
{
    for (std::size_t g = 0; g < model.graphs.size(); ++g) {
        std::vector<Value>& values = model.graphs[g].values;
        const QString graphPrefix = g == 0 ? prefix : prefix + "subgraph" + QString::number(g) + '/';
        QHash<QString, int> uses;
        uses.reserve(std::ssize(values));
        for (const Value& value : values)
            ++uses[value.name];
        for (std::size_t i = 0; i < values.size(); ++i) {
            Value& value = values[i];
            value.key = graphPrefix.isEmpty() ? value.name : graphPrefix + value.name;
            if (value.name.isEmpty() || uses.value(value.name) > 1)
                value.key += '#' + QString::number(i);
        }
    }
}

} // namespace netloupe
