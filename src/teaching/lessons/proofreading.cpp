#include "teaching/lessons/proofreading.h"

#include "chess/notation/move_writer.h"
#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"

#include <set>

namespace champion::lessons {
namespace {

using Goal = Exercise::Goal;
using Unit = analysis::Score::Unit;

Message score_in_words(analysis::Score score) {
    return score.unit == Unit::mate ? phrase("Guide", "mate in %1").with(score.value)
                                    : phrase("Guide", "%1 centipawns").with(score.value);
}

std::string start_of(const Position& position, const analysis::Info& opinion) {
    return numbered_moves(
        position,
        std::span(opinion.variation).first(std::min<std::size_t>(opinion.variation.size(), 9)));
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

bool solves(const Exercise& exercise, Move move, const Verifier& oracle) {
    const Line game(exercise.start);
    const analysis::Info best = oracle(game);
    return meets_goal(exercise.goal, score_of_move(game, move, best, oracle), best.score,
                      exercise.moves());
}

std::vector<Move> moves_that_solve(const Exercise& exercise, const Verifier& oracle) {
    std::vector<Move> moves;
    std::ranges::copy_if(legal_moves(exercise.start), std::back_inserter(moves),
                         [&](Move move) { return solves(exercise, move, oracle); });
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
                      start_of(game.position(), best), score_in_words(best.score));
        }
    }
    return std::nullopt;
}

std::optional<Message> fault_in(const Passage& passage, const Verifier& oracle) {
    const std::vector<Move>& moves = passage.line.moves();
    if (passage.written_plies == 0 ||
        (passage.claim && passage.claim->verdict == Claim::Verdict::legal)) {
        return std::nullopt;
    }
    const std::size_t first = moves.size() - passage.written_plies;
    const std::string written =
        numbered_moves(passage.line.position_after(first), std::span(moves).subspan(first));
    if (!passage.claim) {
        return phrase("Guide", "%1 has no claim.").with(written);
    }
    for (const std::size_t plies :
         std::set{passage.claim->is_only_of_the_end ? moves.size() : first + 1, moves.size()}) {
        const Line game = passage.line.first(plies);
        const Position& position = game.position();
        const analysis::Info opinion =
            count_legal_moves(position) > 0
                ? oracle(game)
                : analysis::Info{.score = {position.in_check() ? Unit::mate : Unit::centipawns}};
        if (!passage.claim->is_borne_out_by(opinion.score, position.turn())) {
            return phrase("Guide", "%1 is not as claimed: after %2, %3 has %4 with %5.")
                .with(written, numbered_move(game.position_after(plies - 1), moves[plies - 1]),
                      name_of(position.turn()), score_in_words(opinion.score),
                      start_of(position, opinion));
        }
    }
    return std::nullopt;
}

} // namespace champion::lessons
