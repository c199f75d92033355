#include "teaching/lessons/proofreading.h"

#include "chess/notation/move_writer.h"
#include "chess/rules/legal_moves.h"

namespace champion::lessons {
namespace {

using Goal = Exercise::Goal;
using Unit = analysis::Score::Unit;

Message score_in_words(analysis::Score score) {
    return score.unit == Unit::mate ? phrase("Guide", "mate in %1").with(score.value)
                                    : phrase("Guide", "%1 centipawns").with(score.value);
}

analysis::Score score_of_move(Line game, Move move, const analysis::Info& best,
                              const Verifier& oracle) {
    if (!best.variation.empty() && best.variation.front() == move) {
        return best.score;
    }
    game.play(move);
    if (count_legal_moves(game.position()) == 0) {
        return game.position().in_check() ? analysis::Score{Unit::mate, 1} : analysis::Score();
    }
    return oracle(game).score.before_the_move();
}

} // namespace

std::vector<Move> moves_that_solve(const Exercise& exercise, const Verifier& oracle) {
    const Line game(exercise.start);
    const analysis::Info best = oracle(game);
    std::vector<Move> moves;
    std::ranges::copy_if(legal_moves(exercise.start), std::back_inserter(moves), [&](Move move) {
        return meets_goal(exercise.goal, score_of_move(game, move, best, oracle), best.score,
                          exercise.moves());
    });
    return moves;
}

std::optional<Message> fault_in(const Exercise& exercise, const Verifier& oracle) {
    Line game(exercise.start);
    for (std::size_t ply = 0; ply < exercise.solution.size(); game.play(exercise.solution[ply++])) {
        if (ply % 2 == 1 || exercise.is_drill) {
            continue;
        }
        const Move move = exercise.solution[ply];
        const analysis::Info best = oracle(game);
        const analysis::Score score = score_of_move(game, move, best, oracle);
        const std::size_t moves_left = exercise.moves() - ply / 2;
        const bool could_do_more =
            ply == 0 && ((exercise.goal == Goal::mate &&
                          meets_goal(Goal::mate, best.score, best.score, moves_left - 1)) ||
                         (exercise.goal == Goal::draw && best.score.centipawns() > 150));
        if (could_do_more || !meets_goal(exercise.goal, score, best.score, moves_left)) {
            return phrase("Guide", "%1 gives %2, and %3 gives %4.")
                .with(numbered_move(game.position(), move), score_in_words(score),
                      numbered_moves(game.position(),
                                     std::span(best.variation)
                                         .first(std::min<std::size_t>(best.variation.size(), 9))),
                      score_in_words(best.score));
        }
    }
    return std::nullopt;
}

} // namespace champion::lessons
