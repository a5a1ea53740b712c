#include "ui/shell/tab_order.h"

#include <QLayout>
#include <QWidget>

#include <algorithm>

namespace lightsout {
namespace {

void collect(QWidget* widget, QWidgetList& widgets);

void collect(const QLayout* layout, QWidgetList& widgets) {
    for (int index = 0; index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        if (item->widget())
            collect(item->widget(), widgets);
        else if (item->layout())
            collect(item->layout(), widgets);
    }
}

void collect(QWidget* widget, QWidgetList& widgets) {
    if (!widget->isVisible() || widgets.contains(widget))
        return;
    widgets << widget;
    if (widget->layout())
        collect(widget->layout(), widgets);
    for (QWidget* child : widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!child->isWindow())
            collect(child, widgets);
}

bool isTabStop(const QWidget* widget) {
    return widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
           !widget->focusProxy();
}

} // namespace

QWidget* nextTabStop(QWidget* window, bool forward) {
    QWidgetList widgets;
    collect(window, widgets);
    if (!forward)
        std::ranges::reverse(widgets);
    const qsizetype current = widgets.indexOf(window->focusWidget());
    for (qsizetype step = 1; step < widgets.size(); ++step)
        if (QWidget* widget = widgets[(current + step) % widgets.size()]; isTabStop(widget))
            return widget;
    return nullptr;
}

} // namespace lightsout
