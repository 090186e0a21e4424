#pragma once

#include "model/workspace/Selection.h"

#include <QTreeWidget>

namespace netloupe {

class Workspace;

/// What verification found in the file in view, with like problems under one row. A click on a row selects
/// the place.
class ProblemsPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace, QWidget* parent = nullptr);

Q_SIGNALS:
    void counted(int errors, int warnings);

private:
    QTreeWidgetItem* itemFor(std::size_t row) const;
    void refresh();
    void follow(const QTreeWidgetItem* item);

    Workspace& m_workspace;
    DocumentPtr m_document;
    /// The same with all its problems.
    DocumentPtr m_checked;
};

} // namespace netloupe
