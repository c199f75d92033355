// Whichever view is showing the board. The 3D one is made only when it is needed. While it warms
// up, at launch, in place of the flat one or with a new look, the last picture stands in for it.
#pragma once

#include "desktop/services/poster_store.h"
#include "graphics/view3d/warmup.h"
#include "storage/profile/settings.h"

namespace champion::ui {

class ViewStack {
public:
    /// `replaced` is called when the view has changed by itself, and must be painted again.
    explicit ViewStack(std::function<void()> replaced);

    void use_posters(services::PosterStore& posters) { posters_ = &posters; }
    void set_kind(profile::View kind);
    void set_look(const view::Look& look);
    const view::Look& look() const { return staging_.look; }

    /// Where there is no OpenGL it is flat, whatever was asked.
    profile::View kind() const { return kind_; }
    bool can_be_solid() const { return !no_opengl_; }
    bool is_warming_up() const { return warmup_.is_busy(); }

    QRegion show(const board::Scene& scene, QSize size, qreal pixel_ratio);

    /// The view as it is, which may be a stand-in.
    const view::BoardView& current() const { return solid_ ? *solid_ : *other_; }

    /// The real view, which may have to be waited for.
    view::BoardView& real();

    /// Keeps what is shown now for the next launch.
    void keep_poster();

private:
    view::BoardView& on_stage() { return solid_ ? *solid_ : *other_; }
    bool lacks_solid() const { return kind_ == profile::View::solid && !solid_; }
    bool put_up_poster(QByteArrayView bytes);
    void warm_up(std::unique_ptr<view3d::SolidView> solid);
    void take(std::unique_ptr<view3d::SolidView> solid);
    QByteArray subject() const;

    std::function<void()> replaced_;
    services::PosterStore* posters_ = nullptr;
    profile::View kind_ = profile::View::flat;
    view::Staging staging_;
    bool has_shown_ = false;
    bool no_opengl_ = false;
    std::unique_ptr<view3d::SolidView> solid_; // Null while it warms up.
    std::unique_ptr<view::BoardView> other_; // The flat view or a poster, if there is no `solid_`.
    view3d::Warmup warmup_;
};

} // namespace champion::ui
