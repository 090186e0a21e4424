#pragma once

#include "model/run/ClassEvidence.h"
#include "model/run/ResultChoices.h"

namespace netloupe {

/// What an output of a run says, in a few lines.
struct OutputSummary {
    /// For classes: the best of each row of the batch, as far as they are listed.
    std::vector<std::vector<Score>> rows;
    std::int64_t rowCount = 0;
    /// For a detector's boxes: the best, each with its class and score.
    std::vector<Score> detections;
    /// For numbers that stand for classes: the names of the first.
    QStringList names;
    /// Its shape allows it to be read as classes.
    bool mayHoldClasses = false;
    /// For whatever has neither rows nor detections.
    QString values;
    /// What was assumed, and labels that do not fit.
    QStringList warnings;
};

/// Labels that the user gave instead of the model's own.
struct LabelFile {
    BytesPtr bytes;
    QString path;
};

/// Tells classes from other numbers, for the window and the command line alike. An output is presented as
/// classes if the model or its labels say that it is. The document outlives it. Failures throw Error.
class OutputReader {
public:
    struct Request {
        int best = 5;
        std::int64_t rows = 4;
        /// Also ranks a row of numbers about which nothing is known, unless another output holds the classes.
        bool ranksUnknown = false;
        /// Its boxes are listed elsewhere, so it is no fault if nothing is ranked.
        bool isDetector = false;
        ResultChoices choices;
    };

    OutputReader(const Document& document, std::vector<Port> ports, LabelFile given = {});

    /// Takes the tensors of one item, one for each port, and reads their values.
    std::vector<OutputSummary> summaries(const std::vector<Tensor>& outputs, const Request& request);
    std::vector<OutputSummary> summaries(const std::vector<Tensor>& outputs)
    {
        return summaries(outputs, Request());
    }

    /// For classes that the outputs give by number.
    const Labels& labelsOfValues();

private:
    const Labels& labelsFor(std::size_t port, std::int64_t classCount);
    bool hasLabelsFor(std::size_t port, const ScoreRows& layout);
    bool isKnownAsClasses(std::size_t port, const Tensor& tensor, const ScoreRows& layout) const;
    OutputSummary classesOf(std::size_t port, const Tensor& tensor, const ScoreRows& layout,
                            const Request& request, bool usesLabels);
    OutputSummary twoClassesOf(std::size_t port, const Tensor& tensor, const Request& request);
    OutputSummary valuesOf(std::size_t port, const std::vector<Tensor>& outputs, const Request& request);

    const Document& m_document;
    std::vector<Port> m_ports;
    std::vector<LastStep> m_lastSteps;
    LabelFile m_given;
    /// By port and count of classes.
    std::map<std::pair<std::size_t, std::int64_t>, Labels> m_labels;
    std::optional<Labels> m_labelsOfValues;
};

} // namespace netloupe
