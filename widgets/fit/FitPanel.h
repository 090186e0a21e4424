#pragma once

#include "model/workspace/OpenFile.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QStackedLayout;

namespace netloupe {

class FitFindings;
class MemoryMap;
class VerdictBar;
struct Budget;
struct WorkspaceState;

/// Whether the model in view fits a target and runs there. It colours the graph while it is visible.
class FitPanel : public QWidget {
    Q_OBJECT

public:
    explicit FitPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// The device and the answer, for the top of the window. It shows while the panel does.
    QWidget* topBar() const { return m_top; }
    /// For the bar of the dock.
    QWidget* tools() const { return m_tools; }
    void storeIn(WorkspaceState& state) const;
    void restore(const WorkspaceState& state);

Q_SIGNALS:
    void shownChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void followSelection();
    void start();
    void take(const std::shared_ptr<const Fit>& fit, const NodeColouringPtr& colouring,
              const QString& message);
    /// Shows what is wrong with the sizes, if anything is.
    Budget budget();
    void showVerdict();
    void uncolour();

    Workspace& m_workspace;
    OpenFilePtr m_file;
    DocumentPtr m_document;
    std::shared_ptr<const Fit> m_fit;
    NodeColouringPtr m_colouring;
    Job m_job;

    QComboBox* m_target;
    QLineEdit* m_ram;
    QLineEdit* m_flash;
    QLabel* m_mistyped;
    VerdictBar* m_verdict;
    QWidget* m_top;
    QPushButton* m_storePlan;
    QWidget* m_saveArray;
    QWidget* m_tools;
    MemoryMap* m_map;
    FitFindings* m_findings;
    QLabel* m_message;
    QStackedLayout* m_pages;
};

} // namespace netloupe
