#pragma once

#include "model/evaluate/LabelledSamples.h"
#include "model/workspace/WorkspaceState.h"

#include <QObject>

namespace netloupe {

class Services;
struct Revision;

/// The window's one set of samples, which Evaluate, Quantise and reports share.
class SampleSetting : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const SampleState& state() const { return m_state; }
    void set(const SampleState& state);

Q_SIGNALS:
    void changed();

private:
    SampleState m_state;
};

SampleChoice sampleChoiceOf(const SampleState& state, SampleChoice::Purpose purpose,
                            std::span<const Revision> allModels);
/// The flags of the command line that say the same.
QStringList flagsOf(const SampleState& state);
SampleFiles sampleFilesOf(const std::shared_ptr<const Services>& services);
/// It blocks, and throws Error.
std::shared_ptr<const LabelledSamples> samplesFor(const Revision& model, const SampleChoice& choice,
                                                  const std::shared_ptr<const Services>& services,
                                                  const Progress& progress);
/// For the window, which has controls in place of flags.
QStringList assumptionsOf(const LabelledSamples& samples);

} // namespace netloupe
