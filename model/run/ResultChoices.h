#pragma once

#include <QString>

#include <map>
#include <optional>

namespace netloupe {

/// What an output is taken for.
enum class ResultKind : std::uint8_t { Automatic, Classes, Mask, Boxes, Pose, Numbers };

/// How the user wants a run's outputs read.
struct ResultChoices {
    /// By the output's key.
    std::map<QString, ResultKind> kinds;
    /// The lowest score of a box or a key point.
    double threshold = 0.4;
    /// Of two boxes of one class whose intersection over union is above this, the worse goes. By default,
    /// what is usual for the detector.
    std::optional<double> overlap;

    ResultKind kindOf(const QString& key) const
    {
        return kinds.contains(key) ? kinds.at(key) : ResultKind::Automatic;
    }
};

} // namespace netloupe
