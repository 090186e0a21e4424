#pragma once

#include "model/compare/Comparison.h"
#include "model/workspace/Job.h"

#include <QImage>
#include <QWidget>

class QCheckBox;

namespace netloupe {

class CompareSession;
class ResultTable;

/// The items of a compared feed on which the outputs differ most, or those whose answer has changed.
class ItemsView : public QWidget {
public:
    explicit ItemsView(CompareSession& session);

    /// Follows the session's findings, and gives whether they are of several items.
    bool refresh();

private:
    void fillTable();
    void loadThumbnails();

    CompareSession& m_session;
    ResultTable* m_table;
    QCheckBox* m_onlyChanged;
    std::vector<ComparisonResult::Item> m_items;
    /// One for each item, or none.
    std::vector<QImage> m_thumbnails;
    Job m_loading;
};

} // namespace netloupe
