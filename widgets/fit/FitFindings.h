#pragma once

#include "model/fit/Fit.h"

#include <QTreeWidget>

namespace netloupe {

/// The refused nodes by rule, each with its mend, then the memory's parts and what sets the peak.
class FitFindings : public QTreeWidget {
    Q_OBJECT

public:
    explicit FitFindings(QWidget* parent = nullptr);

    void showFit(const FitPtr& fit);
    /// Emits nothing.
    void mark(const Place& place);

Q_SIGNALS:
    void chosen(const netloupe::Place& place);

private:
    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QString& text, const QString& figure = {},
                            const Place& place = {});
    void addRefusals(const Fit& fit);
    void addMemory(const Fit& fit);

    std::map<Place, QTreeWidgetItem*> m_rows;
    std::map<const QTreeWidgetItem*, Place> m_places;
};

} // namespace netloupe
