#include "widgets/panels/PropertiesPanel.h"

#include "model/core/Error.h"
#include "model/items/DocumentIndex.h"
#include "model/items/Properties.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include "model/fit/FitVerdict.h"
#include "model/items/FitProperties.h"
#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace netloupe {
namespace {

constexpr int editRole = Qt::UserRole + 1;

/// Hands on what was typed instead of showing it: the line changes when the document does.
class TypedValueDelegate final : public QStyledItemDelegate {
public:
    TypedValueDelegate(QObject* parent, std::function<void(int, const QString&)> typed)
        : QStyledItemDelegate(parent), m_typed(std::move(typed))
    {
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&,
                          const QModelIndex& index) const override
    {
        auto* editor = index.data(editRole).isValid() ? new QLineEdit(parent) : nullptr;
        if (editor)
            editor->setStyleSheet("padding: 0; border-radius: 2px");
        return editor;
    }

    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& index) const override
    {
        if (auto* line = static_cast<QLineEdit*>(editor); line->isModified()) {
            line->setModified(false);
            m_typed(index.data(editRole).toInt(), line->text());
        }
    }

private:
    std::function<void(int, const QString&)> m_typed;
};

} // namespace

PropertiesPanel::PropertiesPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_title(new ElidedLabel("title")),
      m_subtitle(new ElidedLabel("muted")), m_note(wrappedLabel()), m_tree(new QTreeWidget)
{
    m_title->setObjectName("propertiesTitle");
    m_note->setObjectName("operatorNote");
    m_note->setContentsMargins(0, 4, 0, 0);
    m_tree->setAccessibleName(Tr::tr("Properties"));
    m_tree->setColumnCount(2);
    m_tree->setItemDelegate(new TypedValueDelegate(this, [this](int line, const QString& text) {
        try {
            if (m_file)
                m_file->apply(m_edits.at(line)(text));
        } catch (const Error& error) {
            Q_EMIT m_workspace.failed(error.message());
        }
    }));
    connect(
        m_tree->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
        [this] {
            if (m_isOutOfDate)
                refresh();
        },
        Qt::QueuedConnection);
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(10);
    m_tree->setMouseTracking(true);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setLayout(column({frame(column({m_title, m_subtitle, m_note}), "", {10, 2, 10, 4}),
                      frame(column({m_tree}), "", {0, 0, 3, 0})}));

    auto* copy = new QAction(Tr::tr("Copy the value"), m_tree);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    m_tree->addAction(copy);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(copy, &QAction::triggered, this, [this] {
        if (const QTreeWidgetItem* item = m_tree->currentItem())
            QGuiApplication::clipboard()->setText(item->text(1));
    });
    const auto follow = [this](const QTreeWidgetItem* item) {
        // Selecting rebuilds the tree, which must not happen inside its own click.
        if (const QVariant link = item->data(1, Qt::UserRole); link.isValid())
            QMetaObject::invokeMethod(
                this, [this, target = m_links[link.toInt()]] { m_workspace.select(target); },
                Qt::QueuedConnection);
    };
    connect(m_tree, &QTreeWidget::itemClicked, this, follow);
    connect(m_tree, &QTreeWidget::itemActivated, this, follow);
    connect(m_tree, &QTreeWidget::itemEntered, this, [this](const QTreeWidgetItem* item) {
        m_tree->viewport()->setCursor(item->data(1, Qt::UserRole).isValid() ? Qt::PointingHandCursor
                                                                            : Qt::ArrowCursor);
    });
    connect(&workspace, &Workspace::selectionChanged, this, &PropertiesPanel::refresh);
    connect(&workspace, &Workspace::runChanged, this, &PropertiesPanel::refresh);
    connect(&workspace, &Workspace::fitChanged, this, &PropertiesPanel::refresh);
    connect(&workspace, &Workspace::shapesInferred, this, [this](const OpenFile* file) {
        if (file == m_file)
            refresh();
    });
}

