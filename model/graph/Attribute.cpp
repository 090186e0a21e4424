#include "model/graph/Attribute.h"

#include "model/core/Text.h"

#include <QStringList>

namespace netloupe {
namespace {

template <class T, class ToText>
QString joinedText(const std::vector<T>& items, const ToText& text)
{
    constexpr std::size_t shown = 32;
    QStringList parts;
    for (std::size_t i = 0; i < std::min(items.size(), shown); ++i)
        parts << text(items[i]);
    if (items.size() > shown)
        parts << formatted(Tr::tr("… (%1 in all)"), items.size());
    return parts.join(", ");
}

struct AttributeTextVisitor {
    QString operator()(bool flag) const { return flag ? QStringLiteral("true") : QStringLiteral("false"); }
    QString operator()(std::int64_t number) const { return toText(number); }
    /// Most were float32 in the file, and should not show digits that the widening made up.
    QString operator()(double number) const
    {
        return double(float(number)) == number ? toText(float(number)) : toText(number);
    }
    QString operator()(const QString& text) const { return text; }
    QString operator()(const Choice& choice) const { return choice.name; }
    QString operator()(GraphLink link) const { return formatted(Tr::tr("subgraph %1"), link.graph); }
    template <class Number>
    QString operator()(const std::vector<Number>& numbers) const
    {
        return joinedText(numbers, *this);
    }
    QString operator()(const std::shared_ptr<const Tensor>& tensor) const
    {
        return typeAndShapeText(*tensor);
    }
    QString operator()(const BytesPtr& bytes) const { return bytesText(bytes->size()); }
    QString operator()(const Attributes& nested) const
    {
        return '{' +
               joinedText(
                   nested,
                   [](const Attribute& each) { return each.name + ": " + attributeText(each.value); }) +
               '}';
    }
};

} // namespace

bool Attribute::operator==(const Attribute& other) const
{
    return name == other.name && value == other.value;
}

void putAttribute(Attributes& attributes, const Attribute& attribute)
{
    if (const auto found = std::ranges::find(attributes, attribute.name, &Attribute::name);
        found != attributes.end())
        *found = attribute;
    else
        attributes.push_back(attribute);
}

std::vector<int> linkedGraphs(const Attributes& attributes)
{
    std::vector<int> graphs;
    for (const Attribute& attribute : attributes) {
        if (const auto* link = std::get_if<GraphLink>(&attribute.value))
            graphs.push_back(link->graph);
        else if (const auto* nested = std::get_if<Attributes>(&attribute.value))
            std::ranges::copy(linkedGraphs(*nested), std::back_inserter(graphs));
    }
    return graphs;
}

const Attribute* findAttribute(const Attributes& attributes, QLatin1String name)
{
    const auto found =
        std::ranges::find_if(attributes, [&](const Attribute& each) { return each.name == name; });
    return found == attributes.end() ? nullptr : &*found;
}

QString attributeText(const AttributeValue& value)
{
    return std::visit(AttributeTextVisitor(), value);
}

} // namespace netloupe
