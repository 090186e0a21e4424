#pragma once

#include "model/workspace/OpenFile.h"
#include "model/workspace/SelectedValues.h"

#include <QWidget>

class QBoxLayout;
class QFrame;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;
class QToolButton;

namespace netloupe {

class BlobView;
class ElidedLabel;
class TensorView;
struct TensorOrigin;
struct WorkspaceState;

/// The values of the selection: a tensor, a feed or a blob; or else why there are none and how to get them.
/// Tensors that the user has pinned stay in tabs of their own, with the values that they had then.
class DataPanel : public QWidget {
    Q_OBJECT

public:
    explicit DataPanel(Workspace& workspace, QWidget* parent = nullptr);

    bool hasPins() const { return !m_pins.empty(); }
    void storeIn(WorkspaceState& state) const;
    /// A pin takes the values that its tensor has now, or waits for them.
    void restore(const WorkspaceState& state);

Q_SIGNALS:
    void showsResultPicture(bool shows);
    void pinsChanged();
    void runRequested(netloupe::OpenFile* model);

private:
    struct Pin {
        OpenFile* file = nullptr;
        bool hasValues = false;
        TensorView* view = nullptr;
        /// The view, and what is shown until it has values.
        QStackedWidget* pages = nullptr;
        QLabel* hint = nullptr;
        QPushButton* run = nullptr;
        Job finding;
    };

    static QFrame* titleBar(ElidedLabel* name, ElidedLabel* description, QBoxLayout* controls);
    static bool isTensorOrFeed(const EntryPtr& entry);
    TensorOrigin originOf(const Selection& selection, const EntryPtr& entry) const;
    void buildTabs(QWidget* selected);
    Pin& addPin(OpenFile& file, const QString& title);
    void fillPinsOf(const OpenFile* file);
    void fillPin(Pin& waiting);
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
    std::vector<std::unique_ptr<Pin>> m_pins;
};

} // namespace netloupe
