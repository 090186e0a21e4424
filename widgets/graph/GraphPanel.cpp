#include "widgets/graph/GraphPanel.h"

#include "model/analysis/OperatorNotes.h"
#include "model/graph/Scopes.h"
#include "model/workspace/GraphTitle.h"
#include "model/workspace/SelectionHistory.h"
#include "model/workspace/Workspace.h"
#include "model/workspace/WorkspaceState.h"
#include "widgets/common/Controls.h"
#include "widgets/edit/EditMenu.h"
#include "widgets/edit/SelectionMenu.h"

#include "model/document/Ports.h"
#include "model/edit/EditText.h"
#include "model/fit/FitVerdict.h"
#include "widgets/graph/LegendBar.h"
#include "widgets/graph/ModelTabs.h"
#include "widgets/graph/PartPicker.h"
#include <QPushButton>
#include <QSet>
#include <QTabBar>
#include <QThreadPool>
#include <QToolButton>
#include <utility>

namespace netloupe {
namespace {

std::optional<int> firstSubgraphOf(const Node& node)
{
    for (const Attribute& attribute : node.attributes) {
        if (const auto* link = std::get_if<GraphLink>(&attribute.value))
            return link->graph;
    }
    return std::nullopt;
}

/// Freeing a large scene takes long enough to be felt, so that is left to another thread.
std::shared_ptr<const Scene> sharedScene(Scene scene)
{
    if (scene.boxRects.size() < 10'000)
        return std::make_shared<const Scene>(std::move(scene));
    return {new Scene(std::move(scene)), [](const Scene* dropped) {
                QThreadPool::globalInstance()->start([dropped] { delete dropped; });
            }};
}

/// What leads into a graph: the node that calls it, else the package, else the main graph.
std::optional<Place> callerOf(const Document& document, const Place& graph)
{
    if (graph.model < 0)
        return std::nullopt;
    if (graph.graph == 0)
        return document.package ? std::optional(Place{graph.model}) : std::nullopt;
    const std::optional<GraphCall> call = callOf(document.models[graph.model], graph.graph);
    return call ? Place{graph.model, call->graph, call->node} : Place{graph.model, 0};
}

QString graphToolTip(const Document& document, const Place& place)
{
    if (place.value >= 0) {
        const Value& value = document.valueAt(place);
        return value.key + '\n' + knownTypeText(value) +
               (value.isOuter() ? '\n' + Tr::tr("From an outer graph. Double-click to go there.")
                                : QString());
    }
    if (place.node >= 0) {
        const Node& node = document.graphAt(place).nodes[place.node];
        return (nodeName(document.graphAt(place), node) + "\n\n" + operatorNote(*node.op)).trimmed();
    }
    return place.model < 0   ? QString()
           : place.graph < 0 ? Tr::tr("Double-click to enter this model. Drag from an output to an input to "
                                      "connect them, or from an input to the background to disconnect it.")
                             : Tr::tr("Click to step inside");
}

} // namespace

GraphPanel::GraphPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_tabs(new ModelTabs), m_trail(row({}, 0)),
      m_trailBar(frame(row({m_trail, Stretch()}), "bar", {4, 1, 4, 1})), m_picker(new PartPicker(workspace)),
      m_legend(new LegendBar), m_view(new GraphView), m_history(new SelectionHistory(workspace, this)),
      m_export(new QAction(Tr::tr("&Export the graph…"), this))
{
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setElideMode(Qt::ElideMiddle);
    m_tabs->setFocusPolicy(Qt::NoFocus);
    m_tabs->setAccessibleName(Tr::tr("Open models"));
    // A long trail must not push the docks aside.
    m_trailBar->setMinimumWidth(100);
    m_trailBar->hide();
    setLayout(column({buildBar(), m_trailBar, m_picker, m_legend, m_view}));
    setFocusProxy(m_view);
    m_view->setToolTips([this](const Place& place) {
        if (!m_document)
            return QString();
        const QString refusal = m_file && m_file->fit() && m_file->fit()->document == m_document
                                    ? refusalText(*m_file->fit(), place)
                                    : QString();
        return QString(graphToolTip(*m_workspace.withInferredShapes(m_document), place) + '\n' + refusal)
            .trimmed();
    });

    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int tab) {
        if (tab >= 0)
            m_workspace.select({m_tabFiles[tab]->document()});
    });
    m_tabs->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tabs, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        if (const int tab = m_tabs->tabAt(position); tab >= 0)
            showSelectionMenu(this, m_workspace, {m_tabFiles[tab]->document()},
                              m_tabs->mapToGlobal(position));
    });
    connect(m_view, &GraphView::clicked, this, [this](const Place& place) {
        const bool isTop = m_graph.model < 0 || (m_graph == Place{0, 0} && graphFor({m_document}) == m_graph);
        m_workspace.select({m_document, place.model >= 0 || isTop ? place : m_graph});
    });
    connect(m_view, &GraphView::nodePicked, this, &GraphPanel::pick);
    connect(m_picker, &PartPicker::partChanged, m_view, &GraphView::setPicked);
    connect(&workspace, &Workspace::partRequested, this, [this](const Selection& node) {
        m_workspace.select(node);
        m_picker->stop();
        m_picker->toggle(node);
    });
    addEditKeys(*m_view, workspace);
    connect(m_view, &GraphView::wireDrawn, this, &GraphPanel::wire);
    connect(m_view, &GraphView::doubleClicked, this, &GraphPanel::enter);
    connect(m_view, &GraphView::menuRequested, this, &GraphPanel::showMenu);
    connect(m_view, &GraphView::scopeToggled, this, &GraphPanel::toggleScope);
    connect(m_legend, &LegendBar::closed, this, [this] { m_file->setColouring(nullptr); });
    connect(&workspace, &Workspace::selectionChanged, this, &GraphPanel::followSelection);
    connect(&workspace, &Workspace::fileAdded, this, &GraphPanel::updateTabs);
    connect(&workspace, &Workspace::fileRemoved, this, [this](const OpenFile* file) {
        dropScenesOf(file, file->document());
        std::erase_if(m_pages, [&](const auto& page) { return page.first.first == file; });
    });
    connect(&workspace, &Workspace::fileChanged, this, &GraphPanel::dropScenesOf);
    connect(&workspace, &Workspace::shapesInferred, this, &GraphPanel::redraw);
    connect(&workspace, &Workspace::colouringChanged, this, [this](const OpenFile* file) {
        if (file == m_file)
            showColouring();
    });
    connect(&workspace, &Workspace::marksChanged, this, [this](const OpenFile* file) {
        if (file == m_file)
            m_view->setMarked(file->marks());
    });
}

