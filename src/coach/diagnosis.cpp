#include "coach/diagnosis.h"

#include "coach/grading.h"
#include "coach/motifs/threats.h"
#include "coach/reasons/framing.h"
#include "coach/verdict.h"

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

/// Whether the fault lies in what the move does or lets happen, more than in what it leaves undone.
/// It does if passing would have been no worse, or if the opponent's threat stands.
bool does_harm(const Case& studied) {
    const uci::Info* passed = if_passed(studied.oracle, studied.before());
    if (passed == nullptr || studied.before().captured_by(studied.move)) {
        return true;
    }
    const Sequence reply = studied.reply_line();
    return studied.score().centipawns() < -passed->score.centipawns() - studied.gap() / 4 ||
           (reply.size() > 0 && is_forcing(reply, 0) && ignores_threat(studied, reply));
}

} // namespace

MaybeReason diagnose(const Case& studied) {
    if (auto reason = first_of(studied, {mate_allowed, draw_allowed})) {
        return reason;
    }
    const Balance balance = balance_of(studied);
    const int lost = std::max(balance.lost, is_decided(studied.best.score) ? gift_in(studied) : 0);
    if (auto reason = lost < 3 ? first_of(studied, {mate_missed, pawn_ending_spoilt})
                               : pawn_ending_spoilt(studied)) {
        return reason;
    }
    // Material comes first if it accounts for the loss. Otherwise an attack on the king is the
    // likelier cause.
    const bool loses_more = 2 * lost >= balance.missed;
    const int at_stake = lost + balance.missed;
    const std::size_t plies = loses_more ? balance.reply.plies : balance.best.plies;
    const bool is_enough =
        plies <= 5 && (at_stake >= 3 || (at_stake > 0 && studied.gap() < 150 + 200 * at_stake));
    const int gift = left_to_be_taken(studied.before(), studied.move);
    if (auto reason = gift >= 2 && gift + 1 >= lost && 2 * gift >= balance.missed
                          ? gift_made(studied)
                          : std::nullopt) {
        return reason;
    }
    if (auto reason =
            is_enough ? std::nullopt : first_of(studied, {attack_allowed, attack_missed})) {
        return reason;
    }
    if (auto reason = loses_more ? first_of(studied, {material_lost, material_missed})
                                 : first_of(studied, {material_missed, material_lost})) {
        return reason;
    }
    if (auto reason = first_of(studied, {mate_missed, attack_allowed, attack_missed})) {
        return reason;
    }
    if (auto reason = studied.gap() >= 300 ? material_in_the_end(studied) : std::nullopt) {
        return reason;
    }
    if (auto reason = first_of(studied, {gift_made, capture_missed, check_allowed})) {
        return reason;
    }
    return does_harm(studied)
               ? first_of(studied,
                          {threat_allowed, feature_conceded, maxim_broken, quiet_move_allowed,
                           threat_missed, feature_missed, piece_misplaced, pawn_advance_missed,
                           trade_missed, prevention_missed, quiet_move_missed})
               : first_of(studied,
                          {threat_missed, threat_allowed, feature_missed, quiet_move_allowed,
                           pawn_advance_missed, maxim_broken, feature_conceded, trade_missed,
                           prevention_missed, piece_misplaced, quiet_move_missed});
}

} // namespace champion::coach
