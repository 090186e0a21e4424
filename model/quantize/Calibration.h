#pragma once

#include "model/quantize/Recipe.h"
#include "model/quantize/Simulation.h"

namespace netloupe::quantize {

/// What quantising needs from the layers above.
struct Tools {
    const EditSupport& support;
    RevisionRunnerFactory makeRunner;
};

/// That of equal values.
constexpr double highestSqnr = 100;

/// SQNRs in dB on the samples that are held out, each a mean over the outputs.
struct Closeness {
    double outputs = 0;
    /// Before a final softmax or sigmoid, which would let the few doubtful samples decide alone.
    double logits = 0;
    /// The same without the mean of each error, which corrected biases take out.
    double centredLogits = 0;
};

/// What the samples show of one float model, and the measure of any scheme for it. Failures throw Error.
class Calibration {
public:
    /// Reads each sample once.
    Calibration(const DocumentPtr& document, const edit::Quantize& blank, const RunPlan& plan,
                const Tools& tools, const Progress& progress);

    /// From the lowest to the highest value, with or without equalising.
    Scheme plainScheme(const Precisions::Wish& wish, bool equalizes) const;
    /// The scheme's ranges as a search finds them. It runs the fitting samples again.
    std::vector<RealRange> searchedRanges(const Scheme& scheme, const Progress& progress);
    std::map<int, RoundedLayer> fittedLayers(const Scheme& scheme, FitMethods methods,
                                             const Progress& progress);

    Revision revisionOf(const Scheme& scheme) const;
    /// Runs the quantised model on the first of the samples that are held out and kept.
    Closeness closenessOf(const Revision& quantized, const Progress& progress,
                          std::size_t mostSamples = SIZE_MAX) const;
    /// Over all that are held out, which it reads again.
    Closeness closenessOnAll(const Revision& quantized, const Progress& progress) const;
    /// The same, given the true class of each item of the feeds.
    double accuracyOf(const Revision& revision, const Shape& trueClasses, const Progress& progress) const;

    Network network;
    Samples samples;
    /// These two are by value.
    std::vector<ChannelExtremes> extremes;
    std::vector<bool> isFinite;

private:
    using Scores = std::vector<std::vector<float>>;

    std::vector<Scores> scoresOf(const Revision& revision, const std::vector<int>& scored,
                                 std::span<const Sample> given, const Progress& progress) const;
    void checkAgainstOriginal() const;
    void runKeptSamples(const Progress& progress,
                        const std::function<void(int thread, int value, std::span<const float>)>& visit);

    const Tools& m_tools;
    ChannelTies m_ties;
    WatchedRunners m_runners;
    /// By sample that is held out.
    std::vector<Scores> m_reference;
    LayerTargets m_targets;
};

} // namespace netloupe::quantize
