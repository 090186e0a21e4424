#pragma once

#include "app/cli/compare/CompareArguments.h"
#include "model/compare/Classification.h"
#include "model/compare/Findings.h"
#include "model/compare/ModelDiff.h"
#include "model/run/ArithmeticAdvice.h"

// Results as a table, CSV or JSON.
namespace netloupe::cli {

/// `failures` has a line for each check that failed.
void printFindings(const CompareArguments& arguments, const Findings& findings,
                   const Classification& classification, const QStringList& failures,
                   const std::optional<ArithmeticAdvice>& advice);
void printChanges(const CompareArguments& arguments, const std::vector<ModelChange>& changes);

} // namespace netloupe::cli
