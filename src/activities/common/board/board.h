// The board under the user's hand: selection, dragging, the keyboard's cursor, and motion. It knows
// no rules, so it reports every attempt, legal or not, and waits to be shown what came of it.
#pragma once

#include "activities/common/board/board_state.h"
#include "activities/common/board/motion.h"
#include "activities/common/board/sketch.h"
#include "activities/common/board/viewer.h"

#include <utility>

namespace champion::board {

/// A piece was taken from one square to another. A tap goes from a square to itself.
struct Gesture {
    Square from;
    std::optional<Square> to; ///< Empty if it was dropped off the board.

    bool operator==(const Gesture&) const = default;
};

struct Pointer {
    std::optional<Square> seen; ///< The square of the piece under it, or else the square under it.
    Point on_plane;
};

class Board {
public:
    void show(const BoardState& board_state, Instant now);
    const BoardState& board_state() const { return board_state_; }

    std::optional<Gesture> press(Pointer pointer, Instant now);
    void drag(Point to, Instant now = {});

    /// The pointer is over the board with no button down, or has left it.
    void hover(std::optional<Pointer> pointer) { pointer_ = pointer; }
    Sketch& sketch() { return sketch_; }
    std::optional<Gesture> release(Instant now);

    /// The piece that the last press landed on, if that made no gesture. It is given once.
    std::optional<Square> take_touched() { return std::exchange(touched_, std::nullopt); }

    /// By squares to the right and up, as they are seen. The first call only shows the cursor.
    void move_cursor(int right, int up);
    void put_cursor_on(Square square);
    std::optional<Gesture> press_at_cursor(Instant now);

    /// Puts back the piece in the hand, or failing that hides the cursor. False if there was
    /// neither.
    bool cancel(Instant now);

    bool is_dragging() const { return grip_ && grip_->dragging; }

    void set_pace(Duration pace) { motion_.set_pace(pace); }
    Duration pace() const { return motion_.pace(); }
    void show_coordinates(bool shown) { coordinates_ = shown; }
    Viewer& viewer() { return viewer_; }
    const Viewer& viewer() const { return viewer_; }

    Scene scene(Instant now) const;

    /// When the pieces have landed, and when nothing more changes by itself.
    Instant landing() const { return motion_.end(); }
    Instant end() const {
        return std::max({motion_.end(), viewer_.end(), is_dragging() ? grip_->lifted : Instant()});
    }

private:
    /// The button is down on the selected piece.
    struct Grip {
        Point pressed;
        Point at;
        bool was_selected = false;
        bool dragging = false;
        Instant lifted; // When it is at its full height.
    };

    /// The button is down on a piece that cannot be picked up.
    struct Tug {
        Square square;
        Point pressed;
        Point at;
    };

    std::optional<Gesture> touch(Square square);
    std::optional<Square> aimed_at(Pointer pointer) const;
    std::optional<Square> looked_at() const;
    MovingPiece in_hand(Instant now) const;
    void put_back(Instant now);

    BoardState board_state_;
    Motion motion_;
    Viewer viewer_;
    Sketch sketch_;
    std::optional<Pointer> pointer_;
    Instant captured_at_; // When the last captured piece has come to stand beside the board.
    std::optional<Square> selected_;
    std::optional<Grip> grip_;
    std::optional<Square> touched_;
    std::optional<Tug> tugged_;
    std::optional<Square> cursor_;
    bool cursor_shown_ = false;
    bool coordinates_ = true;
};

} // namespace champion::board
