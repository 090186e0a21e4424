#include "app/cli/run/RunInputs.h"

#include "io/Formats.h"
#include "model/core/Error.h"
#include "model/input/Generated.h"
#include "model/run/Bundle.h"

#include <QRegularExpression>

namespace netloupe::cli {
namespace {

/// What a data file's reader had to say, such as which columns it left out.
QStringList problemTexts(const Document& document)
{
    QStringList texts;
    for (const Problem& problem : document.problems)
        texts << document.path + ": " + problem.message;
    return texts;
}

/// Collects a recipe for each input port from the flags.
class RecipeBuilder {
public:
    RecipeBuilder(const RunArguments& arguments, const Ports& ports, QStringList& warnings)
        : m_arguments(arguments), m_ports(ports.inputs), m_outputs(ports.outputs), m_warnings(warnings),
          m_recipes(m_ports.size(), {.convert = arguments.convert, .image = arguments.image})
    {
    }

    void addInput(const QString& text, std::size_t position)
    {
        const InputSpec input = parseInput(text);
        m_warnings << input.spec.warnings;
        if (input.source.isEmpty() && !input.values) {
            m_recipes[inputPortFor(m_ports, input.name, position)].spec = input.spec;
            return;
        }
        InputRecipe data;
        QString name = input.name;
        if (input.values) {
            data.entry = tensorEntry({}, Tensor::fromArray(*input.values));
        } else {
            const Source source = openSource(input.source);
            m_warnings << problemTexts(*source.document);
            data.setData(*source.document, source.entry);
            if (name.isEmpty() && source.document->format == "pb" && portNamed(m_ports, data.entry->key))
                name = data.entry->key;
        }
        const std::size_t port = inputPortFor(m_ports, name, position);
        InputRecipe& recipe = m_recipes[port];
        if (recipe.kind != InputRecipe::Kind::Missing)
            fail(Tr::tr("The input \"%1\" is given twice."), m_ports[port].value.key);
        recipe.kind = InputRecipe::Kind::Data;
        recipe.entry = data.entry;
        recipe.isUntyped = data.isUntyped;
        recipe.firstAxisIsFeed = m_arguments.firstAxisIsFeed && !input.values;
    }

    void addBundle(const Document& bundle)
    {
        m_warnings << problemTexts(bundle);
        BundleBinding binding = bindBundle(bundle, m_ports);
        // A test case holds the outputs as well.
        binding.unused.removeIf([&](const QString& key) { return portNamed(m_outputs, key).has_value(); });
        for (std::size_t i = 0; i < m_ports.size(); ++i) {
            if (binding.entries[i] && m_recipes[i].kind == InputRecipe::Kind::Missing) {
                m_recipes[i].setData(bundle, binding.entries[i]);
                m_recipes[i].firstAxisIsFeed = m_arguments.firstAxisIsFeed;
            }
        }
        if (!binding.unused.isEmpty())
            m_warnings << formatted(Tr::tr("%1: ignored, since no input has such a name: %2"), bundle.path,
                                    binding.unused.mid(0, 8).join(", ") +
                                        (binding.unused.size() > 8 ? ", …" : ""));
    }

    std::vector<InputRecipe> finish()
    {
        for (std::size_t i = 0; i < m_recipes.size() && m_arguments.seed; ++i) {
            if (m_recipes[i].kind == InputRecipe::Kind::Missing) {
                m_recipes[i].kind = InputRecipe::Kind::Random;
                m_recipes[i].seed = seedForInput(*m_arguments.seed, i);
            }
        }
        return m_recipes;
    }

private:
    const RunArguments& m_arguments;
    const std::vector<Port>& m_ports;
    const std::vector<Port>& m_outputs;
    QStringList& m_warnings;
    std::vector<InputRecipe> m_recipes;
};

Override overrideFrom(const QString& text, const Document& document, const RunArguments& arguments)
{
    const InputSpec input = parseInput(text);
    const std::optional<Place> place = findValue(document, input.name);
    if (!place)
        fail(Tr::tr("There is no tensor \"%1\". Write KEY:@FILE or KEY:2,f32=1,2."), input.name);
    InputRecipe recipe{
        .kind = InputRecipe::Kind::Data, .convert = arguments.convert, .image = arguments.image};
    if (input.values) {
        recipe.entry = tensorEntry({}, Tensor::fromArray(*input.values));
    } else if (input.source.isEmpty()) {
        fail(Tr::tr("No values are given. Write KEY:@FILE or KEY:2,f32=1,2."));
    } else {
        const Source source = openSource(input.source);
        recipe.setData(*source.document, source.entry);
    }
    return prepareOverride(document, *place, recipe);
}

QStringList keysMatching(const QStringList& patterns, const Document& document, QStringList& warnings)
{
    QStringList keys;
    for (const QString& pattern : patterns) {
        // Keys hold slashes and brackets, which a file-name wildcard would treat specially.
        const QRegularExpression wildcard(QRegularExpression::anchoredPattern(
            QRegularExpression::escape(pattern).replace("\\*", ".*").replace("\\?", ".")));
        const qsizetype before = keys.size();
        for (const Model& model : document.models) {
            for (const Graph& graph : model.graphs) {
                for (const Value& value : graph.values) {
                    if (!value.isConstant() && wildcard.match(value.key).hasMatch())
                        keys << value.key;
                }
            }
        }
        if (keys.size() == before)
            warnings << formatted(
                Tr::tr("--keep %1 matches no intermediate. It must match a whole key; try *%1*."), pattern);
    }
    return keys;
}

} // namespace

RunPlan planFromArguments(const RunArguments& arguments, const Document& document, const Ports& ports,
                          const DocumentPtr& bundle, QStringList& warnings, const PrepareInputs& prepare)
{
    RecipeBuilder builder(arguments, ports, warnings);
    for (const QStringList* texts : {&arguments.inputShapes, &arguments.inputs}) {
        for (qsizetype i = 0; i < texts->size(); ++i)
            within((texts == &arguments.inputs ? "-i " : "--input-shape ") + texts->at(i).left(200),
                   [&] { builder.addInput(texts->at(i), i); });
    }
    if (bundle)
        builder.addBundle(*bundle);

    RunPlan plan{.options = {.signature = arguments.signature,
                             .threads = arguments.threads,
                             .memoryLimit = std::int64_t(arguments.memoryMebibytes) << 20,
                             .stopAtNonFinite = arguments.stopsAtNonFinite},
                 .resetsState = arguments.resetsState,
                 .keepsAll = arguments.keepsAll && arguments.keepPatterns.isEmpty(),
                 .kept = keysMatching(arguments.keepPatterns, document, warnings)};
    for (const QString& text : arguments.overrides)
        plan.options.overrides.push_back(
            within("--override " + text.left(200), [&] { return overrideFrom(text, document, arguments); }));
    if (!arguments.lastNode.isEmpty()) {
        const std::optional<Place> node = findNode(document, arguments.lastNode);
        if (!node)
            fail(Tr::tr("--until: There is no node \"%1\". \"info --nodes\" lists them."),
                 arguments.lastNode);
        plan.endAfter(document, *node);
    }
    const Symbols symbols = within("--set", [&] { return parseSymbols(arguments.symbols.join(',')); });
    plan.setInputs(prepare(ports.inputs, builder.finish(), symbols));
    if (!arguments.items.isEmpty())
        within("--items", [&] { plan.setItems(arguments.items); });
    return plan;
}

} // namespace netloupe::cli
