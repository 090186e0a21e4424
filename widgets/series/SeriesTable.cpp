#include "widgets/series/SeriesTable.h"

#include "model/core/Text.h"
#include "widgets/common/Theme.h"

#include <QHeaderView>

#include <cmath>

namespace netloupe {
namespace {

enum SeriesColumn : std::uint8_t {
    SeriesName,
    AtA,
    AtB,
    FromAToB,
    SeriesMin,
    SeriesMean,
    SeriesMax,
    SeriesDeviation,
    SeriesColumns
};

void showNumber(QTreeWidgetItem& item, int column, double number, int digits)
{
    // Leading zeros would fill the column, and cut off the digits.
    const bool isTiny = number != 0 && std::abs(number) < 1e-3 && digits <= 6;
    item.setText(column, std::isnan(number) ? QString()
                         : isTiny           ? QString::number(number, 'e', digits - 2)
                                            : QString::number(number + 0.0, 'g', digits));
    item.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
}

void showAtCursors(QTreeWidgetItem& item, std::vector<double> values, int digits)
{
    values.resize(2, NAN);
    showNumber(item, AtA, values[0], digits);
    showNumber(item, AtB, values[1], digits);
    showNumber(item, FromAToB, values[1] - values[0], 6);
}

} // namespace

SeriesTable::SeriesTable()
{
    setObjectName("seriesTable");
    setAccessibleName(Tr::tr("Series"));
    setHeaderLabels(
        {Tr::tr("Series"), "A", "B", "B − A", Tr::tr("Min"), Tr::tr("Mean"), Tr::tr("Max"), Tr::tr("Std")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIconSize({12, 3});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionResizeMode(SeriesName, QHeaderView::Interactive);
    for (int column = AtA; column < SeriesColumns; ++column) {
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        headerItem()->setToolTip(column, column < SeriesMin ? Tr::tr("At the nearest value")
                                                            : Tr::tr("Of the range in view"));
    }
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item, int column) {
        if (column == SeriesName)
            Q_EMIT lineToggled(indexOfTopLevelItem(item) - 1, item->checkState(SeriesName) == Qt::Checked);
    });
}

void SeriesTable::setLines(const std::vector<SeriesLine>& lines)
{
    const QSignalBlocker quiet(this);
    clear();
    addTopLevelItem(
        new QTreeWidgetItem({lines.empty() ? QString() : lines[0].summary->trace().x.quantity.label()}));
    const QSize rowSize(1, fontMetrics().height() + 4);
    topLevelItem(0)->setSizeHint(SeriesName, rowSize);
    for (const SeriesLine& line : lines) {
        QPixmap swatch(iconSize());
        swatch.fill(theme().series(topLevelItemCount() - 1));
        auto* item = new QTreeWidgetItem({line.summary->trace().quantity.label()});
        item->setSizeHint(SeriesName, rowSize);
        item->setIcon(SeriesName, swatch);
        item->setCheckState(SeriesName, line.place.isShown ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(SeriesName, item->text(SeriesName).toHtmlEscaped().prepend("<qt>"));
        addTopLevelItem(item);
    }
    // The numbers need the room more than a long name does.
    const int letter = fontMetrics().averageCharWidth();
    int widest = 10 * letter;
    for (int row = 0; row < topLevelItemCount(); ++row)
        widest = std::max(widest, fontMetrics().horizontalAdvance(topLevelItem(row)->text(SeriesName)) +
                                      (row == 0 ? 2 : 9) * letter);
    header()->resizeSection(SeriesName, std::min(widest, 28 * letter));
    updateGeometry();
}

void SeriesTable::showReadings(const std::vector<SeriesReading>& readings, const std::vector<double>& cursors)
{
    if (std::ssize(readings) + 1 != topLevelItemCount())
        return;
    topLevelItem(0)->setHidden(cursors.empty());
    showAtCursors(*topLevelItem(0), cursors, 12);
    for (const int column : {AtA, AtB, FromAToB})
        setColumnHidden(column, std::ssize(cursors) < std::min<int>(column, AtB));
    for (int line = 0; line < std::ssize(readings); ++line) {
        QTreeWidgetItem& item = *topLevelItem(line + 1);
        const TracePart& part = readings[line].view.inside;
        showAtCursors(item, readings[line].values, 6);
        int column = SeriesMin;
        for (const double figure : {part.min, part.mean, part.max, part.deviation()})
            showNumber(item, column++, part.finite > 0 ? figure : NAN, 4);
    }
    updateGeometry();
}

int SeriesTable::currentLine() const
{
    return std::max(currentIndex().row() - 1, -1);
}

QSize SeriesTable::sizeHint() const
{
    const int rows = topLevelItemCount() - (topLevelItemCount() > 0 && topLevelItem(0)->isHidden() ? 1 : 0);
    const int mostRows = parentWidget() && parentWidget()->height() > 500 ? 9 : 4;
    return {300, header()->sizeHint().height() + std::min(rows, mostRows) * std::max(sizeHintForRow(1), 0) +
                     2 * frameWidth() + 2};
}

} // namespace netloupe
