#include "model/quantize/Quantizer.h"

#include "model/core/Error.h"
#include "model/document/SourceFiles.h"
#include "model/edit/ModelEditor.h"
#include "model/edit/ModelEdits.h"
#include "model/edit/Quantizing.h"
#include "model/quantize/SharedScales.h"
#include "model/quantize/WeightsAlone.h"

namespace netloupe {
namespace quantize {
namespace {

/// A scheme, and how its model does on the samples that are held out.
struct Candidate {
    Scheme scheme;
    Revision revision;
    Closeness closeness;
    Quality quality;
};

class Quantizer {
public:
    Quantizer(Calibration& calibration, const QuantizeRecipe& recipe, const Shape& trueClasses,
              QuantizeResult& result)
        : m_calibration(calibration), m_network(calibration.network), m_recipe(recipe),
          m_trueClasses(trueClasses), m_result(result), m_wish{recipe.activations, {}, recipe.hasIntegerPorts}
    {
        for (const KeptNode& kept : recipe.kept)
            m_wish.kept[within(kept.node, [&] {
                return m_network.nodeFor(requiredNode(*m_network.original, kept.node));
            })] = kept.type;
    }

    /// Tries each step of the recipe, and keeps it if it gains.
    Candidate tryEachStep(const Progress& progress)
    {
        constexpr int parts = 16;
        // A value beyond a narrowed range is wrong by much, and may not be among the few that are held out.
        constexpr double worthClipping = 0.3;
        Candidate best = measured(m_calibration.plainScheme(m_wish, false), progress.part(0, 1, parts));
        Candidate plain = best;
        // The error of an integer ending would hide what the other steps gain, so that is judged last.
        m_wish.endsInFloat = m_recipe.takes(RecipeStep::FloatEnding);
        Scheme ending = m_calibration.plainScheme(m_wish, false);
        m_wish.endsInFloat = ending.precisions.types != best.scheme.precisions.types;
        if (m_wish.endsInFloat)
            best = measured(std::move(ending), progress.part(1, 1, parts));
        const auto attempt = [&](RecipeStep step, Scheme scheme, int part, double Closeness::* figure,
                                 double leastGain = 0) {
            Candidate tried = measured(std::move(scheme), progress.part(part, 1, parts));
            const double gain = tried.closeness.*figure - best.closeness.*figure;
            m_result.steps.push_back({step, gain, gain > leastGain});
            if (m_result.steps.back().isKept)
                best = std::move(tried);
            return m_result.steps.back().isKept;
        };
        const auto beforeFitting =
            m_recipe.takes(RecipeStep::BiasCorrection) ? &Closeness::centredLogits : &Closeness::logits;
        if (Scheme scheme = m_calibration.plainScheme(m_wish, true);
            m_recipe.takes(RecipeStep::Equalizing) && scheme.factors != best.scheme.factors)
            m_equalizes = attempt(RecipeStep::Equalizing, std::move(scheme), 2, beforeFitting);
        if (m_recipe.takes(RecipeStep::RangeSearch) && m_recipe.activations == ElementType::Int8) {
            Scheme scheme = best.scheme;
            scheme.ranges = m_calibration.searchedRanges(scheme, progress.part(3, 3, parts));
            m_searchesRanges =
                attempt(RecipeStep::RangeSearch, std::move(scheme), 6, beforeFitting, worthClipping);
        }
        for (const bool feedsErrorBack : {true, false}) {
            const RecipeStep step = feedsErrorBack ? RecipeStep::ErrorFeedback : RecipeStep::BiasCorrection;
            if (m_methods || !m_recipe.takes(step))
                continue;
            const FitMethods methods{m_recipe.takes(RecipeStep::BiasCorrection), feedsErrorBack};
            Scheme scheme = best.scheme;
            scheme.fitted = fittedLayers(scheme, methods, progress.part(7, 8, parts));
            if (!scheme.fitted.empty() && attempt(step, std::move(scheme), parts - 1, &Closeness::logits))
                m_methods = methods;
        }
        bool endingMends = false;
        if (m_wish.endsInFloat) {
            const double worthFloatNodes = 0.25;
            Precisions::Wish whole = m_wish;
            whole.endsInFloat = false;
            Scheme scheme = best.scheme;
            scheme.precisions = {m_network, whole, m_calibration.isFinite};
            Candidate tried = measured(std::move(scheme), progress.part(1, 0, 1));
            const double gain = best.closeness.outputs - tried.closeness.outputs;
            // Scores that vanish beside boxes hardly show in the SQNR of both together.
            endingMends = mendedIn(best.scheme) > mendedIn(tried.scheme);
            m_wish.endsInFloat = endingMends || gain > worthFloatNodes;
            m_result.steps.push_back({RecipeStep::FloatEnding, gain, m_wish.endsInFloat});
            if (!m_wish.endsInFloat)
                best = std::move(tried);
        }
        if (!endingMends && best.closeness.logits < plain.closeness.logits) {
            best = plain;
            m_wish.endsInFloat = m_equalizes = m_searchesRanges = false;
            m_methods.reset();
            for (QuantizeResult::Step& step : m_result.steps)
                step.isKept = false;
        }
        addQuality(plain, false, progress.part(1, 0, 1));
        m_result.plainSqnr = plain.quality.logitSqnr;
        addQuality(best, true, progress.part(1, 0, 1));
        return best;
    }

