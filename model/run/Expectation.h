#pragma once

#include "model/core/Progress.h"
#include "model/document/Ports.h"
#include "model/run/RunResult.h"

namespace netloupe {

/// A value passes when |got - expected| <= absolute + relative * |expected|.
struct Tolerance {
    double absolute = 1e-4;
    double relative = 1e-4;
    /// Otherwise integers, such as indices and token ids, must be equal.
    bool coversIntegers = false;
};

/// What ONE's own test script allows.
constexpr Tolerance testCaseTolerance{1e-3, 0};

struct OutputCheck {
    QString key;
    bool passed = false;
    double largestError = 0;
    /// The figures, or what is wrong.
    QString message;
    /// False for an output that nothing is expected of, and for an expected tensor that is no output. Neither
    /// fails.
    bool isChecked = true;
};

/// Checks each output for which `expected` has a tensor. Equal types are compared as stored, and others as
/// real values; NaN equals NaN. Throws Error if it has none, since nothing would be checked. A bundle may
/// hold the `inputs` too.
std::vector<OutputCheck> checkOutputs(const RunResult& run, std::span<const Port> outputs,
                                      const Document& expected, const Tolerance& tolerance,
                                      std::span<const Port> inputs = {}, const Progress& progress = {});

} // namespace netloupe
