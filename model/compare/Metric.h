#pragma once

#include "model/compare/Difference.h"

namespace netloupe {

/// One figure for a Difference.
struct Metric {
    /// In JSON, CSV and flags.
    const char* key;
    QString title;
    QString description;
    /// NaN where it does not apply.
    double (*of)(const Difference&);
    bool isBetterHigh = false;
    enum class Form : std::uint8_t { Number, Decibels, NearOne, Share, Percent } form = Form::Number;

    /// For people; empty where it does not apply.
    QString text(double figure) const;
};

const std::vector<Metric>& allMetrics();
/// In any letter case, with or without its unit. Throws Error, with the list, if there is none.
const Metric& metricNamed(const QString& key);

/// Infinite for equal tensors.
double sqnrOf(const Difference& difference);

} // namespace netloupe
