// Everything that a view draws in one frame. It says nothing of pixels.
#pragma once

#include "chess/game/marks.h"
#include "chess/rules/placement.h"

#include <optional>
#include <vector>

namespace champion::board {

/// A place on the board's plane, in squares: (0, 0) is the outer corner of a1, (8, 8) that of h8.
struct Point {
    float x = 0;
    float y = 0;

    bool operator==(const Point&) const = default;
};

float distance(Point a, Point b);
Point centre_of(Square square);
std::optional<Square> square_under(Point point);

/// A piece that is in the hand, gliding, or fading in or out.
struct MovingPiece {
    Piece piece;
    Point at;
    float lift = 0; ///< Its height above the board, in squares.
    float opacity = 1;

    bool operator==(const MovingPiece&) const = default;
};

/// Where the board is seen from. A flat view uses only the nearest quarter of `turn`.
struct Viewpoint {
    /// Degrees that the board is turned: 0, 90, 180 and 270 put White's side at the bottom, the
    /// right, the top and the left.
    float turn = 0;
    float elevation = 55; ///< Degrees above the table.
    float zoom = 1;
    bool in_motion = false; ///< More frames follow at once, so speed matters more than detail.

    bool operator==(const Viewpoint&) const = default;
};

struct Scene {
    Placement resting;
    std::vector<MovingPiece> moving; ///< Those that are lifted high are drawn over the rest.
    std::vector<Piece> captured;     ///< They stand beside the board, in the order they were taken.
    float last_captured_opacity = 1;
    Marks marks;
    std::optional<Square> looked_at; ///< A piece that hides this square fades.
    Viewpoint viewpoint;
    bool coordinates = true;

    bool operator==(const Scene&) const = default;
};

} // namespace champion::board
