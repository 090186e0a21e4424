#include "widgets/run/RunPanel.h"

#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/run/RunForm.h"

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
    if (model && holdsNetwork(*model->document())) {
        setCurrentWidget(formFor(model));
        Q_EMIT targetChanged(model->name());
    }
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
