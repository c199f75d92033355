// One game between two engines. Draws by repetition and by fifty moves are claimed for them.
#pragma once

#include "chess/game/game.h"
#include "engines/arena/engine_player.h"

namespace champion::arena {

struct MatchTerms {
    std::optional<Duration> time; ///< On each clock at the start.
    Duration increment{};
    analysis::Limits per_move;
    bool adjudicate = true;
};

struct StartingLine {
    Line line;
    Variant variant = Variant::standard;
};

enum class Termination : std::uint8_t { by_law, adjudicated, crash, illegal_move, loss_on_time };

struct EngineGame {
    Game game;
    Termination termination = Termination::by_law;
    std::optional<Color> offender; ///< Who crashed, moved illegally or ran out of time.
};

/// Both contestants must be awake.
EngineGame play_bout(ByColor<EnginePlayer*> players, const StartingLine& opening,
                     const MatchTerms& conditions);

} // namespace champion::arena
