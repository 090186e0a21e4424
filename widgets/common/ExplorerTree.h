#pragma once

#include "model/workspace/Selection.h"

#include <QTreeView>

namespace netloupe {

class ExplorerModel;
class Workspace;

/// The text of a cell within `width`, shortened so that it still differs from the rows around it.
QString distinctText(const QModelIndex& index, const QFontMetrics& metrics, int width);

/// The tree of all open files, with the field that searches it.
class ExplorerTree : public QTreeView {
    Q_OBJECT

public:
    explicit ExplorerTree(Workspace& workspace, QWidget* parent = nullptr);

    ExplorerModel& items() const { return *m_items; }
    /// For the owner to place.
    QLineEdit* searchField() const { return m_search; }

    /// Lets rows be dragged onto rows. `test` says whether a drop would do anything.
    using DropTest = std::function<bool(const Selection& source, const Selection& target)>;
    void allowDrops(DropTest test);
    /// Empty unless a row is being dragged.
    const Selection& dragged() const { return m_dragged; }

Q_SIGNALS:
    void dropped(const netloupe::Selection& source, const netloupe::Selection& target);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Selection selectionAt(QPointF position) const;

    Workspace& m_workspace;
    Selection m_beforePress;
    DropTest m_dropTest;
    Selection m_dragged;
    ExplorerModel* m_items;
    QLineEdit* m_search;
};

} // namespace netloupe
