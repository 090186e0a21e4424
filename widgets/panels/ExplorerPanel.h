#pragma once

#include "model/items/Search.h"

#include <QSet>
#include <QWidget>

namespace netloupe {

class ExplorerTree;
class OpenFile;
class Workspace;

/// The tree of open files, kept in step with the workspace's selection.
class ExplorerPanel : public QWidget {
    Q_OBJECT

public:
    explicit ExplorerPanel(Workspace& workspace, QWidget* parent = nullptr);
    void startSearch();

Q_SIGNALS:
    /// What the search matches.
    void found(const netloupe::GraphMatches& matches);

private:
    void followSelection();
    void unfold(const OpenFile* opened);
    void unfoldAgain(const QModelIndex& parent, int first, int last);

    Workspace& m_workspace;
    ExplorerTree* m_tree;
    /// The rows that are unfolded, by their path of names, so that they stay so after an edit or a reload.
    QSet<QString> m_unfolded;
    /// While this is set, the tree's current row changes for reasons other than the user.
    bool m_isFollowing = false;
};

} // namespace netloupe
