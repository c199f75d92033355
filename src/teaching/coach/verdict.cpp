#include "teaching/coach/verdict.h"

#include "chess/rules/legal_moves.h"
#include "teaching/coach/balance.h"

namespace champion::coach {
namespace {

/// The points that a move may seem to lose through the judge's uncertainty alone. That is greater
/// after a quick look, and the more one-sided the game is.
double noise_in(const Case& studied) {
    return (studied.is_rough ? 7 : 5.5) +
           std::min(std::abs(standing(studied.best.score) - 50) / 10, 2.5);
}

Grade grade_by_points(const Case& studied) {
    const bool is_noise = studied.loss() < noise_in(studied) && balance_of(studied).lost < 2;
    return is_noise ? Grade::good : grade_of(studied.best.score, studied.score());
}

Grade grade_for_mates(const Case& studied) {
    constexpr int never = 1000;
    const int allowed = moves_until_mated(studied.score()).value_or(never);
    const int due = moves_until_mated(studied.best.score).value_or(never);
    if (allowed <= short_mate && due > allowed + short_mate) {
        return Grade::mistake;
    }
    if (allowed == 1 && due >= short_mate) {
        return Grade::inaccuracy;
    }
    const int shortest = moves_to_mate(studied.best.score).value_or(never);
    const int chosen = moves_to_mate(studied.score()).value_or(never);
    if (shortest > short_mate || chosen < 2 * shortest) {
        return Grade::good;
    }
    return shortest < short_mate && chosen > shortest + short_mate ? Grade::mistake
                                                                   : Grade::inaccuracy;
}

Grade grade_for_material(const Case& studied) {
    if (!is_decided(studied.best.score) ||
        moves_to_mate(studied.score()).value_or(100) <= 2 * short_mate) {
        return Grade::good;
    }
    const Balance balance = balance_of(studied);
    const bool is_lost_soon = balance.reply.comes_soon() && studied.gap() >= 150 &&
                              !has_desperado(studied.reply_line(), balance.reply.plies);
    const int lost = std::max(gift_in(studied), is_lost_soon ? balance.lost : 0);
    if (lost < 2) {
        return Grade::good;
    }
    const Grade for_a_piece = lost < 7 ? Grade::mistake : Grade::blunder;
    return lost == 2 ? Grade::inaccuracy : for_a_piece;
}

} // namespace

bool judge_sells_what_could_be_saved(const Case& studied) {
    const auto left_by = [&](Move move) { return left_to_be_taken(studied.before(), move); };
    const int sold = left_by(studied.best_move());
    return sold > 0 && sold < left_by(studied.move) && standing(studied.best.score) < 50 &&
           is_decided(studied.best.score) &&
           std::ranges::any_of(
               legal_moves(studied.before()), [&](Move move) { return left_by(move) <= 0; });
}

int avoidable_loss(const Case& studied) {
    const int left_anyway = judge_sells_what_could_be_saved(studied)
                                ? 0
                                : left_to_be_taken(studied.before(), studied.best_move());
    return left_to_be_taken(studied.before(), studied.move) - std::max(left_anyway, 0);
}

int gift_in(const Case& studied) {
    const int gift = avoidable_loss(studied);
    // The loser may be mated too soon for the gift to matter. The winner may mean it as a
    // sacrifice.
    const int cost = studied.best.score.centipawns() - studied.score().centipawns();
    const bool wins_more_slowly = moves_to_mate(studied.score()) ? cost > 0 : cost >= 200;
    const bool is_for_nothing = studied.best.score.centipawns() < 0
                                    ? studied.gap() >= 0
                                    : wins_more_slowly && balance_of(studied).lost > 0;
    return is_for_nothing ? std::max(gift, 0) : 0;
}

bool is_hopeless(const Case& studied) {
    return moves_until_mated(studied.score()).value_or(short_mate + 1) <= short_mate &&
           moves_until_mated(studied.best.score);
}

Grade grade_move(const Case& studied) {
    constexpr double most_lost_by_a_gambit = 8;
    if (studied.move == studied.best_move() || is_checkmate(studied.after())) {
        return Grade::best;
    }
    const Grade grade =
        std::max({grade_by_points(studied), grade_for_mates(studied), grade_for_material(studied)});
    return studied.is_in_book && studied.loss() < most_lost_by_a_gambit ? Grade::book : grade;
}

} // namespace champion::coach
