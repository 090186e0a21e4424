#pragma once

#include "model/workspace/Selection.h"

#include <QObject>

namespace netloupe {

class Workspace;

/// Back and forward through what has been selected. Closing, editing or reloading a file forgets its places.
class SelectionHistory : public QObject {
    Q_OBJECT

public:
    SelectionHistory(Workspace& workspace, QObject* parent);

    /// `steps` is -1 for back and 1 for forward.
    bool canGo(int steps) const;
    void go(int steps);

Q_SIGNALS:
    void changed();

private:
    void record();
    void forget(const DocumentPtr& document);

    Workspace& m_workspace;
    std::vector<Selection> m_visited;
    std::ptrdiff_t m_current = -1;
};

} // namespace netloupe
