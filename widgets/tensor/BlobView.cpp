#include "widgets/tensor/BlobView.h"

#include "model/core/Text.h"
#include "widgets/common/Theme.h"

#include <QAction>
#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPainter>
#include <QScrollBar>

namespace netloupe {
namespace {

constexpr std::int64_t hexLineBytes = 16;
constexpr std::int64_t blobWindowBytes = 64 << 10;

bool isControlByte(char byte)
{
    return uchar(byte) < 32 && byte != '\n' && byte != '\r' && byte != '\t';
}

QString hexLine(std::int64_t offset, const QByteArray& bytes)
{
    QString text;
    for (const char byte : bytes)
        text += byte >= 32 && byte < 127 ? QChar(byte) : QChar(0xB7);
    return QString::number(offset, 16).rightJustified(10, '0') + "  " +
           QString::fromLatin1(bytes.toHex(' ')).leftJustified(49) + text;
}

} // namespace

BlobView::BlobView(QWidget* parent) : QAbstractScrollArea(parent)
{
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(Tr::tr("Bytes"));
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF());
    setFont(fixed);
    addAction(Tr::tr("Copy the lines in view"), QKeySequence::Copy, this, [this] {
        QGuiApplication::clipboard()->setText(visibleLines().join('\n'));
    })->setShortcutContext(Qt::WidgetShortcut);
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void BlobView::setBytes(BytesPtr bytes)
{
    m_job.cancel();
    m_bytes = std::move(bytes);
    m_window.clear();
    m_windowStart = 0;
    m_choosesMode = true;
    verticalScrollBar()->setValue(0);
    updateScrollBar();
    fetch();
}

void BlobView::setShowsText(bool showsText)
{
    m_showsText = showsText;
    updateScrollBar();
    viewport()->update();
    Q_EMIT modeChanged(showsText);
}

int BlobView::lineCount() const
{
    return viewport()->height() / fontMetrics().height() + 1;
}

/// A scroll bar counts in ints, so a step grows for blobs past 32 GiB.
std::int64_t BlobView::bytesPerStep() const
{
    return hexLineBytes * (m_bytes->size() / hexLineBytes / std::numeric_limits<int>::max() + 1);
}

std::int64_t BlobView::offset() const
{
    return verticalScrollBar()->value() * bytesPerStep();
}

void BlobView::updateScrollBar()
{
    const int steps = m_bytes ? int(m_bytes->size() / bytesPerStep()) : 0;
    verticalScrollBar()->setRange(0, std::max(m_showsText ? steps : steps - lineCount() + 3, 0));
    verticalScrollBar()->setPageStep(lineCount() - 1);
    const int lineWidth = fontMetrics().horizontalAdvance(hexLine(0, QByteArray(hexLineBytes, '0'))) + 20;
    horizontalScrollBar()->setRange(0, m_showsText ? 0 : std::max(lineWidth - viewport()->width(), 0));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(20);
}

void BlobView::fetch()
{
    viewport()->update();
    if (!m_bytes)
        return;
    const std::int64_t wantedEnd = std::min(offset() + blobWindowBytes / 2, m_bytes->size());
    if (offset() >= m_windowStart && wantedEnd <= m_windowStart + m_window.size())
        return;
    const std::int64_t start = std::max<std::int64_t>(offset() - blobWindowBytes / 4, 0);
    m_job.start(
        [bytes = m_bytes, start](const Progress&) {
            return bytes->read(start, std::min(blobWindowBytes, bytes->size() - start));
        },
        [this, start](QByteArray window) {
            m_window = std::move(window);
            m_windowStart = start;
            if (std::exchange(m_choosesMode, false))
                setShowsText(std::ranges::none_of(m_window.left(2048), isControlByte));
            viewport()->update();
        },
        [this](const QString& message) { Q_EMIT failed(message); });
}

QStringList BlobView::visibleLines() const
{
    QStringList lines;
    if (!m_bytes || offset() < m_windowStart || offset() >= m_windowStart + m_window.size())
        return lines;
    qsizetype at = offset() - m_windowStart;
    if (!m_showsText) {
        for (; at < m_window.size() && lines.size() < lineCount(); at += hexLineBytes)
            lines << hexLine(m_windowStart + at, m_window.mid(at, hexLineBytes));
        return lines;
    }
    const qsizetype width = std::max(viewport()->width() / fontMetrics().horizontalAdvance('0') - 3, 20);
    if (const qsizetype lineStart = at == 0 ? 0 : m_window.lastIndexOf('\n', at - 1) + 1;
        at - lineStart < width)
        at = lineStart;
    QString text =
        QString::fromUtf8(m_window.mid(at, lineCount() * width * 3)).remove('\r').replace('\t', "    ");
    for (QChar& character : text)
        character = character.isPrint() || character == '\n' ? character : QChar(0xB7);
    for (const QString& line : text.split('\n')) {
        for (qsizetype from = 0; (from == 0 || from < line.size()) && lines.size() < lineCount();
             from += width)
            lines << line.mid(from, width);
    }
    return lines;
}

void BlobView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    painter.setFont(font());
    painter.fillRect(viewport()->rect(), theme().base);
    QPointF baseline(10 - horizontalScrollBar()->value(), 6 + fontMetrics().ascent());
    const int addressLength = m_showsText ? 0 : 10;
    for (const QString& line : visibleLines()) {
        painter.setPen(theme().muted);
        painter.drawText(baseline, line.left(addressLength));
        painter.setPen(theme().text);
        painter.drawText(baseline + QPointF(fontMetrics().horizontalAdvance(line, addressLength), 0),
                         line.mid(addressLength));
        baseline.ry() += fontMetrics().height();
    }
}

void BlobView::resizeEvent(QResizeEvent*)
{
    updateScrollBar();
}

void BlobView::scrollContentsBy(int, int)
{
    fetch();
}

} // namespace netloupe
