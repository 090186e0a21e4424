#pragma once

#include "widgets/drawing/Marks.h"

#include <QAbstractButton>

namespace netloupe {

/// A run's picture with its boxes, mask or pose, as wide as there is room for.
class ResultPicture : public QAbstractButton {
    Q_OBJECT

public:
    ResultPicture(QImage picture, const Annotation& annotation, const Labels& labels);

    const std::vector<PictureMark>& marks() const { return m_marks; }
    QSize sizeHint() const override { return {120, heightForWidth(240)}; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_picture;
    QImage m_mask;
    std::vector<PictureMark> m_marks;
};

} // namespace netloupe
