// Hands out a position's legal moves, the likeliest first, and generates no more than it must.
#pragma once

#include "engines/engine/search/history.h"

namespace champion::engine {

class MovePicker {
public:
    /// `hash_move` must be legal or empty. `killer` may be anything.
    MovePicker(const Position& position, const History& history, const Circumstances& circumstances,
               const Parameters& parameters, Move hash_move, Move killer)
        : position_(position),
          history_(history),
          circumstances_(circumstances),
          parameters_(parameters),
          hash_move_(hash_move),
          killer_(killer) {}

    /// Empty when there are no more.
    Move next();

    void skip_quiet_moves() { wants_quiet_ = false; }

    /// Gives only the noisy moves that win at least `threshold` by static exchange.
    void keep_to_captures_winning(Score threshold) {
        wants_quiet_ = false;
        threshold_ = threshold;
    }

    /// Whether the last move given was a capture that is known not to lose much.
    bool gave_sound_capture() const { return stage_ == Stage::sound_noisy; }

private:
    enum class Stage : std::uint8_t {
        hash_move,
        list_noisy,
        sound_noisy,
        list_quiet,
        quiet,
        losing_noisy,
    };

    void list_noisy();
    void list_quiet();
    Move next_sound_noisy();
    Move next_quiet();
    Move take_best();

    const Position& position_;
    const History& history_;
    const Circumstances& circumstances_;
    const Parameters& parameters_;
    Move hash_move_;
    Move killer_;
    Stage stage_ = Stage::hash_move;
    bool wants_quiet_ = true;
    std::optional<Score> threshold_;
    std::size_t taken_ = 0;
    std::size_t losing_count_ = 0; // Losing captures are put back at the front of the list.
    std::size_t losing_taken_ = 0;
    MoveList moves_;
    std::array<int, most_moves> ranks_; // A merit in the high bits, and an index in the low.
};

} // namespace champion::engine
