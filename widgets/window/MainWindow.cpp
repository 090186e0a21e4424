#include "widgets/window/MainWindow.h"

#include "model/workspace/SelectionHistory.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/common/TabOrder.h"
#include "widgets/common/TableDialog.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Typing.h"
#include "widgets/compare/ComparePanel.h"
#include "widgets/edit/EditCommands.h"
#include "widgets/edit/Saving.h"
#include "widgets/graph/GraphPanel.h"
#include "widgets/panels/ExplorerPanel.h"
#include "widgets/panels/OperatorsPanel.h"
#include "widgets/panels/ProblemsPanel.h"
#include "widgets/panels/PropertiesPanel.h"
#include "widgets/run/RunForm.h"
#include "widgets/run/RunPanel.h"
#include "widgets/tensor/DataPanel.h"
#include "widgets/window/BottomDock.h"
#include "widgets/window/CentreSplitter.h"
#include "widgets/window/Example.h"
#include "widgets/window/KeyList.h"
#include "widgets/window/NoticeBar.h"
#include "widgets/window/PreferencesDialog.h"
#include "widgets/window/StandingNotice.h"
#include "widgets/window/WelcomePage.h"

#include "widgets/evaluate/EvaluatePage.h"
#include "widgets/evaluate/SampleSetting.h"
#include "widgets/fit/FitPanel.h"
#include "widgets/quantize/QuantizePage.h"
#include "widgets/window/CommandPalette.h"
#include "widgets/window/JobBar.h"
#include <QActionGroup>
#include <QCoreApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressBar>
#include <QScopedValueRollback>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolButton>

