#include "widgets/tensor/Plot.h"

#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <qcustomplot.h>

namespace netloupe {
namespace {

/// Positions along a tensor's axis are whole numbers, and are written out in full.
class IndexTicker final : public QCPAxisTicker {
protected:
    double getTickStep(const QCPRange& range) override
    {
        const double step = std::max(QCPAxisTicker::getTickStep(range), 1.0);
        return step == 2.5 ? 2 : step;
    }
    QString getTickLabel(double tick, const QLocale&, QChar, int) override
    {
        return QString::number(tick + 0.0, 'f', 0);
    }
};

QCPColorGradient gradientOf(Plot::ColourMap map)
{
    const QList<QRgb> stops =
        map == Plot::ColourMap::Sequential
            ? QList<QRgb>{0x2A1052, 0x3F3A85, 0x32648E, 0x238A8D, 0x2DB07D, 0x84D24B, 0xFBE723}
        : map == Plot::ColourMap::Diverging
            ? QList<QRgb>{0x1C4E9C, 0x5E9BD1, 0xC4DCEC, 0xF6F5F3, 0xF8CFB8, 0xDD7B5E, 0xA31A28}
            : QList<QRgb>{0x000000, 0xFFFFFF};
    QCPColorGradient gradient;
    for (qsizetype i = 0; i < stops.size(); ++i)
        gradient.setColorStopAt(double(i) / double(stops.size() - 1), QColor(stops[i]));
    gradient.setNanHandling(QCPColorGradient::nhNanColor);
    gradient.setNanColor(QColor(0xFF2BD6));
    return gradient;
}

void styleAxis(QCPAxis* axis, const QFont& font)
{
    axis->setBasePen(QPen(theme().border));
    axis->setTickPen(QPen(theme().border));
    axis->setSubTicks(false);
    axis->setTickLength(0, 3);
    axis->setTickLabelColor(theme().muted);
    axis->setLabelColor(theme().muted);
    axis->setTickLabelFont(font);
    axis->setLabelFont(font);
    axis->setLabelPadding(2);
    axis->setNumberFormat("g");
    axis->grid()->setPen(QPen(theme().line, 0));
    axis->grid()->setZeroLinePen(QPen(theme().line, 0));
}

QVector<double> asList(const std::vector<double>& values)
{
    return {values.begin(), values.end()};
}

} // namespace

Plot::Plot(QWidget* parent) : QWidget(parent), m_plot(new QCustomPlot), m_settle(new QTimer(this))
{
    setLayout(column({m_plot}));
    m_plot->setLocale(QLocale::c());
    m_plot->setMinimumSize(120, 70);
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->axisRect()->setRangeDrag(Qt::Horizontal);
    m_plot->axisRect()->setRangeZoom(Qt::Horizontal);
    m_plot->axisRect()->setMinimumMargins({10, 10, 16, 6});
    m_plot->xAxis->setTicker(QSharedPointer<IndexTicker>::create());
    m_plot->yAxis->ticker()->setTickCount(4);
    m_plot->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignTop | Qt::AlignRight);
    applyColours();

    m_settle->setSingleShot(true);
    m_settle->setInterval(60);
    connect(m_settle, &QTimer::timeout, this, &Plot::viewChanged);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        connect(axis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this,
                [this, axis](const QCPRange& range) {
                    if (const std::optional<Range> extent = axis == m_plot->xAxis ? m_extentX : m_extentY)
                        axis->setRange(range.bounded(extent->low, extent->high));
                });
    }
    const auto dataAt = [this](const QMouseEvent* event) {
        return QPointF(m_plot->xAxis->pixelToCoord(event->position().x()),
                       m_plot->yAxis->pixelToCoord(event->position().y()));
    };
    connect(m_plot, &QCustomPlot::mouseWheel, m_settle, qOverload<>(&QTimer::start));
    connect(m_plot, &QCustomPlot::mouseMove, this, [=, this](const QMouseEvent* event) {
        if (event->buttons() != Qt::NoButton)
            m_settle->start();
        if (m_plot->axisRect()->rect().contains(event->pos()))
            Q_EMIT pointed(dataAt(event));
        else
            Q_EMIT pointerLeft();
    });
    connect(m_plot, &QCustomPlot::mousePress, this,
            [this](const QMouseEvent* event) { m_pressedAt = event->pos(); });
    connect(m_plot, &QCustomPlot::mouseRelease, this, [=, this](const QMouseEvent* event) {
        if ((event->pos() - m_pressedAt).manhattanLength() < 4 &&
            m_plot->axisRect()->rect().contains(event->pos()))
            Q_EMIT clicked(dataAt(event));
    });
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, [this] {
        resetView();
        m_settle->start();
    });
}

