#include "widgets/tensor/PlotLayers.h"

// What a Plot can show. Its frame and its view are in Plot.cpp.
namespace netloupe {
namespace {

/// The range of the values that an axis can show, with a margin.
Plot::Range rangeAround(const std::vector<const std::vector<double>*>& lists, bool isLogarithmic)
{
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    for (const std::vector<double>* list : lists) {
        for (const double value : *list) {
            if (std::isfinite(value) && (value > 0 || !isLogarithmic)) {
                low = std::min(low, value);
                high = std::max(high, value);
            }
        }
    }
    if (low > high)
        return {isLogarithmic ? 0.1 : 0, 1};
    if (isLogarithmic) {
        const double factor = high > low ? std::exp(0.06 * (std::log(high) - std::log(low))) : 1.5;
        return {low / factor, high * factor};
    }
    const double margin = high > low ? (high - low) * 0.06 : std::max(std::abs(low) * 0.1, 0.5);
    return {low - margin, high + margin};
}

void addDashedLine(QCustomPlot* plot, QPointF from, QPointF to, const QColor& colour)
{
    auto* line = new QCPItemStraightLine(plot);
    line->point1->setCoords(from);
    line->point2->setCoords(to);
    line->setPen(QPen(colour, 1, Qt::DashLine));
}

void nameInLegend(QCPAbstractPlottable* plottable, const QString& name)
{
    plottable->setName(name);
    if (name.isEmpty())
        plottable->removeFromLegend();
}

} // namespace

/// It lies in the margin above the data, in as many rows as it needs.
void Plot::arrangeLegend(int width)
{
    QCPLegend* legend = m_plot->legend;
    legend->setVisible(legend->itemCount() > 1);
    const int side = m_isLane ? 9 * fontMetrics().averageCharWidth() + fontMetrics().height() : 0;
    int widest = 1;
    for (int item = 0; item < legend->itemCount(); ++item)
        widest = std::max(widest,
                          static_cast<QCPLayoutElement*>(legend->item(item))->minimumOuterSizeHint().width() +
                              legend->columnSpacing());
    legend->setWrap(std::max((width - (m_isLane ? 2 * side : 60)) / widest, 1));
    legend->setFillOrder(QCPLegend::foColumnsFirst);
    const int height = legend->visible() ? legend->minimumOuterSizeHint().height() : 0;
    m_plot->axisRect()->insetLayout()->setMargins({0, -height, 0, 0});
    m_plot->axisRect()->setMinimumMargins(
        {std::max(side, 10), std::max(height + 1, 10), std::max(side, 16), 6});
}

void Plot::fitHeight()
{
    for (const bool isRight : {false, true}) {
        std::vector<const std::vector<double>*> heights{&m_spannedHeights};
        for (const Series& series : m_series) {
            if (series.isOnRight == isRight)
                heights.push_back(&series.curve.y);
        }
        const Range range = rangeAround(heights, m_isLogarithmic);
        const bool standsOnZero = !m_isLogarithmic && std::ranges::any_of(m_series, &Series::isFilled);
        (isRight ? m_plot->yAxis2 : m_plot->yAxis)->setRange(standsOnZero ? 0 : range.low, range.high);
    }
    m_plot->yAxis2->setVisible(std::ranges::any_of(m_series, &Series::isOnRight));
}

void Plot::showSeries(const std::vector<Series>& series)
{
    m_series = series;
    m_plot->clearGraphs();
    for (const Series& each : series) {
        QCPGraph* previous = m_plot->graph();
        QCPGraph* graph = m_plot->addGraph(nullptr, each.isOnRight ? m_plot->yAxis2 : nullptr);
        QVector<double> heights(each.curve.y.begin(), each.curve.y.end());
        for (double& y : heights)
            y = std::isfinite(y) && (y > 0 || !m_isLogarithmic) ? y : std::nan("");
        graph->setData({each.curve.x.begin(), each.curve.x.end()}, heights, true);
        QColor colour = theme().series(each.colour);
        if (heights.size() <= 80 && !each.isBand && !each.isFilled)
            graph->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, colour, 5));
        colour.setAlpha(each.isBand ? 110 : 255);
        // Qt strokes wide or antialiased lines slowly, which shows on dense curves.
        graph->setPen(QPen(colour, heights.size() <= 400 && !each.isBand ? 1.6 : 0));
        graph->setAntialiased(heights.size() <= 1000);
        colour.setAlpha(each.isFilled ? 60 : 36);
        if (each.isFilled) {
            graph->setLineStyle(QCPGraph::lsStepCenter);
            // Steps have no slanted edge, and smoothing a dense outline takes most of a frame.
            graph->setAntialiasedFill(false);
            graph->setBrush(colour);
        } else if (each.isBand && previous && previous->property("opensBand").toBool()) {
            graph->setBrush(colour);
            graph->setChannelFillGraph(previous);
        } else {
            graph->setProperty("opensBand", each.isBand);
        }
        if (each.isLimit) {
            graph->setPen(QPen(theme().warning, 0, Qt::DashLine));
            graph->setLineStyle(QCPGraph::lsStepCenter);
            graph->setScatterStyle({});
        }
        if (each.isScattered) {
            graph->setLineStyle(QCPGraph::lsNone);
            graph->setAntialiasedScatters(false);
            graph->setScatterStyle(
                QCPScatterStyle(QCPScatterStyle::ssSquare, QPen(Qt::NoPen), theme().series(each.colour), 2));
            graph->setPen(Qt::NoPen);
        }
        nameInLegend(graph, each.name);
    }
    setTickers(true, false);
    fitHeight();
    // What is not finite has no height, and is marked along the top.
    const QCPRange range = m_plot->yAxis->range();
    for (const Series& each : series) {
        for (const auto& [xs, colour] :
             {std::pair(&each.curve.infinities, infinityColour), std::pair(&each.curve.nans, nanColour)}) {
            if (xs->empty())
                continue;
            QCPGraph* marks = m_plot->addGraph();
            marks->setData({xs->begin(), xs->end()},
                           QVector<double>(std::ssize(*xs), m_isLogarithmic
                                                                ? range.upper / 1.2
                                                                : range.upper - range.size() * 0.025),
                           true);
            marks->setLineStyle(QCPGraph::lsNone);
            marks->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssDisc, QColor(colour), 7));
            nameInLegend(marks, {});
        }
    }
    arrangeLegend(width());
    redraw();
}

