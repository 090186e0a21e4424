#include "model/edit/PackageEdits.h"

#include "model/analysis/Verification.h"
#include "model/core/Error.h"
#include "model/edit/ModelEdits.h"
#include "model/edit/TensorEdits.h"

#include "model/graph/Cut.h"
#include <QFileInfo>
#include <QRegularExpression>

namespace netloupe {
namespace {

Package& wiringOf(Draft& draft)
{
    if (!draft.document.package)
        fail(Tr::tr("This edit is for packages, and %1 is none."), draft.document.name);
    return *draft.document.package;
}

bool portExists(const Document& document, const PackagePort& port, bool isInput)
{
    if (std::min({port.model, port.graph, port.position}) < 0 || port.model >= std::ssize(document.models) ||
        port.graph >= std::ssize(document.models[port.model].graphs))
        return false;
    const Graph& graph = document.models[port.model].graphs[port.graph];
    return port.position < std::ssize(isInput ? graph.inputs : graph.outputs);
}

void checkPort(const Document& document, const PackagePort& port, bool isInput)
{
    if (!portExists(document, port, isInput))
        fail(isInput ? Tr::tr("The package has no input port %1.")
                     : Tr::tr("The package has no output port %1."),
             toText(port));
}

template <class Test>
void dropPortsIf(Package& package, const Test& isGone)
{
    std::erase_if(package.inputs, [&](const PackagePort& port) { return isGone(port, true); });
    std::erase_if(package.outputs, [&](const PackagePort& port) { return isGone(port, false); });
    std::erase_if(package.edges, [&](const Package::Edge& edge) {
        return isGone(edge.from, false) || isGone(edge.to, true);
    });
}

void renumberModels(Package& package, const std::function<int(int)>& numberOf)
{
    const auto renumber = [&](PackagePort& port) { port.model = numberOf(port.model); };
    std::ranges::for_each(package.inputs, renumber);
    std::ranges::for_each(package.outputs, renumber);
    std::ranges::for_each(package.edges, renumber, &Package::Edge::from);
    std::ranges::for_each(package.edges, renumber, &Package::Edge::to);
}

/// Inputs that nothing feeds, and outputs that feed nothing, become the package's own.
void listLoosePorts(Document& document, int model)
{
    Package& package = *document.package;
    const Graph& graph = document.models[model].graphs[0];
    for (PackagePort port{model}; port.position < std::ssize(graph.inputs); ++port.position) {
        if (std::ranges::count(package.inputs, port) +
                std::ranges::count(package.edges, port, &Package::Edge::to) ==
            0)
            package.inputs.push_back(port);
    }
    for (PackagePort port{model}; port.position < std::ssize(graph.outputs); ++port.position) {
        if (std::ranges::count(package.outputs, port) +
                std::ranges::count(package.edges, port, &Package::Edge::from) ==
            0)
            package.outputs.push_back(port);
    }
}

QString freeFileName(const Document& document, const QString& stem, const Dialect& dialect, int except)
{
    for (int number = 1;; ++number) {
        QString name =
            stem + (number > 1 ? '_' + toText(number) : QString()) + '.' + dialect.packagedExtension;
        const auto taken = std::ranges::find(document.models, name, &Model::name);
        const EntryPtr file = document.package ? findEntry(document, name) : nullptr;
        if (taken == document.models.end() ? !file || file->kind != "file"
                                           : taken - document.models.begin() == except)
            return name;
    }
}

bool feeds(const Package& package, int from, int to)
{
    std::vector<int> reached{from};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Package::Edge& edge : package.edges) {
            if (edge.from.model == reached[next] && std::ranges::count(reached, edge.to.model) == 0)
                reached.push_back(edge.to.model);
        }
    }
    return std::ranges::count(reached, to) > 0;
}

} // namespace

Place valueAtPort(const Document& document, const PackagePort& port, bool isInput)
{
    const Graph& graph = document.models[port.model].graphs[port.graph];
    return {port.model, port.graph, -1, (isInput ? graph.inputs : graph.outputs)[port.position]};
}

