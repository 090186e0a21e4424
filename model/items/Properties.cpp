#include "model/items/Properties.h"

#include "model/analysis/Cost.h"
#include "model/analysis/OperatorNotes.h"
#include "model/core/Locale.h"
#include "model/document/Ports.h"
#include "model/document/SourceFiles.h"
#include "model/edit/EditText.h"
#include "model/graph/Scopes.h"
#include "model/items/DocumentIndex.h"
#include "model/workspace/GraphTitle.h"
#include "model/workspace/SelectedData.h"
#include "model/workspace/Workspace.h"

namespace netloupe {
namespace {

using Lines = std::vector<Property>;

/// Longer lists are for the explorer.
constexpr std::size_t maxLines = 200;

void addLine(Lines& lines, const QString& name, const QString& value, Selection link = {})
{
    if (lines.size() == maxLines)
        lines.push_back({{}, Tr::tr("and more"), {}, {}, true});
    if (lines.size() < maxLines && !value.isEmpty())
        lines.push_back({name, value, std::move(link)});
}

using AttributeEdit = std::function<Edit(const QString& name, const QString& text)>;

void makeEditable(Lines& lines, const QString& name, std::function<Edit(const QString&)> edit)
{
    if (const auto line = std::ranges::find(lines, name, &Property::name); line != lines.end())
        line->edit = std::move(edit);
}

Lines quantizationLines(const Tensor& tensor)
{
    const Quantization& quantization = tensor.quantization;
    Lines lines;
    if (quantization.blocks) {
        addLine(lines, Tr::tr("Block"), toText(quantization.blocks->blockShape));
        addLine(lines, Tr::tr("Scales"), typeAndShapeText(quantization.blocks->scales));
    } else if (quantization.isPerAxis()) {
        addLine(lines, Tr::tr("Axis"), toText(quantization.axis));
        addLine(lines, Tr::tr("Scales"),
                attributeText(std::vector<double>(quantization.scales.begin(), quantization.scales.end())));
        addLine(lines, Tr::tr("Zero points"),
                std::ranges::count(quantization.zeroPoints, 0) == std::ssize(quantization.zeroPoints)
                    ? Tr::tr("all 0")
                    : attributeText(quantization.zeroPoints));
    } else if (quantization.isSet()) {
        const double scale = quantization.scales[0];
        const auto zeroPoint = double(quantization.zeroPoints[0]);
        addLine(lines, Tr::tr("Scale"), toText(quantization.scales[0]));
        addLine(lines, Tr::tr("Zero point"), toText(quantization.zeroPoints[0]));
        if (const IntegerRange range = integerRange(tensor.type);
            isInteger(tensor.type) && elementSize(tensor.type) <= 2)
            addLine(lines, Tr::tr("Real range"),
                    formatted(Tr::tr("%1 to %2"),
                              QString::number(scale * (double(range.lowest) - zeroPoint), 'g', 5),
                              QString::number(scale * (double(range.highest) - zeroPoint), 'g', 5)));
    }
    return lines;
}

class Describer {
public:
    Describer(const Workspace& workspace, const DocumentIndex* documentIndex)
        : m_workspace(workspace), m_documentIndex(documentIndex), m_selection(workspace.selection()),
          m_described(workspace.withInferredShapes(m_selection.document)), m_document(*m_described),
          m_place(m_selection.place), m_run(workspace.runOf(m_selection.document))
    {
    }

    Description describe()
    {
        if (m_selection.entry)
            describeEntry(*m_selection.entry);
        else if (m_place.value >= 0)
            describeValue(m_document.valueAt(m_place));
        else if (m_place.node >= 0)
            describeNode(m_document.graphAt(m_place));
        else if (m_place.model >= 0)
            describeModel(m_place.model, m_place.graph);
        else
            describeFile();
        return std::move(m_result);
    }

private:
    Selection at(const Place& place) const { return {m_selection.document, place}; }

    void addSection(const QString& title, Lines lines)
    {
        if (!lines.empty())
            m_result.sections.push_back({title, {}, {}, std::move(lines)});
    }

