#include "teaching/coach/case.h"

#include "chess/rules/legal_moves.h"
#include "teaching/coach/grading.h"

namespace champion::coach {
namespace {

const analysis::Info* opinion_without(const Oracle& oracle, const Line& game, Move move,
                                      Effort effort) {
    std::vector<Move> others;
    std::ranges::remove_copy(legal_moves(game.position()), std::back_inserter(others), move);
    return others.empty() ? nullptr : consult(oracle, {game, others, effort});
}

} // namespace

double Case::loss() const {
    return move == best_move() ? 0 : std::max(standing(best.score) - standing(score()), 0.0);
}

int Case::gap() const {
    const auto bounded = [](analysis::Score each) {
        return std::clamp(each.centipawns(), -2000, 2000);
    };
    return bounded(best.score) - bounded(score());
}

Line Case::game_after(Move played) const {
    Line longer = game;
    longer.play(played);
    return longer;
}

Sequence Case::played_line() const {
    std::vector<Move> moves{move};
    std::ranges::copy(reply.variation, std::back_inserter(moves));
    return {game, moves};
}

const analysis::Info* consult(const Oracle& oracle, const Query& query) {
    const analysis::Info* opinion = oracle ? oracle(query) : nullptr;
    return opinion != nullptr && !opinion->variation.empty() ? opinion : nullptr;
}

const analysis::Info* if_passed(const Oracle& oracle, const Position& position) {
    return position.in_check() ? nullptr : consult(oracle, {Line(position.after_pass())});
}

Sequence line_after_pass(const Position& position, const analysis::Info& opinion) {
    return {position.after_pass(), opinion.variation, Move::pass(), Piece()};
}

const analysis::Info* second_best(const Case& studied, Effort effort) {
    return opinion_without(studied.oracle, studied.game, studied.best_move(), effort);
}

const analysis::Info* second_reply(const Case& studied, Effort effort) {
    return studied.reply.variation.empty()
               ? nullptr
               : opinion_without(studied.oracle, studied.game_after(studied.move),
                                 studied.reply.variation.front(), effort);
}

bool reply_needs_the_move(const Case& studied) {
    constexpr int clearly_worse = 50;
    const Move reply = studied.reply.variation.front();
    const Line otherwise = studied.game_after(studied.best_move());
    if (!is_legal(otherwise.position(), reply)) {
        return true;
    }
    if (expects_reply(studied.best, reply)) {
        return false;
    }
    const analysis::Info* there = consult(studied.oracle, {otherwise, {reply}});
    return there != nullptr &&
           there->score.centipawns() < -studied.best.score.centipawns() - clearly_worse;
}

} // namespace champion::coach
