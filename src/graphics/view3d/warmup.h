// Gets the 3D view ready on another thread. With no GPU, loading the driver and compiling its first
// frame take a third of a second, in which the window can already be used.
#pragma once

#include "graphics/view3d/solid_view.h"

#include <QThread>
#include <functional>

namespace champion::view3d {

class Warmup {
public:
    /// `rehearse` is called on the other thread, and should show the view its first scene. `done`
    /// is called on this one, with null where there is no OpenGL.
    Warmup(std::function<void(SolidView&)> rehearse,
           std::function<void(std::unique_ptr<SolidView>)> done);
    Warmup(const Warmup&) = delete;
    Warmup& operator=(const Warmup&) = delete;
    ~Warmup();

    /// Waits for the rest, and calls `done` unless that has happened.
    void finish();

private:
    void start(std::function<void()> work, std::function<void()> next);
    void advance();
    void make_view();

    std::function<void(SolidView&)> rehearse_;
    std::function<void(std::unique_ptr<SolidView>)> done_;
    std::unique_ptr<QThread> thread_;
    std::function<void()> next_; // What this thread does once the other has finished.
    std::unique_ptr<Canvas> canvas_;
    std::unique_ptr<SolidView> view_;
};

} // namespace champion::view3d
