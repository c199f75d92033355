// Where the player sits: a side of the board, and any orbit and zoom away from it.
#pragma once

#include "activities/common/board/scene.h"
#include "core/base/time.h"

namespace champion::board {

/// Where a side of the board is seen. Each is a quarter turn on from the last.
enum class Edge : std::uint8_t { bottom, right, top, left };

constexpr Edge turned(Edge edge, int quarters) {
    return static_cast<Edge>((static_cast<int>(edge) + quarters) & 3);
}

class Viewer {
public:
    /// Turns the board, the short way and over `length`, until White's side is at `edge`.
    void put_white_at(Edge edge, Instant now, Duration length);

    /// By degrees.
    void orbit(float turn, float elevation, Instant now);
    void zoom(float factor, Instant now);

    /// Undoes all orbit and zoom.
    void return_home(Instant now, Duration length);
    bool is_at_home() const { return to_ == home(); }

    /// Asks for quick, rough frames for a moment, as when the window is being resized.
    void stir(Instant now);

    Viewpoint viewpoint(Instant now) const;

    /// Where White's side is nearest to being seen, orbit included.
    Edge white_edge() const;

    /// When the picture stops changing.
    Instant end() const { return std::max(start_ + length_, calm_); }

private:
    Viewpoint home() const;
    void travel(Viewpoint to, Instant now, Duration length);

    Edge edge_ = Edge::bottom;
    Viewpoint from_;
    Viewpoint to_;
    Instant start_;
    Duration length_{};
    Instant calm_;
};

} // namespace champion::board
