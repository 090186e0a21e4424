#pragma once

#include "widgets/common/Theme.h"
#include "widgets/drawing/Legend.h"
#include "widgets/tensor/Plot.h"

#include <qcustomplot.h>

#include <ranges>

// What Plot adds to QCustomPlot. Its own colour map would colour every cell on the GUI thread.
namespace netloupe {

/// Positions along a tensor's axis are whole numbers, and are written out in full.
class IndexTicker final : public QCPAxisTicker {
public:
    /// With `plot`, it is for that plot's x axis, whose labels must not touch.
    explicit IndexTicker(const Plot* plot = nullptr) : m_plot(plot) {}

protected:
    double getTickStep(const QCPRange& range) override
    {
        if (m_plot) {
            const int label = m_plot->fontMetrics().horizontalAdvance(QString::number(range.upper, 'f', 0));
            const double width = m_plot->areaSize().width() / m_plot->devicePixelRatioF();
            // A step may be rounded down by a third.
            setTickCount(std::clamp(int(width / (1.5 * (label + 4))), 1, 5));
        }
        const double step = std::max(QCPAxisTicker::getTickStep(range), 1.0);
        return step == 2.5 ? 2 : step;
    }
    QString getTickLabel(double tick, const QLocale&, QChar, int) override
    {
        return QString::number(tick + 0.0, 'f', 0);
    }

private:
    const Plot* m_plot;
};

class PictureLayer final : public QCPLayerable {
public:
    explicit PictureLayer(QCustomPlot* plot) : QCPLayerable(plot, QStringLiteral("main")) {}

    QImage image;
    QRectF area;
    std::vector<PictureMark> boxes;

protected:
    QRect clipRect() const override { return mParentPlot->axisRect()->rect(); }
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }

    void draw(QCPPainter* painter) override
    {
        if (!image.isNull())
            drawImage(*painter);
        painter->setFont(mParentPlot->xAxis->tickLabelFont());
        const QRectF unit = toPixels({0, 0, 1, 1});
        paintMarks(*painter, boxes, {unit.width(), 0, 0, unit.height(), unit.left(), unit.top()}, clipRect());
    }

private:
    QRectF toPixels(const QRectF& rect) const
    {
        const auto point = [&](QPointF at) {
            return QPointF(mParentPlot->xAxis->coordToPixel(at.x()),
                           mParentPlot->yAxis->coordToPixel(at.y()) + 1);
        };
        return {point(rect.topLeft()), point(rect.bottomRight())};
    }

    void drawImage(QCPPainter& painter) const
    {
        const QRectF whole = toPixels(area).normalized();
        const QTransform placement(whole.width() / image.width(), 0, 0, whole.height() / image.height(),
                                   whole.left(), whole.top());
        const QRect source = placement.inverted().mapRect(whole & clipRect()).toAlignedRect() & image.rect();
        const QRectF target = placement.mapRect(QRectF(source));
        // Enlarged pixels stay square: they are the values. Viewers of SVG and PDF would blur them.
        if (painter.modes().testFlag(QCPPainter::pmVectorized) && !source.isEmpty())
            return painter.drawImage(
                target, image.copy(source).scaled(
                            (target.size() * 2).toSize().boundedTo({4096, 4096}).expandedTo(source.size())));
        painter.setRenderHint(QPainter::SmoothPixmapTransform,
                              placement.m11() * painter.device()->devicePixelRatioF() < 0.95);
        painter.drawImage(target, image, source);
    }
};

class ColourBar final : public QCPLayoutElement {
public:
    explicit ColourBar(QCustomPlot* plot) : QCPLayoutElement(plot) {}

    void setScale(const std::optional<ColourScale>& scale)
    {
        m_scale = scale;
        // A fixed width keeps the picture still while the range changes.
        const int width = scale ? 22 + QFontMetrics(mParentPlot->font()).horizontalAdvance("-0.00000") : 1;
        setMinimumSize(width, 0);
        setMaximumSize(width, QWIDGETSIZE_MAX);
    }

protected:
    void draw(QCPPainter* painter) override
    {
        if (!m_scale)
            return;
        const QRect beside = mParentPlot->axisRect()->rect();
        painter->setFont(mParentPlot->xAxis->tickLabelFont());
        painter->setPen(theme().muted);
        paintColourBar(*painter, QRectF(mRect.left(), beside.top(), 10, std::max(beside.height(), 11)),
                       *m_scale, [](double tick) { return QString::number(tick, 'g', 5); });
    }

private:
    std::optional<ColourScale> m_scale;
};

} // namespace netloupe
