#pragma once

#include "app/cli/run/RunArguments.h"
#include "model/run/ArithmeticAdvice.h"
#include <QJsonObject>

namespace netloupe::cli {

/// All that `run` prints on standard output.
struct RunReport {
    const RunArguments& arguments;
    const Document& document;
    const Ports& ports;
    const RunPlan& plan;
    const RunResult& result;
    std::vector<OutputCheck> checks;
    std::optional<ArithmeticAdvice> advice;
    std::optional<double> medianMilliseconds;
};

QJsonObject jsonOfAdvice(const ArithmeticAdvice& advice);

/// As text or as JSON, an item at a time.
void printRunReport(const RunReport& report, QStringList& warnings);

} // namespace netloupe::cli
