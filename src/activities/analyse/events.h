// All that can happen in Analyse, and all that it can ask of the world.
#pragma once

#include "activities/analyse/edits.h"
#include "activities/analyse/navigation.h"
#include "activities/common/game_ref.h"
#include "activities/common/input.h"
#include "activities/common/output.h"
#include "teaching/coach/review.h"

namespace champion::analyse {

namespace event {

struct Open {
    GameRef game;
};

/// A review that was made earlier has been found. It is ignored if it is of another game.
struct Recall {
    coach::ReviewRecord record;
};

/// Shows the position after that many plies of the game.
struct GoTo {
    std::size_t ply;
};

/// The up key is -1, and the down key 1.
struct ChooseVariation {
    int direction;
};
struct Flip {};

/// Reviews the game in full, though it came with a brisk review.
struct LookDeeper {};

/// The coach draws on the board only while its card can be seen.
struct ShowCoach {
    bool shown;
};
struct ShowLines {
    bool shown;
};

/// The lines are then those of the other side, as if it could move again.
struct ShowThreat {
    bool shown;
};

// Their moves start from the viewed position.

/// With no moves, the board goes back to the game.
struct PreviewLine {
    std::vector<Move> moves;
};
struct AddLine {
    std::vector<Move> moves;
};

/// One of the review's engines has answered, or failed.
struct Reviewed {
    std::size_t engine;
    std::optional<uci::Answer> answer;
    bool was_cancelled = false; ///< By the user, while it was loading.
};

} // namespace event

using Event =
    std::variant<event::Open, event::Recall, Edit, Fold, event::GoTo, event::ChooseVariation,
                 event::Flip, event::LookDeeper, event::ShowCoach, event::ShowLines,
                 event::ShowThreat, event::PreviewLine, event::AddLine, event::Reviewed,
                 input::MovePiece, input::TypeMove, input::Promote, input::Cancel, input::Step,
                 input::LookAt, input::Notify, input::Wake, input::Pause, input::Resume,
                 input::Prefer, input::AskBriefing, Button, uci::Answer, uci::Thought, uci::Fault>;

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

/// The review of anybody's game is finished, and has taken searches that need not be done again.
struct StoreReview {
    Line line;
    coach::ReviewRecord record;
    ByColor<std::optional<double>> accuracy;
};

/// The game has been changed, and must survive a crash.
struct KeepNotes {
    Game game;
};

/// Only some of what was typed could be played. This is the rest.
struct LeaveTyping {
    std::string text;
};

} // namespace effect

using Effect = std::variant<output::Effect, effect::KeepNotes, effect::LeaveTyping, effect::Assign,
                            effect::EndEngines, effect::KeepReview, effect::StoreReview>;
using Effects = std::vector<Effect>;

} // namespace champion::analyse
