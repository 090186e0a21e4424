#include "app/cli/run/RecipeBuilder.h"

#include "app/cli/Console.h"
#include "io/Formats.h"
#include "model/document/Bundle.h"
#include "model/input/Completion.h"
#include "model/input/Generated.h"
#include "model/run/FeatureModels.h"
#include "runtime/Runners.h"

namespace netloupe::cli {
namespace {

using RecipeKind = InputRecipe::Kind;

/// What a data file's reader had to say, such as which columns it left out.
QStringList problemTexts(const Document& document)
{
    QStringList texts;
    for (const Problem& problem : document.problems)
        texts << document.path + ": " + problem.message;
    return texts;
}

FrontEnd frontEndOf(const RunArguments& arguments)
{
    using enum FrontEnd::Kind;
    const QString word = arguments.frontEnd.toLower().remove('-').remove('_');
    if (word.isEmpty() && !arguments.features.isEmpty())
        fail(Tr::tr("--features needs --front-end."));
    if (word.isEmpty() || word == "logmel" || word == "mfcc")
        return {word.isEmpty() ? None : word == "mfcc" ? Mfcc : LogMel, arguments.features};
    const DocumentPtr document = openDocument(arguments.frontEnd);
    const auto run = [document](const FeedPtr& windows) {
        const std::unique_ptr<Runner> runner = makeRunner(document, {.threads = 1});
        std::vector<Tensor> outputs;
        for (std::int64_t i = 0; i < windows->count(); ++i) {
            const Tensor output = runner->run(std::array{windows->item(i)}, nullptr)[0];
            outputs.push_back(Tensor::fromArray(output.read(), output.quantization));
        }
        return feedOf(windows->count(),
                      [outputs = std::move(outputs)](std::int64_t i) { return outputs[i]; });
    };
    return {Model, arguments.features,
            [model = FeatureModel{frontEndInputOf(*document), run}] { return model; }};
}

} // namespace

QString assumptionText(const QString& inputKey, const Assumption& assumption)
{
    const QString text = formatted(Tr::tr("input \"%1\""), inputKey) + ": " + assumption.text;
    return assumption.flags.isEmpty() ? text
                                      : formatted(Tr::tr("%1 To change that: %2"), text, assumption.flags);
}

RecipeBuilder::RecipeBuilder(const RunArguments& arguments, const Document& document, const Ports& ports,
                             QStringList& warnings)
    : m_arguments(arguments), m_document(document), m_ports(ports), m_defaulted(defaultedInputsOf(document)),
      m_warnings(warnings)
{
    for (const Port& port : ports.inputs)
        m_recipes.push_back(blankRecipe(port.value.key));
}

InputRecipe RecipeBuilder::blankRecipe(const QString& key) const
{
    return {.convert = m_arguments.convert,
            .image = m_arguments.image,
            .sampleRate = m_arguments.sampleRate,
            .tell = [key](const Assumption& assumption) { printWarning(assumptionText(key, assumption)); }};
}

QString RecipeBuilder::loadData(const InputSpec& input, InputRecipe& recipe)
{
    if (input.values) {
        recipe.kind = RecipeKind::Data;
        recipe.entry = tensorEntry({}, Tensor::fromArray(*input.values));
        return {};
    }
    if (input.source.isEmpty())
        fail(Tr::tr("No values are given. Write KEY:@FILE or KEY:2,f32=1,2."));
    const Source source = openSource(input.source);
    m_warnings << problemTexts(*source.document);
    recipe.setData(*source.document, source.entry);
    return source.document->format->is(Format::NamesItsTensor) ? recipe.entry->key : QString();
}

void RecipeBuilder::addInput(const QString& text, std::size_t position)
{
    const InputSpec input = parseInput(text);
    m_warnings << input.spec.warnings;
    if (input.source.isEmpty() && !input.values) {
        m_recipes[inputPortFor(m_ports.inputs, input.name, position)].spec = input.spec;
        return;
    }
    InputRecipe data = blankRecipe(input.name);
    const QString stored = loadData(input, data);
    const bool isStoredNameKnown = portNamed(m_ports.inputs, stored) || portNamed(m_defaulted, stored);
    const QString name = input.name.isEmpty() && isStoredNameKnown ? stored : input.name;
    if (const std::optional<std::size_t> port = portNamed(m_defaulted, name))
        return addOverrideAt(m_defaulted[*port].place, data);
    const std::size_t port = inputPortFor(m_ports.inputs, name, position);
    InputRecipe& recipe = m_recipes[port];
    if (recipe.kind != RecipeKind::Missing)
        fail(Tr::tr("The input \"%1\" is given twice."), m_ports.inputs[port].value.key);
    recipe.kind = RecipeKind::Data;
    recipe.entry = data.entry;
    recipe.isUntyped = data.isUntyped;
    recipe.firstAxisIsFeed = m_arguments.firstAxisIsFeed && !input.values;
}

void RecipeBuilder::addBundle(const Document& bundle)
{
    m_warnings << problemTexts(bundle);
    BundleBinding binding = bindBundle(bundle, m_ports.inputs, m_defaulted);
    // A test case holds the outputs as well.
    binding.unused.removeIf([&](const QString& key) { return portNamed(m_ports.outputs, key).has_value(); });
    for (std::size_t i = 0; i < m_recipes.size(); ++i) {
        if (binding.entries[i] && m_recipes[i].kind == RecipeKind::Missing) {
            m_recipes[i].setData(bundle, binding.entries[i]);
            m_recipes[i].firstAxisIsFeed = m_arguments.firstAxisIsFeed;
        }
    }
    for (const auto& [port, entry] : binding.defaulted) {
        if (std::ranges::count(m_overrides, port.place, &Override::value) > 0)
            continue;
        InputRecipe recipe = blankRecipe(port.value.key);
        recipe.setData(bundle, entry);
        within(formatted(Tr::tr("input \"%1\""), port.value.key),
               [&, &place = port.place] { addOverrideAt(place, recipe); });
    }
    if (!binding.unused.isEmpty())
        m_warnings << formatted(Tr::tr("%1: ignored, since no input has such a name: %2"), bundle.path,
                                binding.unused.mid(0, 8).join(", ") +
                                    (binding.unused.size() > 8 ? ", …" : ""));
}

void RecipeBuilder::addCarry(const QString& output, const QString& input)
{
    const std::optional<std::size_t> from = portNamed(m_ports.outputs, output);
    if (!from) {
        QStringList keys;
        for (const Port& port : m_ports.outputs)
            keys << port.value.key;
        fail(Tr::tr("There is no output \"%1\". The model has: %2."), output, keys.join(", "));
    }
    const std::size_t to = inputPortFor(m_ports.inputs, input, m_recipes.size());
    if (!canBeCarried(m_ports.outputs[*from], m_ports.inputs[to]))
        fail(Tr::tr("The carried output is %1, but the input \"%2\" is %3."),
             declaredText(m_ports.outputs[*from].value), input, declaredText(m_ports.inputs[to].value));
    if (std::exchange(m_recipes[to].carriedFrom, int(*from)) >= 0)
        fail(Tr::tr("The input \"%1\" is given twice."), input);
}

void RecipeBuilder::addOverride(const QString& text)
{
    const InputSpec input = parseInput(text);
    const std::optional<Place> place = findValue(m_document, input.name);
    if (!place)
        fail(Tr::tr("There is no tensor \"%1\". Write KEY:@FILE or KEY:2,f32=1,2."), input.name);
    InputRecipe recipe = blankRecipe(input.name);
    loadData(input, recipe);
    addOverrideAt(*place, recipe);
}

void RecipeBuilder::addOverrideAt(const Place& value, const InputRecipe& recipe)
{
    if (std::ranges::count(m_overrides, value, &Override::value) > 0)
        fail(Tr::tr("The input \"%1\" is given twice."), m_document.valueAt(value).key);
    m_overrides.push_back(prepareOverride(m_document, value, recipe));
}

/// An input without values would be an error, so nothing is lost by trying.
void RecipeBuilder::carryNamedState()
{
    const std::vector<CarryProposal> proposals = proposedCarries(m_ports);
    for (std::size_t i = 0; i < m_recipes.size(); ++i) {
        InputRecipe& recipe = m_recipes[i];
        if (recipe.kind != RecipeKind::Missing || recipe.carriedFrom >= 0 || !proposals[i].isByName)
            continue;
        recipe.carriedFrom = proposals[i].output;
        recipe.assumptions.push_back(
            {formatted(
                 Tr::tr(
                     "To judge by its name it is state, so it starts as zeros and is carried from \"%1\"."),
                 m_ports.outputs[recipe.carriedFrom].value.key),
             "-i, --carry"});
    }
}

std::vector<InputRecipe> RecipeBuilder::finish()
{
    const bool hasSound = std::ranges::any_of(m_recipes, &InputRecipe::isSound);
    if (m_arguments.sampleRate > 0 && !hasSound)
        m_warnings << Tr::tr("--sample-rate has no effect, since no input is a sound.");
    const FrontEnd frontEnd = frontEndOf(m_arguments);
    if (frontEnd.kind != FrontEnd::Kind::None && !hasSound)
        fail(Tr::tr("A front end takes a sound, and no input is one."));
    for (InputRecipe& recipe : m_recipes) {
        recipe.frontEnd = frontEnd;
        recipe.hop = m_arguments.hop;
        // Where a carried input starts from is one tensor.
        recipe.firstAxisIsFeed = recipe.firstAxisIsFeed && recipe.carriedFrom < 0;
    }
    if (!m_arguments.seed && std::ranges::any_of(m_recipes, &InputRecipe::isSequence))
        carryNamedState();
    for (std::size_t i = 0; i < m_recipes.size(); ++i) {
        InputRecipe& recipe = m_recipes[i];
        if (recipe.kind != RecipeKind::Missing || (hasSound && takesSampleRate(m_ports.inputs[i])))
            continue;
        if (recipe.carriedFrom >= 0 || m_arguments.fillsWithZeros) {
            recipe.kind = RecipeKind::Zeros;
        } else if (m_arguments.seed) {
            recipe.kind = RecipeKind::Random;
            recipe.seed = seedForInput(*m_arguments.seed, i);
        }
    }
    return m_recipes;
}

} // namespace netloupe::cli
