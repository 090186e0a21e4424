#include "widgets/run/SequenceControls.h"

#include "model/core/Error.h"
#include "widgets/common/Controls.h"

#include "model/edit/Revision.h"
#include "model/run/FeatureModels.h"
#include "model/run/RunPlan.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/FileDialogs.h"
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPointer>

namespace netloupe {
namespace {

/// An item's own data is the position of its output.
constexpr int outputKeyRole = Qt::UserRole + 1;

/// 0 for a field that is empty or not shown.
std::int64_t wholeNumberIn(const QLineEdit& field)
{
    const QString text = field.isHidden() ? QString() : field.text().trimmed();
    if (!text.isEmpty() && text.toInt() < 1)
        fail(Tr::tr("\"%1\" is not a whole number above 0."), text);
    return text.toInt();
}

} // namespace

SequenceControls::SequenceControls(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace)
{
    const auto notify = [this] { Q_EMIT changed(); };
    m_rate = lineEdit(Tr::tr("The sample rate that the model takes, in Hz; the sound is resampled to it"),
                      Tr::tr("Model's rate, Hz"), notify);
    m_rate->setObjectName("sampleRate");
    m_hop =
        lineEdit(Tr::tr("How far apart the windows of the input's length are"), Tr::tr("Window hop"), notify);
    m_hop->setObjectName("hop");
    m_carry = comboBox(Tr::tr("The output that becomes this input for the next item"),
                       {Tr::tr("The same for every item")}, [this] {
                           m_isCarryChosen = true;
                           Q_EMIT changed();
                       });
    m_carry->setObjectName("carry");
    m_carry->setItemData(0, -1);
    m_carry->setItemData(0, "", outputKeyRole);
    m_carry->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_frontEnd = comboBox(Tr::tr("What turns the sound into the input's features"),
                          {Tr::tr("No front end: samples"), Tr::tr("Front end: log-mel"),
                           Tr::tr("Front end: MFCC"), Tr::tr("Front end: a model…")},
                          [this] { chooseFrontEnd(); });
    m_frontEnd->setObjectName("frontEnd");
    m_frontEnd->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_features = lineEdit(
        Tr::tr(
            "The front end's window, fft, bands, coefficients, low, high, power and offset, and the stride "
            "of items in frames"),
        {}, notify);
    m_features->setObjectName("features");
    setLayout(column({row({m_rate, m_hop}, 4), m_frontEnd, m_features, m_carry}, 4));
}

void SequenceControls::chooseFrontEnd()
{
    const auto kind = FrontEnd::Kind(m_frontEnd->currentIndex());
    const QPointer self(this);
    const QString path = kind == FrontEnd::Kind::Model ? askOpenFile(this, Tr::tr("Choose the front end"),
                                                                     m_workspace.services()->openFilters())
                                                       : QString();
    if (!self)
        return;
    if (kind != FrontEnd::Kind::Model || !path.isEmpty()) {
        m_frontEndKind = kind;
        m_frontEndPath = path;
    }
    showFrontEnd();
    Q_EMIT changed();
}

void SequenceControls::showFrontEnd()
{
    const bool isModel = m_frontEndKind == FrontEnd::Kind::Model;
    m_frontEnd->setCurrentIndex(int(m_frontEndKind));
    m_frontEnd->setItemText(int(FrontEnd::Kind::Model),
                            isModel ? formatted(Tr::tr("Front end: %1"), QFileInfo(m_frontEndPath).fileName())
                                    : Tr::tr("Front end: a model…"));
    m_features->setPlaceholderText(isModel ? "stride=10" : "window=25ms, bands=40, stride=10");
    m_features->setVisible(!m_frontEnd->isHidden() && m_frontEndKind != FrontEnd::Kind::None);
}

FrontEnd SequenceControls::frontEnd() const
{
    const OpenFile* file = m_workspace.fileAt(m_frontEndPath);
    return {m_frontEndKind, m_features->text(),
            [services = m_workspace.services(), path = m_frontEndPath,
             open = file ? file->history().revision : Revision()] {
                const DocumentPtr document =
                    open.document ? open.document : services->open(path, {}).document;
                const auto run = [services, revision = open.document ? open : Revision{document, document}](
                                     const FeedPtr& windows) {
                    const RunResult result = services->run(
                        revision, {.inputs = {windows}, .isFeed = true, .itemCount = windows->count()}, {});
                    if (!result.error.isEmpty())
                        throw Error(result.error);
                    return result.outputs.at(0)->feed;
                };
                return FeatureModel{frontEndInputOf(*document), run};
            }};
}

void SequenceControls::offerCarries(const Port& input, std::span<const Port> outputs,
                                    const CarryProposal& proposal)
{
    m_proposal = proposal;
    for (int output = 0; output < std::ssize(outputs); ++output) {
        if (!canBeCarried(outputs[output], input))
            continue;
        const QString name =
            outputs[output].alias.isEmpty() ? outputs[output].value.key : outputs[output].alias;
        const bool isProposed = output == proposal.output;
        const int item = isProposed ? 1 : m_carry->count();
        m_carry->insertItem(item, formatted(Tr::tr("Then carried from %1"), name.right(60)), output);
        m_carry->setItemData(item, outputs[output].value.key, outputKeyRole);
        m_proposedName = isProposed ? name : m_proposedName;
    }
}

void SequenceControls::updateControls(bool isSound, bool showsHop, bool mayCarry, bool takesProposal)
{
    m_rate->setVisible(isSound);
    m_frontEnd->setVisible(isSound);
    showFrontEnd();
    m_hop->setVisible(showsHop);
    m_carry->setVisible(mayCarry && m_carry->count() > 1);
    if (!m_isCarryChosen)
        m_carry->setCurrentIndex(takesProposal && m_proposal.isByName ? 1 : 0);
    setVisible(isSound || showsHop || !m_carry->isHidden());
}

bool SequenceControls::carries() const
{
    return !m_carry->isHidden() && m_carry->currentIndex() > 0;
}

bool SequenceControls::hasHop() const
{
    return !m_hop->isHidden() && !m_hop->text().isEmpty();
}

void SequenceControls::applyTo(InputRecipe& recipe) const
{
    recipe.sampleRate = wholeNumberIn(*m_rate);
    recipe.hop = wholeNumberIn(*m_hop);
    recipe.frontEnd = frontEnd();
    recipe.carriedFrom = carries() ? m_carry->currentData().toInt() : -1;
    if (m_carry->isHidden() || m_isCarryChosen || m_proposal.output < 0)
        return;
    recipe.assumptions.push_back({formatted(
        carries()
            ? Tr::tr("To judge by its name it is state, so it starts as zeros and is carried from \"%1\".")
            : Tr::tr("It is not carried. If it is the model's state, carry it from \"%1\", which fits."),
        m_proposedName)});
}

SequenceChoice SequenceControls::choice() const
{
    return {m_rate->text(),
            m_hop->text(),
            m_isCarryChosen ? std::optional(m_carry->currentData(outputKeyRole).toString()) : std::nullopt,
            m_frontEndKind,
            m_frontEndPath,
            m_features->text()};
}

void SequenceControls::setChoice(const SequenceChoice& chosen)
{
    m_rate->setText(chosen.sampleRate);
    m_hop->setText(chosen.hop);
    m_frontEndKind = chosen.frontEnd;
    m_frontEndPath = chosen.frontEndPath;
    m_features->setText(chosen.features);
    const int same = chosen.carriedFrom ? m_carry->findData(*chosen.carriedFrom, outputKeyRole) : -1;
    m_isCarryChosen = same >= 0;
    m_carry->setCurrentIndex(std::max(same, 0));
}

} // namespace netloupe
