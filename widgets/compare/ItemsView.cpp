#include "widgets/compare/ItemsView.h"

#include "model/input/ImageFit.h"
#include "model/plot/Picture.h"
#include "model/tensor/Views.h"
#include "model/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/compare/CompareSession.h"
#include "widgets/compare/ResultTable.h"

#include <QCheckBox>
#include <QHeaderView>

namespace netloupe {
namespace {

constexpr int thumbnailSide = 28;

/// Null unless the item has the shape of a picture.
QImage thumbnailOf(const InputRecipe& recipe, std::int64_t item)
{
    const Entry& data = *recipe.entry;
    const Tensor tensor =
        data.feed ? data.feed->item(std::min(item, data.feed->count() - 1)) : indexed(data.tensor, 0, item);
    if (tensor.shape.size() < 3 || !imageLayoutOf(tensor.shape))
        return {};
    return pictureOf(tensor, 0, statisticsOf(tensor), 8 * thumbnailSide)
        .scaled(thumbnailSide, thumbnailSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace

ItemsView::ItemsView(CompareSession& session)
    : m_session(session), m_table(new ResultTable(Tr::tr("Worst items"))), m_onlyChanged(new QCheckBox)
{
    m_onlyChanged->setObjectName("onlyChanged");
    m_table->setEmptyText(Tr::tr("No answer has changed."));
    m_table->verticalHeader()->setDefaultSectionSize(thumbnailSide + 4);
    setLayout(column({m_table, frame(row({m_onlyChanged, Stretch()}), "page", {6, 2, 6, 2})}));
    connect(m_onlyChanged, &QCheckBox::toggled, this, &ItemsView::refresh);
    connect(m_table, &ResultTable::chosen, this,
            [this](int row) { m_session.workspace().setCurrentItem(m_items[row].index); });
}

bool ItemsView::refresh()
{
    const CompareSession::Outcome& outcome = m_session.outcome();
    m_loading.cancel();
    m_thumbnails.clear();
    if (!outcome.findings || outcome.findings->result.itemCount < 2 || !outcome.classification) {
        m_table->display({}, 0);
        return false;
    }
    const ComparisonResult& result = outcome.findings->result;
    m_onlyChanged->setText(formatted(Tr::tr("Only changed answers (%1)"), result.changedCount));
    m_items = m_onlyChanged->isChecked() ? result.changedItems : result.worstItems;
    fillTable();
    loadThumbnails();
    return true;
}

void ItemsView::fillTable()
{
    const FindingsPtr findings = m_session.outcome().findings;
    const auto names = std::make_shared<const Classification>(m_session.outcome().classification.value());
    const auto itemAt = [items = m_items](int row) { return items[row]; };
    const auto classColumn = [&](const QString& title, const std::function<std::int64_t(int)>& classOf) {
        return ResultTable::Column{
            .title = title, .text = [=](int row) { return names->nameOfClass(classOf(row)).left(20); }};
    };
    m_table->display({{.title = Tr::tr("Item"),
                       .text = [=](int row) { return names->nameOfItem(itemAt(row).index).right(24); },
                       .picture = [pictures = m_thumbnails](
                                      int row) { return pictures.empty() ? QImage() : pictures[row]; }},
                      {Tr::tr("SQNR"), [=](int row) { return metricNamed("sqnr_db").text(itemAt(row).sqnr); },
                       [=](int row) { return itemAt(row).sqnr; }, Tr::tr("The lowest of the item's outputs")},
                      classColumn(Tr::tr("A says"), [=](int row) { return itemAt(row).classes[0]; }),
                      classColumn(Tr::tr("B says"), [=](int row) { return itemAt(row).classes[1]; }),
                      classColumn(Tr::tr("Truth"),
                                  [=](int row) {
                                      const auto& truth = findings->comparison.trueClasses;
                                      return truth.empty() ? -1 : truth[itemAt(row).index];
                                  })},
                     int(m_items.size()));
}

void ItemsView::loadThumbnails()
{
    const std::vector<InputRecipe>& recipes = m_session.setup().recipes;
    const auto feed = std::ranges::find_if(recipes, [](const InputRecipe& recipe) {
        return recipe.entry && (recipe.entry->feed || recipe.firstAxisIsFeed);
    });
    if (feed == recipes.end())
        return;
    m_loading.start(
        [recipe = *feed, items = m_items](const Progress& progress) {
            std::vector<QImage> pictures;
            for (const ComparisonResult::Item& item : items) {
                progress.report(std::ssize(pictures), std::ssize(items));
                pictures.push_back(thumbnailOf(recipe, item.index));
            }
            return pictures;
        },
        [this](std::vector<QImage> pictures) {
            m_thumbnails = std::move(pictures);
            fillTable();
        },
        // The comparison has read the same items, and said what is wrong with them.
        [](const QString&) {});
}

} // namespace netloupe
