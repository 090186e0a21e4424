#include "widgets/window/CommandPalette.h"

#include "widgets/common/Controls.h"

#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QShortcut>
#include <QTreeWidget>

namespace netloupe {
namespace {

class CommandPalette final : public QDialog {
public:
    explicit CommandPalette(QMenuBar& menus) : QDialog(menus.window())
    {
        setWindowTitle(Tr::tr("Commands"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_list->setAccessibleName(windowTitle());
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        addCommands(menus.actions(), {});
        setLayout(column({m_filter, m_list, m_hint}, 8));
        layout()->setContentsMargins(10, 10, 10, 10);
        resize(560, 400);
        connect(m_filter, &QLineEdit::textChanged, this, &CommandPalette::narrow);
        connect(m_filter, &QLineEdit::returnPressed, this, [this] { choose(m_list->currentItem()); });
        connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::choose);
        new QShortcut(Qt::Key_Down, this, [this] { step(&QTreeWidget::itemBelow); });
        new QShortcut(Qt::Key_Up, this, [this] { step(&QTreeWidget::itemAbove); });
        narrow({});
    }

private:
    void addCommands(const QList<QAction*>& actions, const QString& path)
    {
        for (QAction* action : actions) {
            if (action->isSeparator() || !action->isVisible())
                continue;
            const QString text = menuText(*action);
            if (QMenu* menu = action->menu()) {
                // Some menus are filled only as they open.
                Q_EMIT menu->aboutToShow();
                addCommands(menu->actions(), path + text + " › ");
                continue;
            }
            auto* item = new QTreeWidgetItem(
                m_list, {path + text.section('\t', 0, 0),
                         action->shortcut().toString(QKeySequence::NativeText) + text.section('\t', 1)});
            item->setSizeHint(0, {0, fontMetrics().height() + 8});
            item->setToolTip(0, action->whatsThis());
            item->setDisabled(!action->isEnabled());
            m_actions.emplace_back(action);
        }
    }

    void narrow(const QString& text)
    {
        const QStringList words = text.split(' ', Qt::SkipEmptyParts);
        m_list->setCurrentItem(nullptr);
        for (int row = m_list->topLevelItemCount(); row-- > 0;) {
            QTreeWidgetItem* item = m_list->topLevelItem(row);
            item->setHidden(!std::ranges::all_of(words, [&](const QString& word) {
                return item->text(0).contains(word, Qt::CaseInsensitive) ||
                       item->toolTip(0).contains(word, Qt::CaseInsensitive);
            }));
            moveTo(item->isHidden() || item->isDisabled() ? nullptr : item);
        }
        m_hint->setText(m_list->currentItem()
                            ? Tr::tr("Edits are listed for what is selected: a file, a node or a tensor.")
                            : Tr::tr("No command that can be used now has these words."));
    }

    void step(QTreeWidgetItem* (QTreeWidget::*next)(const QTreeWidgetItem*) const)
    {
        QTreeWidgetItem* item = (m_list->*next)(m_list->currentItem());
        while (item && item->isDisabled())
            item = (m_list->*next)(item);
        moveTo(item);
    }

    void moveTo(QTreeWidgetItem* item)
    {
        if (item)
            m_list->setCurrentItem(item);
    }

    void choose(QTreeWidgetItem* item)
    {
        // Queued, since the command may open a dialog of its own.
        if (QAction* action =
                item && !item->isDisabled() ? m_actions[m_list->indexOfTopLevelItem(item)].data() : nullptr) {
            QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
            accept();
        }
    }

    QLineEdit* m_filter = lineEdit(Tr::tr("Find a command"), Tr::tr("Type what you want to do"), {});
    QTreeWidget* m_list = new QTreeWidget;
    QLabel* m_hint = wrappedLabel({}, "muted");
    std::vector<QPointer<QAction>> m_actions;
};

} // namespace

void showCommandPalette(QMenuBar& menus)
{
    (new CommandPalette(menus))->open();
}

} // namespace netloupe
