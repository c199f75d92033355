// All that a match can ask of the world, to be carried out in order.
#pragma once

#include "activities/play/events.h"
#include "activities/play/rating.h"
#include "desktop/sounds/sounds.h"

namespace champion::play {

namespace effect {

/// Replaces any search that is running.
struct Search {
    std::string engine; ///< Empty for ours.
    uci::Request request;
    bool from_tables = false; ///< The endgame tables answer in its place, once they have been made.
};
struct HurrySearch {};
struct CancelSearch {};

/// For the coach's own engine. It is answered by `event::CoachAnswered`.
struct AskCoach {
    std::string engine; ///< Empty for ours.
    uci::Request request;
};

/// Keeps the game in progress. It is answered by `event::Saved`.
struct Save {
    Game game;
    std::string id;
    Receipt receipt;
};

/// Keeps a finished or abandoned game among the user's past games.
struct Archive {
    Game game;
    std::string id;
};

/// Finds out whether `side` could still mate. It is answered by `event::MateSought`.
struct SeekMate {
    std::uint64_t ticket;
    Position position;
    Color side;
};

/// The user's rating should take account of the game.
using Rate = RatedGame;

/// The typed move was played, so its text can go.
struct ClearTyping {};

} // namespace effect

using Effect = std::variant<effect::Search, effect::HurrySearch, effect::CancelSearch,
                            effect::AskCoach, effect::Save, effect::Archive, effect::SeekMate,
                            effect::Rate, effect::ClearTyping, sounds::Sound>;
using Effects = std::vector<Effect>;

sounds::Sound sound_of(const Position& before, Move move);

} // namespace champion::play
