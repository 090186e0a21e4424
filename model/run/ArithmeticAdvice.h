#pragma once

#include "model/run/Arithmetic.h"
#include "model/run/Expectation.h"
#include "model/run/RunPlan.h"
#include <cmath>

// When a model does not give what a device gave: whether another arithmetic does.
namespace netloupe {

/// How one arithmetic fares against the device's values.
struct ArithmeticTrial {
    bool matches = false;
    /// Less is nearer.
    std::pair<double, double> distance{HUGE_VAL, HUGE_VAL};
    /// Where it first departs.
    QString departure;

    static ArithmeticTrial of(std::span<const OutputCheck> checks);
};

struct ArithmeticAdvice {
    /// All that match.
    std::vector<Arithmetic> matching;
    /// The first of those, or else the nearest.
    Arithmetic nearest = Arithmetic::Reference;
    QString text;
};

/// Tries each arithmetic but `used`, which has given `failed`.
ArithmeticAdvice adviseOnArithmetic(Arithmetic used, const ArithmeticTrial& failed,
                                    const std::function<ArithmeticTrial(Arithmetic)>& attempt);

/// The same for a run whose outputs have failed their `checks`. `check` runs a plan and checks it.
ArithmeticAdvice adviseOnArithmetic(RunPlan plan, std::span<const OutputCheck> checks,
                                    const std::function<std::vector<OutputCheck>(const RunPlan&)>& check);

} // namespace netloupe