void Plot::applyColours()
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    m_plot->setBackground(theme().base);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis, m_scale ? m_scale->axis() : m_plot->xAxis})
        styleAxis(axis, small);
    if (m_scale) {
        for (QCPAxis* side : m_scale->axis()->axisRect()->axes())
            side->setBasePen(Qt::NoPen);
    }
    QColor backing = theme().base;
    backing.setAlpha(220);
    m_plot->legend->setBrush(backing);
    m_plot->legend->setBorderPen(QPen(theme().line));
    m_plot->legend->setTextColor(theme().text);
    m_plot->legend->setFont(small);
    m_plot->legend->setIconSize(16, 10);
    redraw();
}

void Plot::redraw()
{
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::setAxisLabels(const QString& x, const QString& y)
{
    m_plot->xAxis->setLabel(x);
    m_plot->yAxis->setLabel(y);
}

void Plot::setAxesVisible(bool visible)
{
    m_plot->xAxis->setVisible(visible);
    m_plot->yAxis->setVisible(visible);
}

void Plot::setExtent(Range x, std::optional<Range> y)
{
    if (x == m_extentX && y == m_extentY)
        return;
    m_extentX = x;
    m_extentY = y;
    resetView();
}

void Plot::resetView()
{
    m_plot->xAxis->setRange(m_extentX.low, m_extentX.high);
    if (m_extentY)
        m_plot->yAxis->setRange(m_extentY->low, m_extentY->high);
    keepCellsSquare();
    redraw();
}

Plot::Range Plot::visibleX() const
{
    return {m_plot->xAxis->range().lower, m_plot->xAxis->range().upper};
}

Plot::Range Plot::visibleY() const
{
    return {m_plot->yAxis->range().lower, m_plot->yAxis->range().upper};
}

QSize Plot::areaSize() const
{
    return (size() - QSize(110, 30)).expandedTo({100, 60}) * devicePixelRatioF();
}

void Plot::fitHeight()
{
    QCPRange range(std::numeric_limits<double>::max(), std::numeric_limits<double>::max());
    range.upper = -range.lower;
    for (const Series& series : m_series) {
        for (const double y : series.curve.y) {
            range.lower = std::fmin(range.lower, y);
            range.upper = std::fmax(range.upper, y);
        }
    }
    if (range.lower > range.upper)
        range = {0, 1};
    const double margin = range.size() > 0 ? range.size() * 0.06 : std::max(std::abs(range.lower) * 0.1, 0.5);
    m_plot->yAxis->setRange(range.lower - margin, range.upper + margin);
}

void Plot::showSeries(const std::vector<Series>& series)
{
    m_series = series;
    m_plot->clearGraphs();
    for (const Series& each : series) {
        QCPGraph* previous = m_plot->graph();
        QCPGraph* graph = m_plot->addGraph();
        graph->setData(asList(each.curve.x), asList(each.curve.y), true);
        QColor colour = theme().series(each.colour);
        const bool isSparse = each.curve.x.size() <= 80;
        if (isSparse && !each.isBand)
            graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, colour, 5));
        colour.setAlpha(each.isBand ? 110 : 255);
        // Qt strokes wide antialiased lines slowly, which shows on dense curves.
        graph->setPen(QPen(colour, each.curve.x.size() <= 400 && !each.isBand ? 1.6 : 1));
        if (each.isBand && previous && previous->property("opensBand").toBool()) {
            colour.setAlpha(36);
            graph->setBrush(colour);
            graph->setChannelFillGraph(previous);
        } else {
            graph->setProperty("opensBand", each.isBand);
        }
        graph->setName(each.name);
        if (each.name.isEmpty())
            graph->removeFromLegend();
    }
    m_plot->legend->setVisible(m_plot->legend->itemCount() > 1);
    fitHeight();
    redraw();
}

void Plot::setCursorLine(std::optional<double> x)
{
    m_plot->clearItems();
    if (x) {
        auto* line = new QCPItemStraightLine(m_plot);
        line->point1->setCoords(*x, 0);
        line->point2->setCoords(*x, 1);
        line->setPen(QPen(theme().muted, 1, Qt::DashLine));
    }
    redraw();
}

