#include "model/input/TensorSpec.h"

#include "model/core/Error.h"
#include "model/core/Locale.h"
#include "model/tensor/Elements.h"

#include <QRegularExpression>

namespace netloupe {
namespace {

/// Commas inside parentheses belong to `min` and `max`.
QStringList splitAtTopCommas(const QString& text)
{
    QStringList parts{QString()};
    int depth = 0;
    for (const QChar character : text) {
        depth += character == '(' ? 1 : character == ')' ? -1 : 0;
        if (character == ',' && depth == 0)
            parts.emplace_back();
        else
            parts.back() += character;
    }
    return parts;
}

QStringList specParts(const QString& text)
{
    // In the older form the dimensions are numbers, `_` or one-letter symbols, so `max_len` stays a symbol.
    static const QRegularExpression older(R"(^((?:(?:\d+|_|[A-WYZ])\s*[xX×]\s*)+)(\w+)$)");
    const QRegularExpressionMatch match = older.match(text);
    if (!match.hasMatch() || !(parseElementType(match.captured(2)) || match.captured(2).front().isDigit()))
        return splitAtTopCommas(text);
    return match.captured(1).split(QRegularExpression(R"(\s*[xX×]\s*)"), Qt::SkipEmptyParts)
           << match.captured(2);
}

QString specShapeText(const TensorSpec& spec)
{
    QStringList parts;
    for (const Dimension& dimension : spec.dimensions.value_or(std::vector<Dimension>()))
        parts << dimension.text();
    return '[' + parts.join(',') + ']';
}

} // namespace

std::optional<ElementType> parseElementType(const QString& text)
{
    static const std::map<QString, QString> aliases{
        {"tdim", "int64"},     {"bf16", "bfloat16"}, {"half", "float16"},  {"float", "float32"},
        {"double", "float64"}, {"bool_", "bool"},    {"c64", "complex64"}, {"c128", "complex128"}};
    static const QRegularExpression brief(R"(^([fiu])(8|16|32|64)$)");
    QString name = text.trimmed().toLower();
    if (aliases.contains(name))
        name = aliases.at(name);
    else if (brief.match(name).hasMatch())
        name.replace(0, 1, name[0] == 'f' ? "float" : name[0] == 'i' ? "int" : "uint");
    const std::optional<ElementType> type = elementTypeNamed(name);
    return type && kindOf(*type) != TypeKind::Opaque ? type : std::nullopt;
}

TensorSpec parseSpec(const QString& text)
{
    TensorSpec spec;
    if (text.trimmed().isEmpty())
        return spec;
    QStringList parts = specParts(text.trimmed());
    spec.type = parseElementType(parts.back());
    if (spec.type)
        parts.pop_back();
    if (parts.size() > maxRank)
        fail(Tr::tr("A tensor has %1 axes; the limit is %2. Join some of them."), parts.size(), maxRank);
    spec.dimensions.emplace();
    for (const QString& part : parts) {
        if (parseElementType(part))
            fail(Tr::tr("The type %1 must come last, after the dimensions."), part.trimmed());
        spec.dimensions->push_back(Dimension::parse(part, spec.warnings));
    }
    return spec;
}

Shape shapeForCount(const TensorSpec& spec, std::int64_t count, Symbols& symbols)
{
    if (!spec.dimensions)
        return {count};
    Shape shape;
    std::optional<std::size_t> open;
    for (const Dimension& dimension : *spec.dimensions) {
        const std::optional<std::int64_t> size = dimension.evaluate(symbols);
        if (!size && open)
            fail(Tr::tr("The shape %1 has two unknown dimensions; only one can be deduced."),
                 specShapeText(spec));
        if (!size)
            open = shape.size();
        shape.push_back(size.value_or(1));
    }
    const std::int64_t known = elementCount(shape);
    if (!open) {
        if (known != count)
            fail(Tr::tr("The shape %1 needs %2 values, but there are %3."), shape, known, count);
        return shape;
    }
    if (known == 0)
        fail(Tr::tr("In the shape %1, an unknown dimension cannot be deduced beside a 0."),
             specShapeText(spec));
    if (count % known != 0)
        fail(Tr::tr("The shape %1 needs a multiple of %2 values, but there are %3."), specShapeText(spec),
             known, count);
    shape[*open] = count / known;
    bindShape(spec, shape, symbols);
    return shape;
}

void bindShape(const TensorSpec& spec, const Shape& shape, Symbols& symbols)
{
    if (!spec.dimensions)
        return;
    bool fits = spec.dimensions->size() == shape.size();
    for (std::size_t axis = 0; fits && axis < shape.size(); ++axis)
        fits = (*spec.dimensions)[axis].bind(shape[axis], symbols);
    if (fits)
        return;
    QStringList bound;
    for (const auto& [symbol, size] : symbols)
        bound << symbol + '=' + toText(size);
    if (bound.isEmpty())
        fail(Tr::tr("The data has the shape %1, which does not fit %2."), shape, specShapeText(spec));
    fail(Tr::tr("The data has the shape %1, which does not fit %2 with %3."), shape, specShapeText(spec),
         bound.join(", "));
}

Array parseValues(ElementType type, const Shape& shape, const QStringList& words)
{
    if (elementCount(shape) != words.size())
        fail(Tr::tr("The shape %1 needs %2 values, but there are %3."), shape, elementCount(shape),
             words.size());
    Array array = Array::zeros(type, shape);
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (type == ElementType::String)
            array.strings[i] = words[i].toUtf8();
        else
            parseElement(type, words[i], array.bytes.data() + i * elementSize(type));
    }
    return array;
}

