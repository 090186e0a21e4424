#include "io/formats/pt2/Program.h"

#include "model/core/Text.h"
#include <QRegularExpression>

namespace netloupe::pt2 {
namespace {

/// The one member of a union, and its tag.
std::pair<QString, QJsonValue> taggedIn(const QJsonValue& json)
{
    const QJsonObject object = json.toObject();
    return object.isEmpty() ? std::pair<QString, QJsonValue>()
                            : std::pair(object.begin().key(), QJsonValue(object.begin().value()));
}

/// The values that an argument names, with an empty name for a None in a list. Nothing for a plain option.
QStringList namesIn(const QJsonValue& argument)
{
    if (argument["name"].isString() && argument["graph"].isUndefined())
        return {argument["name"].toString()};
    const auto [tag, held] = taggedIn(argument);
    if (tag == "as_name" || (tag == "as_tensor" && held.isString()))
        return {held.toString()};
    QStringList names = held.isObject() && tag != "as_graph" ? namesIn(held) : QStringList();
    for (const QJsonValue& item : itemsOf(held))
        names << (item["as_none"].isUndefined() ? namesIn(item) : QStringList{{}});
    return names;
}

AttributeValue optionOf(const QString& tag, const QJsonValue& held)
{
    if (tag == "as_scalar_type")
        return toText(typeNumbered(held));
    if (tag == "as_sym_ints")
        return tracedSizes(held);
    return attributeOfJson(tag.startsWith("as_sym_") ? taggedIn(held).second : held);
}

/// `Symbol('s0', integer=True)` is `s0`.
QString symbolText(const QString& expression)
{
    static const QRegularExpression symbol(R"(Symbol\('(\w+)'[^()]*\)|Integer\((-?\d+)\))");
    return expression.left(200).replace(symbol, "\\1\\2");
}

class ProgramGraphReader {
public:
    ProgramGraphReader(ViewedModel& model, const QString& name, const QJsonValue& stored, ViewedGraph* outer)
        : m_model(model), m_stored(stored), m_described(stored["tensor_values"].toObject()),
          m_graph(model, name, outer)
    {
    }

    GraphLink read(const QJsonValue& signature = {}, const WeightFinder& weightOf = {})
    {
        QHash<QString, QString> weightNames;
        for (const QJsonValue& spec : itemsOf(signature["input_specs"])) {
            const auto [kind, held] = taggedIn(spec);
            if (held[kind + "_name"].isString() && kind != "custom_obj")
                weightNames[held["arg"]["name"].toString()] = held[kind + "_name"].toString();
        }
        for (const QJsonValue& input : itemsOf(m_stored["inputs"])) {
            for (const QString& name : namesIn(input)) {
                const int value = declared(name);
                if (!weightNames.contains(name)) {
                    m_graph.graph().inputs.push_back(value);
                    continue;
                }
                m_graph[value].name = weightNames[name];
                m_graph[value].tensor =
                    m_model.weights(weightNames[name], [&] { return weightOf(weightNames[name]); });
            }
        }
        for (const QJsonValue& node : itemsOf(m_stored["nodes"]))
            readNode(node);
        for (const QJsonValue& output : itemsOf(m_stored["outputs"])) {
            for (const QString& name : namesIn(output))
                m_graph.graph().outputs.push_back(m_graph.define(name));
        }
        return m_graph.finish();
    }

private:
    int declared(const QString& name)
    {
        const int index = m_graph.redefine(name);
        const QJsonValue meta = m_described.value(name);
        if (!meta.isObject())
            return index;
        Value& value = m_graph[index];
        declare(value, typeNumbered(meta["dtype"]), tracedSizes(meta["sizes"]));
        QStringList symbols;
        for (const QJsonValue& size : itemsOf(meta["sizes"]))
            symbols << symbolText(size["as_expr"]["expr_str"].toString());
        value.openDimensions = symbols.join("").isEmpty() ? QStringList() : symbols;
        return index;
    }

    void readArgument(const QJsonValue& input, NodeDraft& draft)
    {
        const QString role = input["name"].toString();
        const auto [tag, held] = taggedIn(input["arg"]);
        const QStringList names = namesIn(input["arg"]);
        for (const QString& name : names)
            draft.addInput(name.isEmpty() ? noValue : m_graph.define(name), role);
        if (tag == "as_graph") {
            const QString name = held["name"].toString();
            draft.node.attributes.push_back(
                {name, ProgramGraphReader(m_model, name, held["graph"], &m_graph).read()});
        } else if (names.isEmpty() && tag != "as_none") {
            draft.node.attributes.push_back(
                {role.isEmpty() ? toText(draft.node.attributes.size()) : role, optionOf(tag, held)});
        }
    }

    void readNode(const QJsonValue& stored)
    {
        // torch.ops.NAMESPACE.NAME.OVERLOAD, or a function of Python's.
        const QString target = stored["target"].toString();
        NodeDraft draft{.type = target.startsWith("torch.ops.") ? target.section('.', 3, 3)
                                                                : target.section('.', -1),
                        .name = stored["name"].toString()};
        for (const QJsonValue& input : itemsOf(stored["inputs"]))
            readArgument(input, draft);
        if (fieldOf<bool>(draft.node.attributes, "transposed"))
            draft.row = "conv_transpose2d";
        for (const QJsonValue& output : itemsOf(stored["outputs"])) {
            for (const QString& name : namesIn(output))
                draft.node.outputs.push_back(declared(name));
        }
        // Marked as defaults, so that drawings leave them to the properties.
        draft.node.attributes.push_back({"target", target, true});
        if (const QString modules = stored["metadata"]["nn_module_stack"].toString(); modules.contains(';'))
            draft.node.attributes.push_back({"module", modules.section(';', -1).section(',', 1, 1), true});
        m_graph.add(std::move(draft));
    }

    ViewedModel& m_model;
    const QJsonValue m_stored;
    const QJsonObject m_described;
    ViewedGraph m_graph;
};

} // namespace

ElementType typeNumbered(const QJsonValue& number)
{
    using enum ElementType;
    static const std::map<int, ElementType> types{
        {1, UInt8},           {2, Int8},          {3, Int16},       {4, Int32},
        {5, Int64},           {6, Float16},       {7, Float32},     {8, Float64},
        {10, Complex64},      {11, Complex128},   {12, Bool},       {13, BFloat16},
        {28, UInt16},         {29, Float8E4M3FN}, {30, Float8E5M2}, {31, Float8E4M3FNUZ},
        {32, Float8E5M2FNUZ}, {33, Float8E8M0},   {34, UInt32},     {35, UInt64}};
    const auto found = types.find(number.toInt());
    return found == types.end() ? Unknown : found->second;
}

Shape tracedSizes(const QJsonValue& list)
{
    Shape sizes;
    for (const QJsonValue& size : itemsOf(list))
        sizes.push_back(size["as_int"].toInteger(size["as_expr"]["hint"]["as_int"].toInteger(1)));
    return sizes;
}

int readProgram(ViewedModel& model, const QString& name, const QJsonValue& program,
                const WeightFinder& weightOf)
{
    const QJsonValue module = program["graph_module"];
    return ProgramGraphReader(model, name, module["graph"], nullptr)
        .read(module["signature"], weightOf)
        .graph;
}

} // namespace netloupe::pt2
