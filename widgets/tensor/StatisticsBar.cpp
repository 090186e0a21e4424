#include "widgets/tensor/StatisticsBar.h"

#include "model/plot/ColourScale.h"
#include "widgets/common/Controls.h"

#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

#include <cmath>

namespace netloupe {
namespace {

/// Below this, work ends before a bar could be read.
constexpr std::int64_t longWorkCount = 20'000'000;

struct BarContent {
    std::optional<Statistics> statistics;
    QString text;
};

QString summaryNumber(double number)
{
    return QString::number(number + 0.0, 'g',
                           number == std::trunc(number) && std::abs(number) < 1e15 ? 15 : 4);
}

QString shareText(std::int64_t part, std::int64_t whole)
{
    const double percent = 100.0 * double(part) / double(whole);
    return (part > 0 && percent < 0.01
                ? QStringLiteral("< 0.01")
                : QString::number(part < whole ? std::min(percent, 99.9) : percent, 'g', 3)) +
           '%';
}

BarContent contentOf(const TensorFrame& frame, const Progress& progress)
{
    const Tensor& tensor = frame.tensor;
    if (tensor.type == ElementType::String) {
        const TextStatistics text = textStatisticsOf(tensor, progress);
        return {{},
                formatted(Tr::tr("strings %1   empty %2   lengths %3 to %4   in all %5"), tensor.count(),
                          text.empty, text.shortest, text.longest, bytesText(text.total))};
    }
    const bool needsStored = isInteger(frame.stored.type) && frame.stored.source != tensor.source;
    const Statistics statistics = statisticsOf(tensor, needsStored ? progress.part(0, 4, 5) : progress);
    if (tensor.type == ElementType::Bool && statistics.count > 1)
        return {statistics, formatted(Tr::tr("true %1 (%2)   false %3"), statistics.count - statistics.zeros,
                                      shareText(statistics.count - statistics.zeros, statistics.count),
                                      statistics.zeros)};
    QStringList parts;
    if (kindOf(tensor.type) == TypeKind::Complex)
        parts << Tr::tr("magnitude:");
    if (statistics.count == 1)
        return {statistics, formatted(tensor.shape.empty() ? Tr::tr("a scalar: %1") : Tr::tr("one value: %1"),
                                      tensor.read().textAt(0))};
    if (statistics.finite() > 0)
        parts << formatted(Tr::tr("min %1   max %2   mean %3   std %4"), summaryNumber(statistics.min),
                           summaryNumber(statistics.max), summaryNumber(statistics.mean),
                           summaryNumber(statistics.deviation));
    if (statistics.zeros > 0)
        parts << formatted(Tr::tr("zeros %1"), shareText(statistics.zeros, statistics.count));
    if (const auto atLimits = countAtLimits(
            frame.stored, needsStored ? statisticsOf(frame.stored, progress.part(4, 1, 5)) : statistics))
        parts << formatted(Tr::tr("at limits %1"), shareText(*atLimits, statistics.count));
    return {statistics, parts.join("   ")};
}

/// The colours in which the plots show what the button counts.
QIcon swatchesOf(const Statistics& statistics)
{
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.fillRect(6, 6, 10, 20, QColor(statistics.nans > 0 ? nanColour : infinityColour));
    painter.fillRect(16, 6, 10, 20, QColor(statistics.infinities > 0 ? infinityColour : nanColour));
    return pixmap;
}

} // namespace

StatisticsBar::StatisticsBar(QWidget* parent)
    : QFrame(parent), m_text(new ElidedLabel("muted")), m_nonFinite(pushButton(
                                                            {}, [this] { findNext(); }, "link")),
      m_again(pushButton(
          Tr::tr("Compute the statistics"), [this] { start(); }, "link")),
      m_progress(new QProgressBar), m_cancel(iconButton("close", Tr::tr("Stop reading"),
                                                        [this] {
                                                            m_job.cancel();
                                                            m_again->setVisible(!m_frame.statistics);
                                                            if (!m_frame.statistics)
                                                                m_text->setFullText({});
                                                            Q_EMIT cancelled();
                                                        })),
      m_pointed(new ElidedLabel)
{
    setProperty("role", "footer");
    m_text->setObjectName("statistics");
    m_text->setElideMode(Qt::ElideRight);
    m_pointed->setObjectName("pointed");
    m_pointed->setKeptWidth(280);
    m_nonFinite->setObjectName("nonFinite");
    m_nonFinite->setToolTip(Tr::tr("Go to the next NaN or infinity (F3)"));
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(90);
    m_cancel->setIconSize({10, 10});
    setLayout(row({m_text, m_nonFinite, m_again, m_progress, m_cancel, Stretch(), m_pointed}));
    layout()->setContentsMargins(10, 0, 10, 0);
    setFixedHeight(m_again->sizeHint().height() + 2);
    connect(&m_job, &Job::progressed, this, [this](double share) {
        m_share = share;
        showProgress();
    });
    connect(&m_job, &Job::runningChanged, this, [this](bool running) {
        m_share = running ? 0 : 1;
        showProgress();
    });
    clear();
    showProgress();
}

void StatisticsBar::clear()
{
    m_job.cancel();
    m_frame = {};
    m_text->setFullText({});
    m_pointed->setFullText({});
    m_nonFinite->hide();
    m_again->hide();
}

void StatisticsBar::setShowsText(bool shows)
{
    m_text->setVisible(shows);
}

void StatisticsBar::compute(const TensorFrame& frame)
{
    m_frame = frame;
    m_nextSearched = 0;
    m_pointed->setFullText({});
    start();
}

void StatisticsBar::start()
{
    m_again->hide();
    m_nonFinite->hide();
    if (m_frame.tensor.count() > 1'000'000)
        m_text->setFullText(Tr::tr("Computing statistics…"));
    m_job.start([frame = m_frame](const Progress& progress) { return contentOf(frame, progress); },
                [this](const BarContent& content) {
                    m_text->setFullText(content.text);
                    m_frame.statistics = content.statistics;
                    if (!content.statistics)
                        return;
                    const Statistics& statistics = *content.statistics;
                    QStringList counts;
                    if (statistics.nans > 0)
                        counts << formatted(Tr::tr("NaN %1"), statistics.nans);
                    if (statistics.infinities > 0)
                        counts << formatted(Tr::tr("infinite %1"), statistics.infinities);
                    m_nonFinite->setText(counts.join("   ") + " ›");
                    m_nonFinite->setShortcut(Qt::Key_F3);
                    m_nonFinite->setIcon(swatchesOf(statistics));
                    m_nonFinite->setVisible(!counts.isEmpty());
                    Q_EMIT computed(statistics);
                },
                [this](const QString& message) { Q_EMIT failed(message); });
}

void StatisticsBar::findNext()
{
    m_job.start([tensor = m_frame.tensor, start = m_nextSearched](
                    const Progress& progress) { return findNonFinite(tensor, start, progress); },
                [this](std::optional<std::int64_t> found) {
                    m_nextSearched = found.value_or(-1) + 1;
                    if (found)
                        Q_EMIT elementChosen(indexAt(m_frame.tensor.shape, *found));
                },
                [this](const QString& message) { Q_EMIT failed(message); });
}

void StatisticsBar::setPointed(const QString& text)
{
    m_pointed->setFullText(text);
}

void StatisticsBar::showPageProgress(double share)
{
    // Work that takes large strides, such as one plane of many, is over at once.
    const bool isSlow = share < 1 && (m_pageShare < 1 || share < 0.02);
    m_pageShare = isSlow ? share : 1;
    showProgress();
}

void StatisticsBar::showProgress()
{
    const double share = m_pageShare < 1 ? m_pageShare : m_share;
    const bool isShown = share < 1 && m_frame.tensor.count() > longWorkCount;
    m_progress->setValue(int(share * 100));
    m_progress->setVisible(isShown);
    m_cancel->setVisible(isShown);
}

} // namespace netloupe
