#pragma once

#include "widgets/compare/CompareSession.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace netloupe {

class InputRow;

struct Selection;

/// Chooses the two sides and their inputs. It is kept, so that it remembers them.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    /// Inputs start as they are chosen for running the models.
    CompareDialog(CompareSession& session, QWidget* parent);

    /// Lists the files that are open now, and shows the dialog.
    void ask();
    /// The same, with one model on both sides.
    void askForArithmetics(OpenFile* model);
    /// The two models to compare unless the user says otherwise, if two are open.
    static std::optional<std::array<CompareChoice, 2>> proposal(const Workspace& workspace);
    /// Compares those at once, or shows the dialog if something is wrong.
    void compareProposed();
    /// Compares at once, with `data` as the first input.
    void compare(const DocumentPtr& a, const DocumentPtr& b, const Selection& data);
    /// Takes the setup that the session was prepared with.
    void takePrepared();
    /// Starts that, or shows the dialog if something is wrong with it.
    void startPrepared();
    void accept() override;

private:
    /// Throws Error for text that cannot be read.
    CompareSetup setup() const;
    void takeProposal();
    void listChoices();
    void choose(int side);
    void followChoices();
    void buildRows(const Ports& ports);
    std::optional<InputChoice> chosenForRunning(const Port& port, std::size_t position) const;
    std::vector<InputChoice> inputs() const;
    void checkInputs();
    void passOnNewData();
    QWidget* fileField(QLineEdit* field, const QString& title);

    CompareSession& m_session;
    Workspace& m_workspace;

    std::vector<CompareChoice> m_offered;
    std::array<CompareChoice, 2> m_chosen;
    std::vector<Port> m_ports;
    std::vector<InputRow*> m_rows;
    /// By row, what was last taken from the choices for running. A newer one replaces what was chosen here.
    std::vector<std::optional<InputChoice>> m_onScreen;
    bool m_hasNewModel = false;
    Job m_check;

    std::array<QComboBox*, 2> m_sides{};
    std::array<QComboBox*, 2> m_arithmetics{};
    QComboBox* m_signature;
    QVBoxLayout* m_rowLayout;
    QScrollArea* m_inputs;
    QLineEdit* m_items;
    QCheckBox* m_resetsState;
    QLineEdit* m_truth;
    QLineEdit* m_labels;
    std::array<QLineEdit*, 2> m_tolerances{};
    QFormLayout* m_form;
    QLabel* m_error;
    QPushButton* m_start;
};

/// Asks for a tensor of each side, and compares again with those two as a pair.
void askForPair(CompareSession& session, const KeyPair& suggested, QWidget* parent);

} // namespace netloupe
