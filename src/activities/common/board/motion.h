// Pieces on their way. Motion is made by comparing two placements, so a move, an undo and a jump
// across the game all animate alike.
#pragma once

#include "activities/common/board/scene.h"
#include "core/base/time.h"

namespace champion::board {

/// From 0 to 1, starting and ending gently.
float eased_progress(Instant start, Duration length, Instant now);

class Motion {
public:
    static constexpr Duration usual_pace = 260ms;

    /// How long a glide of middling length takes. Zero turns all motion off.
    void set_pace(Duration pace) { pace_ = pace; }
    Duration pace() const { return pace_; }

    const Placement& placement() const { return placement_; }

    /// Sends each piece from where it is seen now to where `next` has it.
    void change_to(const Placement& next, Instant now);

    /// Lets the piece of `home` glide there from where the hand let go of it.
    void let_go(Square home, const MovingPiece& from, Instant now);

    /// Stops the piece that is bound for `square`, because the hand has taken it.
    void catch_piece(Square square);

    /// When the last piece comes to rest.
    Instant end() const;

    /// Sets the scene's resting and moving pieces.
    void draw(Scene& scene, Instant now) const;

private:
    struct Flight {
        MovingPiece from;
        MovingPiece to;
        std::optional<Square> destination; ///< Empty for a piece that is leaving the board.
        float arc = 0;
        Instant start;
        Duration length{};

        MovingPiece at(Instant now) const;
    };

    Flight glide(const MovingPiece& from, Square to, Piece lands_as, Instant now) const;
    MovingPiece take_off(Square square, Instant now);

    Placement placement_;
    std::vector<Flight> flights_;
    Duration pace_ = usual_pace;
};

} // namespace champion::board
