#pragma once

#include "model/quantize/Recipe.h"

#include <QTreeWidget>

namespace netloupe {

/// A quantised model's nodes, each with what it costs and boxes to keep it in 16 bits or in float.
class NodeTypes : public QTreeWidget {
    Q_OBJECT

public:
    NodeTypes();

    void showResult(const QuantizeResult& result, const QuantizeRecipe& recipe);

Q_SIGNALS:
    /// With the whole new list.
    void keptChanged(const std::vector<netloupe::KeptNode>& kept);

private:
    void follow(QTreeWidgetItem* item, int column);

    std::vector<KeptNode> m_kept;
};

} // namespace netloupe
