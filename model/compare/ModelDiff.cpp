#include "model/compare/ModelDiff.h"

#include "model/compare/Alignment.h"
#include "model/compare/Layers.h"
#include "model/compare/Metric.h"
#include "model/core/Error.h"
#include "model/table/CsvCell.h"

#include <set>

namespace netloupe {
namespace {

using ChangeKind = ModelChange::Kind;

QString fromTo(const QString& what, const QString& before, const QString& after)
{
    return formatted(Tr::tr("%1: %2 → %3"), what, before, after);
}

QString scalesText(const Quantization& scales)
{
    if (scales.blocks || scales.scales.empty())
        return scales.blocks ? Tr::tr("a scale for each block") : Tr::tr("no scale");
    if (!scales.isPerAxis())
        return formatted(Tr::tr("scale %1, zero point %2"), scales.scales[0],
                         scales.zeroPoints.empty() ? 0 : scales.zeroPoints[0]);
    const auto [lowest, highest] = std::ranges::minmax(scales.scales);
    return formatted(Tr::tr("%1 scales from %2 to %3"), scales.scales.size(), lowest, highest);
}

bool haveSameScales(const Quantization& a, const Quantization& b)
{
    return a.scales == b.scales && a.zeroPoints == b.zeroPoints && !a.blocks == !b.blocks &&
           (!a.isPerAxis() || a.axis == b.axis);
}

/// Unlike their texts, which are cut short.
bool areSameAttributes(const AttributeValue& a, const AttributeValue& b)
{
    if (a.index() != b.index())
        return false;
    if (const auto* nested = std::get_if<Attributes>(&a))
        return std::ranges::equal(*nested, std::get<Attributes>(b),
                                  [](const Attribute& x, const Attribute& y) {
                                      return x.name == y.name && areSameAttributes(x.value, y.value);
                                  });
    if (const auto* bytes = std::get_if<BytesPtr>(&a))
        return (*bytes)->read(0, (*bytes)->size()) ==
               std::get<BytesPtr>(b)->read(0, std::get<BytesPtr>(b)->size());
    if (const auto* tensor = std::get_if<std::shared_ptr<const Tensor>>(&a)) {
        const Tensor& other = *std::get<std::shared_ptr<const Tensor>>(b);
        return (*tensor)->type == other.type && (*tensor)->shape == other.shape &&
               differenceOf(**tensor, other).isIdentical();
    }
    if (const auto* integers = std::get_if<Shape>(&a))
        return *integers == std::get<Shape>(b);
    if (const auto* numbers = std::get_if<std::vector<double>>(&a))
        return *numbers == std::get<std::vector<double>>(b);
    return attributeText(a) == attributeText(b);
}

class ModelDiffer {
public:
    ModelDiffer(const DocumentPtr& a, const DocumentPtr& b, const std::vector<KeyPair>& byHand)
        : m_sides{ComparedSide::ofWeights(a), ComparedSide::ofWeights(b)},
          m_partners(partnersOf(m_sides[0], m_sides[1], byHand))
    {
    }

    std::vector<ModelChange> run(const Progress& progress)
    {
        comparePorts(&ComparedSide::Member::input, Tr::tr("input"));
        std::set<Place> matched;
        std::int64_t done = 0;
        for (const Place& place : m_sides[0].nodes) {
            const auto partner = m_partners.nodes.find(place);
            const Progress part = progress.part(done++, 1, std::ssize(m_sides[0].nodes));
            part.report(0, 1);
            beginNode(0, place);
            if (partner == m_partners.nodes.end()) {
                addWholeNode(ChangeKind::Removed, 0, place);
                continue;
            }
            matched.insert(m_current.places[1] = partner->second);
            compareNodes(nodeAt(0, place), nodeAt(1, partner->second), part);
        }
        for (const Place& place : m_sides[1].nodes) {
            beginNode(1, place);
            if (!matched.contains(place))
                addWholeNode(ChangeKind::Added, 1, place);
        }
        comparePorts(&ComparedSide::Member::output, Tr::tr("output"));
        return std::move(m_changes);
    }

private:
    const Node& nodeAt(int side, const Place& place) const
    {
        return m_sides[side].document->graphAt(place).nodes[place.node];
    }

    int memberOf(int side, int value) const
    {
        const Place& node = m_current.places[side];
        return m_sides[side].memberAt({node.model, node.graph, -1, value});
    }

