#include "activities/play/rating.h"

#include "engines/uci/levels.h"

namespace champion::play {

std::optional<RatedGame> as_rated(const Record& record) {
    constexpr int full_strength = 3200;
    const Seating& seating = record.seating;
    const Game& game = record.game;
    const Position& start = game.tree.start();
    const bool is_usual_start =
        start == Position() ||
        (game.variant == Variant::chess960 && start.move_number() == 1 &&
         start.castling_rooks().count() == 4 && start.occupied().count() == 32);
    if (game.result == Result::unfinished || record.proceedings.is_unrated || !is_usual_start ||
        !seating.against_computer || !seating.engine.empty() || game.tree.ply(record.live) < 2) {
        return std::nullopt;
    }
    const double if_decided = game.result == win_for(seating.first_player) ? 1 : 0;
    return RatedGame{seating.aimed_rating().value_or(full_strength),
                     game.result == Result::draw ? 0.5 : if_decided};
}

int fair_opponent(Rating rating) {
    return std::clamp((rating.value + 5) / 10 * 10, uci::weakest_rating, uci::strongest_rating);
}

} // namespace champion::play
