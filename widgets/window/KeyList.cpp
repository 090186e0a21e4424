#include "widgets/window/KeyList.h"

#include "model/core/Text.h"
#include "widgets/common/Controls.h"

#include <QDialog>
#include <QHeaderView>
#include <QMenuBar>
#include <QPushButton>
#include <QTreeWidget>

namespace netloupe {
namespace {

/// What it does, and how.
using KeyLines = QList<QStringList>;

QString keyText(const QKeySequence& keys)
{
    return keys.toString(QKeySequence::NativeText);
}

KeyLines shortcutsIn(const QMenu& menu)
{
    KeyLines lines;
    for (const QAction* action : menu.actions()) {
        if (action->menu())
            lines << shortcutsIn(*action->menu());
        else if (!action->shortcut().isEmpty())
            lines << QStringList{menuText(*action), keyText(action->shortcut())};
    }
    return lines;
}

void addGroup(QTreeWidget& tree, const QString& title, const KeyLines& lines)
{
    if (lines.isEmpty())
        return;
    auto* group = new QTreeWidgetItem(&tree, {title});
    QFont bold = tree.font();
    bold.setWeight(QFont::DemiBold);
    group->setFont(0, bold);
    group->setSizeHint(0, {0, tree.fontMetrics().height() + 12});
    for (const QStringList& line : lines)
        (new QTreeWidgetItem(group, line))->setSizeHint(0, {0, tree.fontMetrics().height() + 4});
}

} // namespace

void showKeyList(QMenuBar& menus)
{
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(Tr::tr("Keys"));
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setRootIsDecorated(false);
    tree->setIndentation(10);
    tree->setSelectionMode(QAbstractItemView::NoSelection);
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    addGroup(*tree, Tr::tr("In the graph"),
             {{Tr::tr("Walk along it, or across"), "↑ ↓ ← →"},
              {Tr::tr("Go to its start or end"), keyText(Qt::Key_Home) + ", " + keyText(Qt::Key_End)},
              {Tr::tr("Fit the whole graph"), keyText(Qt::Key_Space)},
              {Tr::tr("Zoom"), Tr::tr("Ctrl+wheel")},
              {Tr::tr("Step into a subgraph"), keyText(Qt::Key_Return)},
              {Tr::tr("Fold or unfold a scope"), "-, +"},
              {Tr::tr("Rename"), keyText(Qt::Key_F2)},
              {Tr::tr("Remove"), keyText(Qt::Key_Delete)}});
    addGroup(
        *tree, Tr::tr("In the values"),
        {{Tr::tr("Pin in a tab"), keyText(Qt::CTRL | Qt::Key_T)},
         {Tr::tr("Save values"), keyText(Qt::CTRL | Qt::SHIFT | Qt::Key_E)},
         {Tr::tr("Go to the next NaN or infinity"), keyText(Qt::Key_F3)},
         {Tr::tr("Copy or paste cells"), keyText(QKeySequence::Copy) + ", " + keyText(QKeySequence::Paste)},
         {Tr::tr("Show all of a plot"), Tr::tr("double click")}});
    for (const QAction* menu : menus.actions())
        addGroup(*tree, menuText(*menu), shortcutsIn(*menu->menu()));
    tree->expandAll();

    auto* dialog = new QDialog(menus.window());
    dialog->setWindowTitle(Tr::tr("Keys"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setLayout(
        column({tree, row({Stretch(), pushButton(Tr::tr("Close"), [dialog] { dialog->accept(); })})}, 8));
    dialog->layout()->setContentsMargins(12, 6, 12, 12);
    dialog->resize(500, std::min(620, menus.window()->height() - 60));
    dialog->open();
}

} // namespace netloupe
