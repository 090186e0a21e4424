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

    connect(&workspace, &Workspace::selectionChanged, this,
            [this] { showForm(m_workspace.selection().document); });
    connect(&workspace, &Workspace::documentAdded, this, [this](const DocumentPtr& document) {
        if (!form())
            showForm(document);
        else if (!document->entries.empty() &&
                 (document->entries[0]->kind == "image" || document->entries[0]->kind == "sound"))
            form()->offerMedia(document);
    });
    connect(&workspace, &Workspace::runUpToRequested, this, [this](const Selection& node) {
        m_workspace.select(node);
        formFor(node.document)->run(node.place);
    });
    connect(&workspace, &Workspace::overrideRequested, this, [this](const Selection& value) {
        m_workspace.select(value);
        parentWidget()->show();
        formFor(value.document)->addOverride(value.place);
    });
    connect(&workspace, &Workspace::documentRemoved, this, &RunPanel::drop);
    connect(&workspace, &Workspace::documentReplaced, this,
            [this](const DocumentPtr& before, const DocumentPtr& after) {
                if (m_forms.contains(before) && isRunnable(*after)) {
                    formFor(after)->copyFrom(*m_forms[before]);
                    if (form() == m_forms[before])
                        showForm(after);
                }
                drop(before);
            });
}

RunForm* RunPanel::form() const
{
    return qobject_cast<RunForm*>(currentWidget());
}

const InputRow* RunPanel::rowOf(const DocumentPtr& document, const QString& key) const
{
    const auto found = m_forms.find(document);
    return found == m_forms.end() ? nullptr : found->second->rowOf(key);
}

RunForm* RunPanel::formFor(const DocumentPtr& document)
{
    RunForm*& known = m_forms[document];
    if (!known) {
        known = new RunForm(m_workspace, document);
        addWidget(known);
    }
    return known;
}

void RunPanel::showForm(const DocumentPtr& document)
{
    if (document && isRunnable(*document)) {
        setCurrentWidget(formFor(document));
        Q_EMIT targetChanged(document->name);
    }
}

void RunPanel::drop(const DocumentPtr& document)
{
    const auto found = m_forms.find(document);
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
        showForm(m_forms.begin()->first);
}

} // namespace netloupe
