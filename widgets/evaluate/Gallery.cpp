#include "widgets/evaluate/Gallery.h"

#include "model/core/Text.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <QPainter>
#include <QShortcut>

namespace netloupe {
namespace {

constexpr int tileSide = 96;

} // namespace

Gallery::Gallery()
{
    setAccessibleName(Tr::tr("Items"));
    setFrameShape(QFrame::NoFrame);
    setIconSize({tileSide, tileSide});
    setViewportMargins(0, 8, 0, 0);
    setWordWrap(true);
    setUniformItemSizes(true);
    const auto choose = [this] {
        if (currentRow() >= 0)
            Q_EMIT chosen(m_items[currentRow()]);
    };
    connect(this, &QListWidget::clicked, this, choose);
    new QShortcut(Qt::Key_Return, this, choose, Qt::WidgetShortcut);
}

void Gallery::showTiles(std::shared_ptr<const LabelledSamples> samples, std::span<const Tile> tiles,
                        const QString& emptyText)
{
    m_loading.cancel();
    clear();
    m_items.clear();
    m_samples = std::move(samples);
    m_emptyText = emptyText;
    const bool hasPictures = std::ranges::any_of(m_samples->recipes, &InputRecipe::isImage);
    const QSize cell(tileSide + 2 * fontMetrics().height(), tileSide + 3 * fontMetrics().height());
    setViewMode(hasPictures ? IconMode : ListMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setGridSize(hasPictures ? cell : QSize());
    QPixmap blank(iconSize());
    blank.fill(Qt::transparent);
    for (const Tile& tile : tiles.first(std::min(tiles.size(), maxTiles))) {
        const QString name = m_samples->nameOfItem(tile.item);
        auto* entry = new QListWidgetItem(hasPictures ? QIcon(blank) : QIcon(),
                                          hasPictures ? tile.caption : name + ": " + tile.caption, this);
        entry->setToolTip(
            plainToolTip(name + '\n' + tile.caption + '\n' + Tr::tr("Click to run it and look inside.")));
        if (hasPictures)
            entry->setSizeHint(cell - QSize(4, 4));
        m_items.push_back(tile.item);
    }
    m_isLoaded.assign(m_items.size(), !hasPictures);
}

void Gallery::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (count() > 0)
        return loadVisible();
    QPainter painter(viewport());
    painter.setPen(theme().muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter, m_emptyText);
}

void Gallery::loadVisible()
{
    constexpr std::size_t atOnce = 12;
    std::vector<std::pair<int, std::int64_t>> wanted;
    for (int row = 0; row < count() && wanted.size() < atOnce && !m_loading.isRunning(); ++row) {
        if (!m_isLoaded[row] && visualItemRect(item(row)).intersects(viewport()->rect())) {
            wanted.emplace_back(row, m_items[row]);
            m_isLoaded[row] = true;
        }
    }
    if (wanted.empty())
        return;
    m_loading.start(
        [wanted, samples = m_samples, side = int(tileSide * devicePixelRatioF())](const Progress& progress) {
            std::map<int, QImage> pictures;
            for (const auto& [row, index] : wanted) {
                progress.report(0, 1);
                pictures[row] = samples->pictureOf(index, side);
            }
            return pictures;
        },
        [this](const std::map<int, QImage>& pictures) {
            for (const auto& [row, picture] : pictures)
                item(row)->setIcon(QPixmap::fromImage(picture));
            viewport()->update();
        },
        // The evaluation has read the same items. One that has changed since says so when it is run.
        [](const QString&) {});
}

} // namespace netloupe
