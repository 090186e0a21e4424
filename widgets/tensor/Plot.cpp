#include "widgets/tensor/Plot.h"

#include "model/core/Error.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/FileDialogs.h"
#include "widgets/drawing/DrawingFile.h"
#include "widgets/tensor/PlotLayers.h"

#include <QClipboard>
#include <QMenu>
#include <QMessageBox>

namespace netloupe {
namespace {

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
    setTickers(true, false);
    m_plot->axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignTop | Qt::AlignRight);
    m_plot->axisRect()->insetLayout()->setAutoMargins(QCP::msNone);
    m_plot->legend->setFillOrder(QCPLegend::foColumnsFirst);
    m_plot->legend->setMargins({0, 2, 0, 2});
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
    connect(this, &Plot::moved, m_settle, qOverload<>(&QTimer::start));
    connectPointer();
}

void Plot::connectPointer()
{
    const auto dataAt = [this](const QMouseEvent* event) {
        return QPointF(m_plot->xAxis->pixelToCoord(event->position().x()),
                       m_plot->yAxis->pixelToCoord(event->position().y()));
    };
    // QCustomPlot reports an event before it acts on it.
    const auto reportMove = [this] { QMetaObject::invokeMethod(this, &Plot::moved, Qt::QueuedConnection); };
    connect(m_plot, &QCustomPlot::mouseWheel, this, reportMove);
    connect(m_plot, &QCustomPlot::mouseMove, this, [=, this](const QMouseEvent* event) {
        if (event->buttons() != Qt::NoButton)
            reportMove();
        if (m_plot->axisRect()->rect().contains(event->pos()))
            Q_EMIT pointed(dataAt(event));
        else
            Q_EMIT pointerLeft();
    });
    connect(m_plot, &QCustomPlot::mousePress, this,
            [this](const QMouseEvent* event) { m_pressedAt = event->pos(); });
    connect(m_plot, &QCustomPlot::mouseRelease, this, [=, this](const QMouseEvent* event) {
        if (event->button() == Qt::LeftButton && (event->pos() - m_pressedAt).manhattanLength() < 4 &&
            m_plot->axisRect()->rect().contains(event->pos()))
            Q_EMIT clicked(dataAt(event));
    });
    // QCustomPlot hands no mouse event on to its parent.
    m_plot->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_plot, &QWidget::customContextMenuRequested, this, &Plot::showMenu);
    connect(m_plot, &QCustomPlot::mouseDoubleClick, this, [this] {
        resetView();
        Q_EMIT moved();
    });
}

void Plot::applyColours()
{
    QFont small = portableFont(font());
    small.setPointSizeF(small.pointSizeF() * 0.9);
    m_plot->setBackground(theme().base);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis, m_plot->yAxis2})
        styleAxis(axis, small);
    if (!m_series.empty())
        showSeries(std::vector(m_series));
    m_plot->legend->setBrush(Qt::NoBrush);
    m_plot->legend->setBorderPen(Qt::NoPen);
    m_plot->legend->setTextColor(theme().text);
    m_plot->legend->setFont(small);
    m_plot->legend->setIconSize(16, 10);
    redraw();
}

