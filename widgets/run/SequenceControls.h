#pragma once

#include "model/input/InputRecipe.h"
#include "model/run/Carry.h"
#include "model/run/RunChoices.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace netloupe {

class Workspace;

/// How an input goes from item to item: a sound's rate and front end, the hop of windows, and the output that
/// it is carried from.
class SequenceControls : public QWidget {
    Q_OBJECT

public:
    explicit SequenceControls(Workspace& workspace, QWidget* parent = nullptr);

    /// Lists the outputs that the input could be carried from.
    void offerCarries(const Port& input, std::span<const Port> outputs, const CarryProposal& proposal);
    /// `mayCarry`: other inputs have several items. Until the user chooses, a proposal by name is then taken
    /// if `takesProposal`.
    void updateControls(bool isSound, bool showsHop, bool mayCarry, bool takesProposal);
    bool carries() const;
    bool hasHop() const;
    /// Throws Error for a number that is mistyped.
    void applyTo(InputRecipe& recipe) const;
    SequenceChoice choice() const;
    void setChoice(const SequenceChoice& chosen);

Q_SIGNALS:
    void changed();

private:
    void chooseFrontEnd();
    void showFrontEnd();
    FrontEnd frontEnd() const;

    Workspace& m_workspace;
    QComboBox* m_frontEnd;
    FrontEnd::Kind m_frontEndKind = FrontEnd::Kind::None;
    QString m_frontEndPath;
    QLineEdit* m_features;
    QLineEdit* m_rate;
    QLineEdit* m_hop;
    QComboBox* m_carry;
    CarryProposal m_proposal;
    QString m_proposedName;
    bool m_isCarryChosen = false;
};

} // namespace netloupe
