#include "teaching/insights/habits.h"

namespace champion::insights {
namespace {

bool was_ahead(const Digest& digest, Color side, std::optional<Stage> stage) {
    for (std::size_t ply = 0; ply + 2 <= digest.plies(); ++ply) {
        if (stage.value_or(digest.turns[ply].stage) == digest.turns[ply].stage &&
            digest.standing_of(side, ply) >= winning_standing &&
            digest.standing_of(side, ply + 2) >= winning_standing) {
            return true;
        }
    }
    return false;
}

} // namespace

bool stood_to_win(const PlayedGame& game, std::optional<Stage> stage) {
    return game.digest && game.is_finished() && was_ahead(*game.digest, game.side, stage);
}

void count_habits(const PlayedGame& game, Habits& habits) {
    if (!game.digest) {
        return;
    }
    const Digest& digest = *game.digest;
    if (stood_to_win(game)) {
        habits[Habit::winning_won_games].count(game.is_won());
    }
    if (game.is_finished() && was_ahead(digest, ~game.side, std::nullopt)) {
        habits[Habit::saving_lost_games].count(!game.is_lost());
    }
    Pace most_hurried = Pace::unknown;
    for (std::size_t ply = digest.first_ply_of(game.side); ply < digest.plies(); ply += 2) {
        const Turn& turn = digest.turns[ply];
        most_hurried = std::max(most_hurried, turn.pace);
        const bool had_time = turn.pace == Pace::steady || turn.pace == Pace::hasty;
        if (had_time && turn.loss >= Error::least_cost) {
            habits[Habit::hasty_errors].count(turn.pace == Pace::hasty);
        }
    }
    if (most_hurried != Pace::unknown) {
        habits[Habit::running_short].count(most_hurried == Pace::short_of_time);
    }
}

} // namespace champion::insights
