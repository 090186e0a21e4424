#include "model/items/Search.h"

#include "model/core/Error.h"

#include <QRegularExpression>

#include <numeric>

namespace netloupe {
namespace {

class Matcher {
public:
    explicit Matcher(const Query& query) : m_words(query.text.simplified().split(' '))
    {
        for (QString& word : m_words)
            word.replace(QChar(0xD7), 'x');
        if (query.isPattern)
            m_pattern.emplace(query.text, QRegularExpression::CaseInsensitiveOption);
        if (m_pattern && !m_pattern->isValid())
            fail(Tr::tr("This is not a regular expression: %1."), m_pattern->errorString());
    }

    /// Something must match among `own`; other words may also be found in `related`.
    bool matches(std::initializer_list<QStringView> own,
                 std::initializer_list<QStringView> related = {}) const
    {
        if (m_pattern)
            return std::ranges::any_of(
                own, [&](QStringView text) { return !text.isEmpty() && text.contains(*m_pattern); });
        const auto isIn = [](const QString& word, std::initializer_list<QStringView> texts) {
            return std::ranges::any_of(
                texts, [&](QStringView text) { return text.contains(word, Qt::CaseInsensitive); });
        };
        return std::ranges::all_of(
                   m_words, [&](const QString& word) { return isIn(word, own) || isIn(word, related); }) &&
               std::ranges::any_of(m_words, [&](const QString& word) { return isIn(word, own); });
    }

private:
    QStringList m_words;
    std::optional<QRegularExpression> m_pattern;
};

/// `int8[1,3,3,8]` and `1x3x3x8`. Neighbours often share them.
class ShapeWords {
public:
    void take(const Tensor& tensor)
    {
        if (!typed.isEmpty() && tensor.type == m_type && tensor.shape == m_shape)
            return;
        m_type = tensor.type;
        m_shape = tensor.shape;
        typed = typeAndShapeText(tensor);
        crossed = toText(tensor.shape).replace(',', 'x');
    }

    QString typed;
    QString crossed;

private:
    ElementType m_type = ElementType::Unknown;
    Shape m_shape;
};

void searchGraph(const DocumentPtr& document, const Graph& graph, const Place& place, const Matcher& matcher,
                 const Progress& progress, std::vector<ExplorerItem>& found)
{
    const Value nothing;
    ShapeWords shape;
    for (int index = 0; index < std::ssize(graph.nodes); ++index) {
        progress.report(0, 1);
        const Node& node = graph.nodes[index];
        const Value& output =
            node.outputs.empty() || node.outputs[0] == noValue ? nothing : graph.values[node.outputs[0]];
        shape.take(output.tensor);
        if (matcher.matches({node.op->name, node.name}, {output.key, shape.typed, shape.crossed}))
            found.push_back({ExplorerItem::Kind::Node, {document, {place.model, place.graph, index}}});
    }
    for (int index = 0; index < std::ssize(graph.values); ++index) {
        progress.report(0, 1);
        shape.take(graph.values[index].tensor);
        if (matcher.matches({graph.values[index].key, shape.typed, shape.crossed}))
            found.push_back({ExplorerItem::Kind::Value, {document, {place.model, place.graph, -1, index}}});
    }
}

} // namespace

SearchResult searchItems(const std::vector<DocumentPtr>& documents, const Query& query,
                         const Progress& progress, const std::map<DocumentPtr, DocumentPtr>& described)
{
    const Matcher matcher(query);
    std::vector<ExplorerItem> found;
    ShapeWords shape;
    for (const DocumentPtr& document : documents) {
        const Document& shaped = described.contains(document) ? *described.at(document) : *document;
        for (int model = 0; model < std::ssize(document->models); ++model) {
            for (int graph = 0; graph < std::ssize(document->models[model].graphs); ++graph)
                searchGraph(document, shaped.graphAt({model, graph}), {model, graph}, matcher, progress,
                            found);
        }
        forEachEntry(document->entries, [&](const EntryPtr& entry) {
            progress.report(0, 1);
            shape.take(entry->tensor);
            if (!entry->children && (entry->tensor.hasValues() ? matcher.matches({entry->key, entry->kind,
                                                                                  shape.typed, shape.crossed})
                                                               : matcher.matches({entry->key, entry->kind})))
                found.push_back({ExplorerItem::Kind::Entry, {document, {.model = entry->model}, entry}});
        });
    }
    GraphMatches inGraphs;
    for (const auto& [kind, match] : found) {
        if (!match.entry)
            inGraphs[{match.document, {match.place.model, match.place.graph}}].insert(match.place);
    }
    return {std::move(found), std::move(inGraphs)};
}

} // namespace netloupe
