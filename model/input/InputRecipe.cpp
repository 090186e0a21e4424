#include "model/input/InputRecipe.h"

#include "model/core/Error.h"
#include "model/core/Locale.h"
#include "model/input/AudioFit.h"
#include "model/input/Generated.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Views.h"

#include <QImage>
#include <QRegularExpression>

#include <numeric>

namespace netloupe {
namespace {

bool isOpenAxis(const Value& input, std::size_t axis)
{
    return !input.openDimensions.value(qsizetype(axis)).isEmpty();
}

bool shapeFits(const Shape& shape, const Value& input)
{
    bool fits = shape.size() == input.tensor.shape.size();
    for (std::size_t axis = 0; fits && axis < shape.size(); ++axis)
        fits = shape[axis] == input.tensor.shape[axis] || isOpenAxis(input, axis);
    return fits || !input.hasShape;
}

/// A model's symbol may be any text, and some are expressions over others: `past + new`.
std::optional<std::int64_t> declaredSize(const QString& symbol, const Symbols& symbols)
{
    if (const auto bound = symbols.find(symbol); bound != symbols.end())
        return bound->second;
    try {
        QStringList warnings;
        return symbol.isEmpty() ? std::nullopt : Dimension::parse(symbol, warnings).evaluate(symbols);
    } catch (const Error&) {
        return std::nullopt;
    }
}

void bindDeclaredSymbols(const Value& input, const Shape& shape, Symbols& symbols)
{
    for (qsizetype axis = 0; axis < std::min<qsizetype>(input.openDimensions.size(), std::ssize(shape));
         ++axis) {
        if (const QString& symbol = input.openDimensions[axis]; !symbol.isEmpty() && symbol != "?")
            symbols.emplace(symbol, shape[axis]);
    }
}

Shape withoutOnes(Shape shape)
{
    std::erase(shape, 1);
    return shape;
}

/// The input's shape, with an open dimension sized so that it holds `count` elements.
Shape shapeHolding(std::int64_t count, const Value& input)
{
    Shape shape = input.hasShape ? input.tensor.shape : Shape{count};
    for (std::size_t axis = shape.size(); axis-- > 0 && elementCount(shape) != count;) {
        if (!isOpenAxis(input, axis))
            continue;
        shape[axis] = 1;
        shape[axis] = std::max<std::int64_t>(count / std::max<std::int64_t>(elementCount(shape), 1), 1);
    }
    if (elementCount(shape) != count)
        fail(Tr::tr("There are %1 values, but %2 needs %3."), count, declaredText(input),
             input.tensor.count());
    return shape;
}

Tensor fromRawBytes(const Tensor& bytes, const Value& input)
{
    const std::int64_t size = elementSize(input.tensor.type);
    const std::int64_t needed = input.tensor.count() * size;
    if (size == 0 || bytes.count() % size != 0 || (bytes.count() != needed && input.openDimensions.isEmpty()))
        fail(Tr::tr("There are %1 bytes, but %2 needs %3."), bytes.count(), declaredText(input), needed);
    return Tensor::fromArray(
        {input.tensor.type, shapeHolding(bytes.count() / size, input), bytes.read().bytes});
}

/// Numbers that came without a type must all be values of the input's.
Tensor fromUntyped(const Tensor& data, const Value& input, bool areReal)
{
    Tensor shaped = shapeFits(data.shape, input) ? data : reshaped(data, shapeHolding(data.count(), input));
    const ElementType type = input.tensor.type;
    if (areReal || !isNumeric(data.type))
        return shaped;
    Array array = converted(shaped, type).read();
    if (isInteger(type) || type == ElementType::Bool) {
        const std::vector<double> given = shaped.read().toDoubles();
        const std::vector<double> kept = array.toDoubles();
        if (const auto at = std::ranges::mismatch(given, kept).in1; at != given.end())
            fail(Tr::tr("%1 is not a value of type %2. Choose Convert (--convert) if these are real values."),
                 *at, type);
    }
    return Tensor::fromArray(std::move(array));
}

Tensor withInputShape(const Tensor& data, const Value& input)
{
    if (shapeFits(data.shape, input))
        return data;
    if (withoutOnes(data.shape) == withoutOnes(input.tensor.shape))
        return reshaped(data, input.tensor.shape);
    QString remedy = Tr::tr("Give the input another shape (--input-shape) if the model allows it.");
    if (!data.shape.empty() &&
        withoutOnes({data.shape.begin() + 1, data.shape.end()}) == withoutOnes(input.tensor.shape))
        remedy = Tr::tr("Take its first axis as a feed (--feed) to run the items in turn.");
    else if (std::ranges::is_permutation(data.shape, input.tensor.shape))
        remedy = Tr::tr("Its axes seem to be in another order, such as NCHW for NHWC.");
    fail(Tr::tr("Wrong shape: the data is %1, but the input is %2. %3"), typeAndShapeText(data),
         declaredText(input), remedy);
}

Tensor fittedItem(Tensor data, const Value& input, const InputRecipe& recipe)
{
    if (recipe.isImage()) {
        const Value sized = sizedForImage(input, data.shape);
        return imageTensor(resizedImage(data, sized, recipe.image), sized, recipe.image);
    }
    if (input.tensor.type == ElementType::Unknown)
        return data;
    if (recipe.entry->isRawBytes)
        data = fromRawBytes(data, input);
    else if (recipe.isUntyped)
        data = fromUntyped(data, input, recipe.convert);
    const Tensor& wanted = input.tensor;
    const bool rescales = recipe.convert && isQuantized(data) && data.quantization != wanted.quantization;
    // ONE's files keep bool as uint8, and npz has no types narrower than a byte.
    const bool sameBytes = data.type == unpackedType(wanted.type) ||
                           (data.type == ElementType::UInt8 && wanted.type == ElementType::Bool);
    if (data.type != wanted.type && !sameBytes && !recipe.convert)
        fail(
            Tr::tr(
                "Wrong type: the data is %1, but the input is %2. Choose Convert (--convert) to use its real "
                "values."),
            typeAndShapeText(data), declaredText(input));
    if (rescales || (data.type != wanted.type && !sameBytes))
        data = quantized(withInputShape(realValues(data), input), wanted.type, wanted.quantization);
    else
        data = converted(withInputShape(data, input), wanted.type);
    data.quantization = wanted.quantization;
    return data;
}

PreparedInput preparedData(const Value& input, const InputRecipe& recipe)
{
    const Entry& entry = *recipe.entry;
    if (!entry.unreadable.isEmpty())
        throw Error(entry.unreadable);
    if (!entry.tensor.hasValues())
        fail(Tr::tr("\"%1\" is not a tensor."), entry.name);
    if (const Attribute* rate =
            entry.kind == "sound" ? findAttribute(entry.attributes, QLatin1String("sample_rate")) : nullptr) {
        const FeedPtr windows = audioWindows(entry.tensor, std::get<std::int64_t>(rate->value), input);
        return {windows, windows->count() > 1,
                Tr::tr("Cut into %n window(s)", nullptr, int(windows->count()))};
    }

    const bool isFeed = entry.feed || (recipe.firstAxisIsFeed && !recipe.isImage());
    const FeedPtr items = entry.feed ? entry.feed
                          : isFeed   ? firstAxisFeed(entry.tensor)
                                     : feedOf(entry.tensor);
    if (items->count() == 0)
        fail(Tr::tr("The feed \"%1\" has no items."), entry.name);
    const Tensor given = items->item(0);
    const Tensor first = fittedItem(given, input, recipe);
    QString note;
    if (recipe.isImage())
        note = normalizationText(input, recipe.image);
    else if (recipe.convert && given.type != first.type)
        note = isQuantized(first) ? formatted(Tr::tr("Real values, quantised to %1"), first.type)
                                  : formatted(Tr::tr("Converted from %1"), given.type);
    const auto item = [=](std::int64_t index) {
        return index == 0 ? first
                          : within(formatted(Tr::tr("item %1 of %2"), index, recipe.entry->name),
                                   [&] { return fittedItem(items->item(index), input, recipe); });
    };
    return {feedOf(items->count(), item), isFeed, note};
}

} // namespace

void InputRecipe::setData(const Document& document, const EntryPtr& chosen)
{
    const Entries candidates = chosen                    ? Entries{chosen}
                               : document.bundle.empty() ? tensorsOf(document)
                                                         : document.bundle;
    if (candidates.empty())
        fail(Tr::tr("%1 holds no tensor."), document.path);
    if (candidates.size() > 1)
        fail(Tr::tr("%1 holds %2 tensors. Name one, as in %1:%3."), document.path, candidates.size(),
             candidates.front()->key);
    kind = Kind::Data;
    entry = candidates.front();
    isUntyped = document.format == "csv" || document.format == "tsv";
}

void InputRecipe::setTypedValues(const QString& text, const Value& input)
{
    static const QRegularExpression separators(R"([\s,;\[\]()]+)");
    Tensor values;
    const bool isSpec = text.contains('=') && input.tensor.type != ElementType::String;
    if (const std::optional<Array> listed = isSpec ? parseInput(text).values : std::nullopt) {
        values = Tensor::fromArray(*listed);
    } else {
        QStringList words = input.tensor.type != ElementType::String
                                ? text.split(separators, Qt::SkipEmptyParts)
                            : input.tensor.count() == 1 ? QStringList{text}
                                                        : text.split(',');
        const ElementType type =
            convert && isNumeric(input.tensor.type) ? ElementType::Float64 : input.tensor.type;
        if (kindOf(type) == TypeKind::Float)
            refuseDecimalComma(text);
        if (words.size() == 1) // A step of 0 repeats the value without storing it again.
            values = reshaped(
                sliced(Tensor::fromArray(parseValues(type, {1}, words)), {{0, input.tensor.count(), 0}}),
                input.tensor.shape);
        else
            values = Tensor::fromArray(parseValues(type, shapeHolding(words.size(), input), words));
    }
    kind = Kind::Data;
    entry = tensorEntry(input.key, values);
    isUntyped = false;
}

bool InputRecipe::isImage() const
{
    return kind == Kind::Data && entry->kind == "image";
}

Value reshapedInput(const Value& input, const TensorSpec& spec, const Symbols& symbols)
{
    if (spec.type && *spec.type != input.tensor.type)
        fail(Tr::tr("Wrong type: %1 is given, but the input is %2."), *spec.type, declaredText(input));
    Value result = input;
    if (!spec.dimensions) {
        for (qsizetype axis = 0; axis < input.openDimensions.size(); ++axis) {
            if (const std::optional<std::int64_t> size = declaredSize(input.openDimensions[axis], symbols)) {
                result.tensor.shape[axis] = *size;
                result.openDimensions[axis].clear();
            }
        }
        elementCount(result.tensor.shape);
        return result;
    }
    result.hasShape = true;
    result.tensor.shape.resize(spec.dimensions->size(), 1);
    result.openDimensions.clear();
    for (std::size_t axis = 0; axis < spec.dimensions->size(); ++axis) {
        const Dimension& dimension = (*spec.dimensions)[axis];
        const std::optional<std::int64_t> size = dimension.evaluate(symbols);
        result.tensor.shape[axis] = size.value_or(result.tensor.shape[axis]);
        result.openDimensions << (size ? QString() : dimension.text());
    }
    elementCount(result.tensor.shape);
    return result;
}

PreparedInput prepareInput(const Value& input, const InputRecipe& recipe, Symbols& symbols)
{
    const Value wanted = reshapedInput(input, recipe.spec, symbols);
    if (const Attribute* type = findAttribute(input.attributes, QLatin1String("type"));
        type && input.tensor.type == ElementType::Variant)
        fail(Tr::tr("It is a %1, and only tensors can be given."), attributeText(type->value));
    if (recipe.kind == InputRecipe::Kind::Missing)
        fail(Tr::tr("No values are given for this %1. Use -i, --inputs or --random."), declaredText(wanted));
    if (recipe.kind == InputRecipe::Kind::Data) {
        PreparedInput prepared = preparedData(wanted, recipe);
        const Shape shape = prepared.items->item(0).shape;
        bindShape(recipe.spec, shape, symbols);
        bindDeclaredSymbols(wanted, shape, symbols);
        return prepared;
    }
    if (!wanted.hasShape)
        fail(Tr::tr("The model declares no shape for it. Give one (--input-shape), or data."));
    for (const Dimension& dimension : recipe.spec.dimensions.value_or(std::vector<Dimension>())) {
        if (!dimension.symbols().isEmpty() && !dimension.evaluate(symbols))
            fail(Tr::tr("No data gives the size of %1. Set it, as in --set %2=8."), dimension.text(),
                 dimension.symbols().front());
    }
    return {feedOf(recipe.kind == InputRecipe::Kind::Zeros ? zerosLike(wanted.tensor)
                                                           : randomLike(wanted.tensor, recipe.seed))};
}

std::vector<std::size_t> dataFirstOrder(std::span<const InputRecipe> recipes)
{
    std::vector<std::size_t> order(recipes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order,
                                  [&](std::size_t i) { return recipes[i].kind == InputRecipe::Kind::Data; });
    return order;
}

std::vector<PreparedInput> prepareInputs(std::span<const Port> inputs, std::span<const InputRecipe> recipes,
                                         Symbols symbols)
{
    std::vector<PreparedInput> prepared(inputs.size());
    for (const std::size_t i : dataFirstOrder(recipes))
        prepared[i] = within(formatted(Tr::tr("input \"%1\""), inputs[i].value.key),
                             [&] { return prepareInput(inputs[i].value, recipes[i], symbols); });
    return prepared;
}

} // namespace netloupe