    Lines attributeLines(const Attributes& attributes, int model, const AttributeEdit& edit = {},
                         const QString& prefix = {}) const
    {
        Lines lines;
        for (const Attribute& attribute :
             std::span(attributes).first(std::min(attributes.size(), maxLines))) {
            Property line{attribute.name, {}, {}, {}, attribute.isDefault};
            if (const auto* nested = std::get_if<Attributes>(&attribute.value)) {
                line.children =
                    attributeLines(*nested, model, attribute.name == "storage" ? AttributeEdit() : edit,
                                   prefix + attribute.name + '.');
            } else if (const auto* link = std::get_if<GraphLink>(&attribute.value); link && model >= 0) {
                line.value = graphTitle(m_document.models[model], link->graph);
                line.link = at({model, link->graph});
            } else {
                line.value = attributeText(attribute.value).left(2000);
                if (edit && isTypable(attribute.value))
                    line.edit = [edit, name = prefix + attribute.name](const QString& text) {
                        return edit(name, text);
                    };
                if (const auto* tensor = std::get_if<std::shared_ptr<const Tensor>>(&attribute.value))
                    line.link = {m_selection.document, {}, tensorEntry(attribute.name, **tensor)};
                else if (const auto* bytes = std::get_if<BytesPtr>(&attribute.value))
                    line.link = {
                        m_selection.document,
                        {},
                        std::make_shared<const Entry>(Entry{.name = attribute.name, .bytes = *bytes})};
            }
            lines.push_back(std::move(line));
        }
        return lines;
    }

    /// The value as the last run made it, where the file leaves its shape open or states another.
    std::optional<Value> reshapedByRun(const Place& place) const
    {
        if (!m_run || !m_run->values.contains(place))
            return std::nullopt;
        const Entry& made = *m_run->values.at(place);
        const Value& declared = m_document.valueAt(place);
        if (!made.tensor.hasValues())
            return std::nullopt;
        Value value{.tensor = {made.tensor.type, made.tensor.shape}};
        if (made.feed)
            value.tensor.shape.erase(value.tensor.shape.begin());
        return dimensionsText(value) == dimensionsText(declared) ? std::nullopt : std::optional(value);
    }

    Lines valueLines(const Place& graph, std::span<const int> values, const QStringList& roles) const
    {
        Lines lines;
        for (qsizetype i = 0; i < std::ssize(values); ++i) {
            if (values[i] == noValue)
                continue;
            const Place place{graph.model, graph.graph, -1, values[i]};
            const Value& value = m_document.valueAt(place);
            addLine(lines, roles.value(i, value.name.isEmpty() ? value.key : value.name),
                    knownTypeText(value.tensor.shape.empty() ? reshapedByRun(place).value_or(value) : value),
                    at(place));
        }
        return lines;
    }

    AttributeEdit attributeSetter(const QString& key, bool isAllowed) const
    {
        if (!isAllowed)
            return {};
        return
            [key](const QString& name, const QString& text) { return edit::SetAttribute{key, name, text}; };
    }

    static void addTensorLines(Lines& lines, const Value& value)
    {
        const Tensor& tensor = value.tensor;
        const QString shape = value.hasShape ? dimensionsText(value) : Tr::tr("not declared");
        addLine(lines, Tr::tr("Type"), toText(tensor.type));
        addLine(lines, Tr::tr("Shape"), shape.isEmpty() ? Tr::tr("scalar") : shape);
        if (!value.hasShape || !value.openDimensions.join(QString()).isEmpty())
            return;
        addLine(lines, Tr::tr("Elements"), groupedCount(tensor.count()));
        if (const std::int64_t size = storedSize(tensor.type, tensor.count()); size > 0)
            addLine(lines, Tr::tr("Size"), bytesText(size));
    }

    void describeEntry(const Entry& entry)
    {
        m_result.title = entry.name;
        m_result.subtitle = !entry.kind.isEmpty() ? entry.kind
                            : entry.feed          ? Tr::tr("feed")
                            : entry.children      ? Tr::tr("group")
                            : entry.bytes         ? Tr::tr("blob")
                                                  : Tr::tr("tensor");
        Lines lines;
        if (entry.key != entry.name)
            addLine(lines, Tr::tr("Key"), entry.key);
        if (entry.feed)
            addLine(lines, Tr::tr("Items"), groupedCount(entry.feed->count()));
        if (entry.tensor.hasValues())
            addTensorLines(lines, {.tensor = entry.tensor});
        if (entry.bytes)
            addLine(lines, Tr::tr("Size"), bytesText(entry.bytes->size()));
        addLine(lines, Tr::tr("Unreadable"), entry.unreadable);
        addSection(Tr::tr("General"), std::move(lines));
        addSection(Tr::tr("Quantisation"), quantizationLines(entry.tensor));
        addSection(Tr::tr("Attributes"),
                   attributeLines(entry.attributes, entry.model,
                                  attributeSetter(entry.key, m_document.format->is(Format::FreeAttributes) ||
                                                                 entry.model >= 0)));
        Lines related;
        for (const Selection& other : relatedEntries(m_workspace, m_selection))
            addLine(related, other.entry->kind,
                    formatted(Tr::tr("%1 in %2"), other.entry->name, other.document->name), other);
        addSection(Tr::tr("Same executable"), std::move(related));
        if (entry.model >= 0)
            addModelSections(entry.model, 0);
    }