std::optional<Place> GraphPanel::graphFor(const Selection& selection)
{
    const Place& place = selection.place;
    if (!selection.document || selection.document->models.empty())
        return std::nullopt;
    const Document& document = *selection.document;
    if (document.package && place.graph < 0)
        return Place();
    const int model = std::max(place.model, 0);
    // A container's own tensors have the whole centre; a model's attached files leave its graph in view.
    if (document.models[model].graphs.empty() ||
        (selection.entry && place.model < 0 && !document.models[model].isNetwork()))
        return std::nullopt;
    return Place{model, std::max(place.graph, 0)};
}

void GraphPanel::updateTabs()
{
    const std::vector<OpenFile*> before = std::exchange(m_tabFiles, m_workspace.files());
    std::erase_if(m_tabFiles, [](const OpenFile* file) { return !graphFor({file->document()}); });
    // Each change lays out all tabs, so those that stay are left alone.
    const QSet<OpenFile*> staying(m_tabFiles.begin(), m_tabFiles.end());
    for (int tab = int(before.size()); tab-- > 0;) {
        if (!staying.contains(before[tab]))
            m_tabs->removeTab(tab);
    }
    const QSet<OpenFile*> known(before.begin(), before.end());
    for (int tab = 0; tab < std::ssize(m_tabFiles); ++tab) {
        OpenFile* file = m_tabFiles[tab];
        const QString label = withoutMnemonics(fontMetrics().elidedText(file->label(), Qt::ElideMiddle, 260));
        if (!known.contains(file)) {
            m_tabs->insertTab(tab, label);
            QToolButton* close =
                iconButton("close", Tr::tr("Close (Ctrl+W)"), [this, file] { m_workspace.close(file); });
            close->setIconSize({12, 12});
            m_tabs->setTabButton(tab, QTabBar::RightSide, close);
        } else if (m_tabs->tabText(tab) != label) {
            m_tabs->setTabText(tab, label);
        }
        m_tabs->setTabToolTip(tab, plainToolTip(file->path()));
        if (file == m_file)
            m_tabs->setCurrentIndex(tab);
    }
}

