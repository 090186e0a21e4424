#include "widgets/window/JobBar.h"

#include "model/core/Text.h"
#include "widgets/common/Theme.h"

#include <QActionGroup>
#include <QToolButton>

namespace netloupe {

JobBar::JobBar(QWidget* parent) : QToolBar(Tr::tr("Jobs"), parent), m_jobs(new QActionGroup(this))
{
    setObjectName("jobs");
    setMovable(false);
    setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    setIconSize({22, 22});
    toggleViewAction()->setVisible(false);
}

QAction* JobBar::addJob(const QString& title, const QString& icon, const QString& description,
                        const std::function<void()>& chosen)
{
    QAction* job = addAction(themedIcon(icon), title, this, chosen);
    job->setCheckable(true);
    job->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + m_jobs->actions().size()));
    job->setToolTip(description + " (" + job->shortcut().toString(QKeySequence::NativeText) + ')');
    job->setIconVisibleInMenu(false);
    m_jobs->addAction(job);
    widen(job);
    return job;
}

void JobBar::addPanel(QAction* toggle, const QString& icon)
{
    if (actions().size() == m_jobs->actions().size())
        addSeparator();
    toggle->setIcon(themedIcon(icon));
    toggle->setIconVisibleInMenu(false);
    addAction(toggle);
    widen(toggle);
}

void JobBar::widen(QAction* action)
{
    QWidget* button = widgetForAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    const QList<QToolButton*> buttons = findChildren<QToolButton*>();
    int widest = 0;
    for (const QToolButton* each : buttons)
        widest = std::max(widest, each->defaultAction() ? each->sizeHint().width() : 0);
    for (QToolButton* each : buttons)
        each->setMinimumWidth(each->defaultAction() ? widest : 0);
}

} // namespace netloupe
