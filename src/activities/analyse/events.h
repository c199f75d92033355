// All that can happen in Analyse, and all that it can ask of the world.
#pragma once

#include "activities/common/game_ref.h"
#include "activities/common/input.h"
#include "activities/common/output.h"
#include "teaching/coach/review.h"

namespace champion::analyse {

namespace event {

/// If it is the game that is open already, only its tags and result are taken.
struct Open {
    GameRef game;
    std::string notes_id;   ///< Under which the user's notes on it are kept among the past games.
    bool is_afresh = false; ///< Even the same game is taken whole, as when its file is read again.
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

} // namespace event

using Event = std::variant<event::Open, event::GoTo, event::Comment, event::ShowLines,
                           event::StopReview, event::Reviewed, input::MovePiece, input::TypeMove,
                           input::Promote, input::Cancel, input::Step, input::LookAt, input::Notify,
                           input::Wake, input::Pause, input::Resume, input::Prefer,
                           input::AskBriefing, Button, uci::Answer, uci::Thought, uci::Fault>;

namespace effect {

/// It is answered by `event::Reviewed`.
struct Assign {
    std::size_t engine;
    uci::Request request;
    std::string program; ///< Empty for our own engine.
};

/// Ends the review's engines. Nothing more is heard of them.
struct EndEngines {};

/// The review of one of the user's own games is finished, so its mistakes can be trained.
struct KeepReview {
    std::string id;
    coach::Review review;
    Color side;
};

} // namespace effect

using Effect = std::variant<output::Effect, output::Archive, effect::Assign, effect::EndEngines,
                            effect::KeepReview>;
using Effects = std::vector<Effect>;

} // namespace champion::analyse
