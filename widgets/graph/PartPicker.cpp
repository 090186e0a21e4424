#include "widgets/graph/PartPicker.h"

#include "model/graph/Dependencies.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"

#include <QPushButton>

namespace netloupe {

PartPicker::PartPicker(Workspace& workspace, QWidget* parent)
    : QFrame(parent), m_workspace(workspace), m_summary(wrappedLabel()),
      m_extract(pushButton(Tr::tr("Keep only this part"), [this] { extract(); }, "primary"))
{
    m_summary->setObjectName("partSummary");
    QPushButton* cancel = pushButton(Tr::tr("Cancel"), [this] { stop(); });
    cancel->setShortcut(Qt::Key_Escape);
    QHBoxLayout* line = row({m_summary, cancel, m_extract}, 8);
    line->setStretch(0, 1);
    line->setContentsMargins(12, 5, 8, 5);
    setLayout(line);
    setProperty("role", "bar");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void PartPicker::toggle(const Selection& node)
{
    if (const Selection graph{node.document, {node.place.model, node.place.graph}};
        std::exchange(m_graph, graph) != graph)
        m_picked.clear();
    if (std::erase(m_picked, node.place.node) == 0)
        m_picked.push_back(node.place.node);
    isPicking() ? describePart() : stop();
}

void PartPicker::stop()
{
    m_picked.clear();
    m_graph = {};
    hide();
    Q_EMIT partChanged({});
}

void PartPicker::describePart()
{
    const PartEdge edge = edgeOfPart(m_graph.document->graphAt(m_graph.place), m_picked);
    m_summary->setText(m_picked.size() == 1
                           ? Tr::tr("Click the node at the part's other end. All between them is included.")
                           : formatted(Tr::tr("The part has %1, %2 and %3."),
                                       Tr::tr("%n node(s)", nullptr, int(edge.nodes.size())),
                                       Tr::tr("%n input(s)", nullptr, int(edge.from.size())),
                                       Tr::tr("%n output(s)", nullptr, int(edge.to.size()))));
    m_extract->setEnabled(!edge.to.empty());
    show();
    std::set<Place> nodes;
    for (const int node : edge.nodes)
        nodes.insert({m_graph.place.model, m_graph.place.graph, node});
    Q_EMIT partChanged(nodes);
}

void PartPicker::extract()
{
    const DocumentPtr document = m_graph.document;
    const Graph& graph = document->graphAt(m_graph.place);
    const PartEdge edge = edgeOfPart(graph, m_picked);
    edit::Extract part;
    for (const int value : edge.from)
        part.from << graph.values[value].key;
    for (const int value : edge.to)
        part.to << graph.values[value].key;
    stop();
    m_workspace.apply(document, part);
}

} // namespace netloupe