void PropertiesPanel::followDocument()
{
    const DocumentPtr& selected = m_workspace.selection().document;
    const DocumentPtr document = selected ? m_workspace.withInferredShapes(selected) : nullptr;
    if (std::exchange(m_indexed, document) == document)
        return;
    m_indexing.cancel();
    m_documentIndex =
        document && DocumentIndex::isQuick(*document) ? std::make_shared<DocumentIndex>(*document) : nullptr;
    if (document && !m_documentIndex)
        m_indexing.start(
            [document](const Progress& progress) {
                return std::make_shared<const DocumentIndex>(*document, progress);
            },
            [this](std::shared_ptr<const DocumentIndex> documentIndex) {
                m_documentIndex = std::move(documentIndex);
                refresh();
            },
            [this](const QString& message) { Q_EMIT m_workspace.failed(message); });
}

void PropertiesPanel::refresh()
{
    followDocument();
    const Description description = describeSelection(m_workspace, m_documentIndex.get());
    // A save or an earlier edit that ends now must not take away what is being typed.
    if (const auto* line = qobject_cast<QLineEdit*>(m_tree->itemWidget(m_tree->currentItem(), 1));
        line && line->isModified()) {
        m_isOutOfDate = m_file == m_workspace.selectedFile() && description.title == m_describedTitle;
        if (m_isOutOfDate)
            return;
        Q_EMIT m_workspace.failed(formatted(
            Tr::tr("\"%1\" was not entered, since the view changed while you typed."), line->text()));
    }
    m_isOutOfDate = false;
    m_describedTitle = description.title;
    m_title->setFullText(description.title);
    m_subtitle->setFullText(description.subtitle);
    showMessage(m_note, description.note, "");
    m_tree->clear();
    m_links.clear();
    m_edits.clear();
    m_file = m_workspace.selectedFile();
    if (m_file && m_file->fit() && m_file->fit()->document == m_workspace.selection().document) {
        if (const Property fit = fitProperties(*m_file->fit(), m_workspace.selection().place);
            !fit.children.empty())
            addLine(m_tree->invisibleRootItem(), fit, 0);
        if (const QString refusal = refusalText(*m_file->fit(), m_workspace.selection().place);
            !refusal.isEmpty())
            showMessage(m_note, refusal, "warning");
    }
    for (const Property& section : description.sections)
        addLine(m_tree->invisibleRootItem(), section, 0);
    m_tree->resizeColumnToContents(0);
    m_tree->setColumnWidth(0, std::clamp(m_tree->columnWidth(0) + 6, 96, std::max(width() / 2, 140)));
}

void PropertiesPanel::addLine(QTreeWidgetItem* parent, const Property& property, int depth)
{
    auto* item = new QTreeWidgetItem(parent, {property.name, QString(property.value).replace('\n', ' ')});
    item->setSizeHint(1, {40, fontMetrics().height() + (depth == 0 ? 8 : 4)});
    item->setForeground(0, theme().muted);
    item->setToolTip(0, plainToolTip(property.name));
    item->setToolTip(1, plainToolTip(property.value));
    if (depth == 0) {
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        item->setFont(0, bold);
        item->setFirstColumnSpanned(true);
        item->setFlags(Qt::ItemIsEnabled);
    }
    if (property.edit) {
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setData(1, editRole, int(m_edits.size()));
        item->setToolTip(1, plainToolTip(property.value + '\n' + Tr::tr("Double-click to change it")));
        m_edits.push_back(property.edit);
    }
    if (property.link.document) {
        item->setData(1, Qt::UserRole, int(m_links.size()));
        item->setForeground(1, theme().link);
        m_links.push_back(property.link);
    } else if (property.isMuted) {
        item->setForeground(1, theme().muted);
    }
    for (const Property& child : property.children)
        addLine(item, child, depth + 1);
    item->setExpanded(depth == 0);
}

void PropertiesPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

} // namespace netloupe
