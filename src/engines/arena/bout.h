// One game between two engines. Draws by repetition and by fifty moves are claimed for them.
#pragma once

#include "chess/game/game.h"
#include "engines/arena/contestant.h"

namespace champion::arena {

struct Conditions {
    std::optional<Duration> time; ///< On each clock at the start.
    Duration increment{};
    uci::Limits per_move;
    bool adjudicate = true;
};

struct Opening {
    Line line;
    Variant variant = Variant::standard;
};

enum class Termination : std::uint8_t { by_law, adjudicated, crash, illegal_move, loss_on_time };

struct Bout {
    Game game;
    Termination termination = Termination::by_law;
    std::optional<Color> offender; ///< Who crashed, moved illegally or ran out of time.
};

/// Both contestants must be awake.
Bout play_bout(ByColor<Contestant*> players, const Opening& opening, const Conditions& conditions);

} // namespace champion::arena