void Plot::showScatter(const Curve& points)
{
    m_plot->clearPlottables();
    m_plot->clearItems();
    QCPGraph* graph = m_plot->addGraph();
    QVector<QCPGraphData> data;
    for (std::size_t i = 0; i < points.x.size(); ++i) {
        if (std::isfinite(points.x[i]) && std::isfinite(points.y[i]))
            data.emplace_back(points.x[i], points.y[i]);
    }
    graph->data()->set(data);
    QColor colour = theme().series(0);
    colour.setAlpha(data.size() > 500 ? 110 : 230);
    graph->setLineStyle(QCPGraph::lsNone);
    graph->setPen(Qt::NoPen); // A scatter style without a pen takes the graph's, which is pure blue.
    graph->setAntialiasedScatters(data.size() <= 3000);
    graph->setScatterStyle(
        QCPScatterStyle(data.size() > 3000 ? QCPScatterStyle::ssSquare : QCPScatterStyle::ssCircle,
                        QPen(Qt::NoPen), colour, data.size() > 500 ? 3 : 5));
    nameInLegend(graph, {});
    addDashedLine(m_plot, {0, 0}, {1, 1}, theme().muted);
    m_plot->axisRect()->setRangeDrag(Qt::Horizontal | Qt::Vertical);
    m_plot->axisRect()->setRangeZoom(Qt::Horizontal | Qt::Vertical);
    setTickers(false, false);
    const Range both = rangeAround({&points.x, &points.y}, false);
    setExtent(both, both);
    redraw();
}