GraphPanel::Page GraphPanel::shownPage() const
{
    const auto known = m_pages.find({m_file, m_graph});
    Page page = known == m_pages.end() ? Page() : known->second;
    if (m_view->scene() && !m_view->isAtStart()) {
        page.camera = m_view->heldCamera().value_or(m_view->camera());
        page.isCameraHeld = m_view->heldCamera().has_value();
    }
    return page;
}

void GraphPanel::leavePage()
{
    if (m_file)
        m_pages[{m_file, m_graph}] = shownPage();
    m_file = nullptr;
    m_document.reset();
    m_layout.cancel();
    m_picker->stop();
    m_legend->setColouring(nullptr);
    m_view->setMessage({});
}

void GraphPanel::showColouring()
{
    m_legend->setColouring(m_file->colouring());
    m_view->setColouring(m_file->colouring());
}

/// Cameras and folds stay, so the view stays where it is across an edit or a reload.
void GraphPanel::dropScenesOf(const OpenFile* file, const DocumentPtr& document)
{
    if (file == m_file)
        leavePage();
    for (auto& [key, page] : m_pages) {
        if (key.first == file)
            page.scene.reset();
    }
    std::erase_if(m_matches, [&](const auto& match) { return match.first.first == document; });
    updateTabs();
}

void GraphPanel::redraw(const OpenFile* file)
{
    for (auto& [key, page] : m_pages) {
        if (key.first == file)
            page.scene.reset();
    }
    if (file == m_file && (!m_view->scene() || m_view->heldCamera()))
        layOutPage();
    else if (file == m_file)
        layOutPage(m_view->isAtStart() ? GraphView::Anchor() : m_view->anchor());
}

void GraphPanel::storeIn(WorkspaceState& state) const
{
    for (const auto& [key, known] : m_pages) {
        const auto file = std::ranges::find(state.files, key.first->path(), &FileState::path);
        const Page page = key.first == m_file && key.second == m_graph ? shownPage() : known;
        if (file == state.files.end() ||
            (!page.camera && !page.folds.isFoldedByDefault && page.folds.exceptions.empty()))
            continue;
        const GraphView::Camera camera = page.camera.value_or(GraphView::Camera{{}, 0});
        file->graphs.push_back({key.second, camera.centre, camera.zoom, page.folds});
    }
}

void GraphPanel::restore(const WorkspaceState& state)
{
    leavePage();
    for (const FileState& stored : state.files) {
        const OpenFile* file = m_workspace.fileAt(stored.path);
        for (const GraphViewState& view :
             file ? std::span(stored.graphs) : std::span<const GraphViewState>()) {
            Page& page = m_pages[{file, view.graph}] = {.folds = view.folds, .isCameraHeld = view.zoom > 0};
            if (page.isCameraHeld)
                page.camera = {view.centre, view.zoom};
        }
    }
    followSelection();
}