void editPackage(Draft& draft, const edit::AddModel& edit)
{
    Package& package = wiringOf(draft);
    Document& document = draft.document;
    if (edit.from->package || edit.from->models.size() != 1 || !edit.from->models[0].isNetwork() ||
        edit.from->models[0].graphs.empty())
        fail(Tr::tr("%1 is not a TFLite or circle model."), edit.from->name);
    if (edit.replaces >= std::ssize(document.models))
        fail(Tr::tr("The package has no model %1."), edit.replaces);
    Model model = edit.from->models[0];
    model.name =
        freeFileName(document, QFileInfo(edit.from->name).completeBaseName(), *model.dialect, edit.replaces);
    const int index = edit.replaces >= 0 ? edit.replaces : int(document.models.size());
    (edit.replaces >= 0 ? document.models[index] : document.models.emplace_back()) = std::move(model);
    (edit.replaces >= 0 ? draft.models[index] : draft.models.emplace_back()) = unchangedOrigin(edit.from, 0);
    dropPortsIf(package,
                [&](const PackagePort& port, bool isInput) { return !portExists(document, port, isInput); });
    listLoosePorts(document, index);
    if (edit.position >= 0)
        editPackage(draft, edit::MoveModel{index, edit.position});
}

void editPackage(Draft& draft, const edit::MoveModel& edit)
{
    Package& package = wiringOf(draft);
    for (const int model : {edit.from, edit.to}) {
        if (model < 0 || model >= std::ssize(draft.models))
            fail(Tr::tr("The package has no model %1."), model);
    }
    renumberModels(package, [&](int model) {
        const int amongOthers = model - (model > edit.from ? 1 : 0);
        return model == edit.from ? edit.to : amongOthers + (amongOthers >= edit.to ? 1 : 0);
    });
    const auto move = [&](auto& list) {
        auto moved = std::move(list[edit.from]);
        list.erase(list.begin() + edit.from);
        list.insert(list.begin() + edit.to, std::move(moved));
    };
    move(draft.document.models);
    move(draft.models);
}

void editPackage(Draft& draft, const edit::SetConfig& edit)
{
    static const QRegularExpression endsSetting("[#\\r\\n]");
    wiringOf(draft);
    const QString name = edit.name.trimmed();
    const QString text = edit.text.trimmed();
    if (name.isEmpty() || name.contains('=') || QString(name + text).contains(endsSetting))
        fail(Tr::tr("A setting needs a name without \"=\", and cannot hold \"#\" or a line end."));
    auto settings = fieldOf<Attributes>(draft.document.attributes, "config");
    if (std::erase_if(settings, [&](const Attribute& each) { return each.name == name; }) == 0 &&
        text.isEmpty())
        fail(Tr::tr("The configuration has no setting \"%1\"."), name);
    if (!text.isEmpty())
        settings.insert(std::ranges::lower_bound(settings, name, {}, &Attribute::name), {name, text});
    putAttribute(draft.document.attributes, {"config", settings});
}

void removeModel(Draft& draft, int model)
{
    Package& package = wiringOf(draft);
    const std::vector<Package::Edge> edges = package.edges;
    dropPortsIf(package, [&](const PackagePort& port, bool) { return port.model == model; });
    for (const Package::Edge& edge : edges) {
        if ((edge.from.model == model) != (edge.to.model == model))
            listLoosePorts(draft.document, edge.from.model == model ? edge.to.model : edge.from.model);
    }
    renumberModels(package, [&](int other) { return other - (other > model ? 1 : 0); });
    draft.document.models.erase(draft.document.models.begin() + model);
    draft.models.erase(draft.models.begin() + model);
}

void editPackage(Draft& draft, const edit::Connect& edit)
{
    Package& package = wiringOf(draft);
    checkPort(draft.document, edit.from, false);
    checkPort(draft.document, edit.to, true);
    // An input has one source, and onert refuses an output that is both passed on and the package's own.
    std::erase(package.inputs, edit.to);
    std::erase(package.outputs, edit.from);
    std::erase_if(package.edges, [&](const Package::Edge& edge) { return edge.to == edit.to; });
    if (feeds(package, edit.to.model, edit.from.model))
        fail(Tr::tr("That would make a model depend on its own output."));
    package.edges.push_back({edit.from, edit.to});
}

void editPackage(Draft& draft, const edit::Disconnect& edit)
{
    Package& package = wiringOf(draft);
    if (std::erase(package.edges, Package::Edge{edit.from, edit.to}) == 0)
        fail(Tr::tr("No edge leads from %1 to %2."), toText(edit.from), toText(edit.to));
    listLoosePorts(draft.document, edit.from.model);
    listLoosePorts(draft.document, edit.to.model);
}

void editPackage(Draft& draft, const edit::SetPackagePort& edit)
{
    Package& package = wiringOf(draft);
    checkPort(draft.document, edit.port, edit.isInput);
    std::vector<PackagePort>& ports = edit.isInput ? package.inputs : package.outputs;
    if (!edit.isListed)
        std::erase(ports, edit.port);
    else if (std::ranges::count(ports, edit.port) == 0)
        ports.push_back(edit.port);
    if (edit.isInput && edit.isListed)
        std::erase_if(package.edges, [&](const Package::Edge& edge) { return edge.to == edit.port; });
}

