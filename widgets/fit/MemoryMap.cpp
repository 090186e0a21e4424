#include "widgets/fit/MemoryMap.h"

#include "model/fit/FitVerdict.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace netloupe {
namespace {

enum class BlockKind : std::uint8_t { AtPeak, Tensor, Scratch };

QColor colourOfBlock(BlockKind kind)
{
    return kind == BlockKind::Scratch ? theme().edge : theme().series(kind == BlockKind::AtPeak ? 1 : 0);
}

} // namespace

MemoryMap::MemoryMap(QWidget* parent) : QWidget(parent)
{
    setObjectName("memoryMap");
    setAccessibleName(Tr::tr("The arena, as offset against time"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(fontMetrics().height() * 16, fontMetrics().height() * 8);
}

void MemoryMap::showFit(FitPtr fit, std::optional<std::int64_t> room)
{
    if (fit != m_fit) {
        m_first = 0;
        m_span = fit ? double(fit->arena.steps.size()) : 1;
        m_peak = fit ? fit->arena.peakStep() : 0;
        m_marked = {};
        m_markedStep = -1;
    }
    m_fit = std::move(fit);
    const std::int64_t bytes = m_fit ? m_fit->arena.bytes() : 0;
    // Far more room than is needed would only flatten the picture.
    m_room = room && *room > 0 && *room / 2 <= bytes ? room : std::nullopt;
    m_top = 1.04 * double(std::max({bytes, m_room.value_or(0), Arena::alignment}));
    update();
}

void MemoryMap::mark(const Place& place)
{
    m_marked = place.value >= 0 ? Place{0, place.graph, -1, place.value} : place;
    m_markedStep = -1;
    if (m_fit && m_marked.node >= 0) {
        const std::vector<Place>& steps = m_fit->arena.steps;
        if (const auto found = std::ranges::find(steps, m_marked); found != steps.end()) {
            m_markedStep = int(found - steps.begin());
            m_first = std::clamp(m_first, m_markedStep + 1 - m_span, double(m_markedStep));
        }
    }
    update();
}

QRectF MemoryMap::plotArea() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("0000 KiB") + 12, line + 12, -12,
                                   -line - 8);
}

double MemoryMap::xOf(double step) const
{
    return plotArea().left() + (step - m_first) / m_span * plotArea().width();
}

double MemoryMap::yOf(double offset) const
{
    return plotArea().bottom() - offset / m_top * plotArea().height();
}

int MemoryMap::stepAt(double x) const
{
    const double step = m_first + (x - plotArea().left()) / plotArea().width() * m_span;
    return int(std::clamp(step, 0.0, double(m_fit->arena.steps.size() - 1)));
}

QRectF MemoryMap::boxOf(const ArenaBlock& block) const
{
    const double left = xOf(std::max(block.first, 0));
    const double bottom = yOf(double(block.offset));
    const double height = std::max(bottom - yOf(double(block.end())), 2.0);
    return {left, bottom - height, std::max(xOf(std::max(block.last, 0) + 1) - left, 1.0), height};
}

const ArenaBlock* MemoryMap::blockAt(QPointF position) const
{
    const ArenaBlock* smallest = nullptr;
    for (const ArenaBlock& block : m_fit ? std::span(m_fit->arena.blocks) : std::span<const ArenaBlock>()) {
        if (boxOf(block).adjusted(0, -1, 0, 1).contains(position) &&
            (!smallest || block.bytes < smallest->bytes))
            smallest = &block;
    }
    return smallest;
}

bool MemoryMap::isMarked(const ArenaBlock& block) const
{
    return block.place == m_marked || (m_markedStep >= 0 && block.first == m_markedStep);
}

void MemoryMap::paintBlocks(QPainter& painter) const
{
    const QRectF area = plotArea();
    painter.setClipRect(area.adjusted(-1, -1, 1, 1));
    if (m_markedStep >= 0)
        painter.fillRect(
            QRectF(xOf(m_markedStep), area.top(), std::max(area.width() / m_span, 2.0), area.height()),
            theme().selected);
    std::vector<QRectF> marked;
    QRect painted;
    for (const ArenaBlock& block : m_fit->arena.blocks) {
        if (block.last + 2 < m_first || block.first > m_first + m_span)
            continue;
        const QRectF box = boxOf(block);
        if (isMarked(block))
            marked.push_back(box);
        // In a large model, many blocks fall on the same pixels.
        if (std::exchange(painted, box.toAlignedRect()) == box.toAlignedRect() && !block.livesAt(m_peak))
            continue;
        const QColor colour = colourOfBlock(block.isScratch()       ? BlockKind::Scratch
                                            : block.livesAt(m_peak) ? BlockKind::AtPeak
                                                                    : BlockKind::Tensor);
        painter.fillRect(box, colour);
        if (box.width() < 4 || box.height() < 4)
            continue;
        painter.setPen(theme().base);
        painter.drawRect(box);
        if (const QString size = bytesText(block.bytes);
            box.height() > fontMetrics().height() &&
            box.width() > fontMetrics().horizontalAdvance(size) + 4) {
            painter.setPen(inkOn(colour));
            painter.drawText(box, Qt::AlignCenter, size);
        }
    }
    painter.setPen(QPen(theme().text, 2));
    for (const QRectF& box : marked)
        painter.drawRect(box);
    painter.setClipping(false);
}