namespace netloupe {

MainWindow::MainWindow(Workspace& workspace, QWidget* parent) : QMainWindow(parent), m_workspace(workspace)
{
    applyTheme(Theme::Choice(QSettings().value("theme").toInt()));
    setProperty(workspaceProperty, QVariant::fromValue(&workspace));
    m_notice = new NoticeBar;
    m_welcome = new WelcomePage;
    m_graph = new GraphPanel(workspace);
    m_data = new DataPanel(workspace);
    m_compare = new ComparePanel(workspace);
    m_fit = new FitPanel(workspace);
    m_splitter = new CentreSplitter(m_graph, m_data, m_compare->pairView());
    m_centre = new QStackedWidget;
    m_centre->addWidget(m_welcome);
    m_samples = new SampleSetting(this);
    m_evaluate = new EvaluatePage(workspace, *m_samples);
    m_quantize = new QuantizePage(workspace, *m_samples);
    m_pages = new QStackedWidget;
    for (QWidget* page : std::initializer_list<QWidget*>{m_splitter, m_evaluate, m_quantize})
        m_pages->addWidget(page);
    m_centre->addWidget(m_pages);
    setCentralWidget(frame(column({m_notice, m_compare->verdictBar(), m_fit->topBar(), m_centre})));
    setWindowIcon(QIcon(":/icons/netloupe.svg"));
    setAcceptDrops(true);
    resize(1360, 840);
    buildDocks();
    buildJobs();
    buildMenus();
    buildStatusBar();

    restoreGeometry(QSettings().value("window/geometry").toByteArray());
    m_splitter->restoreStackedState(QSettings().value("window/splitter").toByteArray());
    const auto followDirection = [this] { m_splitter->setGraphFlowsDown(m_graph->flowsDown()); };
    followDirection();
    connect(m_graph, &GraphPanel::optionsChanged, this, followDirection);
    m_dockState = QSettings().value("window/docks").toByteArray();
    for (QDockWidget* dock : m_docks)
        dock->hide();
    followSelection();

    connect(m_welcome, &WelcomePage::openRequested, this, &MainWindow::chooseFiles);
    connect(m_welcome, &WelcomePage::exampleRequested, this, &MainWindow::tryExample);
    connect(m_welcome, &WelcomePage::comparisonRequested, this, &MainWindow::compareExample);
    connect(m_compare, &ComparePanel::showsSelectionChanged, this, &MainWindow::followSelection,
            Qt::QueuedConnection);
    connect(m_compare, &ComparePanel::attentionNeeded, this, [this] { BottomDock::reveal(m_compare); });
    connect(m_welcome, &WelcomePage::fileChosen, this,
            [this](const QString& path) { m_workspace.open({path}); });
    connect(m_data, &DataPanel::pinsChanged, this, &MainWindow::followSelection, Qt::QueuedConnection);
    connect(m_data, &DataPanel::showsResultPicture, m_splitter, &CentreSplitter::setFavoursValues);
    connect(m_data, &DataPanel::runRequested, this, [this](OpenFile* model) {
        m_run->showFile(model);
        run();
    });
    connect(&workspace, &Workspace::workspaceFileRequested, this, &MainWindow::openWorkspaceFile);
    connect(&workspace, &Workspace::selectionChanged, this, &MainWindow::followSelection);
    connect(&workspace, &Workspace::failed, m_notice,
            [this](const QString& message) { m_notice->showNotice(message); });
    connect(&workspace, &Workspace::changeRequested, m_notice, &NoticeBar::withdrawNotice);
    connect(&workspace, &Workspace::typingShouldEnd, this, [this] { finishTyping(*this); });
    showStandingNoticesIn(*m_notice, workspace);
    connect(&workspace, &Workspace::fileAdded, this, [this](const OpenFile* file) {
        // Later, since a file is selected after it is added. One that only serves as an input is not.
        QMetaObject::invokeMethod(
            this,
            [this, document = file->document()] {
                if (const QString guesses = guessesAboutTable(*document);
                    !guesses.isEmpty() && m_workspace.selection().document == document)
                    m_notice->showNotice(guesses, Tr::tr("Read it as…"), [this, path = document->path] {
                        askHowToReadTable(this, m_workspace, path);
                    });
            },
            Qt::QueuedConnection);
    });
    connect(&workspace, &Workspace::fileChanged, this,
            [this](const OpenFile* file, const DocumentPtr& before) {
                const auto errorsOf = [](const DocumentPtr& document) {
                    return std::ranges::count_if(document->problems, [](const Problem& problem) {
                        return problem.isFromEdit || problem.severity == Problem::Severity::Error;
                    });
                };
                if (errorsOf(file->document()) > errorsOf(before))
                    BottomDock::reveal(m_problems);
                if (!guessesAboutTable(*before).isEmpty())
                    m_notice->withdrawNotice();
                if (file->path() != before->path)
                    rememberRecentFile(file->path());
            });
    connect(&workspace, &Workspace::fileAdded, this, [this](const OpenFile* file) {
        const DocumentPtr& document = file->document();
        if (!document->path.isEmpty())
            rememberRecentFile(document->path);
        showFiles(true);
        if (std::ranges::count(document->problems, Problem::Severity::Error, &Problem::severity) > 0)
            BottomDock::reveal(m_problems);
    });
}

QDockWidget* MainWindow::addDock(const QString& title, const char* name, Qt::DockWidgetArea area,
                                 QWidget* panel, ElidedLabel* detail)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    QToolButton* close = iconButton("close", Tr::tr("Hide this panel; the View menu brings it back"),
                                    [dock] { dock->close(); });
    close->setIconSize({11, 11});
    close->setFocusPolicy(Qt::NoFocus);
    dock->setTitleBarWidget(
        frame(row({plainLabel(title, "heading"), detail ? detail : new ElidedLabel, Stretch(), close}, 8), "",
              {10, 5, 6, 3}));
    addDockWidget(area, dock);
    m_docks << dock;
    return dock;
}

void MainWindow::buildDocks()
{
    m_explorer = new ExplorerPanel(m_workspace);
    m_run = new RunPanel(m_workspace);

    m_problems = new ProblemsPanel(m_workspace);
    connect(m_explorer, &ExplorerPanel::found, m_graph, &GraphPanel::setMatches);
    auto* target = new ElidedLabel("muted");
    connect(m_run, &RunPanel::targetChanged, target, &ElidedLabel::setFullText);
    m_run->setMinimumWidth(270);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_explorerDock = addDock(Tr::tr("Explorer"), "explorer", Qt::LeftDockWidgetArea, m_explorer);
    addDock(Tr::tr("Properties"), "properties", Qt::RightDockWidgetArea, new PropertiesPanel(m_workspace));
    addDock(Tr::tr("Run"), "run", Qt::RightDockWidgetArea, m_run, target);

    m_bottom = new BottomDock(this);
    addDockWidget(Qt::BottomDockWidgetArea, m_bottom);
    m_docks << m_bottom;
    auto* operators = new OperatorsPanel(m_workspace);
    m_bottomActions << m_bottom->addPanel(Tr::tr("Problems"), m_problems);
    m_bottomActions << m_bottom->addPanel(Tr::tr("Operators"), operators, operators->tools());
    m_bottomActions << m_bottom->addPanel(Tr::tr("Compare"), m_compare, m_compare->tools());
    m_bottomActions << m_bottom->addPanel(Tr::tr("Fit"), m_fit, m_fit->tools());
    connect(m_bottom, &BottomDock::revealed, this, [this](const QWidget* panel) {
        if (const int wanted = panel == m_problems ? 120 : height() * 34 / 100; m_bottom->height() < wanted)
            resizeDocks({m_bottom}, {wanted}, Qt::Vertical);
    });
}