    void beginNode(int side, const Place& place)
    {
        m_current = {{},
                     nodeName(m_sides[side].document->graphAt(place), nodeAt(side, place)),
                     nodeAt(side, place).op->name};
        m_current.places[side] = place;
    }

    void add(ChangeKind kind, const QString& detail)
    {
        m_current.kind = kind;
        m_current.detail = detail;
        m_changes.push_back(m_current);
    }

    void addWholeNode(ChangeKind kind, int side, const Place& place)
    {
        const Node& node = nodeAt(side, place);
        const int output = node.outputs.empty() ? -1 : memberOf(side, node.outputs[0]);
        // A node that only holds a constant is compared where that is used.
        if (output < 0 || !m_sides[side].members[output].isConstant)
            add(kind, output < 0 ? QString() : typeAndShapeText(m_sides[side].members[output].tensor));
    }

    void comparePorts(int ComparedSide::Member::* position, const QString& role)
    {
        for (const int side : {0, 1}) {
            for (int i = 0; i < std::ssize(m_sides[side].members); ++i) {
                const ComparedSide::Member& port = m_sides[side].members[i];
                if (port.*position < 0)
                    continue;
                const int partner = m_partners.of(side, i);
                m_current = {{}, port.key, role};
                m_current.places[side] = port.place;
                if (partner < 0 || m_sides[1 - side].members[partner].*position < 0) {
                    add(side == 0 ? ChangeKind::Removed : ChangeKind::Added, typeAndShapeText(port.tensor));
                } else if (side == 0) {
                    const ComparedSide::Member& other = m_sides[1].members[partner];
                    m_current.places[1] = other.place;
                    if (other.*position != port.*position)
                        add(ChangeKind::Wiring,
                            fromTo(Tr::tr("position"), toText(port.*position), toText(other.*position)));
                    if (port.node.node < 0)
                        compareTensors(role, port, other, true);
                }
            }
        }
    }

    void compareTensors(const QString& role, const ComparedSide::Member& a, const ComparedSide::Member& b,
                        bool comparesLayout)
    {
        if (comparesLayout && a.names[0] != b.names[0] && !a.isConstant)
            add(ChangeKind::Tensor, fromTo(Tr::tr("name"), a.names[0], b.names[0]));
        const bool isRequantised = !haveSameScales(a.tensor.quantization, b.tensor.quantization);
        const bool isReshaped = comparesLayout && a.tensor.shape != b.tensor.shape;
        if (isReshaped || (a.tensor.type != b.tensor.type && !isRequantised &&
                           b.tensor.type != ElementType::Unknown && a.tensor.type != ElementType::Unknown))
            add(ChangeKind::Tensor, fromTo(role, typeAndShapeText(a.tensor), typeAndShapeText(b.tensor)));
        if (isRequantised)
            add(ChangeKind::Quantisation,
                fromTo(role, toText(a.tensor.type) + ", " + scalesText(a.tensor.quantization),
                       toText(b.tensor.type) + ", " + scalesText(b.tensor.quantization)));
    }

    void compareWeights(const QString& role, const Tensor& a, const Tensor& b, bool layoutsDiffer,
                        const Progress& progress)
    {
        if (a.source == b.source && a.quantization == b.quantization)
            return;
        try {
            std::optional<Difference> least;
            for (const AxisOrder& order : axisOrders(b.shape, a.shape, layoutsDiffer)) {
                const Difference difference = differenceOf(a, inOrder(b, order), {}, progress);
                least = !least || difference.noise < least->noise ? difference : least;
                if (least->isIdentical())
                    return;
            }
            if (least && a.count() <= 8 && isInteger(a.type) && a.type == b.type && !a.quantization.isSet()) {
                const auto listed = [](const Tensor& tensor) {
                    const std::vector<double> values = tensor.read().toDoubles();
                    return toText(Shape(values.begin(), values.end()));
                };
                add(ChangeKind::Weights, fromTo(role, listed(a), listed(b)));
            } else if (least) {
                const Metric& largest = metricNamed("max_abs");
                add(ChangeKind::Weights,
                    formatted(Tr::tr("%1: values differ by up to %2, SQNR %3"), role,
                              largest.text(largest.of(*least)), metricNamed("sqnr_db").text(sqnrOf(*least))));
            }
        } catch (const Error& error) {
            add(ChangeKind::Weights, role + ": " + error.message());
        }
    }

