#pragma once

#include "model/plot/Projection.h"
#include "model/workspace/Job.h"

#include <QWidget>

#include <array>

class QBoxLayout;
class QLabel;
class QStackedWidget;
class QTabBar;

namespace netloupe {

class AxisBar;
class CompareSession;
class ElidedLabel;
class HeatMap;
class Plot;
class PositionSlider;
struct PairSummary;

/// The selected tensor of a comparison: both sides and their difference, their histograms, and one over the
/// other.
class PairView : public QWidget {
    Q_OBJECT

public:
    explicit PairView(CompareSession& session, QWidget* parent = nullptr);

    /// -1 for none.
    void showRow(int row);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showSummary(const std::shared_ptr<const PairSummary>& summary, bool keepsProjection);
    void showValues();
    void showLines();
    void showPage();
    void showHint(const QString& text);
    void showValuesAt(const Shape& index);
    bool isVector() const;

    CompareSession& m_session;
    int m_row = -1;
    std::shared_ptr<const PairSummary> m_summary;
    Projection m_projection;
    Job m_job;
    Job m_valuesJob;
    Job m_pointerJob;

    ElidedLabel* m_name;
    ElidedLabel* m_description;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QLabel* m_hint;
    std::array<HeatMap*, 3> m_maps{};
    std::array<Plot*, 3> m_lines{};
    std::vector<ElidedLabel*> m_titles;
    std::vector<QBoxLayout*> m_plotLayouts;
    Plot* m_histograms;
    Plot* m_scatter;
    AxisBar* m_axes;
    PositionSlider* m_item;
    QWidget* m_footer;
};

} // namespace netloupe
