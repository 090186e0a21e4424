#include "model/layout/Scopes.h"

#include "model/core/Text.h"

#include <QHash>

#include <map>

namespace netloupe {
namespace {

constexpr int maxScopeDepth = 24;

/// A converter joins the names of the operators that it fused with `;`, the last operator's first.
QStringView scopedName(const Graph& graph, const Node& node)
{
    const bool hasOutput = !node.outputs.empty() && node.outputs[0] != noValue;
    const QStringView name =
        node.name.contains('/') || !hasOutput ? node.name : graph.values[node.outputs[0]].name;
    return name.left(name.indexOf(';')).left(1000);
}

bool endsScope(QStringView name, qsizetype at)
{
    return name[at] == '/' || ((name[at] == '_' || name[at] == '.') && name[at - 1].isDigit());
}

bool areEqualButForNumbers(QStringView first, QStringView second)
{
    const auto isWord = [](QChar character) { return !character.isDigit(); };
    for (auto a = first.begin(), b = second.begin();; ++a, ++b) {
        a = std::find_if(a, first.end(), isWord);
        b = std::find_if(b, second.end(), isWord);
        if (a == first.end() || b == second.end() || *a != *b)
            return a == first.end() && b == second.end();
    }
}

class ScopeFinder {
public:
    ScopeFinder(Diagram& diagram, const Graph& graph) : m_diagram(diagram)
    {
        std::vector<bool> isStray(diagram.boxes.size());
        for (std::size_t index = 0; index < isStray.size(); ++index) {
            if (Diagram::Box& box = diagram.boxes[index]; box.kind == Diagram::Box::Kind::Node) {
                const QStringView name = scopedName(graph, graph.nodes[box.place.node]);
                box.scope = innermostPrefix(name);
                isStray[index] = !name.contains('/');
            }
        }
        adopt(isStray);
        for (int index = 0; index < std::ssize(diagram.boxes); ++index) {
            const Diagram::Box& box = diagram.boxes[index];
            const std::size_t operatorHash = qHash(box.title);
            for (int at = box.scope; at >= 0; at = m_prefixes[at].parent) {
                Prefix& prefix = m_prefixes[at];
                prefix.first = prefix.count++ == 0 ? index : prefix.first;
                prefix.last = index;
                prefix.hash = (prefix.hash ^ operatorHash) * 0x100000001B3 + 1;
            }
        }
        addScopesBelow(0, -1);
        for (Prefix& prefix : m_prefixes) {
            if (prefix.scope < 0 && prefix.parent >= 0)
                prefix.scope = m_prefixes[prefix.parent].scope;
        }
        for (Diagram::Box& box : diagram.boxes)
            box.scope = box.scope < 0 ? -1 : m_prefixes[box.scope].scope;
    }

private:
    /// A beginning that names share, with the separator that ends it. The first is the empty one.
    struct Prefix {
        QStringView text;
        int parent = -1;
        std::vector<int> children;
        int count = 0;
        /// Boxes.
        int first = 0;
        int last = 0;
        /// Of its operators in order.
        std::size_t hash = 0;
        int scope = -1;
    };

    struct Kept {
        int prefix;
        QStringView title;
    };

    int innermostPrefix(QStringView name)
    {
        // Neighbours share most of their names, which saves most look-ups.
        int prefix = m_recent;
        while (!name.startsWith(m_prefixes[prefix].text) ||
               (prefix > 0 && name.size() == m_prefixes[prefix].text.size()))
            prefix = m_prefixes[prefix].parent;
        int depth = 0;
        for (int at = prefix; at > 0; at = m_prefixes[at].parent)
            ++depth;
        for (qsizetype at = m_prefixes[prefix].text.size() + 1; at + 1 < name.size() && depth < maxScopeDepth;
             ++at) {
            if (!endsScope(name, at))
                continue;
            int& known = m_indices[name.first(at + 1)];
            if (known == 0) {
                known = int(m_prefixes.size());
                m_prefixes[prefix].children.push_back(known);
                m_prefixes.push_back({name.first(at + 1), prefix});
            }
            prefix = known;
            ++depth;
        }
        return m_recent = prefix;
    }

    int commonPrefix(int a, int b) const
    {
        while (a != b)
            (a > b ? a : b) = m_prefixes[std::max(a, b)].parent;
        return a;
    }

