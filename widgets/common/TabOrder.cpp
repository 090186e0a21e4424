#include "widgets/common/TabOrder.h"

#include <QLayout>
#include <QWidget>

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
    if (!widget.isVisible() || widget.isWindow())
        return;
    if ((widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy()) {
        stops << &widget;
        return;
    }
    QList<QWidget*> children = widget.layout() ? widgetsIn(*widget.layout()) : QList<QWidget*>();
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!children.contains(child))
            children << child;
    }
    for (QWidget* child : children)
        addStops(*child, stops);
}

} // namespace

void orderTabsByLayout(const QList<QWidget*>& panels)
{
    QList<QWidget*> stops;
    for (QWidget* panel : panels)
        addStops(*panel, stops);
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops[i - 1], stops[i]);
}

} // namespace netloupe
