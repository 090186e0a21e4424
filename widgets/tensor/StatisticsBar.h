#pragma once

#include "widgets/tensor/TensorPage.h"

#include <QFrame>

class QProgressBar;
class QPushButton;
class QToolButton;

namespace netloupe {

class ElidedLabel;

/// The line below a tensor: its statistics, a way to each NaN and infinity, and what is under the pointer.
class StatisticsBar : public QFrame {
    Q_OBJECT

public:
    explicit StatisticsBar(QWidget* parent = nullptr);

    void compute(const TensorFrame& frame);
    /// Stops all work.
    void clear();
    bool isBusy() const { return m_job.isRunning(); }
    void setShowsText(bool shows);
    void setPointed(const QString& text);
    /// The progress of a page's work, which takes the place of that of the statistics; 1 ends it.
    void showPageProgress(double share);

Q_SIGNALS:
    void computed(const netloupe::Statistics& statistics);
    void failed(const QString& message);
    void elementChosen(const netloupe::Shape& index);
    void cancelled();

private:
    void start();
    void findNext();
    void showProgress();

    TensorFrame m_frame;
    std::int64_t m_nextSearched = 0;
    double m_share = 1;
    double m_pageShare = 1;
    ElidedLabel* m_text;
    QPushButton* m_nonFinite;
    QPushButton* m_again;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    ElidedLabel* m_pointed;
    Job m_job;
};

} // namespace netloupe
