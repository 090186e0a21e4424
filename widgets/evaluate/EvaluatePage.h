#pragma once

#include "model/edit/Revision.h"
#include "model/evaluate/LabelledSamples.h"
#include "model/workspace/OpenFile.h"
#include "widgets/common/JobPage.h"

class QMenu;
class QPushButton;
class QTabBar;

namespace netloupe {

class ConfusionView;
class Gallery;
class ResultTable;
class SampleButton;
class SampleSetting;

/// How well the chosen models do on the labelled samples. It evaluates whenever it is visible and out of
/// date.
class EvaluatePage : public JobPage {
    Q_OBJECT

public:
    struct ModelChoice {
        OpenFilePtr file;
        bool isBeforeEdits = false;

        QString title() const;
        Revision revision() const;
        bool operator==(const ModelChoice&) const = default;
    };

    EvaluatePage(Workspace& workspace, SampleSetting& samples);

    /// Those that the user has ticked, or else the selected model, before and after its edits.
    std::vector<ModelChoice> models() const;
    /// It then waits to be asked, as all that a workspace brings back does.
    void hold() { m_isHeld = true; }
    void chooseModels(std::vector<ModelChoice> chosen);

Q_SIGNALS:
    /// The model's run choices have the item.
    void runRequested(netloupe::OpenFile* model);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Result {
        QString title;
        std::shared_ptr<const LabelledSamples> samples;
        Evaluation evaluation;
    };

    std::vector<ModelChoice> offeredModels() const;
    void fillModelMenu();
    void refresh(bool isForced);
    void stopped() override;
    void showResults();
    void showModel(int index);
    void showItems();
    void runItem(std::int64_t item);

    SampleSetting& m_samples;
    std::vector<ModelChoice> m_ticked;
    /// What the results are of, or are being found for.
    std::vector<ModelChoice> m_evaluated;
    std::vector<DocumentPtr> m_documents;
    std::vector<Result> m_results;
    int m_shown = 0;
    bool m_isHeld = false;
    /// The true class and the model's, of which the gallery has the items; -1 for any.
    std::pair<std::int64_t, std::int64_t> m_filter{-1, -1};

    QPushButton* m_modelButton;
    SampleButton* m_sampleButton;
    QPushButton* m_again;
    ResultTable* m_summary;
    ResultTable* m_classes;
    ConfusionView* m_confusion;
    QTabBar* m_tabs;
    Gallery* m_gallery;
};

} // namespace netloupe
