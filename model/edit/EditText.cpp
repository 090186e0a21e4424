#include "model/edit/EditText.h"

#include "model/core/Error.h"
#include "model/core/Locale.h"
#include "model/input/Generated.h"
#include "model/input/TensorSpec.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace netloupe {

Shape parseShape(const QString& text, const Shape& old)
{
    QStringList words = text.split(QRegularExpression(R"([\s,;xX×\[\]()]+)"), Qt::SkipEmptyParts);
    for (qsizetype axis = 0; axis < std::min(words.size(), qsizetype(old.size())); ++axis)
        words[axis].replace("?", toText(old[axis]));
    const Array sizes = parseValues(ElementType::Int64, {words.size()}, words);
    Shape shape(sizes.as<std::int64_t>().begin(), sizes.as<std::int64_t>().end());
    elementCount(shape);
    return shape;
}

std::vector<double> parseNumbers(const QString& text)
{
    refuseDecimalComma(text);
    const QStringList words = text.split(QRegularExpression(R"([\s,;\[\]()]+)"), Qt::SkipEmptyParts);
    return parseValues(ElementType::Float64, {words.size()}, words).toDoubles();
}

QString numbersText(std::span<const double> numbers)
{
    QStringList words;
    for (const double number : numbers)
        words << attributeText(number);
    return words.join(", ");
}

edit::SetQuantization quantizationEdit(const QString& key, const QString& scales, const QString& zeroPoints)
{
    edit::SetQuantization edit{key};
    for (const double scale : parseNumbers(scales))
        edit.scales.push_back(float(scale));
    const QStringList words = zeroPoints.split(QRegularExpression(R"([\s,;\[\]()]+)"), Qt::SkipEmptyParts);
    const Array points = parseValues(ElementType::Int64, {words.size()}, words);
    edit.zeroPoints.assign(points.as<std::int64_t>().begin(), points.as<std::int64_t>().end());
    if (edit.zeroPoints.empty() || edit.scales.empty())
        edit.zeroPoints.assign(edit.scales.size(), 0);
    return edit;
}

edit::SetInputShape inputShapeEdit(const Value& input, const QString& text)
{
    // An x is a separator only between digits, since symbols may hold one.
    static const QRegularExpression separators(R"([\s,;×\[\]()]+|(?<=[\d?])[xX](?=[\d?]))");
    QStringList words = text.split(separators, Qt::SkipEmptyParts);
    words.removeIf([](const QString& word) { return word.toLower() == "x"; });
    QStringList symbols;
    for (qsizetype axis = 0; axis < words.size(); ++axis) {
        const bool isOpen = words[axis][0].isLetter() || words[axis][0] == '_' || words[axis] == "?";
        symbols << (!isOpen ? QString() : words[axis] == "_" ? "?" : words[axis]);
        if (isOpen)
            words[axis] = axis < std::ssize(input.tensor.shape) ? "?" : "1";
    }
    return {input.key, parseShape(words.join(','), input.tensor.shape), symbols};
}

bool canBePackaged(const Document& document)
{
    const Dialect* dialect = document.models[0].dialect;
    return !dialect || !dialect->packagedExtension.isEmpty();
}

bool hasExternalData(const Document& document)
{
    return std::ranges::any_of(document.models[0].graphs, [](const Graph& graph) {
        return std::ranges::any_of(graph.values, [](const Value& value) {
            return findAttribute(value.attributes, QLatin1String("external_data")) != nullptr;
        });
    });
}

bool isEditable(const Document& document)
{
    return document.format->is(Format::Editable);
}

bool isContainer(const Document& document)
{
    return document.format->is(Format::Container);
}

Tensor tensorFromSpec(const QString& text)
{
    const InputSpec input = parseInput(text);
    if (input.values)
        return Tensor::fromArray(*input.values);
    if (!input.spec.type)
        fail(Tr::tr("Give a shape and a type, as in 2,3,f32."));
    Shape shape;
    for (const Dimension& dimension : *input.spec.dimensions) {
        if (!dimension.evaluate())
            fail(Tr::tr("Give a shape and a type, as in 2,3,f32."));
        shape.push_back(*dimension.evaluate());
    }
    elementCount(shape);
    return zerosLike({*input.spec.type, shape});
}

double parseNumber(const QString& text)
{
    return parseValues(ElementType::Float64, {}, {text}).as<double>()[0];
}

std::int64_t parseInteger(const QString& text)
{
    return parseValues(ElementType::Int64, {}, {text}).as<std::int64_t>()[0];
}

ElementType parseType(const QString& text)
{
    const std::optional<ElementType> type = parseElementType(text);
    if (!type)
        fail(Tr::tr("\"%1\" is no type."), text);
    return *type;
}

edit::AppendItems itemsAppended(const QString& key, std::size_t feedRank, const Entry& other)
{
    return {key, other.feed                                              ? other.feed
                 : other.tensor.shape.size() == feedRank && feedRank > 0 ? firstAxisFeed(other.tensor)
                                                                         : feedOf(other.tensor)};
}

edit::AddEntries blobImport(const QString& path, BytesPtr bytes)
{
    const QString name = QFileInfo(path).fileName();
    return {{std::make_shared<const Entry>(
        Entry{.name = name, .key = name, .kind = "opaque", .bytes = std::move(bytes)})}};
}

} // namespace netloupe
