#pragma once

#include "model/document/Document.h"
#include "model/workspace/SelectedValues.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;
class QToolButton;

namespace netloupe {

class BlobView;
class ElidedLabel;
class TensorView;
class Workspace;

/// The values of the selection: a tensor, a feed or a blob; or else why there are none and how to get them.
/// Tensors that the user has pinned stay in tabs of their own, with the values that they had then.
class DataPanel : public QWidget {
    Q_OBJECT

public:
    explicit DataPanel(Workspace& workspace, QWidget* parent = nullptr);

    bool hasPins() const { return !m_pinnedFiles.empty(); }

Q_SIGNALS:
    void pinsChanged();
    void runRequested();

private:
    void buildTabs(QWidget* selected);
    void pin();
    void unpin(int tab);
    void followSelection();
    void explainAbsence();
    void showHint(const QString& text, const QString& action = {});
    void showOnly(QWidget* page);

    Workspace& m_workspace;
    SelectedValues m_selectedValues;
    EntryPtr m_entry;
    ElidedLabel* m_name;
    ElidedLabel* m_description;
    TensorView* m_tensor;
    BlobView* m_blob;
    QWidget* m_blobControls;
    QToolButton* m_export;
    QLabel* m_hint;
    QPushButton* m_hintAction;
    QWidget* m_hintPage;
    QStackedWidget* m_stack;
    QToolButton* m_pin;
    QTabBar* m_tabs;
    QStackedWidget* m_tabPages;
    /// For each tab but the first.
    std::vector<DocumentPtr> m_pinnedFiles;
};

} // namespace netloupe
