#pragma once

#include <QTabBar>

namespace netloupe {

/// Tabs that scroll before their names are too short to tell apart.
class ModelTabs final : public QTabBar {
protected:
    QSize minimumTabSizeHint(int index) const override
    {
        return tabSizeHint(index).boundedTo({fontMetrics().averageCharWidth() * 30, QWIDGETSIZE_MAX});
    }
};

} // namespace netloupe
