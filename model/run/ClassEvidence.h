#pragma once

#include "model/document/Ports.h"
#include "model/run/Labels.h"

// What a model's file says about whether an output holds classes, and about their names.
namespace netloupe {

/// How an output's numbers lie: each row of a batch has its own scores.
struct ScoreRows {
    std::int64_t rows = 1;
    std::int64_t classes = 1;
};

/// Nothing for a shape that holds no rows of scores, such as a picture's, or a value for each of the boxes or
/// anchors that another of `outputs` has too.
std::optional<ScoreRows> scoreRowsOf(const Shape& shape, std::span<const Shape> outputs);

enum class LastStep : std::uint8_t {
    Unknown,
    /// It gives each class a share, as a softmax does.
    Classifier,
    Sigmoid,
    /// A layer without an activation.
    Linear,
};

/// What computes the value, past the nodes that only reshape or convert it.
LastStep lastStepOf(const Document& document, const Place& value);

/// The ZipMap node that the value comes from; null if there is none.
const Node* zipMapOf(const Graph& graph, int value);
/// In the order of its input.
QStringList keysOfZipMap(const Node& node);

/// The names that the model has for this many classes of an output. Throws Error if they cannot be read.
Labels ownLabelsOf(const Document& document, const Place& output, std::int64_t classCount);

/// The names of the classes that a detector or segmenter gives by number.
Labels detectionLabelsOf(const Document& document);

/// A row of real scores as the output's metadata calibrates them; as it is where there is none.
class ScoreCalibration {
public:
    /// Throws Error if the file does not have a line for each class.
    ScoreCalibration(const Value& output, std::int64_t classCount);

    bool isSet() const { return !m_sigmoids.empty(); }
    Tensor operator()(const Tensor& row) const;

private:
    /// Scale, slope, offset and perhaps the least score; empty for a class that gets the default.
    std::vector<std::vector<double>> m_sigmoids;
    std::int64_t m_transformation = 0;
    double m_defaultScore = 0;
};

} // namespace netloupe
