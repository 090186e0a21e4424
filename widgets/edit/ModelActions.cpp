#include "widgets/edit/EditMenu.h"

#include "model/core/Error.h"
#include "model/edit/EditText.h"
#include "model/items/Properties.h"
#include "model/workspace/Workspace.h"

#include "model/edit/EditKind.h"
#include "model/edit/Insertion.h"
#include "model/edit/WorkingEdits.h"
#include "widgets/edit/RangeDialog.h"
#include <QFileInfo>
#include <QMenu>
#include <QRegularExpression>

// The menu items that edit models and packages.
namespace netloupe {
namespace {

void addRangeAction(const EditMenu& menu, const Place& value)
{
    if (const std::optional<RangeHolder> holder = rangeHolderOf(*menu.selection.document, value))
        menu.menu.addAction(editFormNamed("set-range").action + "…",
                            [holder, parent = menu.menu.parentWidget(), &owner = menu.workspace,
                             selection = menu.selection] { askForRange(parent, owner, selection, *holder); });
}

void addValueActions(const EditMenu& menu)
{
    const Document& document = *menu.selection.document;
    const Place& place = menu.selection.place;
    const Value& value = document.valueAt(place);
    const QString key = value.key;
    const Quantization& quantization = value.tensor.quantization;
    if (value.isConstant())
        addTensorActions(menu, key, value.tensor, workingTypesOf(document, place));
    addRangeAction(menu, place);
    if ((isInteger(value.tensor.type) || quantization.isSet()) && !quantization.blocks &&
        !hasFixedScale(document, place)) {
        menu.ask("set-quantization", {key},
                 {{.text = numbersText(
                       std::vector<double>(quantization.scales.begin(), quantization.scales.end()))},
                  {.text = numbersText(std::vector<double>(quantization.zeroPoints.begin(),
                                                           quantization.zeroPoints.end()))}});
    }
    if (value.isConstant())
        return;
    const bool isInput = portOfValue(document, place, true).has_value();
    const bool isOutput = portOfValue(document, place, false).has_value();
    if (isInput)
        menu.ask("reshape-input", {key}, {{.text = dimensionsText(value).replace(QChar(0xD7), ", ")}});
    menu.add(isOutput ? Tr::tr("Remove from the outputs") : Tr::tr("Make it an output"),
             edit::SetOutput{key, !isOutput});
    const QStringList operators = insertableOperators(document.models[place.model], value);
    menu.ask(
        "insert", {key},
        {{.text = operators.filter(QRegularExpression("^(RELU|Relu)$")).value(0), .choices = operators}});
    menu.menu.addSeparator();
    if (!isInput)
        menu.add(Tr::tr("Cut away all before this"), edit::Extract{{key}, {}});
    if (!isInput)
        menu.add(Tr::tr("Cut away all after this"), edit::Extract{{}, {key}});
    if (!document.package && canBePackaged(document) && !isInput && !isOutput && place.graph == 0)
        menu.ask("split", {}, {{.text = key}});
}

void addNodeActions(const EditMenu& menu)
{
    const Graph& graph = menu.selection.document->graphAt(menu.selection.place);
    const Node& node = graph.nodes[menu.selection.place.node];
    const QString key = nodeKey(menu.selection.place);
    const Place& place = menu.selection.place;
    if (canBeBypassed(*menu.selection.document, place))
        menu.add(Tr::tr("Bypass"), edit::BypassNode{key});
    menu.menu.addAction(
        Tr::tr("Extract a part from here…"),
        [&owner = menu.workspace, selection = menu.selection] { Q_EMIT owner.partRequested(selection); });
    if (node.outputs.size() == 1 && node.outputs[0] != noValue)
        addRangeAction(menu, {place.model, place.graph, -1, node.outputs[0]});

    QStringList inputs;
    for (qsizetype i = 0; i < std::ssize(node.inputs); ++i)
        inputs << (toText(i) + ' ' + node.op->inputNames.value(i)).trimmed();
    const QStringList values = keysToRewireTo(graph, node);
    if (!inputs.isEmpty())
        menu.ask("rewire", {key}, {{.text = inputs[0], .choices = inputs}, {.choices = values}});

    QStringList options;
    QStringList settings;
    for (const Attribute& attribute : node.attributes) {
        options << attribute.name;
        settings << (isTypable(attribute.value) ? attributeText(attribute.value) : QString());
    }
    if (!options.isEmpty())
        menu.ask("set-option", {key},
                 {{.text = options[0], .choices = options}, {.textsByChoice = settings}});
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
    menu.ask("set-description", {}, {{.text = description ? attributeText(description->value) : QString()}});
    menu.ask("set-metadata-text", {});
    menu.askFile(Tr::tr("Add a file as metadata"), [](const Services& services, const QString& path) {
        return edit::SetMetadata{QFileInfo(path).fileName(), services.openBytes(path)};
    });
}

void offerModelMove(const EditMenu& menu, int model)
{
    const EditForm form = editFormNamed("move-model");
    EditDialog::Field position{.label = form.parameters.back().label, .isClosed = true};
    const std::vector<Model>& models = menu.selection.document->models;
    for (int other = 0; other < std::ssize(models); ++other) {
        if (other != model)
            position.choices << formatted(other < model ? Tr::tr("%1, before %2") : Tr::tr("%1, after %2"),
                                          other, models[other].name.left(60));
    }
    menu.menu.addAction(form.action + "…", [=, parent = menu.menu.parentWidget(), &workspace = menu.workspace,
                                            document = menu.selection.document] {
        EditDialog::ask(parent, workspace, document, form.action, {position}, [=](const QStringList& texts) {
            const int chosen = int(position.choices.indexOf(texts[0]));
            return edit::MoveModel{model, chosen < model ? chosen : chosen + 1};
        });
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
        if (place.model >= 0) {
            menu.askFile(Tr::tr("Insert a model before this"),
                         [model = place.model](const Services& services, const QString& path) {
                             return edit::AddModel{services.open(path, {}).document, -1, model};
                         });
            if (document.models.size() > 1)
                offerModelMove(menu, place.model);
        } else {
            EditDialog::Field name;
            EditDialog::Field value;
            for (const Attribute& setting : fieldOf<Attributes>(document.attributes, "config")) {
                name.choices << setting.name;
                value.textsByChoice << std::get<QString>(setting.value);
            }
            name.text = name.choices.value(0, "BACKENDS");
            value.text = value.textsByChoice.value(0);
            menu.ask("set-config", {}, {name, value});
        }
    }
    const RunResultPtr run = menu.workspace.runOf(menu.selection.document);
    if (run && run->error.isEmpty() && run->finishedItems == 1 && place.model < 0) {
        edit::StoreTestCase testCase;
        std::ranges::transform(run->inputs, std::back_inserter(testCase.inputs), &Entry::tensor);
        std::ranges::transform(run->outputs, std::back_inserter(testCase.outputs), &Entry::tensor);
        menu.menu.addAction(Tr::tr("Store the last run as the test case"), [&owner = menu.workspace,
                                                                            package = menu.selection.document,
                                                                            testCase] {
            owner.apply(package, testCase, [&owner](const QString& error) {
                Q_EMIT(error.isEmpty()
                           ? owner.informed(Tr::tr("The test case is stored. Save the package to run it."))
                           : owner.failed(error));
            });
        });
    }
    menu.menu.addSeparator();
}

} // namespace netloupe
