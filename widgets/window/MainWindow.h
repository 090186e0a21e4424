#pragma once

#include <QMainWindow>

#include <functional>

class QStackedWidget;

namespace netloupe {

class BottomDock;
class CentreSplitter;
class ComparePanel;
class DataPanel;
class ElidedLabel;
class EvaluatePage;
class ExplorerPanel;
class FitPanel;
class GraphPanel;
class JobBar;
class NoticeBar;
class ProblemsPanel;
class QuantizePage;
class RunPanel;
class SampleSetting;
class WelcomePage;
class Workspace;
struct RestoredWorkspace;
struct WorkspaceState;

/// Assembles the panels around a workspace, which must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace, QWidget* parent = nullptr);

    /// As `-i` on the command line, for the model of the Run panel.
    void useInputs(const QStringList& inputs);
    void run();
    void tryExample();
    void compareExample();
    NoticeBar& notices() const { return *m_notice; }

    WorkspaceState state() const;
    /// Its size and its docks, which belong to this user and not to a workspace.
    void storeLayout() const;
    /// Adds what the workspace file holds to what is open, and reports its missing files.
    void openWorkspace(const QString& path, const std::function<void(const RestoredWorkspace&)>& opened);

Q_SIGNALS:
    /// Nothing can stop it now, and all files are still open.
    void aboutToClose();
    void recentMenuFilled(QMenu* menu);

protected:
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void mousePressEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addDock(const QString& title, const char* name, Qt::DockWidgetArea area, QWidget* panel,
                         ElidedLabel* detail = nullptr);
    void buildDocks();
    void buildJobs();
    void connectPages();
    void showPage(QWidget* page);
    void showJob();
    void buildMenus();
    void buildStatusBar();
    void addThemeMenu(QMenu& menu);
    void chooseFiles();
    void openWorkspaceFile(const QString& path);
    void saveWorkspace();
    void exportReport();
    void followSelection();
    void showFiles(bool anyOpen);

    Workspace& m_workspace;
    NoticeBar* m_notice;
    WelcomePage* m_welcome;
    GraphPanel* m_graph;
    DataPanel* m_data;
    CentreSplitter* m_splitter;
    SampleSetting* m_samples;
    EvaluatePage* m_evaluate;
    QuantizePage* m_quantize;
    /// The splitter, or the page of a job.
    QStackedWidget* m_pages;
    /// The welcome page, or those.
    QStackedWidget* m_centre;
    ExplorerPanel* m_explorer;
    RunPanel* m_run;
    ComparePanel* m_compare = nullptr;
    FitPanel* m_fit = nullptr;
    ProblemsPanel* m_problems;
    QDockWidget* m_explorerDock = nullptr;
    BottomDock* m_bottom = nullptr;
    JobBar* m_jobs = nullptr;
    QAction* m_inspecting = nullptr;
    QAction* m_comparing = nullptr;
    QAction* m_evaluating = nullptr;
    QAction* m_quantizing = nullptr;
    QAction* m_fitting = nullptr;
    /// The docks of Inspect that another job has hidden.
    QList<QDockWidget*> m_setAside;
    QList<QAction*> m_bottomActions;
    QList<QDockWidget*> m_docks;
    /// Enabled only while a file is open.
    QList<QAction*> m_fileActions;
    /// The docks' arrangement, kept while the welcome page or another job hides them.
    QByteArray m_dockState;
    /// The workspace file that was last opened or saved.
    QString m_workspacePath;
    /// The user has agreed to lose the unsaved edits.
    bool m_mayClose = false;
};

} // namespace netloupe