    void describeValue(const Value& value)
    {
        m_result.title = value.key;
        m_result.subtitle = value.isVariable     ? Tr::tr("variable")
                            : value.isConstant() ? Tr::tr("constant")
                                                 : Tr::tr("tensor");
        Lines lines;
        addLine(lines, Tr::tr("Name"), value.name);
        addTensorLines(lines, value);
        if (const std::optional<Value> made =
                reshapedByRun({m_place.model, m_place.graph, -1, m_place.value}))
            addLine(lines, Tr::tr("In the run"), declaredText(*made));
        if (value.isOuter()) {
            const Model& model = m_document.models[m_place.model];
            const auto [graph, index] = definitionOf(model, m_place.graph, m_place.value);
            addLine(lines, Tr::tr("Defined in"), graphTitle(model, graph),
                    at({m_place.model, graph, -1, index}));
        }
        addLine(lines, Tr::tr("Index"), toText(m_place.value));
        if (value.hints)
            addLine(lines, Tr::tr("Description"), value.hints->description);
        if (const std::optional<Selection> linked = linkedData(m_workspace, m_selection))
            addLine(lines, Tr::tr("Data"),
                    formatted(Tr::tr("%1 in %2"), linked->entry->name, linked->document->name), *linked);
        const QString key = value.key;
        makeEditable(lines, Tr::tr("Name"), [key](const QString& text) { return edit::Rename{key, text}; });
        if (holdsNetwork(m_document) &&
            std::ranges::count(m_document.graphAt(m_place).inputs, m_place.value) > 0)
            makeEditable(lines, Tr::tr("Shape"),
                         [value](const QString& text) { return inputShapeEdit(value, text); });
        addSection(Tr::tr("General"), std::move(lines));
        Lines scales = quantizationLines(value.tensor);
        const Quantization& old = value.tensor.quantization;
        makeEditable(scales, Tr::tr("Scale"), [key, old](const QString& text) {
            return quantizationEdit(key, text, toText(old.zeroPoints[0]));
        });
        makeEditable(scales, Tr::tr("Zero point"), [key, old](const QString& text) {
            return quantizationEdit(key, toText(old.scales[0]), text);
        });
        addSection(Tr::tr("Quantisation"), std::move(scales));

        Lines connections;
        const std::vector<Node>& nodes = m_document.graphAt(m_place).nodes;
        for (const int i : m_documentIndex ? m_documentIndex->nodesAt(m_place) : std::vector<int>()) {
            const bool makes = std::ranges::count(nodes[i].outputs, m_place.value) > 0;
            addLine(connections, makes ? Tr::tr("From") : Tr::tr("To"), nodes[i].op->name + " #" + toText(i),
                    at({m_place.model, m_place.graph, i}));
        }
        addSection(Tr::tr("Connections"), std::move(connections));
        addSection(Tr::tr("Attributes"), attributeLines(value.attributes, m_place.model,
                                                        attributeSetter(value.key, isContainer(m_document))));
    }

    void describeNode(const Graph& graph)
    {
        const Node& node = graph.nodes[m_place.node];
        m_result.title = node.op->name;
        m_result.subtitle = nodeName(graph, node);
        m_result.note = operatorNote(*node.op);
        addSection(Tr::tr("Inputs"), valueLines(m_place, node.operands(), node.op->inputNames));
        addSection(Tr::tr("Outputs"), valueLines(m_place, node.outputs,
                                                 node.outputs.size() == 1 && node.op->outputNames.isEmpty()
                                                     ? QStringList{Tr::tr("output")}
                                                     : node.op->outputNames));
        addSection(Tr::tr("Options"),
                   attributeLines(node.attributes, m_place.model,
                                  holdsNetwork(m_document)
                                      ? [key = nodeKey(m_place)](
                                            const QString& name,
                                            const QString& text) { return edit::SetOption{key, name, text}; }
                                      : AttributeEdit()));
        addSection(Tr::tr("Used inside its subgraphs"), valueLines(m_place, node.captures(), {}));
        Lines lines;
        addLine(lines, Tr::tr("Index"), toText(m_place.node));
        addLine(lines, Tr::tr("Domain"), node.op->domain);
        addLine(lines, Tr::tr("Version"), toText(node.op->version));
        addCostLines(lines, costOf(graph, node));
        if (m_run && m_run->times.contains(m_place))
            addLine(lines, Tr::tr("Time"), durationText(m_run->times.at(m_place)));
        addSection(Tr::tr("General"), std::move(lines));
    }

    static void addCostLines(Lines& lines, const Cost& cost)
    {
        if (cost.parameters > 0)
            addLine(lines, Tr::tr("Parameters"), groupedCount(cost.parameters));
        if (cost.macs > 0)
            addLine(lines, Tr::tr("MACs"), groupedCount(cost.macs));
    }

