#include "planting.h"

#include "chess/game/own_tags.h"
#include "chess/notation/uci_move.h"
#include "chess/rules/legal_moves.h"
#include "core/base/parallel.h"
#include "engines/engine/levels/handicap.h"
#include "engines/human/thinking_time.h"
#include "teaching/coach/balance.h"
#include "teaching/coach/safety.h"
#include "teaching/insights/stage.h"

#include <fmt/format.h>

namespace champion::peers {
namespace {

constexpr Duration allowance = 10min;

/// Whether the moved man is safe, and attacks two pieces that are unguarded or worth more than it
/// is.
bool forks(const Position& position, Move move) {
    const Position after = position.after(move);
    const Bitboard pieces = after.pieces(after.turn()) & ~after.pieces(Role::pawn);
    int targets = 0;
    for (const Square square : coach::attacks_from(after, move.landing()) & pieces) {
        const bool is_dearer =
            coach::is_worth_more(after.at(square).role(), after.at(move.landing()).role());
        targets += is_dearer || !after.placement().attackers(square, after.turn()).any() ? 1 : 0;
    }
    return targets >= 2 && coach::exchange_gain(position, move) >= 0;
}

bool allows_a_fork(const Position& position, Move move) {
    const Position after = position.after(move);
    return std::ranges::any_of(legal_moves(after), [&](Move reply) { return forks(after, reply); });
}

class Player {
public:
    Player(Plant weakness, int rating, std::uint64_t seed)
        : weakness_(weakness), rating_(rating), random_(seed) {}

    Duration clock() const { return clock_; }

    /// Empty if the player resigns.
    std::optional<Move> move_in(const Line& game) {
        constexpr int hopeless = -1200;
        const engine::Variation usual = choose(game, rating_);
        hopeless_moves_ = usual.score < hopeless ? hopeless_moves_ + 1 : 0;
        const Move move = faulty_move(game, usual.moves.front()).value_or(usual.moves.front());
        const int slowness = weakness_ == Plant::time_trouble ? 3 : 1;
        clock_ -=
            std::min(slowness * human::thinking_time({game, move, rating_, clock_, {}}, random_),
                     clock_ / 4);
        return hopeless_moves_ < 3 ? std::optional(move) : std::nullopt;
    }

private:
    engine::Variation choose(const Line& game, int rating) {
        return engine::Handicap({.rating = rating})
            .choose(threads_, {.game = game}, {}, random_)
            .variations.front();
    }

    std::optional<Move> overlooking_forks(const Line& game, Move usual) const {
        constexpr double natural = 0.01;
        const Position& position = game.position();
        for (const human::Choice& choice : human::predict(game, {.rating = rating_})) {
            const bool overlooks = forks(position, usual) ? !forks(position, choice.move)
                                                          : allows_a_fork(position, choice.move);
            if (overlooks && choice.probability >= natural &&
                coach::left_to_be_taken(position, choice.move) <= 0) {
                return choice.move;
            }
        }
        return std::nullopt;
    }

    /// One time in four, the likeliest move that plainly loses two pawns' worth.
    std::optional<Move> blunder_in(const Line& game) {
        constexpr int two_pawns = 300;
        const std::vector<human::Choice> choices = human::predict(game, {.rating = rating_});
        const auto blunder = std::ranges::find_if(
            choices, [](const human::Choice& each) { return each.plain_loss >= two_pawns; });
        return blunder != choices.end() && random_.chance(0.25) ? std::optional(blunder->move)
                                                                : std::nullopt;
    }

    std::optional<Move> faulty_move(const Line& game, Move usual) {
        switch (weakness_) {
        case Plant::none: break;
        case Plant::forks: return overlooking_forks(game, usual);
        case Plant::rook_endings:
            return insights::stages_of(game).back() == insights::Stage::rook_ending
                       ? blunder_in(game)
                       : std::nullopt;
        case Plant::time_trouble: return clock_ < allowance / 10 ? blunder_in(game) : std::nullopt;
        case Plant::opening_move: {
            std::string moves;
            for (const Move move : game.moves()) {
                moves += to_uci(move);
            }
            const char* after_the_knight = moves == "e2e4e7e5g1f3" ? "f7f6" : "";
            return parse_uci_move(game.position(), moves == "e2e4" ? "e7e5" : after_the_knight);
        }
        }
        return std::nullopt;
    }

    Plant weakness_;
    int rating_;
    Random random_;
    engine::ThreadPool threads_;
    Duration clock_ = allowance;
    int hopeless_moves_ = 0;
};

Game play(const Planting& planting, std::size_t number) {
    const Color mine = number % 2 == 0 ? Color::white : Color::black;
    const std::uint64_t seed = scramble(planting.seed) + 2 * number;
    Player me(planting.weakness, planting.rating, seed);
    Player other(Plant::none, planting.rating, seed + 1);

    Game game;
    game.tags.set("Site", "https://lichess.org/");
    game.tags.set("Date", fmt::format("{}.{:02}.{:02}", 2025 + number / 336, number / 28 % 12 + 1,
                                      number % 28 + 1));
    game.tags.set("TimeControl", std::to_string(allowance / 1s));
    for (const Color side : both_colors) {
        game.tags.set(player_tags[side], side == mine ? "me" : "other");
        game.tags.set(rating_tags[side], std::to_string(planting.rating));
    }
    Line line;
    for (NodeId node = NodeId::root; !ending_of(line) && line.occurrences() < 3;) {
        Player& mover = line.position().turn() == mine ? me : other;
        const auto move = mover.move_in(line);
        if (!move) {
            game.result = win_for(~line.position().turn());
            return game;
        }
        line.play(*move);
        node = game.tree.add(node, *move);
        game.tree.edit_notes(node).clock = mover.clock();
    }
    game.result = ending_of(line) ? ending_of(line)->result : Result::draw;
    return game;
}

} // namespace

std::map<std::string, Plant> plants_by_name() {
    return {{"none", Plant::none},
            {"forks", Plant::forks},
            {"rook-endings", Plant::rook_endings},
            {"time-trouble", Plant::time_trouble},
            {"opening-move", Plant::opening_move}};
}

std::vector<Game> planted_games(const Planting& planting) {
    std::vector<Game> games(planting.games);
    in_parallel(games.size(), [&](std::size_t number) { games[number] = play(planting, number); });
    return games;
}

} // namespace champion::peers