void MemoryMap::paintAxes(QPainter& painter) const
{
    const QRectF area = plotArea();
    const double line = fontMetrics().height();
    const double byteStep = std::exp2(std::ceil(std::log2(std::max(m_top * 2 * line / area.height(), 16.0))));
    const int unit = byteStep >= 0x1p30 ? 3 : byteStep >= 0x1p20 ? 2 : byteStep >= 0x1p10 ? 1 : 0;
    for (int tick = 0; tick * byteStep <= m_top; ++tick) {
        const double y = yOf(tick * byteStep);
        painter.setPen(theme().line);
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(theme().muted);
        painter.drawText(QRectF(0, y - line / 2, area.left() - 6, line), Qt::AlignRight,
                         QString::number(std::ldexp(tick * byteStep, -10 * unit)) +
                             std::array{" B", " KiB", " MiB", " GiB"}[unit]);
    }
    painter.drawText(QRectF(0, area.bottom() + 6, area.left() - 6, line), Qt::AlignRight, Tr::tr("node"));
    const double labelWidth = fontMetrics().horizontalAdvance(toText(m_fit->arena.steps.size())) * 2 + 8;
    const int every = int(std::ceil(labelWidth * m_span / area.width()));
    for (int step = int(std::ceil(m_first / every)) * every + 1; step + 0.5 < m_first + m_span;
         step += every) {
        if (const int node = m_fit->arena.steps[step].node; node >= 0)
            painter.drawText(QRectF(xOf(step + 0.5) - labelWidth, area.bottom() + 6, 2 * labelWidth, line),
                             Qt::AlignHCenter, toText(node));
    }
}

void MemoryMap::paintKey(QPainter& painter) const
{
    QRectF rest(plotArea().left(), 5, plotArea().width(), fontMetrics().height());
    const auto add = [&](const QString& text, const QColor& colour, double thickness) {
        const double width = fontMetrics().horizontalAdvance(text) + 15;
        if (width > rest.width())
            return;
        painter.fillRect(QRectF(rest.left(), rest.center().y() - thickness / 2, 10, thickness), colour);
        painter.setPen(theme().muted);
        painter.drawText(rest.adjusted(15, 0, 0, 0), text);
        rest.setLeft(rest.left() + width + 14);
    };
    add(Tr::tr("at the peak"), colourOfBlock(BlockKind::AtPeak), 10);
    if (m_room)
        add(Tr::tr("your RAM, less the persistent part"), theme().error, 2);
    if (std::ranges::any_of(m_fit->arena.blocks, &ArenaBlock::isScratch))
        add(Tr::tr("scratch"), colourOfBlock(BlockKind::Scratch), 10);
    add(Tr::tr("other tensors"), colourOfBlock(BlockKind::Tensor), 10);
}

void MemoryMap::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().base);
    if (!m_fit)
        return;
    paintAxes(painter);
    paintBlocks(painter);
    paintKey(painter);
    if (m_room) {
        painter.setPen(QPen(theme().error, 1.5, Qt::DashLine));
        painter.drawLine(
            QLineF(plotArea().left(), yOf(double(*m_room)), plotArea().right(), yOf(double(*m_room))));
    }
    if (hasFocus()) {
        painter.setPen(theme().accent);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

bool MemoryMap::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const ArenaBlock* block = blockAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       block ? plainToolTip(nameOf(*m_fit, *block).right(200) + '\n' +
                                            formatted(Tr::tr("%1 bytes at %2"), block->bytes, block->offset))
                             : QString(),
                       this);
    return true;
}

void MemoryMap::mousePressEvent(QMouseEvent* event)
{
    if (const ArenaBlock* block = blockAt(event->position()))
        Q_EMIT chosen(block->place);
    else if (m_fit)
        Q_EMIT chosen(m_fit->arena.steps[stepAt(event->position().x())]);
}

void MemoryMap::mouseDoubleClickEvent(QMouseEvent*)
{
    m_first = 0;
    m_span = m_fit ? double(m_fit->arena.steps.size()) : 1;
    update();
}

void MemoryMap::wheelEvent(QWheelEvent* event)
{
    if (!m_fit)
        return;
    const auto all = double(m_fit->arena.steps.size());
    const double share =
        std::clamp((event->position().x() - plotArea().left()) / plotArea().width(), 0.0, 1.0);
    const double span =
        std::clamp(m_span * std::pow(0.8, event->angleDelta().y() / 120.0), std::min(all, 4.0), all);
    m_first = std::clamp(m_first + share * (m_span - span) - span * event->angleDelta().x() / 1200, 0.0,
                         all - span);
    m_span = span;
    update();
}

void MemoryMap::keyPressEvent(QKeyEvent* event)
{
    if (!m_fit || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
        return QWidget::keyPressEvent(event);
    const int step = m_markedStep < 0 ? m_peak : m_markedStep + (event->key() == Qt::Key_Left ? -1 : 1);
    Q_EMIT chosen(m_fit->arena.steps[std::clamp(step, 0, int(m_fit->arena.steps.size()) - 1)]);
}

} // namespace netloupe
