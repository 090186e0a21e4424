#include "model/compare/SharedInputs.h"

#include "model/document/Bundle.h"
#include "model/input/Completion.h"
#include "model/input/ImageAxes.h"
#include "model/tensor/Conversions.h"

namespace netloupe {
namespace {

/// Changes the input's description to the one that its data should be fitted to.
void describeForBoth(Value& input, const Value& other, InputRecipe& recipe)
{
    Tensor& own = input.tensor;
    const auto takeStorageOf = [&](const Tensor& model) {
        own.type = model.type;
        own.quantization = model.quantization.isPerAxis() ? own.quantization : model.quantization;
    };
    if (!isNumeric(own.type) || !isNumeric(other.tensor.type))
        return;
    const bool isScaled = isQuantized(own) || isQuantized(other.tensor);
    const bool spansRange = recipe.kind != InputRecipe::Kind::Data ||
                            (recipe.isImage() && recipe.image.range == ImageOptions::Range::Raw);
    if (spansRange || !isScaled)
        return takeStorageOf(isScaled && !isQuantized(own) ? other.tensor : own);
    const Entry& data = *recipe.entry;
    const bool isTyped =
        !recipe.isImage() && !recipe.isUntyped && !recipe.convert && !isQuantized(data.tensor);
    if (data.isRawBytes || (isTyped && isQuantized(own) && data.tensor.type == own.type))
        return;
    if (isTyped && isQuantized(other.tensor) && data.tensor.type == other.tensor.type)
        return takeStorageOf(other.tensor);
    takeStorageOf({ElementType::Float32});
    recipe.convert = true;
}

void weighPixelRules(InputRecipe& recipe, const PixelRule& ofB)
{
    ImageEvidence evidence = *recipe.evidence;
    PixelRule other = ofB;
    // Integers without a scale can hold no other range than their own.
    const auto isBound = [](const PixelRule& rule) { return rule.basis == PixelRule::Basis::IntegerType; };
    if (!isBound(evidence.rule) && (isBound(ofB) || ofB.outweighs(evidence.rule))) {
        std::swap(evidence.rule, other);
        evidence.rule.isBorrowed = true;
    }
    if (other.basis != PixelRule::Basis::Nothing && !other.givesSameValuesAs(evidence.rule))
        evidence.overruled = other;
    recipe.evidence = std::make_shared<const ImageEvidence>(std::move(evidence));
}

void weighSampleRates(InputRecipe& recipe, std::int64_t ofB)
{
    if (recipe.sampleRate == 0)
        recipe.sampleRate = ofB;
    if (recipe.sampleRate != ofB)
        recipe.assumptions.push_back(
            {formatted(Tr::tr("Both models get %1 Hz, although B expects %2 Hz."), recipe.sampleRate, ofB),
             "--sample-rate"});
}

/// The member of B that a value of A is paired with; null if there is none.
const ComparedSide::Member* partnerInB(const Comparison& comparison, const Place& inA)
{
    const auto pair = std::ranges::find(comparison.pairs, comparison.a.memberAt(inA), &TensorPair::a);
    return pair == comparison.pairs.end() ? nullptr : &comparison.b.members[pair->b];
}

} // namespace

const ComparedSide* leadingSide(const Comparison& comparison)
{
    return comparison.a.runs() ? &comparison.a : comparison.b.runs() ? &comparison.b : nullptr;
}

Entries dumpedInputs(const Comparison& comparison)
{
    Entries inputs;
    for (const TensorPair& pair : comparison.pairs) {
        const ComparedSide::Member& port =
            comparison.a.runs() ? comparison.a.members[pair.a] : comparison.b.members[pair.b];
        const ComparedSide::Member& dumped =
            comparison.a.runs() ? comparison.b.members[pair.b] : comparison.a.members[pair.a];
        if (comparison.a.runs() != comparison.b.runs() && port.input >= 0) {
            Entry entry = *dumped.entry;
            entry.key = port.key;
            entry.position = -1;
            inputs.push_back(std::make_shared<Entry>(std::move(entry)));
        }
    }
    return inputs;
}

std::vector<Carry> carriesFor(const Comparison& comparison, int side)
{
    if (side == 1 && comparison.isIsolated)
        return {};
    if (&comparison.sideAt(side) == leadingSide(comparison))
        return comparison.plan.carries;
    const Ports ports = portsOf(*comparison.a.document, comparison.a.signature);
    std::vector<Carry> carries;
    for (const Carry& carry : comparison.plan.carries) {
        const ComparedSide::Member* output = partnerInB(comparison, ports.outputs[carry.output].place);
        const ComparedSide::Member* input = partnerInB(comparison, ports.inputs[carry.input].place);
        if (output && input && output->output >= 0 && input->input >= 0)
            carries.push_back({output->output, input->input});
    }
    return carries;
}

std::vector<Override> overridesFor(const Comparison& comparison, int side)
{
    const Document& document = *comparison.sideAt(side).document;
    const std::vector<Port> defaulted = defaultedInputsOf(document);
    std::vector<Override> overrides;
    for (const Override& given : comparison.plan.options.overrides) {
        const QString& key = leadingSide(comparison)->document->valueAt(given.value).key;
        const std::optional<std::size_t> port = portNamed(defaulted, key);
        if (!port)
            fail(Tr::tr("%1 has no input \"%2\", so the two would not get the same values."), document.name,
                 key);
        overrides.push_back({defaulted[*port].place, given.tensor});
    }
    return overrides;
}

SharedInputs::SharedInputs(const Comparison& comparison, std::span<const Port> inputs,
                           std::span<const InputRecipe> chosen)
    : ports(inputs.begin(), inputs.end()),
      recipes(completedRecipes(*leadingSide(comparison)->document, inputs, chosen))
{
    const bool bothRun = comparison.a.runs() && comparison.b.runs();
    for (std::size_t i = 0; i < ports.size(); ++i) {
        const ComparedSide::Member* partner = bothRun ? partnerInB(comparison, ports[i].place) : nullptr;
        const Value other = partner ? comparison.b.document->valueAt(partner->place) : ports[i].value;
        if (partner && recipes[i].isImage())
            weighPixelRules(recipes[i],
                            pixelRuleOf(other, pathOfInput(*comparison.b.document, partner->place)));
        if (partner && recipes[i].isSound() && other.hints && other.hints->sampleRate > 0)
            weighSampleRates(recipes[i], other.hints->sampleRate);
        describeForBoth(ports[i].value, other, recipes[i]);
    }
}

} // namespace netloupe
