#pragma once

#include "model/compare/Classification.h"
#include "model/compare/DumpAdvice.h"
#include "model/compare/ModelDiff.h"
#include "model/workspace/OpenFile.h"
#include "model/workspace/WorkspaceState.h"

namespace netloupe {

/// An open file in one of the forms in which it can be compared.
struct CompareChoice {
    using Form = ComparisonState::Form;

    OpenFilePtr file;
    Form form = Form::Current;

    QString title() const;
    bool isModel() const;
    bool hasOnlyWeights() const { return file && ComparedSide::hasOnlyWeights(*file->document()); }
    bool runs() const { return isModel() && form != Form::LastRun && !hasOnlyWeights(); }
    bool takesArithmetic() const { return runs() && hasArithmetics(*file->document()); }
    bool operator==(const CompareChoice&) const = default;
};

/// What the user chose to compare.
struct CompareSetup {
    using Mode = ComparisonState::Mode;

    std::array<CompareChoice, 2> choices;
    Mode mode = Mode::Accumulated;
    QString signature;
    /// For the inputs of the first of the two that runs.
    std::vector<InputChoice> inputs;
    std::vector<InputRecipe> recipes;
    QString items;
    bool resetsState = false;
    QString truthPath;
    QString labelPath;
    std::array<QString, 2> toleranceTexts;
    std::optional<Tolerance> tolerance;
    std::vector<KeyPair> byHand;
    std::array<Arithmetic, 2> arithmetics{};

    /// With its arithmetic, if the two sides differ in that.
    QString titleOf(int side) const;
};

/// A setup with its files as they are now, for any thread.
struct CompareSources {
    explicit CompareSources(CompareSetup chosen);

    /// With its sides, still unpaired. It may read the files, and throw Error.
    Comparison comparison() const;

    /// Its files are not to be followed.
    CompareSetup setup;
    std::array<bool, 2> areModified{};
    std::array<Revision, 2> revisions;
    std::array<RunResultPtr, 2> runs;
};

/// The window's one comparison. It follows edits and reloads of its files.
class CompareSession : public QObject {
    Q_OBJECT

public:
    struct Outcome {
        std::array<DocumentPtr, 2> documents;
        /// What can be paired by hand.
        std::array<QStringList, 2> keys;
        /// Null for the changes between two models, and after an error.
        FindingsPtr findings;
        std::optional<Classification> classification;
        std::optional<std::vector<ModelChange>> changes;
        std::optional<ArithmeticAdvice> advice;
        QString error;
        QString warning;
        bool isCancelled = false;
    };

    explicit CompareSession(Workspace& workspace, QObject* parent);

    Workspace& workspace() const { return m_workspace; }
    const CompareSetup& setup() const { return m_setup; }
    const Outcome& outcome() const { return m_outcome; }
    /// What was found before a file was last changed; null after any other change to the comparison.
    const FindingsPtr& earlierFindings() const { return m_earlier; }
    Job& job() { return m_job; }

    /// Takes a setup without recipes, and waits to be started with them.
    void prepare(CompareSetup setup);
    bool hasStarted() const { return m_sources.has_value(); }
    void start(CompareSetup setup);
    void cancel();
    /// Drops the outcome, which was for an earlier state of the inputs' data.
    void replaceInputs(std::vector<InputChoice> inputs, std::vector<InputRecipe> recipes);

    /// The row that the selected node, value or entry belongs to; -1 if there is none.
    int selectedRow() const;
    /// Selects it in the file that is being looked at, if that is one of the two.
    void selectRow(int row);
    void selectChange(const ModelChange& change);
    void selectMember(int side, const ComparedSide::Member& member);

    /// The item whose tensors are at hand. It follows the workspace's current item.
    std::int64_t shownItem() const { return m_shownItem; }
    /// In A's order; without values if the row was not compared for that item.
    std::array<Tensor, 2> tensorsOf(int row) const;

Q_SIGNALS:
    void changed();
    void itemShown();

private:
    int rowOf(const Selection& selection) const;
    void setOutcome(Outcome outcome);
    void followCurrentItem();
    bool isOpen(const DocumentPtr& document) const;
    int shownSide() const;

    Workspace& m_workspace;
    CompareSetup m_setup;
    std::optional<CompareSources> m_sources;
    Outcome m_outcome;
    FindingsPtr m_earlier;
    std::int64_t m_shownItem = 0;
    std::vector<std::array<Tensor, 2>> m_tensors;
    Job m_job;
    Job m_itemJob;
};

} // namespace netloupe
