#include "model/input/InputRecipe.h"

#include "model/core/Error.h"
#include "model/core/Locale.h"
#include "model/input/AudioFit.h"
#include "model/input/Generated.h"
#include "model/input/ImageAxes.h"
#include "model/input/OpenShape.h"
#include "model/input/TensorFit.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Views.h"

#include <QRegularExpression>

#include <mutex>
#include <numeric>

namespace netloupe {
namespace {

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

/// Passes on what later items add to the assumptions of the first.
class LaterAssumptions {
public:
    LaterAssumptions(Assumptions known, std::function<void(const Assumption&)> tell)
        : m_known(std::move(known)), m_tell(std::move(tell))
    {
    }

    void add(const Assumptions& assumptions, const QString& item)
    {
        const std::scoped_lock lock(m_mutex);
        for (const Assumption& assumption : assumptions) {
            if (!m_tell || std::ranges::count(m_known, assumption) > 0)
                continue;
            m_known.push_back(assumption);
            m_tell({item + ": " + assumption.text, assumption.flags});
        }
    }

private:
    std::mutex m_mutex;
    Assumptions m_known;
    std::function<void(const Assumption&)> m_tell;
};

FittedImage fittedItem(const Tensor& data, const Value& input, const InputRecipe& recipe,
                       Assumptions& assumptions)
{
    if (!recipe.isImage())
        return {fittedTensor(data, input, recipe, assumptions)};
    return fittedImage(data, input, recipe.image,
                       recipe.evidence ? *recipe.evidence : imageEvidenceOf(input, {}), assumptions);
}

/// Null for data that is one item.
FeedPtr sequenceOf(const Value& input, const InputRecipe& recipe)
{
    const Entry& entry = *recipe.entry;
    if (entry.feed)
        return entry.feed;
    if (recipe.isImage()) // The pages of a file are along a first axis.
        return entry.tensor.shape.size() == 4 ? firstAxisFeed(entry.tensor) : nullptr;
    if (recipe.firstAxisIsFeed)
        return firstAxisFeed(entry.tensor);
    if (recipe.hop > 0 && entry.tensor.count() > input.tensor.count())
        return tensorWindows(entry.tensor, input, recipe.hop);
    return nullptr;
}

PreparedInput preparedData(const Value& input, const InputRecipe& recipe)
{
    const Entry& entry = *recipe.entry;
    if (!entry.unreadable.isEmpty())
        throw Error(entry.unreadable);
    if (!entry.tensor.hasValues())
        fail(Tr::tr("\"%1\" is not a tensor."), entry.name);
    if (recipe.isSound()) {
        const std::int64_t stated = input.hints ? input.hints->sampleRate : 0;
        const std::int64_t rate = recipe.sampleRate > 0 ? recipe.sampleRate : stated;
        const FittedSound sound =
            recipe.frontEnd.kind == FrontEnd::Kind::None
                ? fittedSound(entry.tensor, recipe.soundRate(), input, rate, recipe.hop)
                : fittedFeatures(entry.tensor, recipe.soundRate(), input, rate, recipe.hop, recipe.frontEnd);
        return {.items = sound.items,
                .isFeed = sound.items->count() > 1,
                .note = sound.note,
                .assumptions = sound.assumptions,
                .stream = Stream{recipe.entry, sound.hop, sound.length}};
    }

    const FeedPtr sequence = sequenceOf(input, recipe);
    const FeedPtr items = sequence ? sequence : feedOf(entry.tensor);
    if (items->count() == 0)
        fail(Tr::tr("The feed \"%1\" has no items."), entry.name);
    PreparedInput prepared{.isFeed = sequence != nullptr};
    const Tensor given = items->item(0);
    if (sequence && !entry.feed && !recipe.isImage() && !recipe.firstAxisIsFeed)
        prepared.stream = {recipe.entry, double(recipe.hop), double(given.shape[0])};
    const FittedImage fitted = fittedItem(given, input, recipe, prepared.assumptions);
    const Tensor& first = fitted.tensor;
    prepared.raster = fitted.raster;
    prepared.note = fitted.note;
    if (!recipe.isImage() && recipe.convert && given.type != first.type)
        prepared.note = isQuantized(first) ? formatted(Tr::tr("Real values, quantised to %1"), first.type)
                                           : formatted(Tr::tr("Converted from %1"), given.type);
    const auto later = std::make_shared<LaterAssumptions>(prepared.assumptions, recipe.tell);
    prepared.items = feedOf(items->count(), [=](std::int64_t index) {
        if (index == 0)
            return Tensor(first);
        const QString item = formatted(Tr::tr("item %1 of %2"), index, recipe.entry->name);
        Assumptions assumptions;
        Tensor tensor =
            within(item, [&] { return fittedItem(items->item(index), input, recipe, assumptions).tensor; });
        later->add(assumptions, item);
        return tensor;
    });
    return prepared;
}

PreparedInput preparedMadeUp(const Value& input, const InputRecipe& recipe, const Symbols& symbols)
{
    if (!input.hasShape)
        fail(Tr::tr("The model declares no shape for it. Give one (--input-shape), or data."));
    for (const Dimension& dimension : recipe.spec.dimensions.value_or(std::vector<Dimension>())) {
        if (!dimension.symbols().isEmpty() && !dimension.evaluate(symbols))
            fail(Tr::tr("No data gives the size of %1. Set it, as in --set %2=8."), dimension.text(),
                 dimension.symbols().front());
    }
    PreparedInput prepared{feedOf(recipe.kind == InputRecipe::Kind::Zeros
                                      ? zerosLike(input.tensor)
                                      : randomLike(input.tensor, recipe.seed))};
    // A batch of one is no guess.
    if (const QStringList open = input.openDimensions.mid(input.tensor.shape.size() > 1 ? 1 : 0);
        open.count(QString()) < open.size())
        prepared.assumptions.push_back(
            {formatted(Tr::tr("No data gives its open sizes; %1 is assumed."), input.tensor.shape),
             "--input-shape, --set"});
    return prepared;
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
    isUntyped = document.format->is(Format::Table);
    fileWarnings.clear();
    for (const Problem& problem : document.problems) {
        if (problem.place.model < 0 && (problem.entryKey.isEmpty() || problem.entryKey == entry->key))
            fileWarnings << problem.message;
    }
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

bool InputRecipe::isSound() const
{
    return kind == Kind::Data && entry->kind == "sound" && soundRate() > 0;
}

std::int64_t InputRecipe::soundRate() const
{
    return fieldOf<std::int64_t>(entry->attributes, "sample_rate");
}

bool InputRecipe::isSequence() const
{
    return kind == Kind::Data && (entry->feed || firstAxisIsFeed || isSound() || hop > 0 ||
                                  (isImage() && entry->tensor.shape.size() == 4));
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
        fail(Tr::tr("No values are given for this %1. Use -i, --inputs, --zeros or --random."),
             declaredText(wanted));
    const bool isData = recipe.kind == InputRecipe::Kind::Data;
    PreparedInput prepared = isData ? preparedData(wanted, recipe) : preparedMadeUp(wanted, recipe, symbols);
    if (isData) {
        const Shape shape = prepared.items->item(0).shape;
        bindShape(recipe.spec, shape, symbols);
        bindDeclaredSymbols(wanted, shape, symbols);
    }
    if (recipe.carriedFrom >= 0 && prepared.items->count() > 1)
        fail(Tr::tr("A carried input starts from one tensor, but this is a feed of %1 items."),
             prepared.items->count());
    prepared.carriedFrom = recipe.carriedFrom;
    prepared.assumptions.insert(prepared.assumptions.begin(), recipe.assumptions.begin(),
                                recipe.assumptions.end());
    return prepared;
}

std::vector<std::size_t> dataFirstOrder(std::span<const InputRecipe> recipes)
{
    std::vector<std::size_t> order(recipes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order,
                                  [&](std::size_t i) { return recipes[i].kind == InputRecipe::Kind::Data; });
    return order;
}

QString shortFeedText(std::int64_t items, std::int64_t mostItems)
{
    return items > 1 && items < mostItems
               ? formatted(Tr::tr("It has %1 items and another input has %2, so its last is repeated."),
                           items, mostItems)
               : QString();
}

std::vector<PreparedInput> prepareInputs(std::span<const Port> inputs, std::span<const InputRecipe> recipes,
                                         Symbols symbols)
{
    std::vector<PreparedInput> prepared(inputs.size());
    for (const std::size_t i : dataFirstOrder(recipes))
        prepared[i] = within(formatted(Tr::tr("input \"%1\""), inputs[i].value.key),
                             [&] { return prepareInput(inputs[i].value, recipes[i], symbols); });
    std::int64_t mostItems = 0;
    for (const PreparedInput& input : prepared)
        mostItems = std::max(mostItems, input.items->count());
    for (PreparedInput& input : prepared) {
        if (const QString text = shortFeedText(input.items->count(), mostItems); !text.isEmpty())
            input.assumptions.push_back({text, "--items"});
    }
    return prepared;
}

} // namespace netloupe