    /// By node, with NaN for one that does not round.
    void measureNodes(const Scheme& whole, const Progress& progress)
    {
        constexpr std::size_t samples = 8;
        const int count = int(m_network.graph.nodes.size());
        const Precisions usual(m_network, {m_wish.usual}, m_calibration.isFinite);
        m_sqnrAlone.assign(count, NAN);
        for (int node = 0; node < count; ++node) {
            if (!usual.isInteger(node) || usual.onlyMoves(m_network, node) || m_network.rectified[node] >= 0)
                continue;
            // A pooling that has to keep the node's scale rounds to it again.
            Precisions::Wish alone{ElementType::Float32, {{node, m_wish.usual}}};
            for (int later = node + 1; later < count; ++later) {
                if (usual.isInteger(later) && !usual.kernels[later].sharing.empty() &&
                    usual.onlyMoves(m_network, later) &&
                    usual.rangeOwners[m_network.graph.nodes[later].outputs[0]] == m_network.resultOf(node))
                    alone.kept[later] = m_wish.usual;
            }
            const Scheme scheme{{m_network, alone, m_calibration.isFinite}, whole.factors, whole.ranges};
            const Closeness closeness = m_calibration.closenessOf(m_calibration.revisionOf(scheme),
                                                                  progress.part(node, 1, count), samples);
            m_sqnrAlone[node] = closeness.logits < highestSqnr ? closeness.logits : closeness.outputs;
        }
    }

    /// Raises ever more of the worst nodes, to 16 bits and then to float. Gives the first that meets the
    /// goal, or else the best.
    Candidate approachGoal(Candidate best, const Progress& progress)
    {
        const QualityGoal goal = m_recipe.goal.value_or(QualityGoal());
        const auto figureOf = [&](const Candidate& candidate) {
            return goal.isAccuracy ? candidate.quality.accuracy : candidate.quality.sqnr;
        };
        std::vector<int> worst;
        for (int node = 0; node < std::ssize(m_sqnrAlone); ++node) {
            if (!std::isnan(m_sqnrAlone[node]) && !m_wish.kept.contains(node) &&
                best.scheme.precisions.isInteger(node))
                worst.push_back(node);
        }
        std::ranges::stable_sort(worst, {}, [&](int node) { return m_sqnrAlone[node]; });
        const int count = int(worst.size());
        const int narrow = m_wish.usual == ElementType::Int8 ? count : 0;
        const auto meetsGoal = [&](int raises) {
            Precisions::Wish wish = m_wish;
            for (int i = 0; i < raises; ++i)
                wish.kept[worst[i % count]] = i < narrow ? ElementType::Int16 : ElementType::Float32;
            const auto tries = std::int64_t(m_result.curve.size());
            Candidate tried = withKeptSteps(wish, progress.part(tries, 1, tries + 4));
            addPoint(tried);
            const bool meets = figureOf(tried) >= goal.least;
            if (meets || (figureOf(best) < goal.least && figureOf(tried) > figureOf(best)))
                best = std::move(tried);
            return meets;
        };
        addPoint(best);
        int tooFew = 0;
        int enough = figureOf(best) >= goal.least ? 0 : -1;
        // With all nodes in float, nothing would be quantised.
        for (const int most = narrow + count - 1; enough < 0 && tooFew < most;) {
            const int raises =
                tooFew < narrow ? std::min(2 * tooFew + 1, narrow) : std::min(2 * tooFew - narrow + 1, most);
            (meetsGoal(raises) ? enough : tooFew) = raises;
        }
        while (enough > tooFew + 1) {
            const int raises = (enough + tooFew) / 2;
            (meetsGoal(raises) ? enough : tooFew) = raises;
        }
        m_result.meetsGoal = enough >= 0;
        std::ranges::stable_sort(m_result.curve, {}, &QuantizeResult::Point::bytes);
        return best;
    }

