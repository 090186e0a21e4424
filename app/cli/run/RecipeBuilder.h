#pragma once

#include "app/cli/run/RunArguments.h"
#include "model/run/RunPlan.h"

namespace netloupe::cli {

/// An assumption as a line for standard error, with the flags that change it.
QString assumptionText(const QString& inputKey, const Assumption& assumption);

/// Collects a recipe for each input port from the flags, and opens the files that they name. Throws Error.
class RecipeBuilder {
public:
    RecipeBuilder(const RunArguments& arguments, const Document& document, const Ports& ports,
                  QStringList& warnings);

    /// What `-i` takes; without a name it is for the input at `position`.
    void addInput(const QString& text, std::size_t position);
    /// For the inputs that have no values yet.
    void addBundle(const Document& bundle);
    void addCarry(const QString& output, const QString& input);
    void addOverride(const QString& text);

    /// Those of addOverride(), and the values for inputs that have a default.
    const std::vector<Override>& overrides() const { return m_overrides; }
    /// With zeros or random values for the inputs that need no data.
    std::vector<InputRecipe> finish();

private:
    InputRecipe blankRecipe(const QString& key) const;
    /// Gives the key that the file stores for its tensor, if its format binds by that.
    QString loadData(const InputSpec& input, InputRecipe& recipe);
    void addOverrideAt(const Place& value, const InputRecipe& recipe);
    void carryNamedState();

    const RunArguments& m_arguments;
    const Document& m_document;
    const Ports& m_ports;
    std::vector<Port> m_defaulted;
    QStringList& m_warnings;
    std::vector<InputRecipe> m_recipes;
    std::vector<Override> m_overrides;
};

} // namespace netloupe::cli
