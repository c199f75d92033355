#include "graphics/view3d/warmup.h"

#include "graphics/view3d/canvas.h"

namespace champion::view3d {

Warmup::Warmup() = default;

Warmup::~Warmup() {
    if (thread_) {
        thread_->wait();
    }
}

void Warmup::start(std::unique_ptr<SolidView> view, Rehearsal rehearse, Handover done) {
    view_ = std::move(view);
    rehearse_ = std::move(rehearse);
    done_ = std::move(done);
    if (view_) {
        view_->hand_to(nullptr);
        run(
            [this, home = QThread::currentThread()] {
                view_->hand_to(QThread::currentThread());
                rehearse_and_return_to(home);
            },
            [this] { hand_over(); });
    } else {
        run([] { QOpenGLContext().create(); }, [this] { make_view(); });
    }
}

void Warmup::finish() {
    while (is_busy()) {
        advance();
    }
}

void Warmup::run(std::function<void()> work, std::function<void()> next) {
    next_ = std::move(next);
    thread_.reset(QThread::create(std::move(work)));
    QObject::connect(thread_.get(), &QThread::finished, &listener_, [this, run = ++runs_] {
        if (run == runs_ && is_busy()) { // Or else `finish` has seen to it.
            advance();
        }
    });
    thread_->start();
}

void Warmup::advance() {
    thread_->wait();
    std::exchange(next_, nullptr)();
}

/// A surface can be made only on the window's thread, but that is quick now that the driver is in.
void Warmup::make_view() {
    canvas_ = Canvas::create();
    if (!canvas_) {
        hand_over();
        return;
    }
    canvas_->hand_to(nullptr);
    run(
        [this, home = QThread::currentThread()] {
            canvas_->hand_to(QThread::currentThread());
            view_ = SolidView::create(std::move(canvas_));
            if (view_) {
                rehearse_and_return_to(home);
            }
        },
        [this] { hand_over(); });
}

void Warmup::rehearse_and_return_to(QThread* home) {
    rehearse_(*view_);
    view_->hand_to(home);
}

void Warmup::hand_over() {
    std::exchange(done_, nullptr)(std::move(view_));
}

} // namespace champion::view3d