InputSpec parseInput(const QString& text)
{
    InputSpec input;
    const QString typed = text.trimmed();
    if (const qsizetype at = typed.startsWith('@') ? 0 : typed.indexOf(":@") + 1;
        at > 0 || typed.startsWith('@')) {
        input.name = typed.left(std::max<qsizetype>(at - 1, 0));
        input.source = typed.mid(at + 1);
        if (input.source.isEmpty())
            fail(Tr::tr("A file must follow the @."));
        return input;
    }

    // A name may hold `=` and `:`, and so may string values; they start at the first `=` after the type.
    static const QRegularExpression stringValues(R"(string\s*=)", QRegularExpression::CaseInsensitiveOption);
    const qsizetype strings = typed.indexOf(stringValues);
    const qsizetype colon = typed.lastIndexOf(':', strings);
    const qsizetype equals = typed.indexOf('=', colon + 1);
    input.name = typed.left(std::max<qsizetype>(colon, 0));
    input.spec = parseSpec(typed.mid(colon + 1, equals < 0 ? -1 : equals - colon - 1));
    if (equals < 0)
        return input;

    if (!input.spec.type)
        fail(Tr::tr("Giving values needs a type, as in 2,f32=1,2."));
    Shape shape;
    for (const Dimension& dimension : *input.spec.dimensions) {
        if (!dimension.evaluate())
            fail(Tr::tr("Giving values needs a numeric shape, but it has \"%1\"."), dimension.text());
        shape.push_back(*dimension.evaluate());
    }
    const QString values = typed.mid(equals + 1);
    input.values =
        parseValues(*input.spec.type, shape,
                    elementCount(shape) == 0 && values.isEmpty() ? QStringList() : values.split(','));
    return input;
}

Symbols parseSymbols(const QString& text)
{
    Symbols symbols;
    for (const QString& binding : text.split(',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const QString symbol = binding.section('=', 0, 0).trimmed();
        symbols[symbol] = binding.section('=', 1).toLongLong(&isNumber);
        if (symbol.isEmpty() || !isNumber || symbols[symbol] < 0)
            fail(Tr::tr("\"%1\" is not a symbol and a size, such as S=8."), binding.trimmed());
    }
    return symbols;
}

std::vector<double> parseChannelNumbers(const QString& text)
{
    refuseDecimalComma(text);
    const QStringList words = text.split(QRegularExpression(R"([\s,;\[\]()]+)"), Qt::SkipEmptyParts);
    if (words.size() == 2 || words.size() > 4)
        fail(Tr::tr("\"%1\" must be one number, or one for each channel. Write decimals with a point."),
             text);
    return parseValues(ElementType::Float64, {words.size()}, words).toDoubles();
}

} // namespace netloupe
