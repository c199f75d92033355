#include "ui/board/board_widget.h"

#include "view2d/flat_view.h"
#include "view3d/solid_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace champion::ui {

using platform::View;

BoardWidget::BoardWidget(QWidget* parent)
    : QWidget(parent), view_(std::make_unique<view2d::FlatView>()) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(240, 240);
    setAccessibleName(tr("Chess board"));
    frames_.setSingleShot(true);
    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, &BoardWidget::draw_frame);
}

void BoardWidget::set_view(View view) {
    if (view == kind_ || no_opengl_) {
        return;
    }
    if (view == View::flat) {
        view_ = std::make_unique<view2d::FlatView>();
        board_.viewer().return_home(Instant(), 0ms);
    } else if (auto solid = view3d::SolidView::create()) {
        view_ = std::move(solid);
    } else {
        no_opengl_ = true;
        return;
    }
    kind_ = view;
    composed_for_ = {};
    update();
}

void BoardWidget::show_tableau(const board::Tableau& tableau) {
    if (tableau != board_.tableau()) {
        board_.show(tableau, motion_start());
        request_frame();
    }
}

void BoardWidget::put_white_at(board::Edge edge) {
    board_.viewer().put_white_at(edge, motion_start(),
                                 kind_ == View::solid ? 2 * board_.pace() : 0ms);
    request_frame();
}

void BoardWidget::show_coordinates(bool shown) {
    board_.show_coordinates(shown);
    request_frame();
}

void BoardWidget::reset_view() {
    board_.viewer().return_home(current_instant(), 2 * board_.pace());
    request_frame();
    emit viewpoint_changed();
}

void BoardWidget::move_cursor(int right, int up) {
    board_.move_cursor(right, up);
    request_frame();
}

void BoardWidget::press_at_cursor(Qt::KeyboardModifiers modifiers) {
    report(board_.press_at_cursor(current_instant()), modifiers);
}

bool BoardWidget::cancel() {
    request_frame();
    return board_.cancel(current_instant());
}

Duration BoardWidget::time_until_landing() const {
    return std::max(board_.landing() - current_instant(), 0ms);
}

QPointF BoardWidget::centre_of(Square square) const {
    return view_->view_point(board::centre_of(square));
}

QImage BoardWidget::picture(QSize pixels) {
    const board::Tableau& tableau = board_.tableau();
    board::Scene scene = board_.scene(Instant::max());
    scene = {.resting = tableau.placement,
             .captured = tableau.captured,
             .marks = tableau.marks,
             .viewpoint = scene.viewpoint,
             .coordinates = scene.coordinates};
    view_->resize(pixels, 1);
    view_->show(scene);
    QImage image(pixels, QImage::Format_RGB32);
    QPainter painter(&image);
    view_->paint(painter, image.rect());
    composed_for_ = {};
    update();
    return image;
}

void BoardWidget::draw_frame() {
    frames_.stop();
    if (has_been_painted_) {
        update(compose());
    }
}

QRegion BoardWidget::compose() {
    constexpr Duration frame = 16ms;
    const Instant now = current_instant();
    if (const std::pair area(size(), devicePixelRatioF()); area != composed_for_) {
        composed_for_ = area;
        view_->resize(area.first, area.second);
    }
    QRegion changed = view_->show(board_.scene(now));
    if (now < board_.end()) {
        frames_.start(std::max(now + frame - current_instant(), 1ms));
    }
    return changed;
}

void BoardWidget::paintEvent(QPaintEvent* event) {
    if (composed_for_ != std::pair(size(), devicePixelRatioF())) {
        update(compose() - event->region());
    }
    QPainter painter(this);
    for (const QRect& part : event->region()) {
        view_->paint(painter, part);
    }
    has_been_painted_ = true;
    emit painted();
}

void BoardWidget::resizeEvent(QResizeEvent* /*event*/) {
    if (has_been_painted_) {
        board_.viewer().stir(current_instant());
    }
}

void BoardWidget::mousePressEvent(QMouseEvent* event) {
    if (composed_for_.first.isEmpty()) {
        return;
    }
    const QPointF at = event->position();
    const auto seen = view_->pick(at);
    const bool left = event->button() == Qt::LeftButton;
    if (event->button() == Qt::RightButton && !cancel()) {
        emit cancelled();
    }
    if (kind_ == View::solid && (event->button() == Qt::MiddleButton || (left && !seen))) {
        orbiting_from_ = at;
    }
    if (left) {
        report(board_.press({seen, view_->board_point(at)}, current_instant()), event->modifiers());
    }
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    if (composed_for_.first.isEmpty()) {
        return;
    }
    if (orbiting_from_) {
        constexpr qreal degrees_across = 220;
        const QPointF moved = (at - std::exchange(*orbiting_from_, at)) * degrees_across / width();
        board_.viewer().orbit(static_cast<float>(moved.x()), static_cast<float>(moved.y()),
                              current_instant());
        request_frame();
    } else if (event->buttons().testFlag(Qt::LeftButton)) {
        board_.drag(view_->board_point(at));
        request_frame();
    }
    choose_pointer(at);
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(orbiting_from_, std::nullopt)) {
        emit viewpoint_changed();
    }
    if (event->button() == Qt::LeftButton && !composed_for_.first.isEmpty()) {
        board_.drag(view_->board_point(event->position()));
        report(board_.release(current_instant()));
        choose_pointer(event->position());
    }
}

void BoardWidget::wheelEvent(QWheelEvent* event) {
    if (kind_ == View::solid) {
        const auto notches = static_cast<float>(event->angleDelta().y()) / 120;
        board_.viewer().zoom(std::pow(1.06f, notches), current_instant());
        request_frame();
        emit viewpoint_changed();
    }
}

void BoardWidget::report(std::optional<board::Gesture> gesture, Qt::KeyboardModifiers modifiers) {
    request_frame();
    if (const auto square = board_.take_touched()) {
        emit touched(*square, modifiers.testFlag(Qt::ShiftModifier));
    }
    if (gesture) {
        emit gestured(*gesture);
    }
}

void BoardWidget::choose_pointer(QPointF at) {
    const auto seen = view_->pick(at);
    Qt::CursorShape shape = Qt::ArrowCursor;
    if (board_.is_dragging() || orbiting_from_) {
        shape = Qt::ClosedHandCursor;
    } else if (seen && (board_.tableau().movable.contains(*seen) || board_.tableau().is_tapped)) {
        shape = Qt::PointingHandCursor;
    }
    if (cursor().shape() != shape) {
        setCursor(shape);
    }
}

} // namespace champion::ui
