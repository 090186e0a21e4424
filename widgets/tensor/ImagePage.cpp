#include "widgets/tensor/TensorPage.h"

#include "model/input/ImageFit.h"
#include "model/plot/Picture.h"
#include "model/tensor/Views.h"
#include "widgets/common/Controls.h"
#include "widgets/tensor/Plot.h"

namespace netloupe {
namespace {

/// A grey picture is shown without its alpha, as a coloured one is.
Tensor pixelsOf(const TensorFrame& frame)
{
    const Shape& shape = frame.tensor.shape;
    if (!frame.isImage || shape.size() < 3 || shape.back() != 2)
        return frame.tensor;
    Slice grey = wholeSlice(shape);
    grey.back().count = 1;
    return sliced(frame.tensor, grey);
}

class ImagePage final : public TensorPage {
public:
    ImagePage()
    {
        setLayout(column({m_plot}));
        m_plot->usePictures();
        m_plot->setAxesVisible(false);
        connect(m_plot, &Plot::pointed, this, [this](QPointF position) { point(position); });
        connect(m_plot, &Plot::pointerLeft, this, [this] {
            m_pixelJob.cancel();
            Q_EMIT pointed({});
        });
    }

    QString title() const override { return Tr::tr("Image"); }
    QString icon() const override { return "image"; }
    bool usesStatistics() const override { return true; }
    Axes axes() const override { return Axes::Batch; }
    bool suits(const TensorFrame& frame) const override
    {
        return TensorPage::suits(frame) && imageLayoutOf(pixelsOf(frame).shape);
    }

private:
    std::int64_t batchIndex() const
    {
        return m_frame.tensor.shape.size() == 4 ? m_frame.projection.index[0] : 0;
    }

    void refresh() override
    {
        if (!m_frame.statistics)
            return stop();
        load([tensor = pixelsOf(m_frame), statistics = *m_frame.statistics,
              batch = batchIndex()](const Progress&) { return pictureOf(tensor, batch, statistics, 2048); },
             [this, layout = imageLayoutOf(pixelsOf(m_frame).shape).value()](const QImage& image) {
                 m_plot->setExtent({0, double(layout.width)}, Plot::Range{0, double(layout.height)});
                 m_plot->showPicture(image, QRectF(0, 0, layout.width, layout.height));
             });
    }

    void point(QPointF position)
    {
        const ImageLayout layout = imageLayoutOf(pixelsOf(m_frame).shape).value();
        const auto x = std::clamp<std::int64_t>(std::int64_t(position.x()), 0, layout.width - 1);
        const auto y = std::clamp<std::int64_t>(std::int64_t(position.y()), 0, layout.height - 1);
        const std::int64_t area = std::int64_t(layout.width) * layout.height;
        m_pixelJob.start(
            [=, tensor = pixelsOf(m_frame), start = batchIndex() * area * layout.channels](const Progress&) {
                QStringList channels;
                for (std::int64_t channel = 0, pixel = y * layout.width + x; channel < layout.channels;
                     ++channel)
                    channels << tensor
                                    .readRange(start + (layout.channelsFirst
                                                            ? channel * area + pixel
                                                            : pixel * layout.channels + channel),
                                               1)
                                    .textAt(0);
                return formatted(Tr::tr("y %1, x %2 = %3"), y, x, channels.join(", "));
            },
            [this](const QString& text) { Q_EMIT pointed(text); },
            [this](const QString& message) { Q_EMIT failed(message); });
    }

    Plot* m_plot = new Plot;
    Job m_pixelJob;
};

} // namespace

TensorPage* makeImagePage()
{
    return new ImagePage;
}

} // namespace netloupe
