#pragma once

#include "model/compare/Findings.h"
#include "model/edit/Revision.h"
#include "model/evaluate/LabelledSamples.h"
#include "model/fit/FitVerdict.h"
#include "model/quantize/Recipe.h"

// Findings about some files as one page for a colleague.
namespace netloupe {

struct ReportRequest {
    struct File {
        Revision revision;
        /// For a model that is to be run.
        std::optional<SampleChoice> samples;
        /// The command that makes it of the file on disk, if it has edits.
        QString editCommand;
        /// Set if the last of them has quantised it.
        std::optional<QuantizeResult> quantized;
    };

    /// The first model is the reference for the others.
    std::vector<File> files;
    /// An item or a range; empty for all.
    QString items;
    /// The flags that name the samples, for the commands.
    QStringList sampleFlags;
    Target target = Target::Micro;
    Budget budget;
};

/// What a report needs from the layers above.
struct ReportTools {
    SampleFiles files;
    std::function<Predictions(const Revision&, const PredictionRequest&, const Progress&)> predict;
    std::function<ComparisonResult(const Comparison&, const Revision&, const Revision&, const Progress&)>
        compare;
    std::function<QByteArray(const Revision&, const Progress&)> graphAsSvg;
};

/// HTML that refers to nothing else, and runs no script. Throws Error.
QByteArray reportOf(const ReportRequest& request, const ReportTools& tools, const Progress& progress = {});

} // namespace netloupe