void Plot::showBars(const Histogram& histogram, bool logarithmic, const std::vector<double>& limits)
{
    m_plot->clearPlottables();
    m_plot->clearItems();
    auto* bars = new QCPBars(m_plot->xAxis, m_plot->yAxis);
    double highest = 1;
    for (std::size_t bin = 0; bin < histogram.counts.size(); ++bin) {
        if (histogram.counts[bin] > 0)
            bars->addData(histogram.start + (double(bin) + 0.5) * histogram.binWidth,
                          double(histogram.counts[bin]));
        highest = std::max(highest, double(histogram.counts[bin]));
    }
    bars->setWidth(histogram.binWidth * (histogram.counts.size() < 70 ? 0.88 : 1));
    bars->setPen(Qt::NoPen);
    bars->setBrush(theme().series(0));
    bars->setAntialiasedFill(false);
    bars->setBaseValue(logarithmic ? 0.5 : 0);
    for (const double limit : limits) {
        auto* line = new QCPItemStraightLine(m_plot);
        line->point1->setCoords(limit, 1);
        line->point2->setCoords(limit, 2);
        line->setPen(QPen(theme().warning, 1, Qt::DashLine));
    }
    m_plot->xAxis->setTicker(QSharedPointer<QCPAxisTicker>::create());
    m_plot->yAxis->setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    if (logarithmic)
        m_plot->yAxis->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
    else
        m_plot->yAxis->setTicker(QSharedPointer<IndexTicker>::create());
    m_plot->yAxis->setRange(bars->baseValue(), highest * (logarithmic ? 1.5 : 1.05));
    const double width = histogram.binWidth * double(histogram.counts.size());
    setExtent({histogram.start - width * 0.02, histogram.start + width * 1.02});
    redraw();
}

void Plot::showGrid(const Grid& grid, const std::vector<bool>& gaps)
{
    if (!m_map) {
        m_map = new QCPColorMap(m_plot->xAxis, m_plot->yAxis);
        m_map->setInterpolate(false);
        m_scale = new QCPColorScale(m_plot);
        m_scale->setBarWidth(10);
        m_scale->setRangeDrag(false);
        m_scale->setRangeZoom(false);
        m_scale->setMinimumMargins({0, 0, 8, 0});
        m_plot->plotLayout()->addElement(0, 1, m_scale);
        m_plot->plotLayout()->setColumnSpacing(0);
        m_map->setColorScale(m_scale);
        auto* margins = new QCPMarginGroup(m_plot);
        m_plot->axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
        m_scale->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
        m_plot->axisRect()->setRangeDrag(Qt::Horizontal | Qt::Vertical);
        m_plot->axisRect()->setRangeZoom(Qt::Horizontal | Qt::Vertical);
        m_plot->yAxis->setRangeReversed(true);
        m_plot->yAxis->setTicker(QSharedPointer<IndexTicker>::create());
        applyColours();
        keepCellsSquare();
    }
    // A colour map spans from the centre of its first cell to that of its last, so one cell is drawn as two
    // halves.
    const auto centres = [](const AxisRange& cells) {
        const double size = double(cells.step) / (cells.count == 1 ? 2 : 1);
        const double first = double(cells.start) - 0.5 + size / 2;
        return QCPRange(first, first + size * double(std::max<std::int64_t>(cells.count, 2) - 1));
    };
    const int columns = int(std::max<std::int64_t>(grid.columns.count, 2));
    const int rows = int(std::max<std::int64_t>(grid.rows.count, 2));
    auto* data = new QCPColorMapData(columns, rows, centres(grid.columns), centres(grid.rows));
    for (int y = 0; y < rows && !grid.values.empty(); ++y) {
        for (int x = 0; x < columns; ++x) {
            const std::int64_t at = y % grid.rows.count * grid.columns.count + x % grid.columns.count;
            data->setCell(x, y, std::isinf(grid.values[at]) ? std::nan("") : grid.values[at]);
            if (!gaps.empty() && gaps[at])
                data->setAlpha(x, y, 0);
        }
    }
    m_map->setData(data);
    redraw();
}

void Plot::setColours(ColourMap map, Range range)
{
    if (!m_map)
        return;
    m_map->setGradient(gradientOf(map));
    m_map->setDataRange({range.low, range.high});
    redraw();
}

/// A picture keeps its proportions; a long or narrow matrix fills the plot instead.
void Plot::keepCellsSquare()
{
    if (!m_map || !m_extentY)
        return;
    const double aspect = (m_extentX.high - m_extentX.low) / (m_extentY->high - m_extentY->low);
    const bool hasAxes = m_plot->xAxis->visible();
    const QSizeF room = QSizeF(size()) - (hasAxes ? QSizeF(135, 52) : QSizeF(90, 16));
    const QSizeF used =
        (aspect < 0.2 || aspect > 5) && hasAxes ? room : QSizeF(aspect, 1).scaled(room, Qt::KeepAspectRatio);
    const QSize spare = ((room - used) / 2).toSize().expandedTo({0, 0});
    m_plot->plotLayout()->setAutoMargins(QCP::msNone);
    m_plot->plotLayout()->setMargins({spare.width(), spare.height(), spare.width(), spare.height()});
}

void Plot::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        applyColours();
}

void Plot::resizeEvent(QResizeEvent*)
{
    keepCellsSquare();
    m_settle->start();
}

void Plot::leaveEvent(QEvent*)
{
    Q_EMIT pointerLeft();
}

} // namespace netloupe
