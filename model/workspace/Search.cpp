#include "model/workspace/Search.h"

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

std::vector<QStringView> wordsOf(QStringView name)
{
    constexpr std::size_t maxWords = 48;
    std::vector<QStringView> words;
    for (qsizetype start = 0, end = 0; start < name.size() && words.size() < maxWords; start = end + 1) {
        for (end = start; end < name.size() && !QStringView(u"/;_.").contains(name[end]);)
            ++end;
        if (end > start)
            words.push_back(name.sliced(start, end - start));
    }
    return words;
}

/// A number means something only with the word before it.
std::vector<QStringView> meaningsOf(std::vector<QStringView> words)
{
    for (std::size_t i = words.size(); i-- > 1;) {
        if (words[i].front().isDigit())
            words[i] = {words[i - 1].begin(), words[i].end()};
    }
    return words;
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

QString distinctName(const QString& name, const QStringList& neighbours,
                     const std::function<bool(const QString&)>& fits)
{
    if (fits(name) || (!name.contains('/') && name.count('.') < 2))
        return name;
    // After the first `;` come the names of fused operators, which matter only if the rest is the same.
    const auto headOf = [](QStringView text) { return text.left(text.indexOf(';')); };
    const bool sharesHead =
        std::ranges::any_of(neighbours, [&](const QString& other) { return headOf(other) == headOf(name); });
    const std::vector<QStringView> words = wordsOf(sharesHead ? QStringView(name) : headOf(name));
    std::vector<int> shared(words.size());
    const std::vector<QStringView> meanings = meaningsOf(words);
    for (const QString& other : neighbours) {
        const std::vector<QStringView> others =
            meaningsOf(wordsOf(sharesHead ? QStringView(other) : headOf(other)));
        for (std::size_t i = 0; i < words.size(); ++i)
            shared[i] += std::ranges::find(others, meanings[i]) != others.end() ? 1 : 0;
    }
    // A word says nothing new the second time.
    for (auto word = meanings.begin(); word != meanings.end(); ++word) {
        if (std::find(meanings.begin(), word, *word) != word)
            shared[word - meanings.begin()] = int(neighbours.size()) + 1;
    }
    std::vector<int> dropOrder(words.size());
    std::iota(dropOrder.begin(), dropOrder.end(), 0);
    // Numbers are short and tell layers apart, so they go last.
    std::ranges::stable_sort(dropOrder, std::greater(), [&](int word) {
        return std::pair(!words[word].front().isDigit() || 2LL * shared[word] > neighbours.size(),
                         shared[word]);
    });

    std::vector<bool> isDropped(words.size());
    QString shortened = name;
    for (const int next : dropOrder) {
        shortened.clear();
        for (std::size_t i = 0; i < words.size(); ++i) {
            if (!isDropped[i] && i > 0 && !isDropped[i - 1])
                shortened += QStringView(words[i - 1].end(), words[i].end());
            else if (!isDropped[i])
                shortened += words[i];
            else if (i == 0 || !isDropped[i - 1])
                shortened += QChar(0x2026);
        }
        if (fits(shortened))
            break;
        isDropped[next] = true;
    }
    return shortened;
}

} // namespace netloupe