    /// A node without a path, such as one named after a graph's output, joins the scope that it both comes
    /// from and leads back to. Folding that would otherwise make a cycle.
    void adopt(const std::vector<bool>& isStray)
    {
        std::vector<Diagram::Box>& boxes = m_diagram.boxes;
        std::vector<int> from(boxes.size(), -1);
        for (const LayoutLink& link : m_diagram.links) {
            if (isStray[link.to] && !isStray[link.from] && boxes[link.from].scope >= 0)
                from[link.to] = boxes[link.from].scope;
        }
        for (const LayoutLink& link : m_diagram.links) {
            if (from[link.from] < 0 || isStray[link.to] || boxes[link.to].scope < 0)
                continue;
            if (const int around = commonPrefix(from[link.from], boxes[link.to].scope); around > 0)
                boxes[link.from].scope = around;
        }
    }

    /// `titleStart` is where a title begins, so that it also names a scope that holds nothing but this one.
    void collect(int parent, qsizetype titleStart, std::vector<Kept>& kept) const
    {
        for (const int index : m_prefixes[parent].children) {
            const Prefix& prefix = m_prefixes[index];
            // Numbered names such as concat_2_1 can be strewn between other scopes.
            const bool isStrewn =
                !prefix.text.endsWith('/') && 2 * prefix.count <= prefix.last - prefix.first;
            if (prefix.count < 2)
                continue;
            if (isStrewn || prefix.count * 100LL > m_prefixes[0].count * 85LL)
                collect(index, prefix.text.lastIndexOf('/') + 1, kept);
            else if (prefix.children.size() == 1 && m_prefixes[prefix.children[0]].count == prefix.count)
                collect(index, titleStart, kept);
            else
                kept.push_back({index, prefix.text.sliced(titleStart).chopped(1)});
        }
    }

    bool follows(const Kept& before, const Kept& after) const
    {
        const Prefix& first = m_prefixes[before.prefix];
        const Prefix& second = m_prefixes[after.prefix];
        return first.hash == second.hash && second.first == first.last + 1 &&
               areEqualButForNumbers(before.title, after.title);
    }

    void addScopesBelow(int prefixIndex, int parent)
    {
        std::vector<Kept> kept;
        collect(prefixIndex, m_prefixes[prefixIndex].text.lastIndexOf('/') + 1, kept);
        std::map<std::size_t, int> alike;
        for (const Kept& each : kept)
            ++alike[m_prefixes[each.prefix].hash];
        std::vector<Diagram::Scope>& scopes = m_diagram.scopes;
        for (std::size_t start = 0, end = 0; start < kept.size(); start = end) {
            for (end = start + 1; end < kept.size() && follows(kept[end - 1], kept[end]);)
                ++end;
            const Prefix& first = m_prefixes[kept[start].prefix];
            const int length = int(end - start);
            int around = parent;
            if (length > 1 && parent >= 0 && first.count * length == scopes[parent].nodeCount) {
                scopes[parent].repeats = length;
            } else if (length > 1) {
                around = int(scopes.size());
                scopes.push_back(
                    {.title = kept[start].title.toString() + " … " + kept[end - 1].title.toString(),
                     .path = first.text.toString() + QChar(0x2026),
                     .parent = parent,
                     .nodeCount = first.count * length,
                     .firstNode = m_diagram.boxes[first.first].place,
                     .repeats = length});
            }
            for (const Kept& each : std::span(kept).subspan(start, length)) {
                Prefix& prefix = m_prefixes[each.prefix];
                prefix.scope = int(scopes.size());
                scopes.push_back({each.title.toString(), prefix.text.toString(), around, prefix.count,
                                  m_diagram.boxes[prefix.first].place, alike[prefix.hash]});
                addScopesBelow(each.prefix, prefix.scope);
            }
        }
    }

    Diagram& m_diagram;
    std::vector<Prefix> m_prefixes{1};
    QHash<QStringView, int> m_indices;
    int m_recent = 0;
};

using OperatorCounts = std::map<QString, std::pair<int, OperatorFamily>>;

/// Lists the most frequent operators, layers first, and takes the colour of the first.
void summarise(Diagram::Box& box, const Diagram::Scope& scope, const OperatorCounts& counts)
{
    std::vector<std::pair<QString, OperatorCounts::mapped_type>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& each) {
        return std::pair(each.second.second == OperatorFamily::Layer, each.second.first);
    });
    box.family = sorted.front().second.second;
    const std::size_t listed = sorted.size() <= 4 ? sorted.size() : 3;
    int rest = scope.nodeCount;
    for (const auto& [name, count] : std::span(sorted).first(listed)) {
        box.rows.push_back({Diagram::Row::Kind::Note, name, toText(count.first), box.place});
        rest -= count.first;
    }
    if (rest > 0)
        box.rows.push_back({Diagram::Row::Kind::Note, Tr::tr("others"), toText(rest), box.place});
    if (scope.alike > 1)
        box.rows.push_back(
            {Diagram::Row::Kind::Note, {}, formatted(Tr::tr("one of %1 alike"), scope.alike), box.place});
}