void Plot::setCursorLine(std::optional<double> x)
{
    m_plot->clearItems();
    if (x)
        addDashedLine(m_plot, {*x, 1}, {*x, 2}, theme().muted);
    redraw();
}

void Plot::setCursors(const std::vector<double>& xs)
{
    m_plot->clearItems();
    for (std::size_t i = 0; i < xs.size(); ++i) {
        addDashedLine(m_plot, {xs[i], 1}, {xs[i], 2}, theme().text);
        auto* letter = new QCPItemText(m_plot);
        letter->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
        letter->position->setCoords(xs[i], 0);
        letter->setPositionAlignment(Qt::AlignTop | Qt::AlignLeft);
        letter->setPadding({3, 0, 3, 0});
        letter->setText(QChar(char16_t('A' + i)));
        letter->setFont(m_plot->xAxis->tickLabelFont());
        letter->setColor(theme().base);
        letter->setBrush(theme().text);
    }
    redraw();
}

void Plot::showBars(const std::vector<Bars>& bars, const std::vector<double>& limits)
{
    m_plot->clearPlottables();
    m_plot->clearItems();
    const double base = m_isLogarithmic ? 0.5 : 0;
    double highest = 1;
    std::vector<double> ends = limits;
    for (const auto& [histogram, name, colourIndex] : bars) {
        auto* drawn = new QCPBars(m_plot->xAxis, m_plot->yAxis);
        for (std::size_t bin = 0; bin < histogram.counts.size(); ++bin) {
            if (histogram.counts[bin] > 0)
                drawn->addData(histogram.start + (double(bin) + 0.5) * histogram.binWidth,
                               double(histogram.counts[bin]));
            highest = std::max(highest, double(histogram.counts[bin]));
        }
        QColor colour = theme().series(colourIndex);
        colour.setAlpha(bars.size() > 1 ? 140 : 255);
        drawn->setWidth(histogram.binWidth * (histogram.counts.size() < 70 ? 0.88 : 1));
        drawn->setPen(Qt::NoPen);
        drawn->setBrush(colour);
        drawn->setAntialiasedFill(false);
        drawn->setBaseValue(base);
        nameInLegend(drawn, name);
        ends.insert(ends.end(), {histogram.start,
                                 histogram.start + histogram.binWidth * double(histogram.counts.size())});
    }
    for (const double limit : limits)
        addDashedLine(m_plot, {limit, 1}, {limit, 2}, theme().warning);
    arrangeLegend(width());
    setTickers(false, true);
    m_plot->yAxis->setRange(base, highest * (m_isLogarithmic ? 1.5 : 1.05));
    setExtent(rangeAround({&ends}, false));
    redraw();
}

void Plot::usePictures()
{
    m_picture = new PictureLayer(m_plot);
    m_colourBar = new ColourBar(m_plot);
    m_colourBar->setScale({});
    m_plot->plotLayout()->addElement(0, 1, m_colourBar);
    m_plot->plotLayout()->setColumnSpacing(0);
    m_plot->axisRect()->setRangeDrag(Qt::Horizontal | Qt::Vertical);
    m_plot->axisRect()->setRangeZoom(Qt::Horizontal | Qt::Vertical);
    m_plot->yAxis->setRangeReversed(true);
    m_plot->xAxis->grid()->setVisible(false);
    m_plot->yAxis->grid()->setVisible(false);
    setTickers(true, true);
}

void Plot::showPicture(const QImage& image, const QRectF& area, const std::vector<PictureMark>& boxes)
{
    m_picture->image = image;
    m_picture->area = area;
    m_picture->boxes = boxes;
    redraw();
}

const QImage& Plot::picture() const
{
    return m_picture->image;
}

const std::vector<PictureMark>& Plot::boxes() const
{
    return m_picture->boxes;
}

void Plot::setColourBar(const std::optional<ColourScale>& scale)
{
    const QSize before = m_colourBar->minimumSize();
    m_colourBar->setScale(scale);
    if (m_colourBar->minimumSize() != before)
        keepCellsSquare();
    redraw();
}

} // namespace netloupe
