#include "chess/rules/legal_moves.h"
#include "teaching/coach/motifs/alignment.h"
#include "teaching/coach/motifs/changed_board.h"
#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/payoff.h"
#include "teaching/coach/motifs/threats.h"
#include "teaching/coach/safety.h"

namespace champion::coach {
namespace {

/// Whether the pinned man would have a safe move if the piece that pins it were gone.
bool could_run_if_free(const Position& position, const Alignment& pin) {
    const auto freed = without_man(position, pin.attacker);
    // If the board cannot be played without that piece, it pins while it blocks a check.
    return !freed || std::ranges::any_of(legal_moves(*freed, pin.front), [&](Move move) {
        return exchange_gain(*freed, move) >= 0;
    });
}

/// Whether a man that is pinned to its king could refute the move at `ply`, if it were free, by
/// taking the man that made it.
bool could_refute_if_free(const Sequence& line, std::size_t ply, const Alignment& pin) {
    const auto freed = without_man(line.after(ply), pin.attacker);
    return freed && cheapest_capture(*freed, line.to(ply), pin.front) &&
           fails_if(line, ply, freed->placement());
}

/// Whether only a man that is pinned to a piece can refute the move at `ply` by taking, and it
/// would lose more behind it than that gains.
bool cannot_afford_to_take(const Sequence& line, std::size_t ply, const Alignment& pin) {
    const Position& after = line.after(ply);
    const auto capture = cheapest_capture(after, line.to(ply), pin.front);
    const bool others_can_take = gain_on(after, line.to(ply), ~Bitboard(pin.front)) > 0;
    if (!capture || others_can_take) {
        return false;
    }
    const int taken = material_won_by(line.before(ply), line.move(ply));
    const bool would_refute = exchange_gain(after, *capture) >= std::max(taken, 1);
    const int lost_behind = gain_on(after.after(*capture), pin.back, pin.attacker);
    return would_refute && taken + lost_behind > material_won_by(after, *capture);
}

} // namespace

// A pin wins the pinned man if a move threatens it, it could run away were it free, and no reply
// saves both it and the man behind it.
Found find_pinned_target(const Sequence& line, std::size_t ply) {
    const Position& after = line.after(ply);
    for (const Alignment& pin : alignments_in(after)) {
        if (!pin.is_pin || after.in_check()) {
            continue;
        }
        const bool is_newly_threatened =
            gain_on(after.after_pass(), pin.front) > gain_on(line.before(ply), pin.front);
        const bool is_held = after.pinned().contains(pin.front) ||
                             gain_after_a_move_by(after, pin.front, pin.attacker, pin.back) > 0;
        const Bitboard both = pin.front | pin.back;
        if (!is_newly_threatened || !is_held || !could_run_if_free(after, pin) ||
            !cannot_be_met(line, ply, both)) {
            continue;
        }
        const Finding finding{Motif::pin, ply, pin.attacker, pin.front, {}, pin.back};
        if (const Found found = if_carried_out(line, finding, both)) {
            return found;
        }
    }
    return {};
}

// A pin makes a false defender if a move goes to a square that the pinned man attacks, and works
// only because that man cannot take there.
Found find_pinned_defender(const Sequence& line, std::size_t ply) {
    const Position& after = line.after(ply);
    const Square landing = line.to(ply);
    const auto payoff = payoff_of(line, ply);
    if (!payoff && !(stops_short(line, ply) && is_forcing(line, ply))) {
        return {};
    }
    for (const Alignment& pin : alignments_in(after)) {
        const bool would_leave_the_line = attacks_from(after, pin.front).contains(landing) &&
                                          !line_through(pin.attacker, pin.back).contains(landing);
        if (!pin.is_pin || !would_leave_the_line) {
            continue;
        }
        const bool is_absolute = pin.back == after.king(after.turn());
        if (is_absolute ? could_refute_if_free(line, ply, pin)
                        : cannot_afford_to_take(line, ply, pin)) {
            return Finding{Motif::pin, ply, pin.front, landing, payoff, pin.back};
        }
    }
    return {};
}

} // namespace champion::coach
