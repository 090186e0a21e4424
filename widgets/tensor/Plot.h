#pragma once

#include "model/plot/ColourScale.h"
#include "model/plot/Sampling.h"

#include "widgets/drawing/Marks.h"
#include <QImage>
#include <QWidget>

class QCustomPlot;

namespace netloupe {

class ColourBar;
class PictureLayer;

/// A plot in the theme's colours that zooms with the wheel, pans by dragging, resets on a double click and is
/// saved from its context menu. Each plot shows one kind of content: series, points, bars or a picture.
/// It is the only class that knows QCustomPlot, whose header is slow to compile.
class Plot : public QWidget {
    Q_OBJECT

public:
    struct Range {
        double low = 0;
        double high = 1;

        bool operator==(const Range&) const = default;
    };

    struct Series {
        Curve curve;
        /// Several named series get a legend.
        QString name;
        int colour = 0;
        /// Drawn faintly, and shaded towards the series before it.
        bool isBand = false;
        /// Drawn as steps, and shaded down to the axis.
        bool isFilled = false;
        /// Drawn as dashed steps.
        bool isLimit = false;
        bool isOnRight = false;
        /// Its points are not joined.
        bool isScattered = false;
    };

    struct Bars {
        Histogram histogram;
        QString name;
        int colour = 0;
    };

    explicit Plot(QWidget* parent = nullptr);

    void setAxisLabels(const QString& x, const QString& y, const QString& right = {});
    /// For one of several plots above each other in one parent: x is any number, the margins are alike, and
    /// all are saved together. With pictures, y runs up and only x zooms.
    void useAsLane();
    void setLogarithmicX(bool logarithmic);
    void setAxesVisible(bool visible);
    /// For series and bars. A series leaves out what is not above zero.
    void setLogarithmicY(bool logarithmic);
    /// The whole of the data: what a reset shows, and the bounds of panning. The view resets when it changes.
    void setExtent(Range x, std::optional<Range> y = {});
    Range visibleX() const;
    Range visibleY() const;
    void setVisibleRange(Range x, std::optional<Range> y = {});
    /// From now on, panning or zooming any of them does the same to the others.
    static void linkViews(const std::vector<Plot*>& plots);
    /// In device pixels.
    QSize areaSize() const;

    /// Over whole-numbered x. Call setExtent for x; y fits the curves.
    void showSeries(const std::vector<Series>& series);
    /// From the next showSeries on, y also spans these values, so that two plots can have one scale.
    void setSpannedHeights(std::vector<double> heights) { m_spannedHeights = std::move(heights); }
    const std::vector<Series>& series() const { return m_series; }
    /// Points in any order, a few ten thousand at most, with the diagonal y = x. Sets the extent.
    void showScatter(const Curve& points);
    /// Several are laid over each other. Sets the extent. `limits` are marked by dashed lines.
    void showBars(const std::vector<Bars>& bars, const std::vector<double>& limits = {});
    /// Prepares for pictures: y runs down, both axes zoom, and cells are square where that is reasonable.
    void usePictures();
    /// `area` is in data coordinates.
    void showPicture(const QImage& image, const QRectF& area, const std::vector<PictureMark>& boxes = {});
    const QImage& picture() const;
    const std::vector<PictureMark>& boxes() const;
    void setColourBar(const std::optional<ColourScale>& scale);
    /// A vertical line, or none.
    void setCursorLine(std::optional<double> x);
    /// Lines that are lettered from A.
    void setCursors(const std::vector<double>& xs);

    /// Asks where to save, as PNG, SVG or PDF.
    void saveAs(const QString& name = QStringLiteral("plot"));

    /// What a saved picture has in place of the plot's own.
    struct Figure {
        QString title;
        QString x;
        QString y;
        QSize size;
    };
    /// Asks for that first.
    void exportFigure(const QString& name = QStringLiteral("plot"));
    /// In the format of the path's extension. Throws Error.
    QByteArray figureFile(const QString& path, const Figure& figure);

Q_SIGNALS:
    /// By the user or by a new size, once it has settled.
    void viewChanged();
    /// In data coordinates.
    void pointed(QPointF position);
    void pointerLeft();
    void clicked(QPointF position);
    /// At each step of the user's panning or zooming.
    void moved();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void connectPointer();
    void showMenu(QPoint position);
    void applyColours();
    void resetView();
    void fitHeight();
    void keepCellsSquare();
    void setTickers(bool wholeX, bool wholeY);
    void redraw();
    void arrangeLegend(int width);
    std::vector<Plot*> lanes();
    Figure ownFigure();
    void saveFigure(const QString& name, const Figure& figure);

    QCustomPlot* m_plot;
    PictureLayer* m_picture = nullptr;
    ColourBar* m_colourBar = nullptr;
    QTimer* m_settle;
    QPoint m_pressedAt;
    Range m_extentX;
    std::optional<Range> m_extentY;
    std::vector<Series> m_series;
    std::vector<double> m_spannedHeights;
    bool m_isLogarithmic = false;
    bool m_isLane = false;
};

} // namespace netloupe
