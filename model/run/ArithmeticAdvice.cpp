#include "model/run/ArithmeticAdvice.h"

namespace netloupe {

ArithmeticTrial ArithmeticTrial::of(std::span<const OutputCheck> checks)
{
    if (checks.empty())
        return {};
    ArithmeticTrial trial{true, {0, 0}};
    for (const OutputCheck& check : checks) {
        if (check.passed)
            continue;
        if (std::exchange(trial.matches, false))
            trial.departure = '"' + check.key + "\": " + check.message;
        trial.distance.first += 1;
        trial.distance.second += check.largestError;
    }
    return trial;
}

ArithmeticAdvice adviseOnArithmetic(Arithmetic used, const ArithmeticTrial& failed,
                                    const std::function<ArithmeticTrial(Arithmetic)>& attempt)
{
    ArithmeticAdvice advice{.nearest = used};
    ArithmeticTrial nearest = failed;
    QStringList names;
    for (const Arithmetic other : allArithmetics) {
        if (other == used)
            continue;
        const ArithmeticTrial trial = attempt(other);
        if (trial.matches) {
            advice.matching.push_back(other);
            names << wordOf(other) + " (" + descriptionOf(other) + ')';
        } else if (trial.distance < nearest.distance) {
            nearest = trial;
            advice.nearest = other;
        }
    }
    if (!advice.matching.empty())
        advice.nearest = advice.matching.front();
    advice.text =
        !names.isEmpty()
            ? formatted(Tr::tr("The values match in another arithmetic: %1."), names.join(", "))
            : formatted(Tr::tr("No arithmetic matches. The nearest is %1, which first departs at %2"),
                        wordOf(advice.nearest), nearest.departure);
    return advice;
}

ArithmeticAdvice adviseOnArithmetic(RunPlan plan, std::span<const OutputCheck> checks,
                                    const std::function<std::vector<OutputCheck>(const RunPlan&)>& check)
{
    plan.keepsAll = false;
    plan.kept.clear();
    return adviseOnArithmetic(plan.options.arithmetic, ArithmeticTrial::of(checks), [&](Arithmetic other) {
        plan.options.arithmetic = other;
        return ArithmeticTrial::of(check(plan));
    });
}

} // namespace netloupe
