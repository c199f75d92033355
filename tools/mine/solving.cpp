#include "solving.h"

#include "chess/rules/legal_moves.h"
#include "mix.h"
#include "opinion.h"
#include "teaching/coach/finding.h"
#include "teaching/coach/grading.h"
#include "teaching/coach/material_gain.h"

#include <fmt/format.h>

namespace champion::mining {
namespace {

using coach::Motif;

constexpr double clear_margin = 22;
constexpr double holding = 38;

struct Search {
    engine::ThreadPool& threads;
    std::uint64_t nodes;

    analysis::Info best(const Line& game) const { return opinion_of(threads, game, nodes); }

    analysis::Score without(const Line& game, Move move) const {
        return opinion_of(threads, game, nodes, move).score;
    }
};

/// Whether no other move wins. Once the combination has begun, it is enough that no other move
/// mates as soon or comes within two pawns, and any mate in one will do.
bool is_only_win(const Search& search, const Line& game, const analysis::Info& best) {
    const double chance = coach::standing(best.score);
    const auto mate = coach::moves_to_mate(best.score);
    const bool has_begun = game.moves().size() > 1;
    if (chance < winning || count_legal_moves(game.position()) == 1 || (mate == 1 && has_begun)) {
        return chance >= winning;
    }
    const analysis::Score second = search.without(game, best.variation.front());
    if (mate && has_begun) {
        return coach::moves_to_mate(second).value_or(*mate + 1) > *mate;
    }
    constexpr int two_pawns = 300;
    if (has_begun && best.score.centipawns() - second.centipawns() >= two_pawns) {
        return true;
    }
    return coach::standing(second) <= not_winning &&
           chance - coach::standing(second) >= clear_margin;
}

/// Whether the moves have made their point by winning material. One move must win a whole piece.
bool has_cashed_in(const Line& start, const std::vector<Move>& moves) {
    const coach::Sequence line(start, moves);
    const coach::Sequence settled = with_last_exchange(line);
    const bool is_enough = moves.size() > 1
                               ? settled.gain(settled.size()) >= 2
                               : settled.gain(settled.size()) >= 3 && !line.starts_by_taking_back();
    return is_enough && is_noisy(line.before(line.size() - 1), moves.back());
}

/// Follows the only winning moves until mate, or to the last of them that wins material. In a pawn
/// ending the win may be far off, and the line ends where more than one move wins.
std::vector<Move> winning_line(const Search& search, const Line& start, analysis::Info best) {
    constexpr std::size_t longest = 9;
    std::vector<Move> moves;
    std::vector<Move> settled; // The longest line so far that may stand as a solution.
    for (Line game = start; moves.size() < longest && is_only_win(search, game, best);
         best = search.best(game)) {
        moves.push_back(best.variation.front());
        game.play(moves.back());
        if (is_checkmate(game.position())) {
            return moves;
        }
        const Position& position = game.position();
        const bool has_won = !coach::moves_to_mate(best.score) && has_cashed_in(start, moves);

        if (has_won || (is_pawn_ending(position) && moves.size() > 1 &&
                        !coach::Sequence(start, moves).starts_by_taking_back())) {
            settled = moves;
        }
        if (count_legal_moves(position) == 0) {
            break;
        }
        moves.push_back(best.variation.size() > 1 ? best.variation[1]
                                                  : search.best(game).variation.front());
        game.play(moves.back());
        if (count_legal_moves(game.position()) == 0) {
            break;
        }
    }
    return settled;
}

std::vector<Move> only_defence(const Search& search, const Line& start,
                               const analysis::Info& best) {
    const std::vector<Move> moves{best.variation.front()};
    const double chance = coach::standing(best.score);
    const bool defends = chance >= holding &&
                         std::ranges::count(coach::motifs_of(coach::find_motifs({start, moves})),
                                            Motif::defensive_move) > 0;
    return defends && coach::standing(search.without(start, moves.front())) <=
                          std::min(chance, 50.0) - clear_margin
               ? moves
               : std::vector<Move>();
}

/// Whether one of the solver's moves leaves the opponent lost only for having to move.
bool has_zugzwang(const Search& search, const puzzles::Puzzle& puzzle) {
    Line game = puzzle.game;
    for (std::size_t ply = 0; ply < puzzle.solution.size() && is_ending(game.position()); ++ply) {
        game.play(puzzle.solution[ply]);
        if (ply % 2 == 1 || game.position().in_check()) {
            continue;
        }
        const Line passed(game.position().after_pass());
        if (count_legal_moves(passed.position()) > 0 && count_legal_moves(game.position()) > 0 &&
            coach::standing(search.best(passed).score) <= 55 &&
            coach::standing(search.best(game).score) <= 100 - winning) {
            return true;
        }
    }
    return false;
}

} // namespace

coach::Motifs motifs_in(engine::ThreadPool& threads, const puzzles::Puzzle& puzzle,
                        std::uint64_t nodes) {
    coach::Motifs motifs = coach::motifs_of(coach::find_motifs({puzzle.game, puzzle.solution}));
    if (std::ranges::count(motifs, Motif::zugzwang) == 0 &&
        has_zugzwang({threads, nodes}, puzzle)) {
        motifs.insert(std::ranges::upper_bound(motifs, Motif::zugzwang), Motif::zugzwang);
    }
    return motifs;
}

std::optional<puzzles::Puzzle> puzzle_at(engine::ThreadPool& threads, const Line& start,
                                         std::uint64_t nodes) {
    if (count_legal_moves(start.position()) < 2) {
        return std::nullopt;
    }
    const Search search{threads, nodes};
    const analysis::Info best = search.best(start);
    puzzles::Puzzle puzzle{fmt::format("c{:07x}", start.position().key() >> 36), start,
                           coach::standing(best.score) >= winning
                               ? winning_line(search, start, best)
                               : only_defence(search, start, best)};
    if (puzzle.solution.empty()) {
        return std::nullopt;
    }
    puzzle.motifs = motifs_in(threads, puzzle, nodes);
    return puzzle;
}

} // namespace champion::mining
