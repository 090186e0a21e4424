#pragma once

#include "model/edit/Draft.h"

#include <QHash>

#include <set>
#include <utility>

namespace netloupe {

/// Changes the structure of one graph. Until finish(), indices stay as they were; it then drops what was
/// removed, and brings origins, signatures and a package's wiring into line.
class GraphRewriter {
public:
    GraphRewriter(Draft& draft, const Place& place);

    Graph& graph() const { return m_graph; }

    /// The name is made unique. Gives the value's index.
    int addValue(Value value);
    /// Takes a value's name away, so that a new one can have it.
    void freeName(int value) { m_names.remove(std::exchange(m_graph.values[value].name, {})); }
    void insertNode(int position, Node node);
    /// Each goes before the node at its position, or last. The positions rise.
    void insertNodes(std::vector<std::pair<int, Node>> nodes);
    void removeNode(int node);
    void keepNodes(const std::vector<bool>& isKept);
    /// The value goes if nothing uses it in the end.
    void release(int value) { m_loosened.insert(value); }
    /// All nodes and graph outputs that use `value` use `replacement` instead.
    void replaceUses(int value, int replacement);
    /// Removes the nodes that no output depends on, and the values that nothing uses. Nodes without outputs
    /// act on state: with `keepsEffects` they all stay, else those that need nothing more.
    void prune(bool keepsEffects);
    /// Moves nodes after those that they now depend on. Throws Error for a cycle.
    void restoreOrder();

    /// Throws Error if the inputs or outputs of a graph that a node calls have changed in number.
    void finish();

private:
    std::vector<bool> usedValues() const;
    void updateSignatures();
    void updatePortOrigins();
    void updateWiring();
    void dropValues();

    Draft& m_draft;
    Place m_place;
    Model& m_model;
    Graph& m_graph;
    ModelOrigin::GraphOrigin& m_origin;
    /// The ports as they were, with replacements followed.
    std::vector<int> m_oldInputs;
    std::vector<int> m_oldOutputs;
    /// Values that go if nothing uses them in the end.
    std::set<int> m_loosened;
    /// From the first added value on: all names of the model, each with the last number put after it.
    QHash<QString, int> m_names;
};

} // namespace netloupe
