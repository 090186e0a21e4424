#include "widgets/common/TabOrder.h"

#include <QApplication>
#include <QLayout>
#include <QSplitter>

namespace netloupe {
namespace {

QList<QWidget*> widgetsIn(const QLayout& layout)
{
    QList<QWidget*> widgets;
    for (int i = 0; i < layout.count(); ++i) {
        if (QLayoutItem* item = layout.itemAt(i); item->widget())
            widgets << item->widget();
        else if (item->layout())
            widgets << widgetsIn(*item->layout());
    }
    return widgets;
}

void addStops(QWidget& widget, QList<QWidget*>& stops)
{
    if (!widget.isVisible() || !widget.isEnabled() || widget.isWindow())
        return;
    if ((widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy()) {
        stops << &widget;
        return;
    }
    QList<QWidget*> children = widget.layout() ? widgetsIn(*widget.layout()) : QList<QWidget*>();
    if (const auto* splitter = qobject_cast<QSplitter*>(&widget)) {
        for (int i = 0; i < splitter->count(); ++i)
            children << splitter->widget(i);
    }
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!children.contains(child))
            children << child;
    }
    for (QWidget* child : children)
        addStops(*child, stops);
}

} // namespace

bool focusNextStop(const QList<QWidget*>& panels, bool forwards)
{
    QList<QWidget*> stops;
    for (QWidget* panel : panels)
        addStops(*panel, stops);
    if (stops.isEmpty())
        return false;
    if (!forwards)
        std::ranges::reverse(stops);
    QWidget* current = QApplication::focusWidget();
    while (current && !stops.contains(current))
        current = current->parentWidget();
    stops[(stops.indexOf(current) + 1) % stops.size()]->setFocus(forwards ? Qt::TabFocusReason
                                                                          : Qt::BacktabFocusReason);
    return true;
}

} // namespace netloupe
