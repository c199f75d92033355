#include "training/self_play.h"

#include "chess/rules/legal_moves.h"
#include "chess/rules/material.h"

namespace champion::training {
namespace {

using engine::Score;

constexpr Score lopsided_start = 450;
constexpr Score clearly_won = 1'600;
constexpr int plies_clearly_won = 5;
constexpr Score clearly_level = 8;
constexpr int plies_clearly_level = 14;
constexpr int drawn_from_move = 36;
constexpr std::uint64_t brevity = 4;
constexpr std::uint64_t nodes_to_judge_a_start = 300;

Line open_start(engine::ThreadPool& judge, const Starts& starts, Random& random) {
    for (;;) {
        Line start = starts.draw(random);
        const auto found = judge.search(short_search(start, nodes_to_judge_a_start)).variations;
        if (!found.empty() && std::abs(found.front().score) <= lopsided_start) {
            return start;
        }
    }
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

/// The network is asked only about quiet positions, so it is taught only those.
bool is_quiet(const Position& position, Move best) {
    return !position.in_check() && !is_noisy(position, best);
}

/// How games are played that are only for their samples. A match has neither.
struct Liberties {
    bool hurries_when_noisy = false; ///< A position that will give no sample gets a brief search.
    double wandering = 0;
};

std::vector<engine::Variation> think(engine::ThreadPool& player, const engine::SearchTask& task,
                                     Move foreseen, const Liberties& liberties) {
    const Position& position = task.game.position();
    if (liberties.hurries_when_noisy && foreseen && !is_quiet(position, foreseen)) {
        const auto brief = player.search(short_search(task.game, task.soft_nodes / brevity + 1));
        if (brief.variations.empty() ||
            !is_quiet(position, brief.variations.front().moves.front())) {
            return brief.variations;
        }
    }
    return player.search(task).variations;
}

/// White's half-points.
int result_with_no_move(const Position& position) {
    const int if_mated = position.turn() == Color::white ? 0 : 2;
    return position.in_check() ? if_mated : 1;
}

/// Appends the game's samples, and returns White's half-points.
int play_game(const ByColor<engine::ThreadPool*>& players, engine::SearchTask task,
              const Liberties& liberties, std::vector<Sample>& samples, Random& random) {
    auto game = static_cast<std::uint16_t>(random.next());
    const std::size_t first = samples.size();
    std::vector<Color> movers;
    Referee referee;
    Move foreseen{};
    std::optional<int> white_half_points;
    for (std::uint16_t ply = 1; !white_half_points; ++ply) {
        const Position position = task.game.position();
        const auto variations = think(*players[position.turn()], task, foreseen, liberties);
        if (variations.empty()) {
            white_half_points = result_with_no_move(position);
            break;
        }
        const Move move = variations.front().moves.front();
        const Score score = variations.front().score;
        foreseen = variations.front().moves.size() > 1 ? variations.front().moves[1] : Move{};
        if (is_quiet(position, move) && !engine::is_decided(score)) {
            samples.push_back(Sample::of(position, score));
            samples.back().game = game;
            samples.back().ply = ply;
            movers.push_back(position.turn());
        }
        const bool wanders = is_quiet(position, move) && random.chance(liberties.wandering);
        const Move stray = wanders ? harmless_move(position, random) : Move{};
        if (stray) {
            game = Sample::number_of_sequel(game);
            foreseen = Move{};
        }
        task.game.play(stray ? stray : move);
        white_half_points =
            referee.judge(task.game, position.turn() == Color::white ? score : -score);
    }
    for (std::size_t i = 0; i < movers.size(); ++i) {
        const int earned = movers[i] == Color::white ? *white_half_points : 2 - *white_half_points;
        samples[first + i].half_points = static_cast<std::uint8_t>(earned);
    }
    return *white_half_points;
}

} // namespace

std::unique_ptr<engine::ThreadPool> new_player(const engine::Judgement& judgement,
                                               const engine::Parameters& parameters) {
    auto player = std::make_unique<engine::ThreadPool>(judgement, parameters);
    player->set_hash_size(1);
    return player;
}

engine::SearchTask short_search(const Line& game, std::uint64_t nodes) {
    return {.game = game, .nodes = 8 * nodes, .soft_nodes = nodes};
}

std::vector<Sample> play_alone(engine::ThreadPool& player, const Starts& starts,
                               std::uint64_t nodes, double wandering, Random& random) {
    std::vector<Sample> samples;
    play_game({&player, &player}, short_search(open_start(player, starts, random), nodes),
              {.hurries_when_noisy = true, .wandering = wandering}, samples, random);
    return samples;
}

PlayedPair play_pair(engine::ThreadPool& first, engine::ThreadPool& second, const Starts& starts,
                     std::uint64_t nodes, Random& random) {
    const engine::SearchTask task{
        .game = open_start(random.chance(0.5) ? first : second, starts, random), .nodes = nodes};
    PlayedPair pair;
    for (const int game : {0, 1}) {
        first.forget();
        second.forget();
        pair.half_points.at(game) =
            game == 0 ? play_game({&first, &second}, task, {}, pair.samples, random)
                      : 2 - play_game({&second, &first}, task, {}, pair.samples, random);
    }
    return pair;
}

} // namespace champion::training
