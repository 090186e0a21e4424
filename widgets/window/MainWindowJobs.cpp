#include "widgets/window/MainWindow.h"

#include "model/core/Text.h"
#include "widgets/compare/ComparePanel.h"
#include "widgets/fit/FitPanel.h"
#include "widgets/window/BottomDock.h"
#include "widgets/window/CentreSplitter.h"
#include "widgets/window/JobBar.h"

#include "model/rules/Target.h"
#include "model/workspace/Workspace.h"
#include "widgets/evaluate/EvaluatePage.h"
#include "widgets/panels/ProblemsPanel.h"
#include "widgets/quantize/QuantizePage.h"
#include <QStackedWidget>

// Which job has the screen, and which docks it leaves there.
namespace netloupe {

void MainWindow::buildJobs()
{
    m_jobs = new JobBar(this);
    addToolBar(Qt::LeftToolBarArea, m_jobs);
    m_inspecting = m_jobs->addJob(Tr::tr("Inspect"), "graph",
                                  Tr::tr("Look at a model or data, run it and edit it"), [this] {
                                      m_pages->setCurrentWidget(m_splitter);
                                      if (m_compare->isVisible() || m_fit->isVisible())
                                          m_bottom->hide();
                                  });
    m_comparing = m_jobs->addJob(Tr::tr("Compare"), "compare", Tr::tr("Find where two models or runs differ"),
                                 [this] { BottomDock::reveal(m_compare); });
    m_evaluating = m_jobs->addJob(Tr::tr("Evaluate"), "target",
                                  Tr::tr("Measure how well a model does on labelled samples"),
                                  [this] { showPage(m_evaluate); });
    m_evaluating->setWhatsThis(
        Tr::tr("Accuracy, precision, recall, confusion matrix, mistakes, mAP and IoU"));
    m_quantizing = m_jobs->addJob(Tr::tr("Quantise"), "steps", Tr::tr("Make an int8 model of a float one"),
                                  [this] { showPage(m_quantize); });
    m_quantizing->setWhatsThis(
        Tr::tr("Quantize or calibrate to int8, int16 or float16, and mend shared scales"));
    m_fitting =
        m_jobs->addJob(Tr::tr("Fit"), "chip", Tr::tr("See whether a model fits a device and runs there"),
                       [this] { BottomDock::reveal(m_fit); });
    QStringList targets;
    std::ranges::transform(allTargets, std::back_inserter(targets),
                           [](Target target) { return titleOf(target); });
    m_fitting->setWhatsThis(formatted(
        Tr::tr("Memory, arena, RAM, flash and unsupported operators on a device: %1"), targets.join(", ")));
    m_jobs->addPanel(m_bottomActions[1], "table");
    m_inspecting->setChecked(true);
    m_jobs->hide();
    connect(m_compare, &ComparePanel::shownChanged, this, &MainWindow::showJob, Qt::QueuedConnection);
    connect(m_fit, &FitPanel::shownChanged, this, &MainWindow::showJob, Qt::QueuedConnection);
    connectPages();
}

void MainWindow::connectPages()
{
    connect(m_pages, &QStackedWidget::currentChanged, this, &MainWindow::showJob, Qt::QueuedConnection);
    connect(m_bottom, &BottomDock::revealed, this, [this](const QWidget* panel) {
        if (panel != m_problems)
            m_pages->setCurrentWidget(m_splitter);
    });
    connect(m_evaluate, &EvaluatePage::runRequested, this, [this](OpenFile* model) {
        const std::vector<Port> outputs = portsOf(*model->document()).outputs;
        m_workspace.select(
            {model->document(), outputs[classifierOutputOf(*model->document(), outputs)].place});
        run();
    });
    connect(m_quantize, &QuantizePage::comparisonRequested, m_compare, &ComparePanel::compareWithOriginal);
    connect(m_quantize, &QuantizePage::evaluationRequested, this,
            [this](OpenFile* original, OpenFile* quantized) {
                m_evaluate->chooseModels({{original, original == quantized}, {quantized}});
                showPage(m_evaluate);
            });
}

void MainWindow::showPage(QWidget* page)
{
    m_bottom->hide();
    m_pages->setCurrentWidget(page);
}

void MainWindow::showJob()
{
    QAction* job = m_pages->currentWidget() == m_evaluate   ? m_evaluating
                   : m_pages->currentWidget() == m_quantize ? m_quantizing
                   : m_compare->isVisibleTo(this)           ? m_comparing
                   : m_fit->isVisibleTo(this)               ? m_fitting
                                                            : m_inspecting;
    job->setChecked(true);
    followSelection();
    const bool hasFiles = m_centre->currentWidget() == m_pages;
    if (job != m_inspecting && hasFiles && m_setAside.isEmpty())
        m_dockState = saveState();
    for (QDockWidget* dock : m_docks) {
        // A job's own table lists the nodes, so on a small screen the explorer gives way too.
        const bool stays = job == m_inspecting || !hasFiles || dock == m_bottom ||
                           (dock == m_explorerDock && width() >= fontMetrics().height() * 105) ||
                           (job == m_fitting && dock->objectName() == "properties");
        if (stays && m_setAside.removeOne(dock)) {
            dock->setVisible(hasFiles);
        } else if (!stays && !dock->isHidden()) {
            m_setAside << dock;
            dock->hide();
        }
    }
    // The memory map needs the whole width.
    setCorner(Qt::BottomRightCorner, job == m_fitting ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea);
}

} // namespace netloupe