void GraphPanel::followSelection()
{
    const Selection& selection = m_workspace.selection();
    const std::optional<Place> graph = graphFor(selection);
    // A port of a model is drawn in the package's wiring too, which then stays in view.
    const bool isPortInView = selection.document == m_document && m_graph.model < 0 &&
                              selection.place.value >= 0 && m_view->scene() &&
                              m_view->scene()->partOf(selection.place).exists();
    if (graph && !isPortInView && (selection.document != m_document || *graph != m_graph))
        showGraph(m_workspace.selectedFile(), *graph);
    else if (!unfoldAround(selectedPlace()))
        m_view->setSelected(selectedPlace());
    updateActions();
}

void GraphPanel::showGraph(OpenFile* file, const Place& graph)
{
    leavePage();
    m_file = file;
    m_document = file->document();
    m_graph = graph;
    m_tabs->setCurrentIndex(int(std::ranges::find(m_tabFiles, file) - m_tabFiles.begin()));
    updateTrail();
    if (const auto cached = m_pages.find({file, graph}); cached != m_pages.end() && cached->second.scene)
        return showPage(cached->second);

    layOutPage();
}

void GraphPanel::layOutPage(const std::optional<GraphView::Anchor>& anchor)
{
    if (!anchor)
        m_view->setMessage(Tr::tr("Laying out the graph…"));
    Page& page = m_pages[{m_file, m_graph}];
    page.scene.reset();
    m_layout.start(
        [document = m_file->withInferredShapes(), graph = m_graph, options = m_options, folds = page.folds,
         metrics = m_view->look().fonts.metrics()](const Progress& progress) {
            return sharedScene(
                layOut(diagramOf(*document, graph, options, folds), metrics, options.isHorizontal, progress));
        },
        [this, anchor](std::shared_ptr<const Scene> scene) {
            Page& shown = m_pages[{m_file, m_graph}];
            shown.scene = std::move(scene);
            if (anchor)
                shown.camera = anchor->place.model < 0 ? std::nullopt : std::optional(m_view->camera());
            showPage(shown, anchor);
        },
        [this](const QString& message) { m_view->setMessage(message); });
}

void GraphPanel::showPage(const Page& page, const std::optional<GraphView::Anchor>& anchor)
{
    m_view->setScene(page.scene, page.camera);
    const bool holdsCamera = page.isCameraHeld && page.camera && !anchor;
    if (anchor)
        m_view->keep(*anchor);
    else if (holdsCamera)
        m_view->holdCamera(*page.camera);
    showColouring();
    m_view->setDrawsWires(m_graph.model < 0);
    m_view->setMarked(m_file->marks());
    std::set<Place> faulty;
    for (const Problem& problem : m_document->problems) {
        if (problem.isFromEdit || problem.severity == Problem::Severity::Error)
            faulty.insert({problem.place.model, problem.place.graph, problem.place.node});
    }
    m_view->setFaulty(std::move(faulty));
    m_view->setMatches(m_matches[{m_document, m_graph}]);
    m_view->setSelected(selectedPlace(), !holdsCamera && (!anchor || anchor->place.model < 0 ||
                                                          anchor->place == selectedPlace()));
    updateActions();
}

Place GraphPanel::selectedPlace() const
{
    const Selection& selection = m_workspace.selection();
    return selection.document == m_document && !selection.entry ? selection.place : Place();
}

/// Gives whether folded scopes hid the place.
bool GraphPanel::unfoldAround(const Place& place)
{
    const Scene* scene = m_view->scene();
    if (!scene || place.model < 0 || scene->placeOf(scene->partOf(place)) == place)
        return false;
    const auto hidden = std::ranges::find(scene->diagram.hidden, place, &Diagram::Hidden::place);
    if (hidden == scene->diagram.hidden.end() || hidden->scope < 0)
        return false;
    for (int scope = hidden->scope; scope >= 0; scope = scene->diagram.scopes[scope].parent)
        m_pages[{m_file, m_graph}].folds.set(scene->diagram.scopes[scope].path, false);
    layOutPage(m_view->anchor(place));
    return true;
}

