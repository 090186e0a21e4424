#pragma once

#include "model/tensor/Tensor.h"

#include <QString>
#include <optional>

namespace netloupe {

struct Quantity {
    QString name;
    QString unit;

    /// Takes the unit out of `time (s)`, `time [s]` or `time_ms`.
    static Quantity ofTitle(const QString& title);
    QString label() const;
    /// 0 if the unit is not one of time.
    double secondsPerUnit() const;
};

/// Where the values of a series lie: at `positions` if those have values, else at start, start + step and so
/// on.
struct TraceAxis {
    Quantity quantity;
    Tensor positions;
    double start = 0;
    double step = 1;
    /// The positions are multiplied by this, and then get the offset.
    double factor = 1;
    double offset = 0;
    /// Where x counts from a date: that, in seconds since 1970.
    std::optional<double> epoch;

    static TraceAxis ofIndex();
    static TraceAxis ofRate(double hertz);
};

/// One line of a plot. Its tensors are vectors of real values, of one length.
struct Trace {
    Quantity quantity;
    Tensor values;
    TraceAxis x;

    std::vector<double> xs(std::int64_t first, std::int64_t count) const;
    std::vector<double> ys(std::int64_t first, std::int64_t count) const;
};

} // namespace netloupe
