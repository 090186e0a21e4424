#pragma once

#include <QTreeView>

namespace netloupe {

class ExplorerModel;
class Workspace;

/// The tree of all open files, with the field that searches it.
class ExplorerTree : public QTreeView {
    Q_OBJECT

public:
    explicit ExplorerTree(Workspace& workspace, QWidget* parent = nullptr);

    ExplorerModel& items() const { return *m_items; }
    /// For the owner to place.
    QLineEdit* searchField() const { return m_search; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    ExplorerModel* m_items;
    QLineEdit* m_search;
};

} // namespace netloupe