void Plot::redraw()
{
    // QCustomPlot would fill its buffers for a hidden plot too.
    if (isVisible())
        m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::setAxisLabels(const QString& x, const QString& y, const QString& right)
{
    m_plot->xAxis->setLabel(x);
    m_plot->yAxis->setLabel(y);
    m_plot->yAxis2->setLabel(right);
}

void Plot::useAsLane()
{
    m_isLane = true;
    m_plot->setMinimumHeight(50);
    m_plot->axisRect()->setRangeDrag(Qt::Horizontal);
    m_plot->axisRect()->setRangeZoom(Qt::Horizontal);
    m_plot->yAxis->setRangeReversed(false);
    m_plot->xAxis->setNumberPrecision(14);
    setTickers(false, false);
    if (m_colourBar) {
        // It lies in the right margin, so that the lanes stay flush.
        m_plot->plotLayout()->take(m_colourBar);
        m_plot->plotLayout()->simplify();
        m_plot->axisRect()->insetLayout()->addElement(m_colourBar, QRectF(1.005, 0, 0, 1));
    }
    arrangeLegend(width());
}

void Plot::setLogarithmicX(bool logarithmic)
{
    m_plot->xAxis->setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    setTickers(false, false);
}

void Plot::setTickers(bool wholeX, bool wholeY)
{
    const auto ticker = [](bool whole, const Plot* across) {
        return QSharedPointer<QCPAxisTicker>(whole ? new IndexTicker(across) : new QCPAxisTicker);
    };
    const QSharedPointer<QCPAxisTicker> logarithmic = QSharedPointer<QCPAxisTickerLog>::create();
    m_plot->xAxis->setTicker(m_plot->xAxis->scaleType() == QCPAxis::stLogarithmic
                                 ? QSharedPointer<QCPAxisTickerLog>::create()
                                 : ticker(wholeX && !m_isLane, this));
    m_plot->yAxis->setTicker(m_isLogarithmic ? logarithmic : ticker(wholeY, nullptr));
    m_plot->yAxis->ticker()->setTickCount(m_isLane && height() < 160 ? 2 : 4);
    m_plot->yAxis2->setTicker(m_plot->yAxis->ticker());
}

void Plot::setLogarithmicY(bool logarithmic)
{
    m_isLogarithmic = logarithmic;
    m_plot->yAxis->setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    m_plot->yAxis2->setScaleType(m_plot->yAxis->scaleType());
    if (!m_series.empty())
        showSeries(std::vector(m_series));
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
    return (m_picture ? m_plot->axisRect()->size() : size() - QSize(60, 30)).expandedTo({40, 30}) *
           devicePixelRatioF();
}

void Plot::setVisibleRange(Range x, std::optional<Range> y)
{
    m_plot->xAxis->setRange(x.low, x.high);
    if (y && m_extentY)
        m_plot->yAxis->setRange(y->low, y->high);
    redraw();
    m_settle->start();
}

void Plot::linkViews(const std::vector<Plot*>& plots)
{
    for (Plot* leader : plots) {
        for (Plot* follower : plots) {
            if (follower != leader)
                connect(leader, &Plot::moved, follower, [leader, follower] {
                    follower->setVisibleRange(leader->visibleX(), leader->m_extentY
                                                                      ? std::optional(leader->visibleY())
                                                                      : std::nullopt);
                });
        }
    }
}

/// A picture keeps its proportions; a long or narrow matrix fills the plot instead.
void Plot::keepCellsSquare()
{
    if (!m_picture || !m_extentY || m_isLane)
        return;
    QCPLayoutGrid* layout = m_plot->plotLayout();
    const auto arrange = [&](QSize spare) {
        layout->setMargins({spare.width(), spare.height(), spare.width(), spare.height()});
        for (const auto phase :
             {QCPLayoutElement::upPreparation, QCPLayoutElement::upMargins, QCPLayoutElement::upLayout})
            layout->update(phase);
    };
    m_plot->setViewport(rect());
    layout->setAutoMargins(QCP::msNone);
    arrange({0, 0});
    const double aspect = (m_extentX.high - m_extentX.low) / (m_extentY->high - m_extentY->low);
    const QSizeF room = m_plot->axisRect()->size();
    if ((aspect >= 0.2 && aspect <= 5) || !m_plot->xAxis->visible())
        arrange(
            ((room - QSizeF(aspect, 1).scaled(room, Qt::KeepAspectRatio)) / 2).toSize().expandedTo({0, 0}));
}

void Plot::showMenu(QPoint position)
{
    QMenu menu(this);
    menu.addAction(Tr::tr("Show all"), this, [this] {
        resetView();
        Q_EMIT moved();
    });
    menu.addAction(Tr::tr("Copy the plot"), this,
                   [this] { QGuiApplication::clipboard()->setPixmap(grab()); });
    const QAction* saving = menu.addAction(Tr::tr("Save the plot…"));
    const QAction* exporting = menu.addAction(Tr::tr("Export a figure…"));
    if (const QAction* chosen = menu.exec(m_plot->mapToGlobal(position)); chosen == saving)
        saveAs();
    else if (chosen == exporting)
        exportFigure();
}

void Plot::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        applyColours();
}

void Plot::resizeEvent(QResizeEvent*)
{
    arrangeLegend(width());
    // QCustomPlot has already drawn itself, with the margins of the old size.
    keepCellsSquare();
    redraw();
    m_settle->start();
}

void Plot::showEvent(QShowEvent*)
{
    redraw();
}

void Plot::leaveEvent(QEvent*)
{
    Q_EMIT pointerLeft();
}

} // namespace netloupe
