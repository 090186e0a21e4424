#pragma once

#include "model/evaluate/LabelledSamples.h"
#include "model/workspace/Job.h"

#include <QListWidget>

namespace netloupe {

/// Some items of a set, as pictures where they are such. These are read as they come into view.
class Gallery : public QListWidget {
    Q_OBJECT

public:
    struct Tile {
        std::int64_t item = 0;
        QString caption;
    };

    Gallery();

    /// Only so many of them are listed.
    static constexpr std::size_t maxTiles = 1000;
    void showTiles(std::shared_ptr<const LabelledSamples> samples, std::span<const Tile> tiles,
                   const QString& emptyText);

Q_SIGNALS:
    void chosen(qint64 item);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void loadVisible();

    std::shared_ptr<const LabelledSamples> m_samples;
    /// By row.
    std::vector<std::int64_t> m_items;
    std::vector<bool> m_isLoaded;
    QString m_emptyText;
    Job m_loading;
};

} // namespace netloupe
