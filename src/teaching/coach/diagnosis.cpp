#include "teaching/coach/diagnosis.h"

#include "teaching/coach/grading.h"
#include "teaching/coach/verdict.h"

namespace champion::coach {
namespace {

MaybeReason first_of(const Case& studied,
                     std::initializer_list<MaybeReason (*)(const Case&)> finders) {
    for (const auto find : finders) {
        if (auto reason = find(studied)) {
            return reason;
        }
    }
    return std::nullopt;
}

/// A mate, a draw, material or an attack on the king.
MaybeReason forced_result(const Case& studied) {
    if (auto reason = first_of(studied, {mate_allowed, draw_allowed})) {
        return reason;
    }
    const Balance balance = balance_of(studied);
    const int gift = left_to_be_taken(studied.before(), studied.move);
    const int lost = std::max(balance.lost, is_decided(studied.best.score) ? gift_in(studied) : 0);
    if (auto reason = lost >= 3 && gift >= 2
                          ? std::nullopt
                          : first_of(studied, {mate_missed, pawn_ending_spoilt})) {
        return reason;
    }
    // In a game that is decided every way wins, and the judge's long one says little.
    const bool is_chiefly_the_gift =
        gift + 1 >= lost || (is_decided(studied.best.score) && !balance.reply.comes_soon());
    if (auto reason = gift >= 2 && is_chiefly_the_gift && 2 * gift >= balance.missed
                          ? gift_made(studied)
                          : std::nullopt) {
        return reason;
    }
    // Material is the cause if it comes soon and accounts for the loss. An attack on the king is
    // next most likely.
    const bool loses_more = (lost >= 2 ? 2 * lost : lost) >= balance.missed;
    const int at_stake = lost + balance.missed;
    const bool is_enough =
        at_stake >= 2 ||
        (at_stake > 0 && (studied.gap() < 130 + 200 * at_stake || studied.loss() < 12 * at_stake));
    const bool misses_a_piece = balance.missed >= 3 && balance.best.plies <= 2;
    const bool is_soon =
        misses_a_piece || (loses_more ? balance.reply.plies : balance.best.plies) <= 5;
    if (auto reason = is_enough && is_soon ? std::nullopt
                                           : first_of(studied, {attack_allowed, attack_missed})) {
        return reason;
    }
    if (is_enough) {
        if (auto reason = loses_more ? first_of(studied, {material_lost, material_missed})
                                     : first_of(studied, {material_missed, material_lost})) {
            return reason;
        }
    }
    return first_of(studied, {mate_missed, attack_allowed, attack_missed});
}

/// The judge's first choice may be hard to explain where its second, nearly as strong, is easy.
MaybeReason forced_by_second_choices(const Case& studied) {
    const int margin = studied.gap() / 3;
    if (const analysis::Info* reply = second_reply(studied, Effort::close);
        reply != nullptr &&
        reply->score.centipawns() >= studied.reply.score.centipawns() - margin) {
        Case other = studied;
        other.reply = *reply;
        if (auto reason = forced_result(other); reason && reason->kind == Reason::Kind::harm) {
            return reason;
        }
    }
    if (const analysis::Info* best = second_best(studied, Effort::close);
        best != nullptr && best->variation.front() != studied.move &&
        best->score.centipawns() >= studied.best.score.centipawns() - margin) {
        Case other = studied;
        other.best = *best;
        if (auto reason = forced_result(other); reason && reason->kind == Reason::Kind::omission) {
            return reason;
        }
    }
    return std::nullopt;
}

} // namespace

MaybeReason diagnose(const Case& studied) {
    return first_of(studied, {forced_result, forced_by_second_choices, ground_lost, gift_made});
}

} // namespace champion::coach
