#include "widgets/panels/ProblemsPanel.h"

#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include "widgets/common/WrappingRows.h"
#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QRegularExpression>

namespace netloupe {

namespace {

bool isGrave(const Problem& problem)
{
    return problem.severity == Problem::Severity::Error || problem.isFromEdit;
}

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace, QWidget* parent)
    : QTreeWidget(parent), m_workspace(workspace)
{
    setAccessibleName(Tr::tr("Problems"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    wrapRowsOf(*this);
    setContentsMargins(6, 0, 6, 0);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    QAction* copy = addAction(Tr::tr("Copy the problems"), QKeySequence::Copy, this, [this] {
        QString text;
        for (const Problem& problem : m_checked->problems)
            text += m_document->name + ": " + problem.message + '\n';
        QGuiApplication::clipboard()->setText(text);
    });
    copy->setShortcutContext(Qt::WidgetShortcut);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(this, &ProblemsPanel::counted, copy,
            [copy](int errors, int warnings) { copy->setEnabled(errors + warnings > 0); });
    connect(this, &QTreeWidget::itemClicked, this, &ProblemsPanel::follow);
    connect(this, &QTreeWidget::itemActivated, this, &ProblemsPanel::follow);
    connect(&workspace, &Workspace::selectionChanged, this, &ProblemsPanel::refresh);
    connect(&workspace, &Workspace::shapesInferred, this, &ProblemsPanel::refresh);
    refresh();
}

QTreeWidgetItem* ProblemsPanel::itemFor(std::size_t row) const
{
    const Problem& problem = m_checked->problems[row];
    auto* item = new QTreeWidgetItem(QStringList{withoutFlags(problem.message).simplified()});
    item->setIcon(0, isGrave(problem) ? themedIcon("error", &Theme::error)
                                      : themedIcon("warning", &Theme::warning));
    item->setToolTip(0, plainToolTip(withoutFlags(problem.message)));
    item->setData(0, Qt::UserRole, qulonglong(row));
    return item;
}

void ProblemsPanel::refresh()
{
    constexpr std::size_t maxRows = 2000;
    const DocumentPtr& document = m_workspace.selection().document;
    // It has the same places, and also what the model's library objects to.
    const DocumentPtr checked = document ? m_workspace.withInferredShapes(document) : nullptr;
    if (checked == m_checked && topLevelItemCount() > 0)
        return;
    clear();
    m_document = document;
    m_checked = checked;
    const std::span<const Problem> problems = checked ? checked->problems : std::span<const Problem>();
    static const QRegularExpression particulars(R"("[^"]*"|[-+.\de]*\d)");
    QHash<QString, QTreeWidgetItem*> firstAlike;
    for (std::size_t row = 0; row < std::min(problems.size(), maxRows); ++row) {
        QTreeWidgetItem*& first = firstAlike[QString(problems[row].message).remove(particulars) +
                                             toText(int(isGrave(problems[row])))];
        if (!first) {
            addTopLevelItem(first = itemFor(row));
            continue;
        }
        first->addChild(itemFor(row));
        first->setText(1, Tr::tr("and %n more like it", nullptr, first->childCount()));
    }
    setRootIsDecorated(std::cmp_less(firstAlike.size(), problems.size()));
    if (problems.empty())
        (new QTreeWidgetItem(this, {Tr::tr("No problems were found in this file.")}))
            ->setFlags(Qt::NoItemFlags);
    const auto errors = int(std::ranges::count_if(problems, isGrave));
    Q_EMIT counted(errors, int(problems.size()) - errors);
}

void ProblemsPanel::follow(const QTreeWidgetItem* item)
{
    if (!m_checked || m_checked->problems.empty())
        return;
    const Problem problem = m_checked->problems[item->data(0, Qt::UserRole).toULongLong()];
    if (problem.entryKey.isEmpty() || problem.place.model >= 0)
        m_workspace.select({m_document, problem.place});
    else
        m_workspace.selectKey(problem.entryKey, m_document);
}

} // namespace netloupe