    void addModelSections(int index, int graphIndex)
    {
        const Model& model = m_document.models[index];
        if (model.graphs.empty())
            return;
        const Place place{index, std::max(graphIndex, 0)};
        const Graph& graph = m_document.graphAt(place);
        addSection(Tr::tr("Inputs"), valueLines(place, graph.inputs, {}));
        addSection(Tr::tr("Outputs"), valueLines(place, graph.outputs, {}));
        Lines lines;
        if (const std::optional<GraphCall> call =
                place.graph > 0 ? callOf(model, place.graph) : std::nullopt) {
            addLine(lines, Tr::tr("Name"), graph.name);
            addLine(lines, Tr::tr("Called by"),
                    model.graphs[call->graph].nodes[call->node].op->name + " #" + toText(call->node),
                    at({index, call->graph, call->node}));
        }
        addLine(lines, Tr::tr("Operators"), groupedCount(std::ssize(graph.nodes)));
        if (m_documentIndex)
            addCostLines(lines, m_documentIndex->costAt(place));
        addSection(Tr::tr("Graph"), std::move(lines));
        if (place.graph == 0 && model.graphs.size() > 1 && m_document.models.size() == 1) {
            Lines all;
            addLine(all, Tr::tr("Graphs"), groupedCount(std::ssize(model.graphs)));
            if (m_documentIndex)
                addCostLines(all, m_documentIndex->totalCost());
            addSection(Tr::tr("With all subgraphs"), std::move(all));
        }

        Lines signatures;
        for (const Signature& signature :
             std::span(model.signatures).first(std::min(model.signatures.size(), maxLines))) {
            Property line{signature.key, graphTitle(model, signature.graph), at({index, signature.graph})};
            for (const auto* ports : {&signature.inputs, &signature.outputs}) {
                for (const Signature::Port& port : *ports) {
                    const Place value{index, signature.graph, -1, port.value};
                    addLine(line.children, port.name, m_document.valueAt(value).key, at(value));
                }
            }
            signatures.push_back(std::move(line));
        }
        addSection(Tr::tr("Signatures"), std::move(signatures));
        Lines own =
            m_selection.entry || graph.parent >= 0 ? Lines() : attributeLines(model.attributes, index);
        if (holdsNetwork(m_document) && m_document.models.size() == 1)
            makeEditable(own, "description",
                         [](const QString& text) { return edit::SetAttribute{{}, "description", text}; });
        addSection(Tr::tr("Model"), std::move(own));
    }

    void describeModel(int index, int graph)
    {
        const Model& model = m_document.models[index];
        m_result.title = graph >= 0 ? graphTitle(model, graph) : model.name;
        m_result.subtitle =
            graph >= 0 ? formatted(Tr::tr("graph %1 of %2"), graph, model.name) : Tr::tr("model");
        addModelSections(index, graph);
    }

    void describeFile()
    {
        m_result.title = m_document.name;
        const Document& stored = *m_workspace.selectedFile()->history().onDisk;
        const std::int64_t size = stored.stored.wrapper ? stored.stored.wrapper->size()
                                  : stored.stored.bytes ? stored.stored.bytes->size()
                                  : stored.sourceFiles  ? stored.sourceFiles->size()
                                                        : 0;
        m_result.subtitle = m_document.format->name + (size > 0 ? ", " + bytesText(size) : QString());
        if (m_document.package) {
            Lines models;
            for (int i = 0; i < std::ssize(m_document.models); ++i)
                addLine(models, toText(i), m_document.models[i].name, at({i}));
            addSection(Tr::tr("Models"), std::move(models));
        } else if (!m_document.models.empty() && m_document.models[0].isNetwork()) {
            addModelSections(0, 0);
        }
        Lines lines;
        addLine(lines, Tr::tr("Path"), m_workspace.selectedFile()->path());
        std::ranges::move(attributeLines(m_document.attributes, -1), std::back_inserter(lines));
        addSection(Tr::tr("File"), std::move(lines));
    }

    const Workspace& m_workspace;
    const DocumentIndex* m_documentIndex;
    const Selection& m_selection;
    DocumentPtr m_described;
    const Document& m_document;
    const Place& m_place;
    RunResultPtr m_run;
    Description m_result;
};

} // namespace

bool isTypable(const AttributeValue& value)
{
    const bool isText = !std::holds_alternative<BytesPtr>(value) &&
                        !std::holds_alternative<std::shared_ptr<const Tensor>>(value) &&
                        !std::holds_alternative<GraphLink>(value);
    const QString text = attributeText(value);
    return isText && text.size() < 2000 && !text.contains("…") && !text.contains('\n');
}

Description describeSelection(const Workspace& workspace, const DocumentIndex* documentIndex)
{
    return workspace.selection().document ? Describer(workspace, documentIndex).describe() : Description();
}

} // namespace netloupe
