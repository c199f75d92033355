// All that a match can ask of the world, to be carried out in order.
#pragma once

#include "activities/common/output.h"
#include "activities/play/events.h"
#include "activities/play/rating.h"

namespace champion::play {

namespace effect {

using output::Archive;
using output::CancelSearch;
using output::ClearTyping;
using output::Search;

struct HurrySearch {};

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

/// Finds out whether `side` could still mate. It is answered by `event::MateSought`.
struct SeekMate {
    std::uint64_t ticket;
    Position position;
    Color side;
};

/// The user's rating should take account of the game.
using Rate = RatedGame;

} // namespace effect

using Effect = std::variant<effect::Search, effect::HurrySearch, effect::CancelSearch,
                            effect::AskCoach, effect::Save, effect::Archive, effect::SeekMate,
                            effect::Rate, effect::ClearTyping, Sound>;
using Effects = std::vector<Effect>;

} // namespace champion::play
