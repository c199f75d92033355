#include "mining.h"

#include "chess/arbiter/ending.h"
#include "chess/rules/legal_moves.h"
#include "engines/engine/levels/handicap.h"
#include "prospector.h"
#include "teaching/coach/grading.h"

namespace champion::mining {
namespace {

using coach::Motif;

/// As if every piece had been traded. It is empty unless the pawns are nearly even.
std::optional<Position> pawn_ending_from(const Position& position) {
    Setup setup{.turn = position.turn()};
    for (const Square square : position.pieces(Role::pawn) | position.pieces(Role::king)) {
        setup.placement.set(square, position.at(square));
    }
    const int white = position.pieces(Color::white, Role::pawn).count();
    const int black = position.pieces(Color::black, Role::pawn).count();
    const auto ending = Position::from(setup);
    return ending && std::abs(white - black) <= 1 && std::min(white, black) >= 2
               ? std::optional(*ending)
               : std::nullopt;
}

class MiningGame {
public:
    MiningGame(engine::ThreadPool& threads, Random& random, const Mix& mix)
        : threads_(threads),
          random_(random),
          mix_(mix),
          rating_(900 + static_cast<int>(random.below(700))) {}

    std::vector<puzzles::Puzzle> puzzles() && { return std::move(puzzles_); }

    /// It stops early once the game stays lopsided. It returns the last pawn ending that its
    /// positions give.
    std::optional<Position> play(Line game, std::size_t plies, std::size_t first_look) {
        constexpr std::size_t between_puzzles = 9; // The same chance often stays for several moves.
        constexpr double lopsided = 40;
        Prospector prospector(threads_, random_, mix_, rating_);
        std::optional<Position> ending;
        std::size_t next_look = first_look;
        for (int lopsided_plies = 0;
             game.moves().size() < plies && lopsided_plies < 12 && !ending_of(game);) {
            if (auto puzzle = game.moves().size() >= next_look ? prospector.puzzle_near(game)
                                                               : std::nullopt) {
                puzzles_.push_back(std::move(*puzzle));
                next_look = game.moves().size() + between_puzzles;
            }
            const engine::Variation chosen = choice_in(game);
            lopsided_plies =
                std::abs(coach::standing({.value = std::clamp(chosen.score, -1000, 1000)}) - 50) >
                        lopsided
                    ? lopsided_plies + 1
                    : 0;
            game.play(chosen.moves.front());
            const auto pawns_alone = pawn_ending_from(game.position());
            ending = pawns_alone ? pawns_alone : ending;
        }
        return ending;
    }

private:
    /// While puzzles with castling are lacking, the players put it off.
    engine::Variation choice_in(const Line& game) {
        engine::SearchTask task{.game = game};
        if (mix_.lacks(key_of(Motif::castling))) {
            std::ranges::remove_copy_if(legal_moves(game.position()),
                                        std::back_inserter(task.candidates), &Move::is_castling);
        }
        return engine::Handicap({.rating = rating_})
            .choose(threads_, task, {}, random_)
            .variations.front();
    }

    engine::ThreadPool& threads_;
    Random& random_;
    const Mix& mix_;
    int rating_;
    std::vector<puzzles::Puzzle> puzzles_;
};

} // namespace

std::vector<puzzles::Puzzle> mine_a_game(engine::ThreadPool& threads, Random& random,
                                         const Mix& mix) {
    threads.forget();
    MiningGame game(threads, random, mix);
    const std::optional<Position> ending = game.play(Line(), 120, 7);
    // Few games come to a level pawn ending by themselves.
    constexpr int endings = 5;
    for (int count = 0; count < endings && ending &&
                        (mix.lacks("pawnEnding") || mix.lacks(key_of(Motif::zugzwang)));
         ++count) {
        game.play(Line(*ending), 70, 6);
    }
    return std::move(game).puzzles();
}

} // namespace champion::mining
