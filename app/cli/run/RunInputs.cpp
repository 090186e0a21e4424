#include "app/cli/run/RunInputs.h"

#include "app/cli/run/RecipeBuilder.h"
#include "model/core/Error.h"
#include "model/input/Completion.h"

#include <QRegularExpression>

namespace netloupe::cli {
namespace {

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

/// For each input that looks like state, but stays the same for all items.
QStringList uncarriedStateTexts(const Ports& ports, const std::vector<PreparedInput>& prepared)
{
    QStringList texts;
    const std::vector<CarryProposal> proposals = proposedCarries(ports);
    for (std::size_t i = 0; i < prepared.size(); ++i) {
        if (const int output = proposals[i].output;
            output >= 0 && prepared[i].items->count() == 1 &&
            std::ranges::count(prepared, output, &PreparedInput::carriedFrom) == 0 &&
            prepared[i].carriedFrom < 0)
            texts << formatted(
                Tr::tr("input \"%1\": It is the same for every item. If it is the model's state, "
                       "add --carry %2 %1."),
                ports.inputs[i].value.key, ports.outputs[output].value.key);
    }
    return texts;
}

} // namespace

RunPlan planFromArguments(const RunArguments& arguments, const Document& document, const Ports& ports,
                          const DocumentPtr& bundle, QStringList& warnings, const PrepareInputs& prepare)
{
    RecipeBuilder builder(arguments, document, ports, warnings);
    for (const QStringList* texts : {&arguments.inputShapes, &arguments.inputs}) {
        for (qsizetype i = 0; i < texts->size(); ++i)
            within((texts == &arguments.inputs ? "-i " : "--input-shape ") + texts->at(i).left(200),
                   [&] { builder.addInput(texts->at(i), i); });
    }
    if (bundle)
        builder.addBundle(*bundle);
    for (qsizetype i = 0; i + 1 < arguments.carries.size(); i += 2)
        within("--carry", [&] { builder.addCarry(arguments.carries[i], arguments.carries[i + 1]); });
    for (const QString& text : arguments.overrides)
        within("--override " + text.left(200), [&] { builder.addOverride(text); });

    RunPlan plan{.options = {.signature = arguments.signature,
                             .threads = arguments.threads,
                             .memoryLimit = std::int64_t(arguments.memoryMebibytes) << 20,
                             .stopAtNonFinite = arguments.stopsAtNonFinite,
                             .arithmetic = arguments.arithmetic},
                 .resetsState = arguments.resetsState,
                 .keepsAll = arguments.keepsAll && arguments.keepPatterns.isEmpty(),
                 .kept = keysMatching(arguments.keepPatterns, document, warnings)};
    plan.options.overrides = builder.overrides();
    if (!arguments.lastNode.isEmpty()) {
        const std::optional<Place> node = findNode(document, arguments.lastNode);
        if (!node)
            fail(Tr::tr("--until: There is no node \"%1\". \"info --nodes\" lists them."),
                 arguments.lastNode);
        plan.endAfter(document, *node);
    }
    const Symbols symbols = within("--set", [&] { return parseSymbols(arguments.symbols.join(',')); });
    const std::vector<InputRecipe> recipes = builder.finish();
    const std::vector<PreparedInput> prepared =
        prepare ? prepare(ports.inputs, recipes, symbols)
                : prepareInputs(ports.inputs, completedRecipes(document, ports.inputs, recipes), symbols);
    plan.setInputs(prepared);
    for (std::size_t i = 0; i < prepared.size(); ++i) {
        for (const Assumption& assumption : prepared[i].assumptions)
            warnings << assumptionText(ports.inputs[i].value.key, assumption);
    }
    if (!arguments.items.isEmpty())
        within("--items", [&] { plan.setItems(arguments.items); });
    if (plan.itemCount > 1 && !plan.resetsState)
        warnings << uncarriedStateTexts(ports, prepared);
    return plan;
}

} // namespace netloupe::cli
