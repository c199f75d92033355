#include "activities/common/board/board.h"

#include <utility>

namespace champion::board {
namespace {

constexpr float held_lift = 0.3f;
constexpr float tremor = 0.2f; // A click may wander this many squares without becoming a drag.

} // namespace

void Board::show(const BoardState& board_state, Instant now) {
    if (selected_ &&
        (!board_state.movable.contains(*selected_) ||
         board_state.placement.at(*selected_) != board_state_.placement.at(*selected_))) {
        put_back(now);
    }
    if (board_state.placement != board_state_.placement) {
        sketch_.clear();
    }
    motion_.change_to(board_state.placement, now);
    if (board_state.captured.size() != board_state_.captured.size()) {
        captured_at_ = board_state.captured.size() == board_state_.captured.size() + 1
                           ? motion_.end()
                           : Instant();
    }
    board_state_ = board_state;
}

std::optional<Gesture> Board::press(Pointer pointer, Instant now) {
    cursor_shown_ = false;
    sketch_.clear();
    if (is_dragging() || !pointer.seen) {
        put_back(now);
        return std::nullopt;
    }
    const Square square = *aimed_at(pointer);
    const bool was_selected = selected_ == square;
    const auto gesture = was_selected ? std::nullopt : touch(square);
    if (selected_) {
        grip_ = {pointer.on_plane, pointer.on_plane, was_selected};
    } else if (!gesture && board_state_.movable.any() && board_state_.placement.at(square)) {
        tugged_ = {square, pointer.on_plane, pointer.on_plane};
    }
    return gesture;
}

void Board::drag(Point to, Instant now) {
    if (tugged_) {
        tugged_->at = to;
    }
    if (!grip_) {
        return;
    }
    grip_->at = to;
    if (!grip_->dragging && distance(grip_->pressed, to) > tremor) {
        grip_->dragging = true;
        grip_->lifted = now + pace() / 3;
        motion_.catch_piece(*selected_);
    }
}

std::optional<Gesture> Board::release(Instant now) {
    if (const auto tug = std::exchange(tugged_, std::nullopt)) {
        const auto to = square_under(tug->at);
        const bool went_somewhere =
            to && to != tug->square && distance(tug->pressed, tug->at) > 0.5f;
        return went_somewhere ? std::optional(Gesture{tug->square, to}) : std::nullopt;
    }
    if (!grip_) {
        return std::nullopt;
    }
    const Square from = *selected_;
    const Grip grip = *grip_;
    const auto to = grip.dragging ? square_under(grip.at) : from;
    put_back(now);
    if (to != from) {
        return Gesture{from, to};
    }
    selected_ = grip.was_selected ? std::nullopt : std::optional(from);
    return std::nullopt;
}

void Board::move_cursor(int right, int up) {
    if (!std::exchange(cursor_shown_, true)) {
        const Bitboard black = board_state_.placement.pieces(Color::black);
        const bool plays_black =
            board_state_.movable.any() && (board_state_.movable & ~black).empty();
        cursor_ = selected_.value_or(cursor_.value_or(plays_black ? "e7"_sq : "e2"_sq));
        return;
    }
    for (int turn = 0; turn < static_cast<int>(viewer_.white_edge()); ++turn) {
        right = std::exchange(up, -right);
    }
    cursor_ = Square::at(cursor_->column() + right, cursor_->row() + up).value_or(*cursor_);
}

void Board::put_cursor_on(Square square) {
    cursor_ = square;
    cursor_shown_ = true;
}

std::optional<Gesture> Board::press_at_cursor(Instant now) {
    if (!cursor_shown_) {
        move_cursor(0, 0);
    } else if (grip_ || selected_ == cursor_) {
        put_back(now);
    } else {
        return touch(*cursor_);
    }
    return std::nullopt;
}

bool Board::cancel(Instant now) {
    if (selected_) {
        put_back(now);
        return true;
    }
    return std::exchange(cursor_shown_, false);
}

Scene Board::scene(Instant now) const {
    Scene scene{.captured = board_state_.captured,
                .last_captured_opacity = eased_progress(captured_at_ - pace() / 2, pace() / 2, now),
                .marks = board_state_.marks,
                .looked_at = looked_at(),
                .viewpoint = viewer_.viewpoint(now),
                .coordinates = coordinates_ && !board_state_.hides_coordinates};
    motion_.draw(scene, now);
    Marks& marks = scene.marks;
    sketch_.draw(marks);
    marks.cursor = cursor_shown_ ? *cursor_ : Bitboard();
    if (selected_) {
        marks.selected = *selected_;
        marks.targets = board_state_.hides_reach ? Bitboard() : board_state_.reach[*selected_];
        marks.captures = {};
    }
    const Bitboard occupied = board_state_.placement.occupied(); // A piece would hide a dot.
    marks.captures |= marks.targets & occupied;
    marks.targets &= ~occupied;
    if (is_dragging()) {
        scene.resting.set(*selected_, Piece());
        scene.moving.push_back(in_hand(now));
        const auto under = square_under(grip_->at);
        marks.hovered = under && under != selected_ ? *under : Bitboard();
    }
    return scene;
}

/// The first click or the second, or the same by keyboard.
std::optional<Gesture> Board::touch(Square square) {
    if (board_state_.is_tapped) {
        return Gesture{square, square};
    }
    const auto from = std::exchange(selected_, std::nullopt);
    if (board_state_.movable.contains(square) &&
        !(from && board_state_.reach[*from].contains(square))) {
        selected_ = touched_ = square;
        return std::nullopt;
    }
    if (!from && board_state_.placement.at(square)) {
        touched_ = square;
    }
    return from ? std::optional(Gesture{*from, square}) : std::nullopt;
}

/// A piece that can be neither picked up nor taken must not shield a target behind it.
std::optional<Square> Board::aimed_at(Pointer pointer) const {
    const auto under = square_under(pointer.on_plane);
    if (!under || !selected_ || !pointer.seen) {
        return pointer.seen;
    }
    const Bitboard reach = board_state_.reach[*selected_];
    return reach.contains(*under) && !(reach | board_state_.movable).contains(*pointer.seen)
               ? under
               : pointer.seen;
}

std::optional<Square> Board::looked_at() const {
    if (is_dragging()) {
        return square_under(grip_->at);
    }
    if (cursor_shown_) {
        return cursor_;
    }
    return pointer_ ? aimed_at(*pointer_) : std::nullopt;
}

MovingPiece Board::in_hand(Instant now) const {
    // Near the horizon the pointer is over a very distant part of the table.
    const auto near_board = [](float along) { return std::clamp(along, -1.5f, 9.5f); };
    return {board_state_.placement.at(*selected_),
            {near_board(grip_->at.x), near_board(grip_->at.y)},
            held_lift * (0.5f + eased_progress(grip_->lifted - pace() / 3, pace() / 3, now) / 2)};
}

void Board::put_back(Instant now) {
    if (is_dragging()) {
        motion_.let_go(*selected_, in_hand(now), now);
    }
    grip_.reset();
    selected_.reset();
    tugged_.reset();
}

} // namespace champion::board
