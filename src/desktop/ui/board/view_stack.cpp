#include "desktop/ui/board/view_stack.h"

#include "chess/notation/fen.h"
#include "core/os/freed_memory.h"
#include "graphics/view/poster.h"
#include "graphics/view2d/flat_view.h"

#include <fmt/format.h>

#include <QTimer>

namespace champion::ui {

using profile::View;

ViewStack::ViewStack(std::function<void()> replaced)
    : replaced_(std::move(replaced)), other_(std::make_unique<view2d::FlatView>()) {}

void ViewStack::set_kind(View kind) {
    if (kind == kind_ || no_opengl_) {
        return;
    }
    kind_ = kind;
    if (kind == View::flat) {
        solid_.reset();
        other_ = std::make_unique<view2d::FlatView>();
    } else if (has_shown_ && !is_warming_up()) {
        warm_up(nullptr);
    }
}

void ViewStack::set_look(const view::Look& look) {
    const bool is_new = std::exchange(staging_.look, look) != look;
    if (is_new && solid_ && has_shown_ &&
        put_up_poster(view::Poster::print(*solid_, staging_.size, staging_.pixel_ratio))) {
        warm_up(std::move(solid_));
    }
}

QRegion ViewStack::show(const board::Scene& scene, QSize size, qreal pixel_ratio) {
    staging_ = {staging_.look, scene, size, pixel_ratio};
    if (has_shown_) {
        return view::stage(on_stage(), staging_);
    }
    if (lacks_solid() && posters_ != nullptr && put_up_poster(posters_->find(subject()))) {
        warm_up(nullptr);
    } else {
        real();
    }
    has_shown_ = true;
    QRegion changed = view::stage(on_stage(), staging_);
    keep_poster();
    return changed;
}

view::BoardView& ViewStack::real() {
    if (lacks_solid() && is_warming_up()) {
        warmup_.finish();
    } else if (lacks_solid()) {
        take(view3d::SolidView::create());
    }
    on_stage().set_look(staging_.look);
    return on_stage();
}

bool ViewStack::put_up_poster(QByteArrayView bytes) {
    auto poster = view::Poster::from_bytes(bytes, staging_.size, staging_.pixel_ratio);
    if (!poster) {
        return false;
    }
    other_ = std::move(poster);
    return true;
}

void ViewStack::warm_up(std::unique_ptr<view3d::SolidView> solid) {
    warmup_.start(
        std::move(solid), [staging = staging_](view::BoardView& view) { stage(view, staging); },
        [this, look = staging_.look](std::unique_ptr<view3d::SolidView> view) {
            if (view && kind_ == View::solid && look != staging_.look) {
                warm_up(std::move(view));
            } else if (kind_ == View::solid) {
                take(std::move(view));
            }
        });
}

void ViewStack::take(std::unique_ptr<view3d::SolidView> solid) {
    solid_ = std::move(solid);
    no_opengl_ = !solid_;
    kind_ = solid_ ? View::solid : View::flat;
    other_ = solid_ ? nullptr : std::make_unique<view2d::FlatView>();
    if (has_shown_) {
        view::stage(on_stage(), staging_);
    }
    replaced_();
    // By then the driver has compiled its shaders, and the poster has been written.
    QTimer::singleShot(2s, &os::return_freed_memory);
}

void ViewStack::keep_poster() {
    const auto& [look, scene, size, pixel_ratio] = staging_;
    const bool lacks_picture = look.background == "picture" && look.own_picture.isNull();
    if (posters_ != nullptr && solid_ && has_shown_ && !lacks_picture && scene.moving.empty()) {
        posters_->keep(subject(), view::Poster::print(*solid_, size, pixel_ratio));
    }
}

QByteArray ViewStack::subject() const {
    const auto& [look, scene, size, pixel_ratio] = staging_;
    const board::Viewpoint& from = scene.viewpoint;
    return QByteArray::fromStdString(
        fmt::format("{}x{}@{} {} {} {} {} {} {} {} {} {} {} {} {}", size.width(), size.height(),
                    pixel_ratio, look.set, look.material, look.board, look.background, look.picture,
                    look.plain, from.turn, from.elevation, from.zoom, scene.coordinates,
                    to_fen(Setup{scene.resting}), scene.marks.last_move.bits()));
}

} // namespace champion::ui