    void report(const Candidate& chosen, edit::Quantize& edit) const
    {
        const Precisions& precisions = chosen.scheme.precisions;
        if (std::ranges::count(precisions.types, ElementType::Float32) == std::ssize(precisions.types))
            fail(Tr::tr("No node of the main graph can compute in integers. The weights alone can be "
                        "converted (--weights-only)."));
        edit.channelFactors = encodedFactorsOf(chosen.scheme);
        flattenForms(SchemeForms(m_network, chosen.scheme).complete(), edit);
        m_result.bytes = fileSizeOf(chosen.revision);
        m_result.quality = chosen.quality;
        m_result.kept = keptOf(chosen);
        m_result.sharedScales = sharedScalesOf(m_calibration, chosen.scheme);
        for (int node = 0; node < std::ssize(precisions.types); ++node) {
            const Precisions::Reason reason = precisions.reasons[node];
            const bool isListed = precisions.isInteger(node) ? !precisions.onlyMoves(m_network, node)
                                                             : reason != Precisions::Reason::None &&
                                                                   reason != Precisions::Reason::Surrounded;
            if (isListed && m_network.rectified[node] < 0)
                m_result.nodes.push_back(
                    {m_network.nameOf(node), m_network.graph.nodes[node].op->name, precisions.types[node],
                     precisions.reasonText(node), m_sqnrAlone.empty() ? NAN : m_sqnrAlone[node],
                     reason != Precisions::Reason::NoKernel && reason != Precisions::Reason::NotFinite});
        }
    }

private:
    /// Null if there are none.
    BytesPtr encodedFactorsOf(const Scheme& scheme) const
    {
        FactorsByName factors;
        for (std::size_t value = 0; value < scheme.factors.size(); ++value) {
            if (!scheme.factors[value].steps.empty())
                factors[m_network.graph.values[value].name] = scheme.factors[value];
        }
        return factors.empty() ? nullptr : encodedFactors(factors);
    }

    std::int64_t mendedIn(const Scheme& scheme) const
    {
        return std::ranges::count_if(sharedScalesOf(m_calibration, scheme), &SharedScale::isMended);
    }

    Candidate measured(Scheme scheme, const Progress& progress) const
    {
        Revision revision = m_calibration.revisionOf(scheme);
        if (const BytesPtr factors = encodedFactorsOf(scheme))
            revision.models[0].metadata[channelFactorsName] = factors;
        const Closeness closeness = m_calibration.closenessOf(revision, progress);
        return {std::move(scheme), std::move(revision), closeness};
    }

    void addQuality(Candidate& candidate, bool hasAccuracy, const Progress& progress) const
    {
        const Samples& samples = m_calibration.samples;
        const Closeness all = samples.heldOut.size() < samples.heldOutIndices().size()
                                  ? m_calibration.closenessOnAll(candidate.revision, progress)
                                  : candidate.closeness;
        candidate.quality = {all.outputs, all.logits};
        if (hasAccuracy && !m_trueClasses.empty())
            candidate.quality.accuracy =
                m_calibration.accuracyOf(candidate.revision, m_trueClasses, progress);
    }

    /// A part of the graph cannot be run by itself if it shares variables with the rest.
    std::map<int, RoundedLayer> fittedLayers(const Scheme& scheme, FitMethods methods,
                                             const Progress& progress) const
    {
        QString obstacle = Tr::tr("The model keeps state in variables.");
        try {
            if (!hasVariables(*m_network.original))
                return m_calibration.fittedLayers(scheme, methods, progress);
        } catch (const Error& error) {
            obstacle = error.message();
        }
        m_result.notes << formatted(
            Tr::tr("Biases are not corrected, and weights are rounded to the nearest. %1"), obstacle);
        m_result.notes.removeDuplicates();
        return {};
    }

    Candidate withKeptSteps(const Precisions::Wish& wish, const Progress& progress) const
    {
        Scheme scheme = m_calibration.plainScheme(wish, m_equalizes);
        if (m_searchesRanges)
            scheme.ranges = m_calibration.searchedRanges(scheme, progress.part(0, 1, 4));
        if (m_methods)
            scheme.fitted = fittedLayers(scheme, *m_methods, progress.part(1, 2, 4));
        Candidate candidate = measured(std::move(scheme), progress.part(3, 1, 4));
        addQuality(candidate, true, progress.part(1, 0, 1));
        return candidate;
    }

    std::vector<KeptNode> keptOf(const Candidate& candidate) const
    {
        std::vector<KeptNode> kept;
        kept.reserve(candidate.scheme.precisions.wish.kept.size());
        for (const auto& [node, type] : candidate.scheme.precisions.wish.kept)
            kept.push_back({m_network.nameOf(node), type});
        return kept;
    }

    void addPoint(const Candidate& candidate) const
    {
        m_result.curve.push_back({keptOf(candidate), fileSizeOf(candidate.revision), candidate.quality});
    }

