#pragma once

#include "model/run/Expectation.h"
#include "model/workspace/OpenFile.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QProgressBar;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace netloupe {

class ElidedLabel;
class InputRow;
class OutputList;
class WindowRunner;
class Workspace;
struct BundleBinding;
struct RunSetup;

/// The inputs, Run button and outputs of a file's present document. What the user chooses in it is kept in
/// the file, so the form for the next document starts from there.
class RunForm : public QWidget {
    Q_OBJECT

public:
    RunForm(Workspace& workspace, OpenFile& file, QWidget* parent = nullptr);

    /// With `lastNode`, each item ends after that node.
    void run(const std::optional<Place>& lastNode = {});
    /// Adds a row whose values replace those of an intermediate or a constant, or gives the one that is
    /// there.
    InputRow* addOverride(const Place& value);
    /// Takes what `-i` takes; without a name it goes to the input at `position`.
    void useInput(const QString& text, std::size_t position);
    /// Gives a picture or a sound that has just been opened to the input that takes one, if there is just
    /// one.
    void offerMedia(const DocumentPtr& media);
    /// Whether a run has been asked for, and is to start once the edits before it are made.
    bool runsAfterEdits() const { return m_runsAfterEdits; }
    void setRunsAfterEdits(bool runs) { m_runsAfterEdits = runs; }
    /// Stops its work, and deletes it once no dialog of its own is open.
    void abandon();

private:
    struct Outcome;

    void showChoices(const RunChoices& choices);
    void noteChoices();
    bool hasPendingEdits() const;
    void buildRows();
    InputRow* addRow(const Port& port);
    /// Throws Error for text that cannot be read.
    RunSetup setup() const;
    void checkInputs();
    void fillMenu(QMenu& menu);
    void offerDefaultedInputs();
    void useBundle(const DocumentPtr& bundle);
    void useBinding(const DocumentPtr& bundle, const BundleBinding& binding);
    void runTestCase();
    void showRunning(bool running);
    void followWindows(const WindowRunner& windows);
    void finish(Outcome outcome);
    QString signature() const;

    Workspace& m_workspace;
    /// Null while the form is being built, and once it is abandoned.
    OpenFilePtr m_file;
    DocumentPtr m_document;
    Ports m_ports;
    /// The inputs, then the overrides; and a row for each.
    std::vector<Port> m_rowPorts;
    std::vector<InputRow*> m_rows;
    /// Of values that this document lacks, and a later one may have again.
    std::vector<InputChoice> m_absentOverrides;
    RunLimits m_limits;
    DataChoice m_expected;
    Tolerance m_tolerance;
    Arithmetic m_advised = Arithmetic::Reference;
    bool m_revealsOutputs = false;
    bool m_runsAfterEdits = false;
    Job m_check;
    Job m_run;

    QPushButton* m_runButton;
    QProgressBar* m_progress;
    ElidedLabel* m_summary;
    QScrollArea* m_scroll;
    QLabel* m_message;
    QPushButton* m_takeAdvice;
    QComboBox* m_arithmetic;
    QComboBox* m_signature;
    QVBoxLayout* m_rowLayout;
    QPushButton* m_defaulted;
    QLineEdit* m_symbols;
    QWidget* m_feedOptions;
    QComboBox* m_items;
    QLineEdit* m_range;
    QCheckBox* m_resetsState;
    QLabel* m_kept;
    QWidget* m_outputHeading;
    OutputList* m_outputs;
};

} // namespace netloupe
