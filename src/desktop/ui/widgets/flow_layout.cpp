#include "desktop/ui/widgets/flow_layout.h"

namespace champion::ui {

QLayoutItem* FlowLayout::takeAt(int index) {
    if (index < 0 || index >= count()) {
        return nullptr;
    }
    invalidate();
    return items_.takeAt(index);
}

QList<QRect> FlowLayout::places(int width) const {
    QList<QRect> places;
    QPoint next;
    int bottom = 0;
    for (const QLayoutItem* item : items_) {
        const QSize size = item->sizeHint();
        if (next.x() > 0 && next.x() + size.width() > width) {
            next = {0, bottom + gaps_.height()};
        }
        places.append({next, size});
        next.rx() += item->isEmpty() ? 0 : size.width() + gaps_.width();
        bottom = std::max(bottom, next.y() + size.height());
    }
    return places;
}

int FlowLayout::heightForWidth(int width) const {
    int height = 0;
    for (const QRect& place : places(width)) {
        height = std::max(height, place.y() + place.height());
    }
    return height;
}

QSize FlowLayout::minimumSize() const {
    QSize size(0, 0);
    for (const QLayoutItem* item : items_) {
        size = size.expandedTo(item->minimumSize());
    }
    return size;
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    const QList<QRect> all = places(area.width());
    for (int index = 0; index < count(); ++index) {
        items_[index]->setGeometry(all[index].translated(area.topLeft()));
    }
}

} // namespace champion::ui
