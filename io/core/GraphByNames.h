#pragma once

#include "model/graph/Model.h"

#include <QHash>

#include <map>

namespace netloupe {

/// Builds one graph of a format that joins values by name, and whose bodies use values of the graphs around
/// them. A reader derives from it, and makes another for each body while it reads that body's node.
class GraphByNames {
protected:
    /// `index` is the graph's place in its model.
    GraphByNames(int index, GraphByNames* outer);

    /// The graph's own value of this name, made if there is none.
    int define(const QString& name);
    /// A new value, which the name stands for from now on.
    int redefine(const QString& name);
    /// As define(), unless a graph around this one has it. A name that no graph defines becomes a value all
    /// the same, which verification reports.
    int resolve(const QString& name);
    /// Null if the graph does not use the name.
    Value* find(const QString& name);
    /// Gives the node the values that its bodies have used since the last call.
    void addCaptures(Node& node);

    int m_index;
    Graph m_graph;

private:
    bool sees(const QString& name) const;
    /// Adds the value to the captures of the node that is being read, and gives its position there.
    int capture(const QString& name);

    GraphByNames* m_outer;
    QHash<QString, int> m_names;
    std::vector<int> m_captures;
    std::map<int, int> m_capturePositions;
};

} // namespace netloupe
