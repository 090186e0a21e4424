#include "widgets/panels/ProblemsPanel.h"

#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

namespace netloupe {

ProblemsPanel::ProblemsPanel(Workspace& workspace, QWidget* parent)
    : QTreeWidget(parent), m_workspace(workspace)
{
    setAccessibleName(Tr::tr("Problems"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setContentsMargins(6, 0, 6, 0);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    QAction* copy = addAction(Tr::tr("Copy the problems"), QKeySequence::Copy, this, [this] {
        QString text;
        for (const auto& [document, problem] : m_rows)
            text += document->name + ": " + problem->message + '\n';
        QGuiApplication::clipboard()->setText(text);
    });
    copy->setShortcutContext(Qt::WidgetShortcut);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(this, &ProblemsPanel::counted, copy, [this, copy] { copy->setEnabled(!m_rows.empty()); });
    connect(this, &QTreeWidget::itemClicked, this, &ProblemsPanel::follow);
    connect(this, &QTreeWidget::itemActivated, this, &ProblemsPanel::follow);
    connect(&workspace, &Workspace::fileAdded, this, &ProblemsPanel::refresh);
    connect(&workspace, &Workspace::fileRemoved, this, &ProblemsPanel::refresh);
    connect(&workspace, &Workspace::fileChanged, this, &ProblemsPanel::refresh);
    connect(&workspace, &Workspace::shapesInferred, this, &ProblemsPanel::refresh);
    refresh();
}

void ProblemsPanel::refresh()
{
    constexpr std::size_t maxRows = 2000;
    clear();
    m_rows.clear();
    m_checked.clear();
    int errors = 0;
    int warnings = 0;
    for (const DocumentPtr& document : m_workspace.documents()) {
        // It has the same places, and also what the model's library objects to.
        m_checked.push_back(m_workspace.withInferredShapes(document));
        for (const Problem& problem : m_checked.back()->problems) {
            const bool isError = problem.severity == Problem::Severity::Error || problem.isFromEdit;
            ++(isError ? errors : warnings);
            if (m_rows.size() == maxRows)
                continue;
            auto* item = new QTreeWidgetItem(this, {problem.message.simplified(), document->name});
            item->setIcon(0, isError ? themedIcon("error", &Theme::error)
                                     : themedIcon("warning", &Theme::warning));
            item->setToolTip(0, plainToolTip(problem.message));
            item->setSizeHint(0, {0, fontMetrics().height() + 7});
            m_rows.emplace_back(document, &problem);
        }
    }
    if (m_rows.empty())
        (new QTreeWidgetItem(this, {Tr::tr("No problems were found in the open files.")}))
            ->setFlags(Qt::NoItemFlags);
    Q_EMIT counted(errors, warnings);
}

void ProblemsPanel::follow(const QTreeWidgetItem* item)
{
    if (m_rows.empty())
        return;
    const auto& [document, problem] = m_rows[indexFromItem(item).row()];
    if (problem->entryKey.isEmpty() || problem->place.model >= 0)
        m_workspace.select({document, problem->place});
    else
        m_workspace.selectKey(problem->entryKey, document);
}

} // namespace netloupe
