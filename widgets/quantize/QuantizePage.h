#pragma once

#include "model/evaluate/LabelledSamples.h"
#include "model/quantize/Recipe.h"
#include "model/workspace/OpenFile.h"
#include "widgets/common/JobPage.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;

namespace netloupe {

class NodeTypes;
class QualityCurve;
class ResultTable;
class SampleButton;
class SampleSetting;
struct WorkspaceState;

/// Quantises a model on the samples, as one edit. Quantising again takes the place of that edit.
class QuantizePage : public JobPage {
    Q_OBJECT

public:
    /// What the last edit of a file came from.
    struct Outcome {
        OpenFilePtr file;
        /// Of its step in the file's history; 0 if there was nothing to edit.
        std::int64_t step = 0;
        /// The float model's, which a Save as leaves behind.
        QString originalPath;
        QuantizeRecipe recipe;
        QStringList sampleFlags;
        std::shared_ptr<const LabelledSamples> samples;
        QuantizeResult result;
    };

    QuantizePage(Workspace& workspace, SampleSetting& samples);

    /// Null unless the file is as this page left it.
    const Outcome* outcomeFor(const OpenFile* file) const;
    void storeIn(WorkspaceState& state) const;
    void restore(const WorkspaceState& state);

Q_SIGNALS:
    /// `original` is the file itself while it is not saved.
    void comparisonRequested(netloupe::OpenFile* original, netloupe::OpenFile* quantized,
                             const std::vector<netloupe::InputRecipe>& recipes);
    void evaluationRequested(netloupe::OpenFile* original, netloupe::OpenFile* quantized);

protected:
    void showEvent(QShowEvent* event) override;

private:
    OpenFile* chosenFile() const;
    void listModels(bool followsSelection);
    /// Throws Error for a goal that cannot be read.
    QuantizeRecipe recipe(std::vector<KeptNode> kept) const;
    void start(const std::vector<KeptNode>& kept);
    void apply(Outcome outcome, const DocumentPtr& before, bool replacesLast);
    void stopped() override;
    void showState();
    void showOutcome(const Outcome& outcome);
    void withOriginal(const std::function<void(OpenFile*)>& use);

    SampleSetting& m_samples;
    std::vector<OpenFilePtr> m_listed;
    std::optional<Outcome> m_outcome;
    bool m_isApplying = false;

    QComboBox* m_model;
    SampleButton* m_sampleButton;
    QComboBox* m_form;
    QCheckBox* m_integerPorts;
    QLineEdit* m_goal;
    QPushButton* m_start;
    NodeTypes* m_nodes;
    ResultTable* m_steps;
    QualityCurve* m_curve;
    QPushButton* m_compare;
    QPushButton* m_evaluate;
    QPushButton* m_save;
};

} // namespace netloupe