void GraphPanel::toggleScope(int index)
{
    const Diagram::Scope& scope = m_view->scene()->diagram.scopes[index];
    m_pages[{m_file, m_graph}].folds.set(scope.path, scope.box < 0);
    layOutPage(m_view->anchor(scope.firstNode));
}

void GraphPanel::foldAll(bool folded)
{
    if (!m_view->scene())
        return;
    m_pages[{m_file, m_graph}].folds = {folded};
    layOutPage(folded || m_view->isAtStart() ? GraphView::Anchor() : m_view->anchor());
}

void GraphPanel::setMatches(const GraphMatches& matches)
{
    m_matches = matches;
    m_view->setMatches(m_matches[{m_document, m_graph}]);
}

void GraphPanel::updateTrail()
{
    while (const std::unique_ptr<QLayoutItem> item{m_trail->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    std::vector<Place> trail{m_graph};
    for (auto caller = callerOf(*m_document, m_graph); caller && trail.size() < 5;
         caller = callerOf(*m_document, trail.back()))
        trail.push_back(*graphFor({m_document, *caller}));
    m_trailBar->setVisible(trail.size() > 1);
    if (trail.size() == 1)
        return;
    m_trail->addWidget(iconButton("back", Tr::tr("Step out (Backspace)"), [this] { goUp(); }));
    for (auto step = trail.rbegin(); step != trail.rend(); ++step) {
        const QString title = step->model < 0 ? Tr::tr("package")
                              : step->graph == 0 && m_document->package
                                  ? m_document->models[step->model].name
                                  : graphTitle(m_document->models[step->model], step->graph);
        const QString shown = fontMetrics().elidedText(title, Qt::ElideMiddle, 150);
        if (*step == m_graph) {
            m_trail->addWidget(plainLabel(' ' + shown, "title"));
        } else {
            m_trail->addWidget(pushButton(
                withoutMnemonics(shown), [this, place = *step] { m_workspace.select({m_document, place}); },
                "link"));
            m_trail->addWidget(plainLabel("›", "muted"));
        }
    }
}

void GraphPanel::pick(const Place& node)
{
    if (!isEditable(*m_document) || !holdsNetwork(*m_document))
        return m_workspace.select({m_document, node});
    if (const Place first = selectedPlace(); !m_picker->isPicking() && first.node >= 0 && first != node)
        m_picker->toggle({m_document, first});
    m_picker->toggle({m_document, node});
}

void GraphPanel::enter(const Place& place)
{
    if (place.node >= 0) {
        if (const std::optional<int> graph = firstSubgraphOf(m_document->graphAt(place).nodes[place.node]))
            m_workspace.select({m_document, {place.model, *graph}});
    } else if (place.value >= 0 && m_document->valueAt(place).isOuter()) {
        const auto [graph, value] = definitionOf(m_document->models[place.model], place.graph, place.value);
        m_workspace.select({m_document, {place.model, graph, -1, value}});
    } else if (place.model >= 0 && place.graph < 0 && !m_document->models[place.model].graphs.empty()) {
        m_workspace.select({m_document, {place.model, 0}});
    }
}

/// Either way round between an output and an input connects them; from an input to nothing disconnects it.
void GraphPanel::wire(const Place& from, const Place& to)
{
    for (const auto& [source, target] : {std::pair(from, to), std::pair(to, from)}) {
        const std::optional<PackagePort> output = portOfValue(*m_document, source, false);
        const std::optional<PackagePort> input = portOfValue(*m_document, target, true);
        if (output && input)
            return m_file->apply(edit::Connect{*output, *input});
    }
    for (const Package::Edge& edge : m_document->package->edges) {
        if (to.model < 0 && edge.to == portOfValue(*m_document, from, true))
            return m_file->apply(edit::Disconnect{edge.from, edge.to});
    }
}

void GraphPanel::goUp()
{
    if (const std::optional<Place> caller = m_document ? callerOf(*m_document, m_graph) : std::nullopt)
        m_workspace.select({m_document, *caller});
    else
        m_history->go(-1);
}

} // namespace netloupe
