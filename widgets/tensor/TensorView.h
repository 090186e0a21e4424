#pragma once

#include "model/workspace/WorkspaceState.h"
#include "widgets/tensor/TensorPage.h"

class QComboBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QStackedWidget;
class QTimer;
class QToolButton;

namespace netloupe {

class AxisBar;
class PositionSlider;
class StatisticsBar;

/// A tensor or feed on the page that suits it, with its statistics. A page that the user chose stays chosen
/// for each later tensor that it can show.
class TensorView : public QWidget {
    Q_OBJECT

public:
    explicit TensorView(Workspace& workspace, QWidget* parent = nullptr);

    /// Null stops all work.
    void setEntry(EntryPtr entry, const TensorOrigin& origin = {});
    /// Shows what `other` shows, in the same way, but not for editing.
    void takeOver(const TensorView& other);
    TensorViewState state() const;
    /// What is for one tensor waits for the next setEntry(), and counts only if that has the state's key.
    void setState(const TensorViewState& state);
    /// The page buttons and value choices, for the bar above.
    QWidget* controls() const { return m_controls; }

    /// Whether an output is drawn over the picture, or under the recording, that it is about.
    bool showsResultPicture() const;

Q_SIGNALS:
    void pageShown();
    /// The type and shape of what is shown.
    void described(const QString& text);
    /// It has gone on to a tensor of its own making.
    void renamed(const QString& name);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* buildSaveMenu();
    void subtract();
    void arrangeToolBar();
    void showElement(const Shape& index);
    TensorPage* shownPage() const;
    void addPage(TensorPage* page);
    void loadItem();
    void showItem(Tensor stored);
    void showPage();
    void showFailure(const QString& message, const char* role = "error");
    TensorPage* suitedPage() const;
    void chooseItem(std::int64_t item);
    void playNext();

    Workspace& m_workspace;
    EntryPtr m_entry;
    TensorFrame m_frame;
    /// The projection is kept for as long as this is the shape.
    std::optional<Shape> m_projectedShape;
    std::vector<std::pair<TensorPage*, QToolButton*>> m_pages;
    TensorPage* m_chosenPage = nullptr;
    std::optional<TensorViewState> m_awaited;
    Job m_itemJob;
    /// The shape that the typed slice is for.
    Shape m_slicedShape;

    QWidget* m_controls;
    QHBoxLayout* m_pageButtons;
    QComboBox* m_values;
    QComboBox* m_part;
    QToolButton* m_asFeed;
    QToolButton* m_asTable;
    QWidget* m_feedBar;
    QToolButton* m_play;
    PositionSlider* m_item;
    QTimer* m_player;
    QWidget* m_toolBar;
    QWidget* m_pageBar = nullptr;
    QLineEdit* m_slice;
    QHBoxLayout* m_tools;
    AxisBar* m_axes;
    QStackedWidget* m_stack;
    QLabel* m_failure;
    StatisticsBar* m_statistics;
};

} // namespace netloupe
