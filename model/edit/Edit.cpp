#include "model/edit/Edit.h"

#include "model/core/Text.h"
#include "model/edit/EditKind.h"

namespace netloupe {

QString editText(const Edit& edit)
{
    return editKindOf(edit).title(edit);
}

QString nodeKey(const Place& node)
{
    return (node.model > 0 ? formatted("model%1/", node.model) : QString()) +
           (node.graph > 0 ? formatted("subgraph%1/", node.graph) : QString()) + toText(node.node);
}

} // namespace netloupe
