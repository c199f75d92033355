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
    : replaced_(std::move(replaced)), view_(std::make_unique<view2d::FlatView>()) {}

void ViewStack::set_kind(View kind) {
    if (kind == kind_ || no_opengl_) {
        return;
    }
    if (is_warming_up_) {
        warmup_->finish();
    }
    kind_ = kind;
    needs_solid_ = kind == View::solid;
    if (!needs_solid_) {
        view_ = std::make_unique<view2d::FlatView>();
        view_->set_look(look_);
    } else if (has_shown_ || posters_ == nullptr) {
        real();
    }
}

void ViewStack::set_look(const view::Look& look) {
    look_ = look;
    view_->set_look(look);
}

QRegion ViewStack::show(const board::Scene& scene, QSize size, qreal pixel_ratio) {
    scene_ = scene;
    size_ = size;
    pixel_ratio_ = pixel_ratio;
    const bool is_first = !std::exchange(has_shown_, true);
    if (is_warming_up_ || (is_first && needs_solid_ && put_up_poster())) {
        return {};
    }
    real().resize(size, pixel_ratio);
    QRegion changed = view_->show(scene);
    if (is_first) {
        keep_poster();
    }
    return changed;
}

view::BoardView& ViewStack::real() {
    if (is_warming_up_) {
        warmup_->finish();
    } else if (needs_solid_) {
        take(view3d::SolidView::create());
    }
    return *view_;
}

bool ViewStack::put_up_poster() {
    const std::string bytes = posters_->find(subject());
    auto poster = view::Poster::from_bytes(bytes, size_, pixel_ratio_);
    if (!poster) {
        return false;
    }
    view_ = std::move(poster);
    is_warming_up_ = true;
    warmup_.emplace(
        [look = look_, scene = scene_, size = size_,
         ratio = pixel_ratio_](view3d::SolidView& view) {
            view.set_look(look);
            view.resize(size, ratio);
            view.show(scene);
        },
        [this](std::unique_ptr<view3d::SolidView> view) { take(std::move(view)); });
    return true;
}

void ViewStack::take(std::unique_ptr<view::BoardView> solid) {
    no_opengl_ = !solid;
    kind_ = solid ? View::solid : View::flat;
    view_ = solid ? std::move(solid) : std::make_unique<view2d::FlatView>();
    view_->set_look(look_);
    needs_solid_ = is_warming_up_ = false;
    replaced_();
    // By then the driver has compiled its shaders, and the poster has been written.
    QTimer::singleShot(2s, &os::return_freed_memory);
}

void ViewStack::keep_poster() {
    const bool lacks_picture = look_.background == "picture" && look_.own_picture.isNull();
    if (posters_ != nullptr && kind_ == View::solid && has_shown_ && !needs_solid_ &&
        !lacks_picture && scene_.moving.empty()) {
        posters_->keep(subject(), view::Poster::print(*view_, size_, pixel_ratio_));
    }
}

QByteArray ViewStack::subject() const {
    const board::Viewpoint& from = scene_.viewpoint;
    return QByteArray::fromStdString(fmt::format(
        "{}x{}@{} {} {} {} {} {} {} {} {} {} {} {} {}", size_.width(), size_.height(), pixel_ratio_,
        look_.set, look_.material, look_.board, look_.background, look_.picture, look_.plain,
        from.turn, from.elevation, from.zoom, scene_.coordinates, to_fen(Setup{scene_.resting}),
        scene_.marks.last_move.bits()));
}

} // namespace champion::ui
