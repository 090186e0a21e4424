#pragma once

#include "model/workspace/OpenFile.h"

#include <QWidget>

#include "model/input/InputRecipe.h"
#include <array>

class QComboBox;
class QLabel;
class QMenu;
class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace netloupe {

class CompareDialog;
class CompareSession;
class ElidedLabel;
class FindingsView;
class PairView;
class ResultTable;
class VerdictBar;

struct Metric;
struct WorkspaceState;

/// Compares two models, runs or tensor files, and colours their graphs while it is visible.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    explicit ComparePanel(Workspace& workspace, QWidget* parent = nullptr);

    /// For the bar of the dock.
    QWidget* tools() const { return m_tools; }
    /// It takes the place of the selected tensor's own view while showsSelection() holds.
    QWidget* pairView() const;
    /// The answer in a sentence, for the top of the window. It is hidden while there is none.
    QWidget* verdictBar() const;
    bool showsSelection() const { return m_shownRow >= 0; }
    void addActionsTo(QMenu& menu);
    void storeIn(WorkspaceState& state) const;
    /// Sets the comparison up, and leaves it to the user to start it.
    void restore(const WorkspaceState& state);

    /// With `data` as the first input of both.
    void compare(const DocumentPtr& a, const DocumentPtr& b, const Selection& data);
    /// On the first items of the recipes, or without any as the dialog proposes. If the two are one file, A
    /// is as it was before the edits.
    void compareWithOriginal(OpenFile* original, OpenFile* changed, const std::vector<InputRecipe>& recipes);

Q_SIGNALS:
    void shownChanged(bool isShown);
    void showsSelectionChanged();
    /// A comparison has started.
    void attentionNeeded();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void buildPages();
    CompareDialog& dialog();
    const Metric& chosenMetric() const;
    void restart();
    void showOutcome();
    void showProgress(bool isRunning);
    void showChanges();
    void showSummary();
    void showVerdict();
    void applyMetric();
    void colourGraphs(const std::array<NodeColouringPtr, 2>& colourings);
    void followSelection(bool isNewOutcome);
    void saveTable();

    Workspace& m_workspace;
    CompareSession* m_session;
    CompareDialog* m_dialog = nullptr;

    /// Ours, with the files that have them.
    std::vector<std::pair<OpenFilePtr, NodeColouringPtr>> m_colourings;
    int m_shownRow = -1;
    bool m_selectsWorst = false;

    QAction* m_firstDivergence;
    QAction* m_worstLayer;
    PairView* m_pair;
    FindingsView* m_findings;
    ResultTable* m_changes;
    QStackedWidget* m_pages;
    QLabel* m_message;
    QPushButton* m_choose;
    QPushButton* m_proposed;
    QPushButton* m_pairByHand;
    QPushButton* m_again;
    QWidget* m_tools;
    QComboBox* m_mode;
    QComboBox* m_metric;
    QWidget* m_save;
    QLabel* m_warning;
    ElidedLabel* m_sides;
    QLabel* m_arithmetic;
    ElidedLabel* m_summary;
    QProgressBar* m_progress;
    QWidget* m_working;
    QWidget* m_goTo;
    QWidget* m_footer;
    VerdictBar* m_verdictBar;
};

} // namespace netloupe
