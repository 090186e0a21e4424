#pragma once

#include "model/workspace/Selection.h"

#include <QTreeWidget>

namespace netloupe {

class Workspace;

/// What verification found in all open files. A click on a row selects the place.
class ProblemsPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace, QWidget* parent = nullptr);

Q_SIGNALS:
    void counted(int errors, int warnings);

private:
    void refresh();
    void follow(const QTreeWidgetItem* item);

    Workspace& m_workspace;
    std::vector<std::pair<DocumentPtr, const Problem*>> m_rows;
    /// They hold the rows' problems.
    std::vector<DocumentPtr> m_checked;
};

} // namespace netloupe
