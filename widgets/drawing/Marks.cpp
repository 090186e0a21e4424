#include "widgets/drawing/Marks.h"

#include "model/plot/ColourScale.h"
#include "widgets/drawing/Colours.h"

#include <QPainter>

#include <array>

namespace netloupe {
namespace {

using MarkForm = PictureMark::Form;

void addClassNames(std::vector<PictureMark>& marks, const Annotation& mask, const Labels& labels,
                   const QTransform& toPicture)
{
    std::array<QPointF, 256> sums;
    const int width = mask.maskSize.width();
    for (std::size_t cell = 0; cell < mask.mask.size(); ++cell) {
        const std::size_t row = cell / width;
        sums[mask.mask[cell]] += QPointF(double(cell % width) / width, double(row) / mask.maskSize.height());
    }
    for (const Score& share : mask.shares) {
        if (share.index > 0 && share.value > 0.01)
            marks.push_back(
                {MarkForm::Label,
                 {toPicture.map(sums[share.index] / (share.value * double(mask.mask.size()))), QSizeF(0, 0)},
                 classText(labels, share.index),
                 classColour(share.index)});
    }
}

} // namespace

std::vector<PictureMark> marksOf(const Annotation& annotation, const Labels& labels, QSizeF size)
{
    const QTransform toPicture = QTransform::fromScale(size.width(), size.height());
    const auto dotAt = [&](QPointF point, QRgb colour) {
        return PictureMark{MarkForm::Dot, {toPicture.map(point), QSizeF(0, 0)}, {}, colour};
    };
    std::vector<PictureMark> marks;
    for (const Detection& found : annotation.detections) {
        const QRgb colour = classColour(annotation.kind == ResultKind::Pose ? 1 : found.label.value_or(0));
        if (annotation.kind == ResultKind::Pose) {
            marks.push_back(dotAt(found.rect.topLeft(), colour));
            continue;
        }
        const QString name = found.label && (*found.label > 0 || !labels.names.empty())
                                 ? classText(labels, *found.label)
                                 : QString();
        const QString score = found.score ? QString::number(*found.score, 'f', 2) : QString();
        marks.push_back(
            {MarkForm::Box, toPicture.mapRect(found.rect), QString(name + "  " + score).trimmed(), colour});
        for (const QPointF& point : found.points)
            marks.push_back(dotAt(point, colour));
    }
    for (const QLineF& bone : annotation.bones)
        marks.push_back(
            {MarkForm::Line, {toPicture.map(bone.p1()), toPicture.map(bone.p2())}, {}, classColour(2)});
    addClassNames(marks, annotation, labels, toPicture);
    return marks;
}

void paintMarks(QPainter& painter, const std::vector<PictureMark>& marks, const QTransform& toPixels,
                const QRectF& bounds)
{
    for (auto mark = marks.rbegin(); mark != marks.rend(); ++mark) {
        const QRectF rect(toPixels.map(mark->rect.topLeft()), toPixels.map(mark->rect.bottomRight()));
        painter.setRenderHint(QPainter::Antialiasing, mark->form != MarkForm::Box);
        painter.setBrush(mark->form == MarkForm::Dot ? QBrush(QColor(mark->colour)) : QBrush());
        painter.setPen(mark->form == MarkForm::Dot
                           ? QPen(Qt::white)
                           : QPen(QColor(mark->colour), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        if (mark->form == MarkForm::Dot)
            painter.drawEllipse(rect.topLeft(), 3, 3);
        else if (mark->form == MarkForm::Line)
            painter.drawLine(rect.topLeft(), rect.bottomRight());
        else if (mark->form == MarkForm::Box)
            painter.drawRect(rect);
        if (mark->label.isEmpty())
            continue;
        QRectF tag(rect.topLeft() - QPointF(1, 1),
                   painter.fontMetrics().size(Qt::TextSingleLine, mark->label) + QSize(8, 2));
        if (mark->form == MarkForm::Label)
            tag.moveCenter(rect.topLeft());
        else
            tag.moveBottom(tag.top() + 1);
        tag.moveTo(std::max(std::min(tag.left(), bounds.right() - tag.width()), bounds.left()),
                   std::max(tag.top(), bounds.top()));
        painter.fillRect(tag, QColor(mark->colour));
        painter.setPen(inkOn(mark->colour));
        painter.drawText(tag, Qt::AlignCenter | Qt::TextSingleLine, mark->label);
    }
}

} // namespace netloupe
