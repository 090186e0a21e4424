#include "widgets/run/RunForm.h"

#include "model/workspace/Workspace.h"
#include "widgets/run/InputRow.h"
#include "widgets/run/OutputList.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

// How a RunForm shows its file's RunChoices, and keeps them up to date.
namespace netloupe {

void RunForm::showChoices(const RunChoices& choices)
{
    m_signature->setCurrentIndex(std::max(m_signature->findData(choices.signature), 0));
    m_symbols->setText(choices.symbols);
    m_items->setCurrentIndex(int(choices.items));
    m_range->setText(choices.itemRange);
    m_range->setVisible(choices.items == RunChoices::Items::Range);
    m_resetsState->setChecked(choices.resetsState);
    m_limits = choices.limits;
    m_arithmetic->setCurrentIndex(int(choices.arithmetic));
    m_expected = choices.expected;
    m_outputs->setLabelFile(choices.labelPath);
    buildRows();
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        // An input that was renamed is still in its place.
        const auto same = std::ranges::find(choices.inputs, m_ports.inputs[i].value.key, &InputChoice::key);
        if (same != choices.inputs.end() || i < choices.inputs.size())
            m_rows[i]->setChoice(same == choices.inputs.end() ? choices.inputs[i] : *same);
    }
    for (const InputChoice& choice : choices.overrides) {
        if (const std::optional<Place> value = findValue(*m_document, choice.key))
            addOverride(*value)->setChoice(choice);
        else
            m_absentOverrides.push_back(choice);
    }
}

void RunForm::noteChoices()
{
    if (!m_file)
        return;
    RunChoices choices{.signature = signature(),
                       .overrides = m_absentOverrides,
                       .symbols = m_symbols->text(),
                       .items = RunChoices::Items(m_items->currentIndex()),
                       .itemRange = m_range->text(),
                       .resetsState = m_resetsState->isChecked(),
                       .kept = m_file->runChoices().kept,
                       .labelPath = m_outputs->labelFile(),
                       .expected = m_expected,
                       .limits = m_limits,
                       .arithmetic = Arithmetic(m_arithmetic->currentIndex())};
    for (std::size_t i = 0; i < m_rows.size(); ++i)
        (i < m_ports.inputs.size() ? choices.inputs : choices.overrides).push_back(m_rows[i]->choice());
    m_file->noteRunChoices(std::move(choices));
}

} // namespace netloupe
