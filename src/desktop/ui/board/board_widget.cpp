#include "desktop/ui/board/board_widget.h"

#include "desktop/ui/board/accessible_board.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace champion::ui {

using profile::View;

namespace {

Arrow::Meaning colour_for(Qt::KeyboardModifiers keys, Arrow::Meaning pen) {
    const bool is_second = keys.testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (keys.testFlag(Qt::ShiftModifier)) {
        return is_second ? Arrow::Meaning::attention : Arrow::Meaning::danger;
    }
    return is_second ? Arrow::Meaning::advice : pen;
}

} // namespace

BoardWidget::BoardWidget(QWidget* parent) : QWidget(parent) {
    make_boards_accessible();
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(240, 240);
    setAccessibleName(tr("Chess board"));
    frames_.setSingleShot(true);
    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, &BoardWidget::draw_frame);
}

void BoardWidget::set_view(View view) {
    if (view != views_.kind()) {
        views_.set_kind(view);
        board_.viewer().return_home(Instant(), 0ms);
        composed_for_ = {};
        show_new_view();
    }
}

void BoardWidget::set_look(const view::Look& look) {
    views_.set_look(look);
    request_frame();
}

void BoardWidget::show_new_view() {
    update();
    QMetaObject::invokeMethod(this, &BoardWidget::viewpoint_changed, Qt::QueuedConnection);
}

void BoardWidget::show_state(const board::BoardState& board_state) {
    if (board_state != board_.board_state()) {
        const Placement before = placement();
        const bool is_rushed = board_state.is_browsed && board_state.placement != before &&
                               is_rushing(board_state.placement);
        board_.show(board_state, is_rushed ? Instant() : motion_start());
        request_frame();
        report_changes(*this, before);
    }
}

/// Someone who runs through a game, or jumps far in it, wants each position at once.
bool BoardWidget::is_rushing(const Placement& next) {
    constexpr int most_by_one_move = 4; // Castling.
    const Instant now = current_instant();
    const bool is_quick = now - std::exchange(last_step_, now) < board_.pace();
    int changes = 0;
    for (const Square square : all_squares) {
        changes += next.at(square) != placement().at(square) ? 1 : 0;
    }
    return is_quick || changes > most_by_one_move;
}

void BoardWidget::put_white_at(board::Edge edge) {
    board_.viewer().put_white_at(edge, motion_start(),
                                 view() == View::solid ? 2 * board_.pace() : 0ms);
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
    report_cursor();
}

void BoardWidget::put_cursor_on(Square square) {
    board_.put_cursor_on(square);
    report_cursor();
}

void BoardWidget::report_cursor() {
    request_frame();
    for (const Square square : marks().cursor) {
        ui::report_cursor(*this, square);
        emit cursor_moved(square);
    }
}

void BoardWidget::press_at_cursor(Qt::KeyboardModifiers modifiers) {
    const auto gesture = board_.press_at_cursor(current_instant());
    report(gesture, modifiers);
    if (gesture) {
        return;
    }
    if (const Bitboard held = marks().selected; held.any()) {
        request_frame();
        emit picked_up_by_key(held.first());
    } else {
        report_cursor();
    }
}

void BoardWidget::focusInEvent(QFocusEvent* event) {
    if (move_box_ && move_box_->isVisible()) {
        move_box_->setFocus(event->reason());
    }
}

bool BoardWidget::cancel() {
    request_frame();
    return board_.cancel(current_instant());
}

Duration BoardWidget::time_until_landing() const {
    return std::max(board_.landing() - current_instant(), 0ms);
}

QPointF BoardWidget::centre_of(Square square) const {
    return views_.current().view_point(board::centre_of(square));
}

QRect BoardWidget::area_of(Square square) const {
    const board::Point centre = board::centre_of(square);
    QPolygonF corners;
    for (const board::Point corner : {board::Point{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
        corners << views_.current().view_point({centre.x + corner.x / 2, centre.y + corner.y / 2});
    }
    return corners.boundingRect().toRect();
}

view::Staging BoardWidget::at_rest(QSize pixels) const {
    const board::BoardState& board_state = board_.board_state();
    const board::Scene scene = board_.scene(Instant::max());
    return {.look = views_.look(),
            .scene = {.resting = board_state.placement,
                      .captured = board_state.captured,
                      .marks = board_state.marks,
                      .viewpoint = scene.viewpoint,
                      .coordinates = scene.coordinates},
            .size = pixels};
}

void BoardWidget::draw_frame() {
    frames_.stop();
    if (!isVisible()) {
        composed_for_ = {}; // So the scene is drawn when it is next painted.
    } else if (has_been_painted_) {
        update(compose());
    }
}

QRegion BoardWidget::compose() {
    constexpr Duration frame = 16ms;
    const Instant now = current_instant();
    QRegion changed = views_.show(board_.scene(now), size(), devicePixelRatioF());
    composed_for_ = {size(), devicePixelRatioF()};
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
        views_.current().paint(painter, part);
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
    const board::Pointer pointer = pointer_at(at);
    const bool left = event->button() == Qt::LeftButton;
    if (event->button() == Qt::RightButton && !cancel()) {
        if (board_.board_state().marks.premove.any()) {
            emit cancelled();
        } else {
            board_.sketch().begin(pointer.seen, colour_for(event->modifiers(), pen_));
        }
    }
    if (view() == View::solid && (event->button() == Qt::MiddleButton || (left && !pointer.seen))) {
        orbiting_from_ = at;
        board_.hover(std::nullopt);
    }
    if (left) {
        report(board_.press(pointer, current_instant()), event->modifiers());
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
    } else if (event->buttons().testFlag(Qt::LeftButton)) {
        board_.drag(pointer_at(at).on_plane, current_instant());
    } else {
        board_.hover(pointer_at(at));
        board_.sketch().extend(pointer_at(at).seen);
    }
    request_frame();
    choose_pointer(at);
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(orbiting_from_, std::nullopt)) {
        emit viewpoint_changed();
    }
    if (event->button() == Qt::LeftButton && !composed_for_.first.isEmpty()) {
        board_.drag(pointer_at(event->position()).on_plane, current_instant());
        board_.hover(std::nullopt);
        report(board_.release(current_instant()));
        choose_pointer(event->position());
    } else if (event->button() == Qt::RightButton) {
        if (!board_.board_state().is_browsed) {
            board_.sketch().end();
        } else if (const auto stroke = board_.sketch().take_stroke()) {
            emit drew(*stroke);
        }
        request_frame();
    }
}

void BoardWidget::leaveEvent(QEvent* /*event*/) {
    board_.hover(std::nullopt);
    request_frame();
}

board::Pointer BoardWidget::pointer_at(QPointF at) const {
    return {views_.current().pick(at), views_.current().board_point(at)};
}

void BoardWidget::wheelEvent(QWheelEvent* event) {
    if (board_.board_state().is_browsed && !event->modifiers().testFlag(Qt::ControlModifier)) {
        wheel_.turn(*event, [this](input::Step step) { emit stepped(step); });
    } else if (view() == View::solid) {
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
    const auto seen = views_.current().pick(at);
    Qt::CursorShape shape = Qt::ArrowCursor;
    if (board_.is_dragging() || orbiting_from_) {
        shape = Qt::ClosedHandCursor;
    } else if (seen &&
               (board_.board_state().movable.contains(*seen) || board_.board_state().is_tapped)) {
        shape = Qt::PointingHandCursor;
    }
    if (cursor().shape() != shape) {
        setCursor(shape);
    }
}

} // namespace champion::ui
