#include "widgets/tensor/TensorPage.h"

#include "model/core/Text.h"
#include "model/input/ImageFit.h"
#include "model/plot/Picture.h"
#include "widgets/common/Theme.h"

#include <QPainter>

namespace netloupe {
namespace {

class ImagePage final : public TensorPage {
public:
    QString title() const override { return Tr::tr("Image"); }
    QString icon() const override { return "image"; }
    bool usesStatistics() const override { return true; }
    Axes axes() const override { return Axes::Batch; }
    bool suits(const TensorFrame& frame) const override
    {
        return TensorPage::suits(frame) && imageLayoutOf(frame.tensor.shape);
    }

private:
    void refresh() override
    {
        if (!m_frame.statistics)
            return stop();
        load([tensor = m_frame.tensor, statistics = *m_frame.statistics,
              batch = m_frame.tensor.shape.size() == 4 ? m_frame.projection.index[0] : 0](
                 const Progress&) { return pictureOf(tensor, batch, statistics, 2048); },
             [this](QImage image) {
                 m_image = std::move(image);
                 update();
             });
    }

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), theme().base);
        if (m_image.isNull())
            return;
        QRect target({}, m_image.size().scaled(size() - QSize(20, 20), Qt::KeepAspectRatio));
        target.moveCenter(rect().center());
        // Enlarged pixels stay square: they are the values.
        painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() < 2 * m_image.width());
        painter.drawImage(target, m_image);
    }

    QImage m_image;
};

} // namespace

TensorPage* makeImagePage()
{
    return new ImagePage;
}

} // namespace netloupe
