// All that can happen in Train, and all that it can ask of the world.
#pragma once

#include "activities/common/input.h"
#include "activities/common/output.h"
#include "teaching/coach/review.h"
#include "teaching/puzzles/puzzle.h"

namespace champion::train {

enum class Page : std::uint8_t { puzzles, progress };

/// Which puzzles are served. With neither field set, any, after the mistakes that are due.
struct PuzzleTheme {
    bool is_own_mistakes = false;
    std::optional<coach::Motif> motif;

    bool operator==(const PuzzleTheme&) const = default;
};

namespace event {

struct PuzzlesFetched {
    std::uint64_t ticket;
    std::vector<puzzles::Puzzle> puzzles;
};

/// A finished review of a game in which the user had that side.
struct GameReviewed {
    std::string id;
    coach::Review review;
    Color side;
};

} // namespace event

using Event =
    std::variant<Page, PuzzleTheme, event::PuzzlesFetched, event::GameReviewed, input::MovePiece,
                 input::TypeMove, input::Promote, input::Cancel, input::Step, input::Notify,
                 input::Wake, Button, uci::Answer, uci::Fault>;

namespace effect {

/// It is answered by `event::PuzzlesFetched`.
struct FetchPuzzles {
    std::uint64_t ticket;
    puzzles::PuzzleRequest request;
};
struct SavePractice {};

} // namespace effect

using Effect = std::variant<output::Effect, effect::FetchPuzzles, effect::SavePractice>;
using Effects = std::vector<Effect>;

} // namespace champion::train