    void compareOptions(const Node& a, const Node& b)
    {
        const QString none = Tr::tr("none");
        for (const Attribute& option : a.attributes) {
            const auto other = std::ranges::find(b.attributes, option.name, &Attribute::name);
            if (other == b.attributes.end() ? !option.isDefault
                                            : !areSameAttributes(option.value, other->value))
                add(ChangeKind::Option,
                    fromTo(option.name, attributeText(option.value),
                           other == b.attributes.end() ? none : attributeText(other->value)));
        }
        for (const Attribute& option : b.attributes) {
            if (!option.isDefault && std::ranges::count(a.attributes, option.name, &Attribute::name) == 0)
                add(ChangeKind::Option, fromTo(option.name, none, attributeText(option.value)));
        }
    }

    void compareNodes(const Node& a, const Node& b, const Progress& progress)
    {
        // Another format's word for the operator comes with other options and layouts, which say nothing.
        const bool isSameOperator = a.op->name == b.op->name;
        if (isSameOperator)
            compareOptions(a, b);
        else if (a.op->kind != b.op->kind || m_sides[0].document->format == m_sides[1].document->format)
            add(ChangeKind::Operator, fromTo(Tr::tr("operator"), a.op->name, b.op->name));
        const auto operandOf = [this](int side, const std::vector<int>& values, qsizetype i) {
            return i < std::ssize(values) ? memberOf(side, values[i]) : -1;
        };
        const auto keyOf = [this](int side, int member) {
            return member < 0 ? Tr::tr("none") : m_sides[side].members[member].key;
        };
        for (qsizetype i = 0; i < std::max(std::ssize(a.inputs), std::ssize(b.inputs)); ++i) {
            const QString role = a.op->inputNames.value(i, formatted(Tr::tr("input %1"), i));
            const int own = operandOf(0, a.inputs, i);
            const int other = operandOf(1, b.inputs, i);
            if (own >= 0 && other >= 0 && m_sides[0].members[own].isConstant &&
                m_sides[1].members[other].isConstant && (isSameOperator || m_partners.of(0, own) == other)) {
                compareTensors(role, m_sides[0].members[own], m_sides[1].members[other], isSameOperator);
                compareWeights(role, m_sides[0].members[own].tensor, m_sides[1].members[other].tensor,
                               !isSameOperator, progress);
            } else if (isSameOperator &&
                       (own < 0 || other < 0 ? own != other : m_partners.of(0, own) != other)) {
                add(ChangeKind::Wiring, fromTo(role, keyOf(0, own), keyOf(1, other)));
            }
        }
        for (qsizetype i = 0; i < std::min(std::ssize(a.outputs), std::ssize(b.outputs)); ++i) {
            const int own = operandOf(0, a.outputs, i);
            if (const int other = operandOf(1, b.outputs, i); own >= 0 && other >= 0)
                compareTensors(a.outputs.size() == 1 ? Tr::tr("output") : formatted(Tr::tr("output %1"), i),
                               m_sides[0].members[own], m_sides[1].members[other], isSameOperator);
        }
    }

    std::array<ComparedSide, 2> m_sides;
    SidePairing m_partners;
    ModelChange m_current{};
    std::vector<ModelChange> m_changes;
};

} // namespace

QString keyOf(ModelChange::Kind kind)
{
    return QStringList{"weights", "quantization", "tensor",  "option",
                       "wiring",  "operator",     "removed", "added"}[int(kind)];
}

QString titleOf(ModelChange::Kind kind)
{
    return QStringList{
        Tr::tr("Weights"), Tr::tr("Quantisation"), Tr::tr("Tensor"),  Tr::tr("Option"),
        Tr::tr("Wiring"),  Tr::tr("Operator"),     Tr::tr("Removed"), Tr::tr("Added")}[int(kind)];
}

std::vector<ModelChange> changesBetween(const DocumentPtr& a, const DocumentPtr& b,
                                        const std::vector<KeyPair>& byHand, const Progress& progress)
{
    return ModelDiffer(a, b, byHand).run(progress);
}

QByteArray csvOf(const std::vector<ModelChange>& changes)
{
    QString text = "change,name,operator,detail\n";
    for (const ModelChange& change : changes)
        text +=
            QStringList{keyOf(change.kind), csvCell(change.name), csvCell(change.op), csvCell(change.detail)}
                .join(',') +
            '\n';
    return text.toUtf8();
}

} // namespace netloupe
