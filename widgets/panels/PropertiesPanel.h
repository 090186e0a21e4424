#pragma once

#include "model/edit/Edit.h"
#include "model/workspace/Job.h"
#include "model/workspace/OpenFile.h"
#include "model/workspace/Selection.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace netloupe {

class ElidedLabel;
class DocumentIndex;
class Workspace;
struct Property;

/// The facts about the selection. Lines that name something else lead to it.
class PropertiesPanel : public QWidget {
    Q_OBJECT

public:
    explicit PropertiesPanel(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void changeEvent(QEvent* event) override;

private:
    void followDocument();
    void refresh();
    void addLine(QTreeWidgetItem* parent, const Property& property, int depth);

    Workspace& m_workspace;
    OpenFilePtr m_file;
    QString m_describedTitle;
    bool m_isOutOfDate = false;
    DocumentPtr m_indexed;
    std::shared_ptr<const DocumentIndex> m_documentIndex;
    Job m_indexing;
    ElidedLabel* m_title;
    ElidedLabel* m_subtitle;
    QLabel* m_note;
    QTreeWidget* m_tree;
    std::vector<Selection> m_links;
    std::vector<std::function<Edit(const QString&)>> m_edits;
};

} // namespace netloupe
