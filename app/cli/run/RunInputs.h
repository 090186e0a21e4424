#pragma once

#include "app/cli/run/RunArguments.h"
#include "model/run/RunPlan.h"

namespace netloupe::cli {

using PrepareInputs =
    std::function<std::vector<PreparedInput>(std::span<const Port>, std::span<const InputRecipe>, Symbols)>;

/// Turns the flags into a plan, opening the files that they name. `bundle` may be null. `prepare` stands in
/// for completedRecipes() and prepareInputs(). What is assumed for later items of a feed is printed as they
/// run.
RunPlan planFromArguments(const RunArguments& arguments, const Document& document, const Ports& ports,
                          const DocumentPtr& bundle, QStringList& warnings,
                          const PrepareInputs& prepare = {});

} // namespace netloupe::cli