    Calibration& m_calibration;
    const Network& m_network;
    const QuantizeRecipe& m_recipe;
    const Shape& m_trueClasses;
    QuantizeResult& m_result;
    Precisions::Wish m_wish;
    bool m_equalizes = false;
    bool m_searchesRanges = false;
    std::optional<FitMethods> m_methods;
    std::vector<double> m_sqnrAlone;
};

void checkRecipe(const QuantizeRecipe& recipe, const RunPlan& plan, const Shape& trueClasses)
{
    if (!recipe.needsSamples() && (recipe.goal || recipe.hasIntegerPorts ||
                                   std::ranges::count(recipe.kept, ElementType::Int16, &KeptNode::type) > 0))
        fail(Tr::tr("With the weights alone, there are no integer ports, no nodes in 16 bits and no goal."));
    if (recipe.goal && recipe.goal->isAccuracy && trueClasses.empty())
        fail(Tr::tr("A goal in accuracy needs samples with true classes."));
    if (recipe.needsSamples() && (!plan.options.overrides.empty() || plan.inputs.empty()))
        fail(Tr::tr("The samples must be values for the model's inputs, and for nothing else."));
}

QStringList notesOn(const Calibration& calibration, bool hasIntegerPorts)
{
    constexpr std::int64_t few = 20;
    const Samples& samples = calibration.samples;
    QStringList notes;
    if (std::ssize(samples.heldOutIndices()) == samples.count())
        notes << Tr::tr(
            "There are too few samples to hold any out, so the figures are too good. Give a hundred or so.");
    else if (samples.count() < few)
        notes << Tr::tr("So few samples may miss the values that the model will see. Give a hundred or so.");
    const Graph& graph = calibration.network.graph;
    if (hasIntegerPorts && graph.values[graph.outputs[0]].tensor.type == ElementType::Float16)
        notes << Tr::tr("Ports of float16 keep their type.");
    if (calibration.network.revision.document->models[0].graphs.size() > 1)
        notes << Tr::tr(
            "Only the main graph is quantised. Other graphs, such as the bodies of loops, stay in float.");
    return notes;
}

} // namespace
} // namespace quantize

std::int64_t fileSizeOf(const Revision& revision)
{
    const Model& model = revision.document->models[0];
    if (!revision.isEdited() && revision.document->sourceFiles && revision.document->stored.folder)
        return revision.document->sourceFiles->size();
    return model.dialect->encode ? model.dialect->encode(model, originOf(revision, 0)).bytes->size()
                                 : model.dialect->editor->storedModel(revision).bytes;
}

QuantizeResult quantizeModel(const DocumentPtr& document, const QuantizeRecipe& recipe, const RunPlan& plan,
                             const Shape& trueClasses, const EditSupport& support,
                             const RevisionRunnerFactory& makeRunner, const Progress& progress)
{
    using namespace quantize;
    quantizingEditorOf(*document);
    checkRecipe(recipe, plan, trueClasses);
    const Tools tools{support, makeRunner};
    if (hasQuantizedActivations(document->models[0])) {
        if (!recipe.needsSamples() || recipe.activations != ElementType::Int8 || recipe.goal ||
            !recipe.kept.empty())
            fail(Tr::tr("The model is quantised already. Start from the float model."));
        return mendSharedScales(document, plan, recipe.hasIntegerPorts, tools, progress);
    }

    const bool mayWiden =
        recipe.goal || std::ranges::count(recipe.kept, ElementType::Int16, &KeptNode::type) > 0;
    edit::Quantize edit{fingerprintOf(document->models[0]),
                        mayWiden ? ElementType::Int16 : recipe.activations, recipe.weights};
    QuantizeResult result{.floatBytes = fileSizeOf({document, document}), .kept = recipe.kept};
    if (!recipe.needsSamples()) {
        result.bytes = fileSizeOf(convertWeightsAlone(document, recipe, tools, edit, result, progress));
        result.quantizing = std::move(edit);
        return result;
    }

    const bool measuresNodes = recipe.measuresNodes || recipe.goal;
    const std::int64_t total = 5 + (measuresNodes ? 4 : 0) + (recipe.goal ? 16 : 0);
    Calibration calibration(document, edit, plan, tools, progress.part(0, 1, total));
    result.samples = calibration.samples.count();
    result.heldOut = std::ssize(calibration.samples.heldOutIndices());
    result.notes = notesOn(calibration, recipe.hasIntegerPorts);
    if (!trueClasses.empty())
        result.floatAccuracy =
            calibration.accuracyOf(calibration.network.revision, trueClasses, progress.part(1, 0, total));
    Quantizer quantizer(calibration, recipe, trueClasses, result);
    Candidate chosen = quantizer.tryEachStep(progress.part(1, 4, total));
    if (measuresNodes)
        quantizer.measureNodes(chosen.scheme, progress.part(5, 4, total));
    if (recipe.goal)
        chosen = quantizer.approachGoal(std::move(chosen), progress.part(9, 16, total));
    quantizer.report(chosen, edit);
    result.quantizing = std::move(edit);
    return result;
}

} // namespace netloupe
