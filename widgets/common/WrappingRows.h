#pragma once

class QTreeView;

namespace netloupe {

/// Makes each row as high as its texts need at the widths of their columns.
void wrapRowsOf(QTreeView& tree);

} // namespace netloupe
