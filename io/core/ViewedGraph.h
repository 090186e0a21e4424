#pragma once

#include "io/core/FileFormat.h"
#include "io/core/GraphByNames.h"
#include "io/core/LayerShapes.h"
#include "io/core/OperatorTable.h"

// What the readers of models that are only viewed share. Failures throw Error.
namespace netloupe {

/// The document's model while it is read.
class ViewedModel {
public:
    /// With `factsOf`, shapes that the file leaves out are worked out.
    ViewedModel(const ReadRequest& request, Document& document, const OperatorTable& operators,
                bool putsChannelsFirst, LayerFactsOf factsOf = nullptr);

    Model& model() const { return m_document.models.back(); }
    /// What `read` gives. If it throws Error, that is a problem of the file, and the values are unreadable.
    Tensor weights(const QString& name, const std::function<Tensor()>& read) const;
    /// Gives the values their keys.
    void finish() const;

private:
    friend class ViewedGraph;

    Document& m_document;
    const Progress& m_progress;
    const OperatorTable& m_operators;
    LayerFactsOf m_factsOf;
    QHash<QString, std::shared_ptr<const Operator>> m_known;
    int m_depth = 0;
    std::int64_t m_parts = 0;
};

struct NodeDraft {
    QString type;
    QString name;
    Node node;
    /// By position. Where one is empty, the table names the operand.
    QStringList roles;
    /// The row of the table, where that is not the type's.
    QString row;

    void addInput(int value, const QString& role = {})
    {
        node.inputs.push_back(value);
        roles << role;
    }
};

/// One graph of it. A body is read while its node is, before that is added.
class ViewedGraph final : public GraphByNames {
public:
    /// The body can use the values of `outer` by name. Without one, the graph stands by itself.
    ViewedGraph(ViewedModel& model, const QString& name, ViewedGraph* outer = nullptr);
    ~ViewedGraph() { --m_model.m_depth; }
    Q_DISABLE_COPY_MOVE(ViewedGraph)

    using GraphByNames::define;
    using GraphByNames::find;
    using GraphByNames::redefine;
    using GraphByNames::resolve;

    Graph& graph() { return m_graph; }
    Value& operator[](int value) { return m_graph.values[value]; }

    /// A value that no name leads to.
    int addConstant(const QString& name, Tensor tensor);
    void add(NodeDraft draft);
    /// Makes outputs of the results that no node reads.
    void exposeLooseEnds();
    /// Puts each node after those that it reads, follows the shapes, and hands the graph to the model.
    GraphLink finish();

private:
    void spend(std::int64_t parts);
    void sortNodes();

    ViewedModel& m_model;
};

/// Sets a value's type and shape. A negative size is open, and counts as 1.
void declare(Value& value, ElementType type, Shape shape);

/// `[1,2]` for `1,2` and a number for its digits; any other text as it is.
AttributeValue attributeOfText(const QString& text);

/// The list or the single number under that name; empty if there is neither.
Shape numbersOf(const Attributes& attributes, const char* name);

} // namespace netloupe
