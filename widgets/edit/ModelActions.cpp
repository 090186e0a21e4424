#include "widgets/edit/EditMenu.h"

#include "model/core/Error.h"
#include "model/edit/EditText.h"
#include "model/edit/ModelEditor.h"
#include "model/items/Properties.h"
#include "model/workspace/Workspace.h"

#include <QFileInfo>
#include <QMenu>

// The menu items that edit models and packages.
namespace netloupe {
namespace {

QStringList linesOf(const QString& text)
{
    return text.split('\n', Qt::SkipEmptyParts);
}

void addValueActions(const EditMenu& menu)
{
    const Document& document = *menu.selection.document;
    const Place& place = menu.selection.place;
    const Value& value = document.valueAt(place);
    const QString key = value.key;
    const Quantization& quantization = value.tensor.quantization;
    if (value.isConstant())
        addTensorActions(menu, key, value.tensor);
    if ((isInteger(value.tensor.type) || quantization.isSet()) && !quantization.blocks) {
        menu.ask(Tr::tr("Set the quantisation"),
                 {{Tr::tr("Scales"),
                   numbersText(std::vector<double>(quantization.scales.begin(), quantization.scales.end())),
                   {},
                   Tr::tr("One, or one for each channel")},
                  {Tr::tr("Zero points"),
                   numbersText(
                       std::vector<double>(quantization.zeroPoints.begin(), quantization.zeroPoints.end())),
                   {},
                   "0"}},
                 [key](const QStringList& texts) { return quantizationEdit(key, texts[0], texts[1]); });
    }
    if (value.isConstant())
        return;
    const bool isInput = portOfValue(document, place, true).has_value();
    const bool isOutput = portOfValue(document, place, false).has_value();
    if (isInput)
        menu.ask(Tr::tr("Change the input's shape"),
                 {{Tr::tr("Shape"), dimensionsText(value).replace(QChar(0xD7), ", ")}},
                 [value](const QStringList& texts) { return inputShapeEdit(value, texts[0]); });
    menu.add(isOutput ? Tr::tr("Remove from the outputs") : Tr::tr("Make it an output"),
             edit::SetOutput{key, !isOutput});
    const QStringList operators =
        document.models[place.model].dialect->editor->operatorNames(document.models[place.model]);
    menu.ask(Tr::tr("Insert a node here"),
             {{Tr::tr("Operator"), operators.contains("Relu") ? "Relu" : "RELU", operators},
              {Tr::tr("Further inputs"),
               {},
               {},
               Tr::tr("One on each line: a tensor's name, or a constant such as f32=0.5"),
               true}},
             [key](const QStringList& texts) {
                 return edit::InsertNode{key, texts[0].trimmed(), linesOf(texts[1])};
             });
    menu.menu.addSeparator();
    if (!isInput)
        menu.add(Tr::tr("Cut away all before this"), edit::Extract{{key}, {}});
    if (!isInput)
        menu.add(Tr::tr("Cut away all after this"), edit::Extract{{}, {key}});
    const QString hint = Tr::tr("One tensor on each line; empty for the model's own");
    menu.ask(
        Tr::tr("Extract a part"),
        {{Tr::tr("From"), key, {}, hint, true}, {Tr::tr("To", "the end of a range"), {}, {}, hint, true}},
        [](const QStringList& texts) { return edit::Extract{linesOf(texts[0]), linesOf(texts[1])}; });
    if (!document.package && canBePackaged(document) && !isInput && !isOutput && place.graph == 0)
        menu.ask(Tr::tr("Split into a package"),
                 {{Tr::tr("Cut at"), key, {}, Tr::tr("One tensor on each line"), true}},
                 [](const QStringList& texts) { return edit::Split{linesOf(texts[0])}; });
}

void addNodeActions(const EditMenu& menu)
{
    const Graph& graph = menu.selection.document->graphAt(menu.selection.place);
    const Node& node = graph.nodes[menu.selection.place.node];
    const QString key = nodeKey(menu.selection.place);
    menu.add(Tr::tr("Bypass"), edit::BypassNode{key});

    QStringList inputs;
    for (qsizetype i = 0; i < std::ssize(node.inputs); ++i)
        inputs << (toText(i) + ' ' + node.op->inputNames.value(i)).trimmed();
    QStringList values;
    for (const Value& value : std::span(graph.values).first(std::min<std::size_t>(graph.values.size(), 5000)))
        values << value.key;
    if (!inputs.isEmpty())
        menu.ask(
            Tr::tr("Rewire an input"),
            {{Tr::tr("Input"), inputs[0], inputs}, {Tr::tr("Takes"), {}, values, Tr::tr("A tensor's name")}},
            [key](const QStringList& texts) {
                bool isNumber = false;
                const int input = texts[0].trimmed().section(' ', 0, 0).toInt(&isNumber);
                if (!isNumber)
                    fail(Tr::tr("Choose the input from the list."));
                return edit::Rewire{key, input, texts[1]};
            });

    QStringList options;
    QStringList settings;
    for (const Attribute& attribute : node.attributes) {
        options << attribute.name;
        settings << (isTypable(attribute.value) ? attributeText(attribute.value) : QString());
    }
    if (!options.isEmpty())
        menu.ask(
            Tr::tr("Set an option"),
            {{Tr::tr("Option"), options[0], options}, {.label = Tr::tr("Value"), .textsByChoice = settings}},
            [key](const QStringList& texts) { return edit::SetOption{key, texts[0].trimmed(), texts[1]}; });
}

void addPortActions(const EditMenu& menu, const PackagePort& port, bool isInput)
{
    const Document& document = *menu.selection.document;
    const Package& package = *document.package;
    const bool isListed = std::ranges::count(isInput ? package.inputs : package.outputs, port) > 0;
    menu.add(
        isInput
            ? (isListed ? Tr::tr("Remove from the package's inputs") : Tr::tr("Make it a package input"))
            : (isListed ? Tr::tr("Remove from the package's outputs") : Tr::tr("Make it a package output")),
        edit::SetPackagePort{port, isInput, !isListed});
    for (const Package::Edge& edge : package.edges) {
        const PackagePort& other = isInput ? edge.from : edge.to;
        if ((isInput ? edge.to : edge.from) == port)
            menu.add(formatted(Tr::tr("Disconnect from model %1, port %2"), other.model, other.position),
                     edit::Disconnect{edge.from, edge.to});
    }
}

} // namespace

std::optional<PackagePort> portOfValue(const Document& document, const Place& value, bool isInput)
{
    if (value.value < 0)
        return std::nullopt;
    const std::vector<int>& values =
        isInput ? document.graphAt(value).inputs : document.graphAt(value).outputs;
    const auto found = std::ranges::find(values, value.value);
    return found == values.end()
               ? std::nullopt
               : std::optional(PackagePort{value.model, value.graph, int(found - values.begin())});
}

void addModelActions(const EditMenu& menu)
{
    const Document& document = *menu.selection.document;
    const Place& place = menu.selection.place;
    if (menu.selection.entry || (place.model >= 0 && !document.models[place.model].isNetwork()))
        return;
    if (place.value >= 0)
        return addValueActions(menu);
    if (place.node >= 0)
        return addNodeActions(menu);
    menu.add(Tr::tr("Prune what is unused"), edit::Prune{});
    if (document.format->is(Format::ExternalData)) {
        // A move shows in the document only once that is saved.
        const Revision& revision = menu.workspace.fileOf(menu.selection.document)->history().revision;
        const bool isExternal = !revision.models.empty() && revision.models[0].storage
                                    ? revision.models[0].storage->isExternal
                                    : hasExternalData(document);
        menu.add(isExternal ? Tr::tr("Move the weights into the model")
                            : Tr::tr("Move the weights to external data"),
                 edit::SetExternalData{!isExternal});
    }
    if (document.models.size() > 1)
        return;
    const Attribute* description = findAttribute(document.models[0].attributes, QLatin1String("description"));
    menu.ask(Tr::tr("Set the description"),
             {{Tr::tr("Description"), description ? attributeText(description->value) : QString()}},
             [](const QStringList& texts) { return edit::SetAttribute{{}, "description", texts[0]}; });
    menu.ask(Tr::tr("Set metadata to a text"), {{Tr::tr("Name")}, {Tr::tr("Text"), {}, {}, {}, true}},
             [](const QStringList& texts) {
                 return edit::SetMetadata{texts[0].trimmed(), memoryBytes(texts[1].toUtf8())};
             });
    menu.askFile(Tr::tr("Add a file as metadata"), [](const Services& services, const QString& path) {
        return edit::SetMetadata{QFileInfo(path).fileName(), services.openBytes(path)};
    });
}

void addPackageActions(const EditMenu& menu)
{
    const Document& document = *menu.selection.document;
    const Place& place = menu.selection.place;
    for (const bool isInput : {true, false}) {
        if (const std::optional<PackagePort> port = portOfValue(document, place, isInput);
            port && port->graph == 0)
            addPortActions(menu, *port, isInput);
    }
    if (!menu.selection.entry && place.graph < 0) {
        menu.askFile(place.model < 0 ? Tr::tr("Add a model") : Tr::tr("Replace by another model"),
                     [model = place.model](const Services& services, const QString& path) {
                         return edit::AddModel{services.open(path, {}).document, model};
                     });
    }
    const RunResultPtr run = menu.workspace.runOf(menu.selection.document);
    if (run && run->error.isEmpty() && run->finishedItems == 1 && place.model < 0) {
        edit::StoreTestCase testCase;
        std::ranges::transform(run->inputs, std::back_inserter(testCase.inputs), &Entry::tensor);
        std::ranges::transform(run->outputs, std::back_inserter(testCase.outputs), &Entry::tensor);
        menu.add(Tr::tr("Store the last run as the test case"), testCase);
    }
    menu.menu.addSeparator();
}

} // namespace netloupe
