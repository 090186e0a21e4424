#pragma once

#include "model/document/Ports.h"
#include "model/evaluate/Answers.h"

namespace netloupe {

/// What one file or folder holds for a model: its samples, and perhaps where their answers are.
/// docs/evaluating.md lists the layouts.
struct SampleSet {
    /// Throws Error if it cannot tell the samples. `usesTraining` chooses among the parts of a split set.
    static SampleSet open(const QString& path, std::span<const Port> inputs, const SampleFiles& files,
                          bool usesTraining);

    /// One for each input, or null; or the samples are `files`, with one in each.
    Entries entries;
    bool isTable = false;
    QString folder;
    QStringList files;

    /// At most one of these three is set.
    EntryPtr answers;
    QStringList classWords;
    QString answersPath;
    QStringList classNames;
    QStringList notes;
};

} // namespace netloupe
