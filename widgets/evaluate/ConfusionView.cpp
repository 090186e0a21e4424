#include "widgets/evaluate/ConfusionView.h"

#include "model/core/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace netloupe {
namespace {

constexpr double confusionMargin = 10;

} // namespace

ConfusionView::ConfusionView()
{
    setAccessibleName(Tr::tr("Confusion matrix"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(220, 220);
}

void ConfusionView::showEvaluation(const Evaluation& evaluation)
{
    constexpr std::size_t shown = 24;
    m_classes = evaluation.classes;
    m_allClasses = m_classes.size();
    std::ranges::stable_sort(m_classes, std::greater(), [](const Evaluation::Class& each) {
        return each.wanted + each.chosen - 2 * each.correct;
    });
    m_classes.resize(std::min(m_classes.size(), shown));
    std::ranges::sort(m_classes, {}, &Evaluation::Class::index);
    m_counts = evaluation.confusion;
    m_marked = {-1, -1};
    update();
}

double ConfusionView::labelWidth() const
{
    int widest = 0;
    for (const Evaluation::Class& each : m_classes)
        widest = std::max(widest, fontMetrics().horizontalAdvance(each.name));
    return std::min(widest, 6 * fontMetrics().height()) + 8;
}

QRectF ConfusionView::cellRect(int row, int column) const
{
    const double left = confusionMargin + labelWidth();
    const double top = confusionMargin + 1.5 * fontMetrics().height() + labelWidth();
    const double side = std::min({width() - left - confusionMargin, height() - top - confusionMargin,
                                  4.0 * fontMetrics().height() * double(m_classes.size())}) /
                        double(std::max<std::size_t>(m_classes.size(), 1));
    return {left + column * side, top + row * side, side, side};
}

QPoint ConfusionView::cellAt(QPointF position) const
{
    const QRectF first = cellRect(0, 0);
    const QPointF cells = (position - first.topLeft()) / first.width();
    const auto count = double(m_classes.size());
    return cells.x() >= 0 && cells.y() >= 0 && cells.x() < count && cells.y() < count
               ? QPoint(int(cells.x()), int(cells.y()))
               : QPoint(-1, -1);
}

std::int64_t ConfusionView::countAt(QPoint cell) const
{
    const auto found = m_counts.find({m_classes[cell.y()].index, m_classes[cell.x()].index});
    return found == m_counts.end() ? 0 : found->second;
}

void ConfusionView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().base);
    painter.setPen(theme().muted);
    const QString title = m_classes.size() < m_allClasses
                              ? formatted(Tr::tr("Rows are true classes. These %1 of %2 are confused most."),
                                          m_classes.size(), m_allClasses)
                              : Tr::tr("Rows are true classes, and columns the model's.");
    painter.drawText(QRectF(confusionMargin, confusionMargin / 2, width(), fontMetrics().height()),
                     fontMetrics().elidedText(title, Qt::ElideRight, width() - 20));
    const double room = labelWidth();
    const QRectF first = cellRect(0, 0);
    for (int row = 0; row < std::ssize(m_classes); ++row) {
        const QString name = fontMetrics().elidedText(m_classes[row].name, Qt::ElideRight, int(room) - 6);
        const double along = row * first.width();
        painter.setPen(theme().text);
        painter.drawText(QRectF(confusionMargin, first.top() + along, room - 6, first.height()),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, name);
        painter.save();
        painter.translate(first.left() + along, first.top() - 6);
        painter.rotate(-90);
        painter.drawText(QRectF(0, 0, room, first.width()),
                         Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip, name);
        painter.restore();
        for (int column = 0; column < std::ssize(m_classes); ++column) {
            const std::int64_t count = countAt({column, row});
            const QRectF cell =
                first.translated(column * first.width(), along).adjusted(0.5, 0.5, -0.5, -0.5);
            // The root lets a few mistakes show beside many right answers.
            const double weight = count == 0 ? 0 : std::sqrt(double(count) / double(m_classes[row].wanted));
            QColor colour = row == column ? theme().accent : theme().error;
            colour.setAlphaF(float(weight));
            painter.fillRect(cell, theme().panel);
            painter.fillRect(cell, colour);
            painter.setPen(weight > 0.65 ? inkOn(colour) : theme().text);
            if (count > 0 && fontMetrics().horizontalAdvance(toText(count)) < cell.width())
                painter.drawText(cell, Qt::AlignCenter, toText(count));
        }
    }
    if (m_marked.x() >= 0) {
        painter.setPen(QPen(theme().text, 2));
        painter.drawRect(cellRect(m_marked.y(), m_marked.x()));
    }
}

void ConfusionView::choose(QPoint cell)
{
    m_marked = cell == m_marked ? QPoint(-1, -1) : cell;
    update();
    Q_EMIT chosen(m_marked.x() < 0 ? -1 : m_classes[cell.y()].index,
                  m_marked.x() < 0 ? -1 : m_classes[cell.x()].index);
}

void ConfusionView::mousePressEvent(QMouseEvent* event)
{
    choose(cellAt(event->position()));
}

void ConfusionView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPoint step(key == Qt::Key_Right  ? 1
                      : key == Qt::Key_Left ? -1
                                            : 0,
                      key == Qt::Key_Down ? 1
                      : key == Qt::Key_Up ? -1
                                          : 0);
    const int count = int(m_classes.size());
    if (step.isNull() || count == 0)
        return QWidget::keyPressEvent(event);
    const QPoint next = m_marked.x() < 0 ? QPoint() : m_marked + step;
    choose({(next.x() + count) % count, (next.y() + count) % count});
}

bool ConfusionView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = static_cast<const QHelpEvent&>(*event);
    const QPoint cell = cellAt(help.pos());
    QToolTip::showText(help.globalPos(),
                       cell.x() < 0
                           ? QString()
                           : plainToolTip(formatted(Tr::tr("%1, taken for %2"), m_classes[cell.y()].name,
                                                    m_classes[cell.x()].name) +
                                          ": " + toText(countAt(cell))),
                       this);
    return true;
}

} // namespace netloupe
