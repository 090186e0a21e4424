#include "widgets/run/ResultPicture.h"

#include "model/core/Text.h"
#include "model/plot/AnnotatedPicture.h"

#include <QPainter>

namespace netloupe {

ResultPicture::ResultPicture(QImage picture, const Annotation& annotation, const Labels& labels)
    : m_picture(std::move(picture)), m_mask(annotation.mask.empty() ? QImage() : maskImageOf(annotation)),
      m_marks(annotation.mask.empty() ? marksOf(annotation, labels, {1, 1}) : std::vector<PictureMark>())
{
    // At this size they would hide the picture, and the legend has them.
    for (PictureMark& mark : m_marks)
        mark.label.clear();
    setObjectName("resultPicture");
    setAccessibleName(Tr::tr("Show the result large"));
    setToolTip(accessibleName());
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

int ResultPicture::heightForWidth(int width) const
{
    // The legend below it is to be in view too.
    constexpr int maxHeight = 130;
    return m_picture.size().scaled(width, maxHeight, Qt::KeepAspectRatio).height();
}

void ResultPicture::paintEvent(QPaintEvent*)
{
    QRectF area({}, QSizeF(m_picture.size()).scaled(size(), Qt::KeepAspectRatio));
    area.moveCenter(QRectF(rect()).center());
    QPainter painter(this);
    painter.setClipRect(area);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, m_picture);
    painter.setOpacity(0.6);
    painter.drawImage(area, m_mask);
    painter.setOpacity(1);
    paintMarks(painter, m_marks, {area.width(), 0, 0, area.height(), area.left(), area.top()}, area);
}

} // namespace netloupe
