#include "widgets/window/BottomDock.h"

#include "widgets/common/Controls.h"

#include <QAction>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace netloupe {

BottomDock::BottomDock(QWidget* parent)
    : QDockWidget(parent), m_tabs(new QTabBar), m_panels(new QStackedWidget), m_tools(new QStackedWidget)
{
    setObjectName("problems");
    setFeatures(QDockWidget::DockWidgetClosable);
    setWidget(m_panels);
    hide(); // Hiding a dock that was never shown would not tell its actions.
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_tabs->setProperty("role", "plain");
    m_tabs->setAccessibleName(Tr::tr("Panels"));
    m_tools->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* hide =
        iconButton("close", Tr::tr("Hide this panel; the View menu brings it back"), [this] { close(); });
    hide->setIconSize({11, 11});
    hide->setFocusPolicy(Qt::NoFocus);
    QHBoxLayout* bar = row({m_tabs, m_tools, hide}, 8);
    bar->setStretchFactor(m_tools, 1);
    setTitleBarWidget(frame(bar, "bar", {0, 0, 6, 0}));
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_panels->setCurrentIndex(index);
        m_tools->setCurrentIndex(index);
        updateActions();
    });
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int index) {
        if (index >= 0)
            reveal(m_panels->widget(index));
    });
    connect(this, &QDockWidget::visibilityChanged, this, &BottomDock::updateActions);
}

QAction* BottomDock::addPanel(const QString& title, QWidget* panel, QWidget* tools)
{
    // The widest panel must not set the width of the window's centre.
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    panel->setMinimumHeight(70);
    m_panels->addWidget(panel);
    m_tools->addWidget(tools ? tools : new QWidget);
    auto* action = new QAction(title, this);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, panel](bool shown) { shown ? reveal(panel) : hide(); });
    m_toggles << action;
    m_tabs->addTab(title);
    m_tabs->updateGeometry(); // A hidden tab bar does not tell its layout.
    return action;
}

void BottomDock::reveal(QWidget* panel)
{
    auto* dock = qobject_cast<BottomDock*>(panel->parentWidget()->parentWidget());
    dock->m_tabs->setCurrentIndex(dock->m_panels->indexOf(panel));
    dock->show();
    Q_EMIT dock->revealed(panel);
}

void BottomDock::updateActions()
{
    for (int i = 0; i < m_toggles.size(); ++i)
        m_toggles[i]->setChecked(!isHidden() && i == m_tabs->currentIndex());
}

} // namespace netloupe
