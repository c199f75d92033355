#include "graphics/view3d/warmup.h"

#include "graphics/view3d/canvas.h"

namespace champion::view3d {

Warmup::Warmup(std::function<void(SolidView&)> rehearse,
               std::function<void(std::unique_ptr<SolidView>)> done)
    : rehearse_(std::move(rehearse)), done_(std::move(done)) {
    start([] { QOpenGLContext().create(); }, [this] { make_view(); });
}

Warmup::~Warmup() {
    thread_->wait();
}

void Warmup::finish() {
    while (next_) {
        advance();
    }
}

void Warmup::start(std::function<void()> work, std::function<void()> next) {
    next_ = std::move(next);
    if (thread_) {
        thread_.release()->deleteLater(); // This may be a call from its own signal.
    }
    thread_.reset(QThread::create(std::move(work)));
    QObject::connect(thread_.get(), &QThread::finished, thread_.get(), [this] { advance(); });
    thread_->start();
}

void Warmup::advance() {
    thread_->wait();
    thread_->disconnect();
    if (next_) {
        std::exchange(next_, nullptr)();
    }
}

/// A surface can be made only on the window's thread, but that is quick now that the driver is in.
void Warmup::make_view() {
    canvas_ = Canvas::create();
    if (!canvas_) {
        done_(nullptr);
        return;
    }
    canvas_->hand_to(nullptr);
    start(
        [this, home = QThread::currentThread()] {
            Canvas& canvas = *canvas_;
            canvas.hand_to(QThread::currentThread());
            view_ = SolidView::create(std::move(canvas_));
            if (view_) {
                rehearse_(*view_);
                canvas.hand_to(home);
            }
        },
        [this] { done_(std::move(view_)); });
}

} // namespace champion::view3d
