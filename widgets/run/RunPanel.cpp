#include "widgets/run/RunPanel.h"

#include "model/compare/ComparedSide.h"
#include "model/document/Ports.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/run/RunForm.h"
#include <QPushButton>
#include <QVBoxLayout>

namespace netloupe {

RunPanel::RunPanel(Workspace& workspace, QWidget* parent) : QStackedWidget(parent), m_workspace(workspace)
{
    QLabel* hint = wrappedLabel(Tr::tr("Open a model or a package to run it."), "muted");
    hint->setAlignment(Qt::AlignCenter);
    addWidget(hint);

    connect(&workspace, &Workspace::selectionChanged, this, [this] { showFile(m_workspace.selectedFile()); });
    connect(&workspace, &Workspace::fileAdded, this, [this](OpenFile* added) {
        const DocumentPtr& document = added->document();
        if (!form())
            showFile(added);
        else if (!document->entries.empty() &&
                 (document->entries[0]->kind == "image" || document->entries[0]->kind == "sound"))
            form()->offerMedia(document);
    });
    connect(&workspace, &Workspace::runUpToRequested, this, [this](const Selection& node) {
        m_workspace.select(node);
        if (m_workspace.selection() == node)
            formFor(m_workspace.selectedFile())->run(node.place);
    });
    connect(&workspace, &Workspace::overrideRequested, this, [this](const Selection& value) {
        m_workspace.select(value);
        parentWidget()->show();
        if (m_workspace.selection() == value)
            formFor(m_workspace.selectedFile())->addOverride(value.place);
    });
    connect(&workspace, &Workspace::fileRemoved, this, &RunPanel::drop);
    connect(&workspace, &Workspace::fileChanged, this, &RunPanel::rebuild);
    connect(&workspace, &Workspace::runChoicesReplaced, this, &RunPanel::rebuild);
}

RunForm* RunPanel::form() const
{
    return qobject_cast<RunForm*>(currentWidget());
}

OpenFile* RunPanel::file() const
{
    const auto shown = std::ranges::find(m_forms, form(), [](const auto& each) { return each.second; });
    return shown == m_forms.end() ? nullptr : shown->first;
}

RunForm* RunPanel::formFor(OpenFile* model)
{
    RunForm*& known = m_forms[model];
    if (!known) {
        known = new RunForm(m_workspace, *model);
        addWidget(known);
    }
    return known;
}

void RunPanel::showFile(OpenFile* model)
{
    if (!model)
        return;
    const Document& document = *model->document();
    if (ComparedSide::hasOnlyWeights(document)) {
        // Files without a network may hold the inputs of the model that is shown.
        if (holdsNetwork(document) || !form())
            showNotice(model);
    } else if (holdsNetwork(document)) {
        setCurrentWidget(formFor(model));
        Q_EMIT targetChanged(model->name());
    }
}

void RunPanel::showNotice(OpenFile* model)
{
    if (std::exchange(m_noticed, model) != model) {
        const Document& document = *model->document();
        const bool isBundle = isBundleOfModels(document);
        QLabel* reason = wrappedLabel(
            isBundle ? m_workspace.services()->missingRuntime(document) : onlyViewedText(), "muted");
        reason->setObjectName("notRunnable");
        delete m_notice;
        m_notice = new QWidget;
        auto* lines = new QVBoxLayout(m_notice);
        lines->addWidget(reason);
        constexpr std::size_t mostButtons = 8;
        for (const Model& part :
             std::span(document.models).first(isBundle ? std::min(document.models.size(), mostButtons) : 0)) {
            const QString label =
                fontMetrics().elidedText(part.name, Qt::ElideMiddle, minimumWidth() - 50).replace('&', "&&");
            lines->addWidget(pushButton(
                label, [this, source = document.path + ':' + part.name] { m_workspace.open({source}); }));
        }
        lines->addStretch();
        addWidget(m_notice);
    }
    setCurrentWidget(m_notice);
    Q_EMIT targetChanged({});
}

void RunPanel::rebuild(OpenFile* model)
{
    const auto found = m_forms.find(model);
    if (found == m_forms.end() || !holdsNetwork(*model->document()))
        return drop(model);
    RunForm* old = std::exchange(found->second, nullptr);
    const bool runsAfterEdits = old->runsAfterEdits();
    const bool wasShown = form() == old;
    formFor(model)->setRunsAfterEdits(runsAfterEdits);
    if (wasShown)
        showFile(model);
    removeWidget(old);
    old->abandon();
}

void RunPanel::drop(OpenFile* model)
{
    if (model == m_noticed) {
        m_noticed = nullptr;
        if (currentWidget() == m_notice)
            m_forms.empty() ? setCurrentIndex(0) : showFile(m_forms.begin()->first);
    }
    const auto found = m_forms.find(model);
    if (found == m_forms.end())
        return;
    const bool wasShown = form() == found->second;
    removeWidget(found->second);
    found->second->abandon();
    m_forms.erase(found);
    if (!wasShown)
        return;
    setCurrentIndex(0);
    Q_EMIT targetChanged({});
    if (!m_forms.empty())
        showFile(m_forms.begin()->first);
}

} // namespace netloupe