/// Keeps the links between different boxes, once each, and the trunks that they use.
void relink(Diagram& diagram, const std::vector<int>& newBox, const std::vector<int>& oldScope)
{
    std::vector<Diagram::Trunk> trunks;
    std::vector<LayoutLink> links;
    std::vector<int> newTrunk(diagram.trunks.size(), -1);
    std::vector<int> source(diagram.trunks.size());
    std::set<std::pair<int, int>> intoScopes;
    for (const LayoutLink& link : diagram.links) {
        const int from = newBox[link.from];
        const int to = newBox[link.to];
        source[link.trunk] = link.from;
        if (diagram.boxes[to].kind == Diagram::Box::Kind::Scope &&
            (from == to || !intoScopes.emplace(link.trunk, to).second))
            continue;
        if (newTrunk[link.trunk] < 0) {
            newTrunk[link.trunk] = int(trunks.size());
            trunks.push_back(diagram.trunks[link.trunk]);
        }
        links.push_back({from, to, newTrunk[link.trunk]});
    }
    for (std::size_t trunk = 0; trunk < newTrunk.size(); ++trunk) {
        if (newTrunk[trunk] < 0)
            diagram.hidden.push_back(
                {diagram.trunks[trunk].place, newBox[source[trunk]], oldScope[source[trunk]]});
    }
    diagram.trunks = std::move(trunks);
    diagram.links = std::move(links);
}

} // namespace

void findScopes(Diagram& diagram, const Graph& graph)
{
    const ScopeFinder finder(diagram, graph);
}

void foldScopes(Diagram& diagram, const Folds& folds)
{
    if (!folds.isFoldedByDefault && folds.exceptions.empty())
        return;
    std::vector<int> outermostFolded(diagram.scopes.size());
    for (int index = 0; index < std::ssize(diagram.scopes); ++index) {
        const Diagram::Scope& scope = diagram.scopes[index];
        const int around = scope.parent < 0 ? -1 : outermostFolded[scope.parent];
        outermostFolded[index] = around < 0 && folds.holds(scope.path) ? index : around;
    }
    std::vector<Diagram::Box> old = std::exchange(diagram.boxes, {});
    const std::size_t hiddenBefore = diagram.hidden.size();
    std::vector<int> newBox(old.size());
    std::vector<int> oldScope(old.size(), -1);
    std::map<int, OperatorCounts> counts;
    for (std::size_t index = 0; index < old.size(); ++index) {
        Diagram::Box& box = old[index];
        const int folded = box.scope < 0 ? -1 : outermostFolded[box.scope];
        newBox[index] = int(diagram.boxes.size());
        if (folded < 0) {
            diagram.boxes.push_back(std::move(box));
            continue;
        }
        Diagram::Scope& scope = diagram.scopes[folded];
        if (scope.box < 0) {
            scope.box = newBox[index];
            diagram.boxes.push_back(
                {.kind = Diagram::Box::Kind::Scope, .title = scopeLabel(scope), .scope = folded});
        }
        newBox[index] = scope.box;
        oldScope[index] = box.scope;
        diagram.boxes[scope.box].place = box.place;
        diagram.hidden.push_back({box.place, scope.box, box.scope});
        for (const Diagram::Row& row : box.rows) {
            if (row.kind == Diagram::Row::Kind::Tensor)
                diagram.hidden.push_back({row.place, scope.box, box.scope});
        }
        auto& [count, family] = counts[folded][box.title];
        ++count;
        family = box.family;
    }
    for (const auto& [scope, operators] : counts)
        summarise(diagram.boxes[diagram.scopes[scope].box], diagram.scopes[scope], operators);
    for (Diagram::Hidden& hidden : std::span(diagram.hidden).first(hiddenBefore))
        hidden = {hidden.place, newBox[hidden.box], oldScope[hidden.box]};
    relink(diagram, newBox, oldScope);
}

QString scopeLabel(const Diagram::Scope& scope)
{
    return scope.repeats > 1 ? scope.title + "  ×" + toText(scope.repeats) : scope.title;
}

} // namespace netloupe
