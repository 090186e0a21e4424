#pragma once

#include "widgets/series/SeriesLine.h"

#include <QTreeWidget>

namespace netloupe {

/// A row for each line and one for x: values at the cursors, their difference, and statistics of the range in
/// view.
class SeriesTable : public QTreeWidget {
    Q_OBJECT

public:
    SeriesTable();

    void setLines(const std::vector<SeriesLine>& lines);
    void showReadings(const std::vector<SeriesReading>& readings, const std::vector<double>& cursors);
    /// -1 for none.
    int currentLine() const;
    QSize sizeHint() const override;

Q_SIGNALS:
    void lineToggled(int line, bool isShown);
};

} // namespace netloupe
