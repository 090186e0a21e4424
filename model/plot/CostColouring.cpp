#include "model/plot/CostColouring.h"

namespace netloupe {

NodeColouring colouringBy(const CostTable& table, CostTable::Column column)
{
    using Column = CostTable::Column;
    const bool byOperator = column == Column::Operator || column == Column::Name;
    NodeColouring colouring{.title = columnTitle(byOperator ? Column::Operator : column)};
    std::map<QString, double> categories;
    for (const int row :
         byOperator ? sortedRows(table, table.operators, Column::Number, true) : std::vector<int>()) {
        const QString name = table.textOf(table.operators[row], Column::Operator);
        categories[name] = double(colouring.categories.size());
        colouring.categories.push_back({name, classColour(std::ssize(colouring.categories))});
    }
    for (const CostTable::Row& row : table.nodes) {
        if (byOperator || column == Column::Number || row.figures[column] > 0)
            colouring.figures.emplace_hint(
                colouring.figures.end(), Place{table.graph.model, table.graph.graph, row.node},
                byOperator ? categories[table.textOf(row, Column::Operator)] : double(row.figures[column]));
    }
    colouring.adds = !byOperator && column != Column::Number && column != Column::LiveBytes;
    colouring.text = [column](double figure) { return figureText(column, figure); };
    colouring.fitScale();
    colouring.scale.low = 0;
    return colouring;
}

} // namespace netloupe
