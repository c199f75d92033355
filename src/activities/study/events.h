// All that can happen in the Review place, and all that it can ask of the world.
#pragma once

#include "activities/play/effects.h"
#include "activities/study/puzzle.h"

namespace champion::study {

enum class Page : std::uint8_t { game, puzzles, progress };

/// Which puzzles are served. With neither field set, any, after the mistakes that are due.
struct PuzzleTheme {
    bool is_own_mistakes = false;
    std::optional<coach::Motif> motif;

    bool operator==(const PuzzleTheme&) const = default;
};

namespace event {

/// If it is the game that is open already, only its tags and result are taken.
struct Open {
    Game game;
    NodeId last_played;
    Color seen_by;
    std::string id;        ///< Among the user's past games. Empty if it was not played here.
    std::string spare_id;  ///< Under which the user's notes on it are kept.
    bool is_users = false; ///< The user played `seen_by`, against the computer.
};

/// Shows the position after that many plies of the game.
struct GoTo {
    std::size_t ply;
};
struct Comment {
    std::string text;
};
struct ShowLines {
    bool shown;
};
struct StopReview {};

/// One of the review's engines has answered, or failed.
struct Reviewed {
    std::size_t engine;
    std::optional<uci::Answer> answer;
};
struct PuzzlesFetched {
    std::uint64_t ticket;
    std::vector<Puzzle> puzzles;
};

} // namespace event

using Event =
    std::variant<event::Open, Page, PuzzleTheme, event::GoTo, event::Comment, event::ShowLines,
                 event::StopReview, event::Reviewed, event::PuzzlesFetched, play::event::MovePiece,
                 play::event::TypeMove, play::event::Promote, play::event::Cancel,
                 play::event::Step, play::event::LookAt, play::event::Notify, play::event::Wake,
                 play::event::Pause, play::event::Resume, play::event::Prefer,
                 play::event::AskBriefing, play::Offer, uci::Answer, uci::Thought, uci::Fault>;

namespace effect {

/// It is answered by `event::Reviewed`.
struct Assign {
    std::size_t engine;
    uci::Request request;
    std::string program; ///< Empty for our own engine.
};

/// Ends the review's engines. Nothing more is heard of them.
struct Disband {};

/// It is answered by `event::PuzzlesFetched`.
struct FetchPuzzles {
    std::uint64_t ticket;
    PuzzleRequest wish;
};
struct SavePractice {};

} // namespace effect

using Effect = std::variant<play::Effect, effect::Assign, effect::Disband, effect::FetchPuzzles,
                            effect::SavePractice>;
using Effects = std::vector<Effect>;

} // namespace champion::study
