// Has a 3D view draw on another thread. With no GPU, loading the driver and compiling the shaders
// for a new look take from a third of a second to a whole one, in which the window can be used.
#pragma once

#include "graphics/view3d/solid_view.h"

#include <QThread>
#include <functional>

namespace champion::view3d {

class Warmup {
public:
    using Rehearsal = std::function<void(SolidView&)>;
    using Handover = std::function<void(std::unique_ptr<SolidView>)>;

    Warmup();
    Warmup(const Warmup&) = delete;
    Warmup& operator=(const Warmup&) = delete;
    ~Warmup();

    /// Makes a view if it is given none. `rehearse` is called on the other thread. `done` is called
    /// on this one, with null where there is no OpenGL, and may start again. It must not be busy.
    void start(std::unique_ptr<SolidView> view, Rehearsal rehearse, Handover done);

    bool is_busy() const { return next_ != nullptr; }

    /// Waits until it is not busy.
    void finish();

private:
    void run(std::function<void()> work, std::function<void()> next);
    void advance();
    void make_view();
    void rehearse_and_return_to(QThread* home);
    void hand_over();

    Rehearsal rehearse_;
    Handover done_;
    std::unique_ptr<QThread> thread_;
    QObject listener_;
    std::uint64_t runs_ = 0;
    std::function<void()> next_; // What this thread does once the other has finished.
    std::unique_ptr<Canvas> canvas_;
    std::unique_ptr<SolidView> view_;
};

} // namespace champion::view3d
