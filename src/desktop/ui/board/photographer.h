// Takes pictures of the board for dialogs and exports, one at a time and with a view of its own, so
// that the window waits for none of them.
#pragma once

#include "graphics/view3d/warmup.h"
#include "storage/profile/settings.h"

#include <QPointer>
#include <QTimer>
#include <deque>

namespace champion::ui {

class Photographer {
public:
    struct Order {
        profile::View kind;
        /// May be called on another thread.
        std::function<QImage(view::BoardView&)> shoot;
        /// The order lapses if this is deleted.
        QPointer<QObject> client;
        std::function<void(const QImage&)> deliver;
    };

    Photographer();

    void take(Order order);

    /// None of that client's pictures is delivered, not even one that is being taken.
    void cancel(const QObject& client);

    /// Waits until every picture has been delivered.
    void finish();

private:
    void start_next();
    void shoot_flat();
    void deliver(const QImage& picture);

    std::deque<Order> orders_; // The first is being taken, if `warmup_` is busy.
    std::unique_ptr<view3d::SolidView> solid_;
    QTimer next_;
    QTimer idle_;
    view3d::Warmup warmup_;
};

} // namespace champion::ui
