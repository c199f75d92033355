#include "training/self_play.h"

#include "chess/rules/legal_moves.h"
#include "chess/rules/material.h"

namespace champion::training {
namespace {

using engine::Score;

constexpr Score lopsided_opening = 700;
constexpr Score clearly_won = 1'600;
constexpr int plies_clearly_won = 5;
constexpr Score clearly_level = 8;
constexpr int plies_clearly_level = 14;
constexpr int drawn_from_move = 36;
constexpr double chess960_share = 0.1;

Line random_opening(Random& random) {
    Setup setup = Position().setup();
    if (random.chance(chess960_share)) {
        setup.placement = Placement::chess960(static_cast<int>(random.below(960)));
        setup.castling_rooks = setup.placement.pieces(Role::rook);
    }
    Line line(*Position::from(setup));
    for (std::size_t left = 8 + random.below(2); left > 0; --left) {
        if (const MoveList moves = legal_moves(line.position()); !moves.empty()) {
            line.play(random.pick(moves));
        }
    }
    return line;
}

/// Ends a game whose result is no longer in doubt.
class Referee {
public:
    /// White's half-points, once the game is over.
    std::optional<int> judge(const Line& game, Score score_for_white) {
        const Position& position = game.position();
        won_for_ = std::abs(score_for_white) >= clearly_won ? won_for_ + 1 : 0;
        level_for_ = std::abs(score_for_white) <= clearly_level ? level_for_ + 1 : 0;
        if (won_for_ >= plies_clearly_won || engine::is_decided(score_for_white)) {
            return score_for_white > 0 ? 2 : 0;
        }
        if ((level_for_ >= plies_clearly_level && position.move_number() >= drawn_from_move) ||
            position.halfmove_clock() >= 100 || game.occurrences() >= 3 ||
            is_insufficient_material(position.placement())) {
            return 1;
        }
        return std::nullopt;
    }

private:
    int won_for_ = 0;
    int level_for_ = 0;
};

} // namespace

std::vector<Sample> play_training_game(engine::ThreadPool& team, std::uint64_t nodes,
                                       Random& random) {
    team.forget();
    engine::SearchTask task{
        .game = random_opening(random), .nodes = 8 * nodes, .soft_nodes = nodes};
    std::vector<Sample> samples;
    std::vector<Color> movers;
    Referee referee;
    std::optional<int> white_half_points;
    for (bool first = true; !white_half_points; first = false) {
        const Position position = task.game.position();
        const auto variations = team.search(task).variations;
        if (variations.empty()) { // Stalemate: the referee stops a game before a mate.
            white_half_points = 1;
            break;
        }
        const Move move = variations.front().moves.front();
        const Score score = variations.front().score;
        if (first && std::abs(score) > lopsided_opening) {
            return {};
        }
        // The network is asked only about quiet positions, so it is taught only those.
        if (!position.in_check() && !is_noisy(position, move) && !engine::is_decided(score)) {
            samples.push_back(Sample::of(position, score));
            movers.push_back(position.turn());
        }
        task.game.play(move);
        white_half_points =
            referee.judge(task.game, position.turn() == Color::white ? score : -score);
    }

    const auto game = static_cast<std::uint32_t>(random.next());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const int earned = movers[i] == Color::white ? *white_half_points : 2 - *white_half_points;
        samples[i].half_points = static_cast<std::uint8_t>(earned);
        samples[i].game = game;
    }
    return samples;
}

} // namespace champion::training
