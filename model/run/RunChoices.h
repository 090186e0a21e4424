#pragma once

#include "model/document/Document.h"
#include "model/input/FrontEnd.h"
#include "model/input/ImageFit.h"
#include "model/run/Arithmetic.h"

// What the user has chosen for running a model, as it was typed. It names things by key, so it outlasts edits
// and reloads, and a workspace file stores it.
namespace netloupe {

/// A tensor of a file, or of that file's last run.
struct DataChoice {
    QString path;
    QString key;
    bool isFromRun = false;
    /// What these were last found to be; null for a choice that was read from a workspace file.
    DocumentPtr document;
    EntryPtr entry;

    bool operator==(const DataChoice& other) const
    {
        return path == other.path && key == other.key && isFromRun == other.isFromRun;
    }
};

struct ImageChoice {
    ImageOptions::Resize resize = ImageOptions::Resize::Stretch;
    ImageOptions::Range range = ImageOptions::Range::Automatic;
    ImageOptions::Alpha alpha = ImageOptions::Alpha::Automatic;
    QString mean;
    QString deviation;
    bool bgr = false;

    bool operator==(const ImageChoice&) const = default;
};

struct SequenceChoice {
    QString sampleRate;
    QString hop;
    /// The key of an output, or empty for none. Unset while the user leaves it to the proposal.
    std::optional<QString> carriedFrom;
    FrontEnd::Kind frontEnd = FrontEnd::Kind::None;
    QString frontEndPath;
    QString features;

    bool operator==(const SequenceChoice&) const = default;
};

struct InputChoice {
    /// Automatic is random values, or what suits the other inputs.
    enum class Source : std::uint8_t { Automatic, Random, Zeros, Typed, Data, SampleRate };

    /// Of the input, or of the value that is overridden.
    QString key;
    Source source = Source::Automatic;
    DataChoice data;
    QString seed;
    QString values;
    QString shape;
    bool convert = false;
    bool firstAxisIsFeed = false;
    bool showsAllOptions = false;
    ImageChoice image;
    SequenceChoice sequence;

    bool operator==(const InputChoice&) const = default;
    bool isUntouched() const
    {
        return (source == Source::Automatic || source == Source::Random) && seed.isEmpty() && shape.isEmpty();
    }
};

struct RunLimits {
    static constexpr int maxThreads = 256;
    static constexpr int maxMebibytes = 1 << 30;

    /// 0 for one on each core.
    int threads = 0;
    /// 0 for three quarters of the memory.
    int mebibytes = 0;
    bool stopsAtNonFinite = false;
};

struct RunChoices {
    enum class Items : std::uint8_t { All, Current, Range };

    QString signature;
    std::vector<InputChoice> inputs;
    std::vector<InputChoice> overrides;
    QString symbols;
    Items items = Items::All;
    QString itemRange;
    bool resetsState = false;
    /// The keys of the values that are kept when several items are run.
    QStringList kept;
    /// Used instead of the model's own labels.
    QString labelPath;
    /// The file that the outputs are checked against; it has no key.
    DataChoice expected;
    RunLimits limits;
    Arithmetic arithmetic = Arithmetic::Reference;
};

} // namespace netloupe
