// Whichever view is showing the board. It makes the 3D one only when that is first needed, and at
// launch lets a poster of the last time stand in while it warms up.
#pragma once

#include "desktop/services/poster_store.h"
#include "graphics/view3d/warmup.h"
#include "storage/profile/settings.h"

namespace champion::ui {

class ViewStack {
public:
    /// `replaced` is called when the view has changed by itself, and must be shown a scene again.
    explicit ViewStack(std::function<void()> replaced);

    void use_posters(services::PosterStore& posters) { posters_ = &posters; }
    void set_kind(profile::View kind);
    void set_look(const view::Look& look);

    /// Where there is no OpenGL it is flat, whatever was asked.
    profile::View kind() const { return kind_; }
    bool can_be_solid() const { return !no_opengl_; }
    bool is_warming_up() const { return is_warming_up_; }

    QRegion show(const board::Scene& scene, QSize size, qreal pixel_ratio);

    /// The view as it is, which may be a poster.
    const view::BoardView& current() const { return *view_; }

    /// The real view, which may have to be waited for.
    view::BoardView& real();

    /// Keeps what is shown now for the next launch.
    void keep_poster();

private:
    bool put_up_poster();
    void take(std::unique_ptr<view::BoardView> solid);
    QByteArray subject() const;

    std::function<void()> replaced_;
    services::PosterStore* posters_ = nullptr;
    profile::View kind_ = profile::View::flat;
    view::Look look_;
    board::Scene scene_;
    QSize size_;
    qreal pixel_ratio_ = 1;
    bool has_shown_ = false;
    bool needs_solid_ = false;
    bool no_opengl_ = false;
    bool is_warming_up_ = false;
    std::unique_ptr<view::BoardView> view_;
    std::optional<view3d::Warmup> warmup_;
};

} // namespace champion::ui