void MainWindow::buildMenus()
{
    const auto withSelectedFile = [this](void (Workspace::*action)(OpenFile*)) {
        return [this, action] { (m_workspace.*action)(m_workspace.selectedFile()); };
    };
    QMenu* file = menuBar()->addMenu(Tr::tr("&File"));
    auto* editing = new EditCommands(m_workspace, this);
    editing->addNewMenu(*file);
    file->addAction(Tr::tr("&Open…"), QKeySequence::Open, this, &MainWindow::chooseFiles);
    file->addAction(Tr::tr("Open a &folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, [this] {
        if (const QString folder = askFolder(this, Tr::tr("Open a package or a folder of images"));
            !folder.isEmpty())
            m_workspace.open({folder});
    });
    file->addAction(Tr::tr("Read a &table as…"), this,
                    [this] { askHowToReadSelectedTable(this, m_workspace); });
    QMenu* recent = file->addMenu(Tr::tr("Open &recent"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(withoutMnemonics(path), this, [this, path] { m_workspace.open({path}); });
        Q_EMIT recentMenuFilled(recent);
        recent->setEnabled(!recent->isEmpty());
    });
    file->addSeparator();
    editing->addSaveActions(*file);
    m_fileActions << file->addAction(Tr::tr("Save &workspace…"), this, &MainWindow::saveWorkspace);
    file->addAction(m_graph->exportAction());
    m_fileActions << file->addAction(Tr::tr("Export report…"), this, &MainWindow::exportReport);
    m_fileActions.back()->setWhatsThis(
        Tr::tr("One HTML page for a colleague, with accuracy, layer errors and fit"));
    m_fileActions << file->addAction(Tr::tr("Re&load"), Qt::Key_F5, this,
                                     withSelectedFile(&Workspace::reload))
                  << file->addAction(Tr::tr("&Close"), Qt::CTRL | Qt::Key_W, this,
                                     withSelectedFile(&Workspace::close));
    file->addSeparator();
    file->addAction(Tr::tr("&Preferences…"), Qt::CTRL | Qt::Key_Comma, this,
                    [this] { (new PreferencesDialog(this))->open(); });
    file->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    editing->fillEditMenu(*menuBar()->addMenu(Tr::tr("&Edit")));

    QMenu* view = menuBar()->addMenu(Tr::tr("&View"));
    view->addActions({m_inspecting, m_comparing, m_evaluating, m_quantizing, m_fitting});
    m_fileActions << m_inspecting << m_comparing << m_evaluating << m_quantizing << m_fitting;
    view->addSeparator();
    view->addAction(Tr::tr("Find a co&mmand…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this,
                    [this] { showCommandPalette(*menuBar()); });
    m_fileActions << view->addAction(Tr::tr("&Search"), QKeySequence::Find, this, [this] {
        m_explorerDock->show();
        m_explorer->startSearch();
    });
    view->addSeparator();
    m_graph->addViewActions(*view);
    view->addSeparator();
    const qsizetype firstPanel = view->actions().size();
    for (const QDockWidget* dock : m_docks) {
        if (dock != m_bottom)
            view->addAction(dock->toggleViewAction());
    }
    view->addActions(m_bottomActions.first(2));
    m_fileActions << view->actions().mid(firstPanel);
    view->addSeparator();
    addThemeMenu(*view->addMenu(Tr::tr("&Theme")));

    QMenu* running = menuBar()->addMenu(Tr::tr("&Run"));
    QAction* runAction =
        running->addAction(Tr::tr("&Run the model"), Qt::CTRL | Qt::Key_R, this, &MainWindow::run);
    running->addSeparator();
    m_compare->addActionsTo(*running);
    runAction->setEnabled(false);
    connect(m_run, &RunPanel::targetChanged, runAction,
            [runAction](const QString& name) { runAction->setEnabled(!name.isEmpty()); });

    QMenu* help = menuBar()->addMenu(Tr::tr("&Help"));
    help->addAction(Tr::tr("Try the &example"), this, &MainWindow::tryExample);
    help->addAction(Tr::tr("&Compare the example's float and int8 models"), this,
                    &MainWindow::compareExample);
    help->addSeparator();
    help->addAction(Tr::tr("&Keys"), Qt::Key_F1, this, [this] { showKeyList(*menuBar()); });
    help->addAction(Tr::tr("&About Netloupe"), this, [this] {
        QMessageBox::about(
            this, Tr::tr("About Netloupe"),
            formatted(Tr::tr("Netloupe %1\nAn inspector for neural networks and tensors.\n\nFree software "
                             "under the GNU General "
                             "Public License, version 3 or later. Built with Qt and QCustomPlot."),
                      QCoreApplication::applicationVersion()));
    });
}

void MainWindow::addThemeMenu(QMenu& menu)
{
    auto* choices = new QActionGroup(&menu);
    for (const QString& name : {Tr::tr("As the &system"), Tr::tr("&Light"), Tr::tr("&Dark")}) {
        const auto choice = int(choices->actions().size());
        QAction* action = menu.addAction(name, this, [choice] {
            QSettings().setValue("theme", choice);
            applyTheme(Theme::Choice(choice));
        });
        action->setCheckable(true);
        action->setChecked(QSettings().value("theme").toInt() == choice);
        choices->addAction(action);
    }
}

void MainWindow::buildStatusBar()
{
    auto* problems = iconButton("check", Tr::tr("Show or hide the problems"),
                                [this] { m_bottomActions.front()->trigger(); });
    problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    problems->hide();
    connect(m_problems, &ProblemsPanel::counted, problems, [this, problems](int errors, int warnings) {
        problems->setVisible(!m_workspace.documents().empty());
        problems->setText(errors + warnings == 0 ? Tr::tr("No problems")
                                                 : Tr::tr("%n problem(s)", nullptr, errors + warnings));
        problems->setIcon(errors > 0     ? themedIcon("error", &Theme::error)
                          : warnings > 0 ? themedIcon("warning", &Theme::warning)
                                         : themedIcon("check"));
    });

    QLabel* label = plainLabel({}, "muted");
    auto* progress = new QProgressBar;
    progress->setTextVisible(false);
    progress->setFixedWidth(140);
    QFrame* task = frame(row(
        {label, progress, iconButton("close", Tr::tr("Cancel"), [this] { m_workspace.tasks().cancel(); })}));
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(task);
    statusBar()->addPermanentWidget(problems);
    statusBar()->setFixedHeight(statusBar()->sizeHint().height());
    task->hide();
    connect(&m_workspace.tasks(), &Tasks::progressed, task, [=](const QString& text, double share) {
        label->setText(text);
        progress->setValue(int(share * 100));
        task->setVisible(!text.isEmpty());
    });
    connect(&m_workspace, &Workspace::informed, this,
            [this](const QString& message) { statusBar()->showMessage(message, 8000); });
}

void MainWindow::chooseFiles()
{
    m_workspace.open(
        askOpenFiles(this, Tr::tr("Open"),
                     m_workspace.services()->openFilters() << Tr::tr("Netloupe workspace (*.netloupe)")));
}

void MainWindow::showFiles(bool anyOpen)
{
    for (QAction* action : m_fileActions)
        action->setEnabled(anyOpen);
    if (anyOpen == (m_centre->currentWidget() == m_pages))
        return;
    m_centre->setCurrentWidget(anyOpen ? m_pages : static_cast<QWidget*>(m_welcome));
    m_pages->setCurrentWidget(m_splitter);
    m_splitter->setFocus();
    if (!anyOpen && m_setAside.isEmpty())
        m_dockState = saveState();
    const bool isRestored = anyOpen && restoreState(m_dockState);
    m_jobs->setVisible(anyOpen);
    if (isRestored)
        return m_bottom->hide();
    for (QDockWidget* dock : m_docks)
        dock->setVisible(anyOpen && dock != m_bottom);
    resizeDocks(m_docks.mid(0, 2), {width() * 19 / 100, width() * 23 / 100}, Qt::Horizontal);
    resizeDocks(m_docks.mid(1), {height() * 38 / 100, height() * 55 / 100, 120}, Qt::Vertical);
}

void MainWindow::followSelection()
{
    const Selection& selection = m_workspace.selection();
    showFiles(selection.document != nullptr);
    setWindowTitle(selection.document ? m_workspace.selectedFile()->label() + " – Netloupe" : "Netloupe");
    const bool hasGraph = GraphPanel::graphFor(selection).has_value();
    const bool isInside = selection.place.node >= 0 || selection.place.value >= 0 ||
                          (selection.entry && selection.entry->model < 0);
    m_graph->setVisible(hasGraph);
    const bool hasOtherJob = !m_inspecting->isChecked();
    m_data->setVisible(!m_compare->showsSelection() &&
                       (!hasGraph || (!hasOtherJob && (isInside || m_data->hasPins()))));
    m_compare->pairView()->setVisible(m_compare->showsSelection());
    // A file from the command line may be open before the window is active, when nothing has the focus.
    if (hasGraph && focusWidget() == m_splitter)
        m_graph->setFocus();
}

void MainWindow::useInputs(const QStringList& inputs)
{
    for (qsizetype i = 0; m_run->form() && i < inputs.size(); ++i)
        m_run->form()->useInput(inputs[i], i);
}

void MainWindow::run()
{
    if (m_run->form() && (!m_setAside.isEmpty() || m_pages->currentWidget() != m_splitter))
        m_inspecting->trigger();
    if (RunForm* form = m_run->form())
        form->run();
    else
        m_notice->showNotice(Tr::tr("No model is open, so there is nothing to run."));
}

void MainWindow::tryExample()
{
    m_workspace.tasks().start(Tr::tr("Opening the example"), [this](const Progress&) {
        return [this, example = unpackExample()] {
            m_samples->set({example.samples});
            m_workspace.open(example.all, [this, example] {
                const DocumentPtr model = m_workspace.selection().document;
                m_workspace.openThen(example.image, [this, model](const Selection& image) {
                    m_workspace.select({model, findValue(*model, "edges").value_or(Place())});
                    if (RunForm* form = m_run->form()) {
                        form->offerMedia(image.document);
                        form->run();
                    }
                });
            });
        };
    });
}

void MainWindow::compareExample()
{
    m_workspace.tasks().start(Tr::tr("Opening the example"), [this](const Progress&) {
        const ExampleFiles example = unpackExample();
        return [this, files = example.all, samples = example.samples] {
            m_samples->set({samples});
            m_workspace.openThen(files[1], [=, this](const Selection& reference) {
                m_workspace.openThen(files[0], [=, this](const Selection& quantised) {
                    m_workspace.openThen(files[2], [=, this](const Selection& images) {
                        m_workspace.select(reference);
                        m_compare->compare(reference.document, quantised.document, images);
                    });
                });
            });
        };
    });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    finishTyping(*this);
    if (!m_mayClose && std::ranges::any_of(m_workspace.files(), &OpenFile::hasUnsavedEdits)) {
        event->ignore();
        return askBeforeQuitting(this, m_workspace, [this] {
            const QScopedValueRollback agreed(m_mayClose, true);
            close();
        });
    }
    Q_EMIT aboutToClose();
    m_workspace.tasks().cancel();
    for (OpenFile* file : m_workspace.files())
        file->eraseJournal();
    storeLayout();
}

void MainWindow::storeLayout() const
{
    const auto store = [](const char* key, const QByteArray& value) {
        // Setting a value writes the file, even if it is the same.
        if (QSettings settings; settings.value(key).toByteArray() != value)
            settings.setValue(key, value);
    };
    store("window/geometry", saveGeometry());
    store("window/docks",
          m_centre->currentWidget() == m_pages && m_setAside.isEmpty() ? saveState() : m_dockState);
    if (m_graph->isVisible() && m_data->isVisible())
        store("window/splitter", m_splitter->stackedState());
}

bool MainWindow::focusNextPrevChild(bool next)
{
    QList<QWidget*> panels{m_explorerDock, centralWidget(), m_bottom};
    for (QDockWidget* dock : m_docks) {
        if (!panels.contains(dock))
            panels << dock;
    }
    return focusNextStop(panels << statusBar() << m_jobs, next);
}

void MainWindow::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton || event->button() == Qt::ForwardButton)
        m_graph->history().go(event->button() == Qt::BackButton ? -1 : 1);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    m_workspace.open(paths);
}

} // namespace netloupe
