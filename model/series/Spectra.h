#pragma once

#include "model/series/TraceSummary.h"

namespace netloupe {

// Of an ordered trace, whose values count as evenly spaced. Frames lose their mean and get a Hann window.
// Those across a gap, or with a value that is not finite, are left out.

/// Hz where x is a time, else cycles for each unit of x.
Quantity frequencyOf(const TraceSummary& summary);
/// Values for each second, or else for each unit of x.
double rateOf(const TraceSummary& summary);

/// Welch's one-sided power density between two values of x, from frames of up to 4096 values that overlap by
/// half.
Curve spectrumOf(const TraceSummary& summary, double low, double high, const Progress& progress = {});

/// The same density in dB: a column for each pixel, and rows from half the rate down to 0. A column has the
/// highest of up to four frames that are spread over it.
Grid spectrogramOf(const TraceSummary& summary, const TraceWindow& window, const Progress& progress = {});

} // namespace netloupe
