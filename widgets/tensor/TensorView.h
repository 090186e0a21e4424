#pragma once

#include "model/document/Entry.h"
#include "widgets/tensor/TensorPage.h"

class QComboBox;
class QHBoxLayout;
class QLabel;
class QProgressBar;
class QStackedWidget;
class QTimer;
class QToolButton;

namespace netloupe {

class AxisBar;
class ElidedLabel;
class PositionSlider;

/// A tensor or feed on the page that suits it, with its statistics. A page that the user chose stays chosen
/// for each later tensor that it can show.
class TensorView : public QWidget {
    Q_OBJECT

public:
    explicit TensorView(Workspace& workspace, QWidget* parent = nullptr);

    /// Null stops all work. `firstItem` is the number of the feed's first item, for a run over a range.
    void setEntry(EntryPtr entry, std::int64_t firstItem = 0, bool isEditable = false);
    /// The page buttons and value choices, for the bar above.
    QWidget* controls() const { return m_controls; }

Q_SIGNALS:
    /// The type and shape of what is shown.
    void described(const QString& text);

private:
    void addPage(TensorPage* page);
    void loadItem();
    void showItem(Tensor stored);
    void showStatistics();
    void showPage();
    void showFailure(const QString& message);
    TensorPage* suitedPage() const;
    void chooseItem(std::int64_t item);
    void playNext();

    Workspace& m_workspace;
    EntryPtr m_entry;
    std::int64_t m_firstItem = 0;
    TensorFrame m_frame;
    /// The projection is kept for as long as this is the shape.
    std::optional<Shape> m_projectedShape;
    std::vector<std::pair<TensorPage*, QToolButton*>> m_pages;
    TensorPage* m_chosenPage = nullptr;
    Job m_itemJob;
    Job m_statisticsJob;

    QWidget* m_controls;
    QHBoxLayout* m_pageButtons;
    QComboBox* m_values;
    QToolButton* m_asFeed;
    QWidget* m_feedBar;
    QToolButton* m_play;
    PositionSlider* m_item;
    QTimer* m_player;
    QWidget* m_toolBar;
    QHBoxLayout* m_tools;
    AxisBar* m_axes;
    QStackedWidget* m_stack;
    QLabel* m_failure;
    ElidedLabel* m_statistics;
    ElidedLabel* m_pointed;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
};

} // namespace netloupe