void editPackage(Draft& draft, const edit::Split& edit)
{
    Document& document = draft.document;
    if (document.package || edit.keys.isEmpty())
        fail(Tr::tr("Splitting takes a single model, and the tensors at which to cut it."));
    std::vector<int> cut;
    for (const QString& key : edit.keys) {
        const Place place = requiredValue(document, key);
        if (place.graph != 0 || document.valueAt(place).isConstant() ||
            std::ranges::count(document.graphAt(place).inputs, place.value) > 0)
            fail(Tr::tr(
                     "A model is split at what the nodes of its main graph compute, and \"%1\" is not that."),
                 key);
        if (std::ranges::count(cut, place.value) == 0)
            cut.push_back(place.value);
    }
    const Graph whole = document.models[0].graphs[0];
    const std::vector<int> across = valuesAcrossCut(whole, cut);
    document.models.push_back(Model(document.models[0]));
    draft.models.push_back(ModelOrigin(draft.models[0]));
    extractPart(draft, {0, 0}, {}, across);
    extractPart(draft, {1, 0}, across, {});
    if (document.models[1].graphs[0].nodes.empty())
        fail(Tr::tr("No node comes after the cut."));

    // Both parts keep the keys of the whole until the edit is finished.
    const auto positionIn = [&](int model, bool isInput, int value) {
        const Graph& part = document.models[model].graphs[0];
        const std::vector<int>& ports = isInput ? part.inputs : part.outputs;
        const auto found = std::ranges::find_if(
            ports, [&](int port) { return part.values[port].key == whole.values[value].key; });
        return found == ports.end() ? -1 : int(found - ports.begin());
    };
    Package package;
    for (const int input : whole.inputs) {
        if (const int model = positionIn(0, true, input) >= 0 ? 0 : 1; positionIn(model, true, input) >= 0)
            package.inputs.push_back({model, 0, positionIn(model, true, input)});
    }
    for (const int value : across)
        package.edges.push_back({{0, 0, positionIn(0, false, value)}, {1, 0, positionIn(1, true, value)}});
    for (int position = 0; position < std::ssize(whole.outputs); ++position)
        package.outputs.push_back({1, 0, position});

    const QString stem = QFileInfo(document.name).completeBaseName();
    for (const int part : {0, 1})
        document.models[part].name =
            freeFileName(document, stem + '.' + toText(part), *document.models[part].dialect, part);
    document.package = std::move(package);
    document.format = &draft.support.packageFormat();
    document.name = stem;
    document.attributes.clear();
    document.entries.clear();
}

void editPackage(Draft& draft, const edit::StoreTestCase& edit)
{
    const Package& package = wiringOf(draft);
    if (edit.inputs.size() != package.inputs.size() || edit.outputs.size() != package.outputs.size())
        fail(Tr::tr("A test case needs a tensor for each of the %1 inputs and %2 outputs."),
             package.inputs.size(), package.outputs.size());
    const auto inTypesOf = [&](const std::vector<PackagePort>& ports, std::vector<Tensor> tensors,
                               bool areInputs) {
        for (std::size_t i = 0; i < ports.size(); ++i) {
            const Value& port = draft.document.valueAt(valueAtPort(draft.document, ports[i], areInputs));
            Tensor wanted = port.tensor;
            if ((!areInputs || !port.openDimensions.join(QString()).isEmpty()) &&
                wanted.count() != tensors[i].count())
                wanted.shape = tensors[i].shape;
            if (wanted.type != ElementType::Unknown)
                tensors[i] = within(port.key, [&] { return withValuesOf(wanted, tensors[i]); });
        }
        return tensors;
    };
    draft.testCase = {inTypesOf(package.inputs, edit.inputs, true),
                      inTypesOf(package.outputs, edit.outputs, false)};
    // Its files are written by the next save. Until then its tensors stand in their place.
    Entries tensors;
    for (const auto& [side, list] :
         {std::pair("input", &draft.testCase->inputs), std::pair("expected", &draft.testCase->outputs)}) {
        for (std::size_t i = 0; i < list->size(); ++i)
            tensors.push_back(tensorEntry(formatted("tc/%1/%2", QString(side), i), (*list)[i]));
    }
    std::erase_if(draft.document.entries, [](const EntryPtr& entry) {
        return entry->kind.startsWith("test ") || (entry->children && entry->name == Tr::tr("Test case"));
    });
    draft.document.entries.push_back(groupEntry(Tr::tr("Test case"), tensors));
}

} // namespace netloupe
