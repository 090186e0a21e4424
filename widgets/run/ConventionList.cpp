#include "widgets/run/ConventionList.h"

#include "model/input/ImageAxes.h"
#include "model/run/OutputSummary.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"

#include <QPushButton>

namespace netloupe {
namespace {

/// The best class or detection of any output, and else the values of the first.
std::pair<QString, QString> answerIn(const std::vector<OutputSummary>& summaries)
{
    for (const OutputSummary& summary : summaries) {
        const std::vector<Score>& scores = summary.rows.empty() ? summary.detections : summary.rows[0];
        if (!scores.empty())
            return {scores[0].label.isEmpty() ? formatted(Tr::tr("class %1"), scores[0].index)
                                              : scores[0].label,
                    QString::number(scores[0].value, 'g', 3)};
    }
    return {summaries.empty() ? QString() : summaries[0].values, {}};
}

int channelsTakenBy(const Document& document, const Port& input, const InputRecipe& recipe)
{
    const Shape& shape = recipe.entry->tensor.shape;
    const std::optional<SizedImage> sized =
        sizedForImage(reshapedInput(input.value, recipe.spec, {}), {shape.end() - 3, shape.end()},
                      imageEvidenceOf(input.value, pathOfInput(document, input.place)));
    return sized ? sized->layout.channels : 0;
}

} // namespace

struct ConventionList::Answer {
    PixelConvention convention;
    QString text;
    QString score;
};

ConventionList::ConventionList(QWidget* parent)
    : QWidget(parent), m_start(pushButton(
                           Tr::tr("Try each pixel convention"), [this] { Q_EMIT requested(); }, "link")),
      m_answers(new QGridLayout), m_status(wrappedLabel())
{
    m_start->setToolTip(
        Tr::tr("Show the model's answer for this picture under each common range and colour order"));
    m_answers->setColumnStretch(1, 1);
    m_answers->setHorizontalSpacing(6);
    m_answers->setVerticalSpacing(0);
    m_status->hide();
    setLayout(column({row({m_start, Stretch()}), m_answers, m_status}, 2));
}

void ConventionList::tryOn(Workspace& workspace, const DocumentPtr& document, const RunSetup& setup,
                           std::size_t position, const QString& labelFile)
{
    clear();
    showMessage(m_status, Tr::tr("Running…"), "muted");
    m_job.start(
        [=, revision = workspace.fileOf(document)->history().revision, item = workspace.currentItem(),
         services = workspace.services()](const Progress& progress) {
            const InputRecipe& recipe = setup.recipes[position];
            const std::vector<PixelConvention> conventions = pixelConventions(
                recipe.image, channelsTakenBy(*document, setup.ports.inputs[position], recipe));
            const RunResult result = services->run(
                revision, planOfConventions(*document, setup, position, item, conventions), progress);
            if (!result.error.isEmpty())
                throw Error(result.error);
            OutputReader reader(*document, setup.ports.outputs,
                                {labelFile.isEmpty() ? nullptr : services->openBytes(labelFile), labelFile});
            std::vector<Answer> answers;
            for (const PixelConvention& convention : conventions) {
                std::vector<Tensor> outputs;
                for (const EntryPtr& output : result.outputs)
                    outputs.push_back(output->feed ? output->feed->item(std::ssize(answers))
                                                   : output->tensor);
                const auto [text, score] = answerIn(reader.summaries(outputs, {.best = 1, .rows = 1}));
                answers.push_back({convention, text, score});
            }
            return answers;
        },
        [this](const std::vector<Answer>& answers) { showAnswers(answers); },
        [this](const QString& message) { showError(message); });
}

void ConventionList::clear()
{
    m_job.cancel();
    m_status->hide();
    while (const std::unique_ptr<QLayoutItem> item{m_answers->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

void ConventionList::showError(const QString& message)
{
    showMessage(m_status, message, "error");
}

void ConventionList::showAnswers(const std::vector<Answer>& answers)
{
    for (int line = 0; line < std::ssize(answers); ++line) {
        const Answer& answer = answers[line];
        QPushButton* use = pushButton(
            answer.convention.name, [this, options = answer.convention.options] { Q_EMIT chosen(options); },
            "link");
        auto* text = new ElidedLabel;
        text->setObjectName("conventionAnswer");
        text->setElideMode(Qt::ElideRight);
        text->setFullText(answer.text);
        m_answers->addWidget(use, line, 0);
        m_answers->addWidget(text, line, 1);
        m_answers->addWidget(plainLabel(answer.score, "muted"), line, 2, Qt::AlignRight);
    }
    showMessage(m_status, Tr::tr("Click the one that gives the right answer."), "muted");
}

} // namespace netloupe
