#include "widgets/graph/GraphPanel.h"

#include "model/workspace/SelectionHistory.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/drawing/DrawingFile.h"
#include "widgets/drawing/SceneFile.h"
#include "widgets/edit/EditMenu.h"
#include "widgets/edit/SelectionMenu.h"

#include <QFileInfo>
#include <QMenu>
#include <QSettings>
#include <QTabBar>
#include <QToolButton>

// The buttons and menus of a GraphPanel.
namespace netloupe {

QWidget* GraphPanel::buildBar()
{
    QToolButton* back = iconButton("previous", Tr::tr("Back (Alt+Left)"), [this] { m_history->go(-1); });
    QToolButton* forward = iconButton("next", Tr::tr("Forward (Alt+Right)"), [this] { m_history->go(1); });
    connect(m_history, &SelectionHistory::changed, this, [=, this] {
        back->setEnabled(m_history->canGo(-1));
        forward->setEnabled(m_history->canGo(1));
        updateActions();
    });
    QToolButton* options = wordButton(Tr::tr("Display"), Tr::tr("What the graph shows"));
    options->setPopupMode(QToolButton::InstantPopup);
    options->setMenu(new QMenu(options));
    connect(options->menu(), &QMenu::aboutToShow, this,
            [this, options] { options->menu()->addActions(actions()); });
    m_spareButtons =
        frame(row({back, forward,
                   iconButton("zoom-out", Tr::tr("Zoom out (Ctrl+-)"), [this] { m_view->zoomBy(1 / 1.3); }),
                   iconButton("zoom-in", Tr::tr("Zoom in (Ctrl++)"), [this] { m_view->zoomBy(1.3); })},
                  2));
    QFrame* bar = frame(
        row({m_tabs, Stretch(), m_spareButtons,
             wordButton(Tr::tr("See all"), Tr::tr("Fit the whole graph (Space)"), [this] { m_view->fit(); }),
             options},
            2),
        "bar", {0, 0, 6, 0});
    bar->setMinimumWidth(fontMetrics().height() * 15);
    return bar;
}

void GraphPanel::resizeEvent(QResizeEvent*)
{
    m_spareButtons->setVisible(width() >= m_spareButtons->sizeHint().width() * 5);
}

void GraphPanel::updateActions()
{
    if (!m_back)
        return;
    const Scene* scene = graphFor(m_workspace.selection()) ? m_view->scene() : nullptr;
    m_back->setEnabled(m_history->canGo(-1));
    m_forward->setEnabled(m_history->canGo(1));
    m_stepOut->setEnabled(m_back->isEnabled() || (scene && !m_trailBar->isHidden()));
    for (QAction* action : m_sceneActions)
        action->setEnabled(scene != nullptr);
    const auto isFolded = [](const Diagram::Scope& scope) { return scope.box >= 0; };
    const auto isOpenAtTop = [](const Diagram::Scope& scope) { return scope.parent < 0 && scope.box < 0; };
    m_foldAll->setEnabled(scene && std::ranges::any_of(scene->diagram.scopes, isOpenAtTop));
    m_unfoldAll->setEnabled(scene && std::ranges::any_of(scene->diagram.scopes, isFolded));
}

void GraphPanel::showMenu(const Place& place, int scope, QPoint position)
{
    QMenu menu(this);
    if (scope >= 0) {
        const Diagram::Scope& around = m_view->scene()->diagram.scopes[scope];
        menu.addAction(formatted(around.box < 0 ? Tr::tr("Fold %1") : Tr::tr("Unfold %1"),
                                 withoutMnemonics(around.title.right(60))),
                       [this, scope, scene = m_view->scene()] {
                           if (m_view->scene() == scene)
                               toggleScope(scope);
                       });
        menu.addSeparator();
    }
    if (place.model >= 0) {
        addSelectionActions(menu, m_workspace, {m_document, place});
    } else {
        if (scope < 0)
            addEditActions(menu, m_workspace, {m_document});
        menu.addSeparator();
        menu.addActions(actions());
    }
    menu.exec(position);
}

void GraphPanel::exportGraph()
{
    const std::shared_ptr<const Scene> scene =
        isVisible() && m_document ? m_pages[{m_file, m_graph}].scene : nullptr;
    if (!scene)
        return;
    SceneLook look = m_view->look();
    look.hovered = {};
    look.hoveredScope = -1;
    if (look.lineage.boxes.empty())
        look.selected = {};
    const QString path = askSavePath(this, Tr::tr("Export the graph"), QFileInfo(m_document->name).baseName(),
                                     drawingFilters());
    if (path.isEmpty())
        return;
    m_workspace.tasks().start(
        formatted(Tr::tr("Saving %1"), QFileInfo(path).fileName()),
        [=, &workspace = m_workspace, services = m_workspace.services()](const Progress& progress) {
            const SceneFile file = sceneFile(path, *scene, look, progress);
            services->saveBytes(path, *memoryBytes(file.bytes), progress.part(1, 0, 1));
            return [path, &workspace, warning = file.warning] {
                Q_EMIT workspace.informed(formatted(Tr::tr("Saved %1"), path));
                if (!warning.isEmpty())
                    Q_EMIT workspace.failed(warning);
            };
        });
}

QAction* GraphPanel::addSwitch(QMenu& menu, const QString& text, const char* setting, bool initial,
                               const std::function<void(bool)>& apply)
{
    QAction* action = menu.addAction(text);
    action->setCheckable(true);
    action->setChecked(QSettings().value(setting, initial).toBool());
    apply(action->isChecked());
    connect(action, &QAction::toggled, this, [=](bool checked) {
        QSettings().setValue(setting, checked);
        apply(checked);
    });
    addAction(action);
    return action;
}

void GraphPanel::addOption(QMenu& menu, const QString& text, const QKeySequence& shortcut,
                           const char* setting, bool DiagramOptions::* option)
{
    addSwitch(menu, text, setting, m_options.*option, [this, option](bool checked) {
        m_options.*option = checked;
        for (auto& [key, page] : m_pages)
            page = {.folds = page.folds};
        if (m_document)
            layOutPage(m_view->isAtStart() ? GraphView::Anchor() : m_view->anchor());
        Q_EMIT optionsChanged();
    })->setShortcut(shortcut);
}

void GraphPanel::addViewActions(QMenu& menu)
{
    m_back = menu.addAction(Tr::tr("Back"), Qt::ALT | Qt::Key_Left, this, [this] { m_history->go(-1); });
    m_forward =
        menu.addAction(Tr::tr("Forward"), Qt::ALT | Qt::Key_Right, this, [this] { m_history->go(1); });
    m_stepOut = menu.addAction(Tr::tr("Step out of subgraph"), Qt::Key_Backspace, this, &GraphPanel::goUp);
    menu.addSeparator();
    const qsizetype firstZoom = menu.actions().size();
    menu.addAction(Tr::tr("Zoom in"), this, [this] { m_view->zoomBy(1.3); })
        ->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    menu.addAction(Tr::tr("Zoom out"), QKeySequence::ZoomOut, this, [this] { m_view->zoomBy(1 / 1.3); });
    addAction(menu.addAction(Tr::tr("Actual size"), Qt::CTRL | Qt::Key_0, this,
                             [this] { m_view->zoomBy(1 / m_view->camera().zoom); }));
    // Space is the view's own key; as a shortcut it would take the key from every button.
    addAction(menu.addAction(Tr::tr("Fit the whole graph") + "\tSpace", this, [this] { m_view->fit(); }));
    m_sceneActions = menu.actions().mid(firstZoom) << m_export;
    m_foldAll = menu.addAction(Tr::tr("Fold all scopes"), Qt::CTRL | Qt::Key_BracketLeft, this,
                               [this] { foldAll(true); });
    m_unfoldAll = menu.addAction(Tr::tr("Unfold all scopes"), Qt::CTRL | Qt::Key_BracketRight, this,
                                 [this] { foldAll(false); });
    addActions({m_foldAll, m_unfoldAll, menu.addSeparator()});

    QMenu& shown = *menu.addMenu(Tr::tr("&Graph"));
    addOption(shown, Tr::tr("Show weights"), Qt::CTRL | Qt::Key_I, "graph/weights",
              &DiagramOptions::showsWeights);
    addOption(shown, Tr::tr("Show attributes"), Qt::CTRL | Qt::Key_D, "graph/attributes",
              &DiagramOptions::showsAttributes);
    addOption(shown, Tr::tr("Show names"), Qt::CTRL | Qt::Key_U, "graph/names", &DiagramOptions::showsNames);
    addOption(shown, Tr::tr("Hide nodes that only compute weights"), {}, "graph/foldWeights",
              &DiagramOptions::foldsWeightChains);
    addOption(shown, Tr::tr("Fold quantisation"), {}, "graph/foldQuantization",
              &DiagramOptions::foldsQuantization);
    addOption(shown, Tr::tr("Left to right"), Qt::CTRL | Qt::Key_K, "graph/horizontal",
              &DiagramOptions::isHorizontal);
    addAction(shown.addSeparator());
    m_lineage = addSwitch(shown, Tr::tr("Highlight ancestors and descendants"), "graph/lineage", false,
                          [this](bool shows) { m_view->setShowsLineage(shows); });
    m_lineage->setShortcut(Qt::CTRL | Qt::Key_L);
    addSwitch(shown, Tr::tr("Show the minimap"), "graph/minimap", true, [this](bool shows) {
        m_view->setShowsMinimap(shows);
    })->setShortcut(Qt::CTRL | Qt::Key_M);
    addSwitch(shown, Tr::tr("Mouse wheel zooms"), "graph/wheelZooms", false,
              [this](bool zooms) { m_view->setWheelZooms(zooms); });
    addAction(menu.addSeparator());
    addAction(m_export);
    connect(m_export, &QAction::triggered, this, &GraphPanel::exportGraph);

    updateActions();
}

} // namespace netloupe
