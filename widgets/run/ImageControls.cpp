#include "widgets/run/ImageControls.h"

#include "model/input/TensorSpec.h"
#include "widgets/common/Controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace netloupe {

ImageControls::ImageControls(QWidget* parent)
    : QWidget(parent), m_preview(plainLabel()), m_bgr(new QCheckBox(Tr::tr("BGR")))
{
    const auto notify = [this] { Q_EMIT changed(); };
    m_resize = comboBox(Tr::tr("How the image is brought to the input's size"),
                        {Tr::tr("Stretch to fit"), Tr::tr("Crop the centre"), Tr::tr("Letterbox")}, notify);
    m_range = comboBox(Tr::tr("The range that pixel values are brought to"),
                       {Tr::tr("Automatic range"), Tr::tr("Range 0 to 1"), Tr::tr("Range -1 to 1"),
                        Tr::tr("Range 0 to 255"), Tr::tr("Raw bytes")},
                       notify);
    m_alpha = comboBox(Tr::tr("What becomes of transparent parts in an input without alpha"),
                       {Tr::tr("Automatic alpha"), Tr::tr("Drop the alpha"), Tr::tr("Lay it on white"),
                        Tr::tr("Lay it on black")},
                       notify);
    m_mean = lineEdit(Tr::tr("The mean to subtract: one number, or R,G,B"), Tr::tr("Mean R,G,B"), notify);
    m_deviation = lineEdit(Tr::tr("The standard deviation to divide by: one number, or R,G,B"),
                           Tr::tr("Std R,G,B"), notify);
    m_bgr->setToolTip(Tr::tr("Put blue first"));
    connect(m_bgr, &QCheckBox::clicked, this, notify);
    m_preview->setObjectName("preview");
    m_preview->setFixedSize(64, 64);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setToolTip(Tr::tr("What the model will get"));
    m_details = frame(row({m_mean, m_deviation, m_bgr}, 4));
    setLayout(column({row({m_preview, column({m_resize, m_range, m_alpha}, 4)}, 8), m_details}, 5));
}

ImageOptions ImageControls::options() const
{
    return {ImageOptions::Resize(m_resize->currentIndex()),
            ImageOptions::Range(m_range->currentIndex()),
            parseChannelNumbers(m_mean->text()),
            parseChannelNumbers(m_deviation->text()),
            m_bgr->isChecked(),
            ImageOptions::Alpha(m_alpha->currentIndex())};
}

bool ImageControls::hasChosenRange() const
{
    return m_range->currentIndex() > 0;
}

void ImageControls::setConvention(const ImageOptions& options)
{
    const auto listed = [](const std::vector<double>& numbers) {
        QStringList words;
        for (const double number : numbers)
            words << toText(number);
        return words.join(", ");
    };
    m_range->setCurrentIndex(int(options.range));
    m_mean->setText(listed(options.mean));
    m_deviation->setText(listed(options.deviation));
    m_mean->setCursorPosition(0);
    m_deviation->setCursorPosition(0);
    m_bgr->setChecked(options.bgr);
}

ImageChoice ImageControls::choice() const
{
    return {ImageOptions::Resize(m_resize->currentIndex()),
            ImageOptions::Range(m_range->currentIndex()),
            ImageOptions::Alpha(m_alpha->currentIndex()),
            m_mean->text(),
            m_deviation->text(),
            m_bgr->isChecked()};
}

void ImageControls::setChoice(const ImageChoice& chosen)
{
    m_resize->setCurrentIndex(int(chosen.resize));
    m_range->setCurrentIndex(int(chosen.range));
    m_alpha->setCurrentIndex(int(chosen.alpha));
    m_mean->setText(chosen.mean);
    m_deviation->setText(chosen.deviation);
    m_mean->setCursorPosition(0);
    m_deviation->setCursorPosition(0);
    m_bgr->setChecked(chosen.bgr);
}

void ImageControls::setPreview(const QImage& image)
{
    if (image.isNull())
        return m_preview->clear();
    QPixmap pixmap = QPixmap::fromImage(
        image.scaled(m_preview->size() * devicePixelRatioF(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(pixmap);
}

void ImageControls::showDetails(bool ofRange, bool ofAlpha)
{
    m_details->setVisible(ofRange || !m_mean->text().isEmpty() || !m_deviation->text().isEmpty() ||
                          m_bgr->isChecked());
    m_alpha->setVisible(ofAlpha || m_alpha->currentIndex() > 0);
}

} // namespace netloupe
