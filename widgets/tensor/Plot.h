#pragma once

#include "model/plot/Sampling.h"

#include <QWidget>

class QCPColorMap;
class QCPColorScale;
class QCustomPlot;

namespace netloupe {

/// A plot in the theme's colours that zooms with the wheel, pans by dragging and resets on a double click.
/// It is the only place that knows QCustomPlot, whose header is slow to compile.
class Plot : public QWidget {
    Q_OBJECT

public:
    enum class ColourMap : std::uint8_t { Sequential, Diverging, Grey };

    struct Range {
        double low = 0;
        double high = 1;

        bool operator==(const Range&) const = default;
    };

    struct Series {
        Curve curve;
        QString name;
        int colour = 0;
        /// Drawn faintly, and shaded towards the series before it.
        bool isBand = false;
    };

    explicit Plot(QWidget* parent = nullptr);

    void setAxisLabels(const QString& x, const QString& y);
    /// The whole of the data: what a reset shows, and the bounds of panning. The view resets when it changes.
    void setExtent(Range x, std::optional<Range> y = {});
    Range visibleX() const;
    Range visibleY() const;
    QSize areaSize() const;

    void showSeries(const std::vector<Series>& series);
    const std::vector<Series>& series() const { return m_series; }
    /// A vertical line, or none.
    void setCursorLine(std::optional<double> x);
    /// `limits` are marked by dashed lines where they lie within the bars.
    void showBars(const Histogram& histogram, bool logarithmic, const std::vector<double>& limits);
    /// Row 0 is at the top. NaN has a colour of its own; cells listed in `gaps` are left blank.
    void showGrid(const Grid& grid, const std::vector<bool>& gaps = {});
    void setColours(ColourMap map, Range range);
    void setAxesVisible(bool visible);

Q_SIGNALS:
    /// By the user or by a new size, once it has settled.
    void viewChanged();
    /// In data coordinates.
    void pointed(QPointF position);
    void pointerLeft();
    void clicked(QPointF position);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void applyColours();
    void resetView();
    void fitHeight();
    void keepCellsSquare();
    void redraw();

    QCustomPlot* m_plot;
    QCPColorMap* m_map = nullptr;
    QCPColorScale* m_scale = nullptr;
    QTimer* m_settle;
    QPoint m_pressedAt;
    Range m_extentX;
    std::optional<Range> m_extentY;
    std::vector<Series> m_series;
};

} // namespace netloupe
