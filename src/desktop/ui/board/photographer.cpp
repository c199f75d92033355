#include "desktop/ui/board/photographer.h"

#include "core/os/freed_memory.h"
#include "graphics/view2d/flat_view.h"

namespace champion::ui {

Photographer::Photographer() {
    next_.setSingleShot(true);
    QObject::connect(&next_, &QTimer::timeout, [this] { start_next(); });
    idle_.setSingleShot(true);
    QObject::connect(&idle_, &QTimer::timeout, [this] {
        solid_.reset();
        os::return_freed_memory();
    });
}

void Photographer::take(Order order) {
    orders_.push_back(std::move(order));
    idle_.stop();
    next_.start(0);
}

void Photographer::cancel(const QObject& client) {
    for (Order& order : orders_) {
        if (order.client == &client) {
            order.client.clear();
        }
    }
}

void Photographer::finish() {
    while (!orders_.empty()) {
        start_next();
        warmup_.finish();
    }
}

void Photographer::start_next() {
    if (warmup_.is_busy()) {
        return;
    }
    std::erase_if(orders_, [](const Order& order) { return order.client.isNull(); });
    if (orders_.empty()) {
        idle_.start(3s); // A 3D view holds tens of megabytes.
    } else if (orders_.front().kind == profile::View::flat) {
        shoot_flat();
    } else {
        const auto picture = std::make_shared<QImage>();
        warmup_.start(
            std::move(solid_),
            [picture, shoot = orders_.front().shoot](view::BoardView& view) {
                *picture = shoot(view);
            },
            [this, picture](std::unique_ptr<view3d::SolidView> view) {
                solid_ = std::move(view);
                solid_ ? deliver(*picture) : shoot_flat();
            });
    }
}

void Photographer::shoot_flat() {
    view2d::FlatView view;
    deliver(orders_.front().shoot(view));
}

void Photographer::deliver(const QImage& picture) {
    const Order order = std::move(orders_.front());
    orders_.pop_front();
    next_.start(0);
    if (order.client) {
        order.deliver(picture);
    }
}

} // namespace champion::ui
