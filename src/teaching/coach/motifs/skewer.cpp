#include "teaching/coach/motifs/alignment.h"
#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/payoff.h"
#include "teaching/coach/motifs/threats.h"

namespace champion::coach {

// A skewer is a threat to a man that has another, worth no more, behind it on the same line. If the
// front one steps aside the back one is lost, and no reply saves both.
Found find_skewer(const Sequence& line, std::size_t ply) {
    const Position& after = line.after(ply);
    for (const auto& [attacker, front, back, is_pin] : alignments_in(after)) {
        if (is_pin || attacker != line.to(ply)) {
            continue;
        }
        const bool front_must_move = new_threats_by(line, ply, attacker).contains(front);
        const bool back_then_falls = gain_after_a_move_by(after, front, attacker, back) > 0;
        if (!front_must_move || !back_then_falls || !cannot_be_met(line, ply, front | back)) {
            continue;
        }
        // A line that takes the front man and leaves a pawn behind it shows no skewer.
        const bool back_is_pawn = after.at(back).role() == Role::pawn;
        return if_carried_out(line, {Motif::skewer, ply, front, back},
                              back_is_pawn ? Bitboard(back) : front | back);
    }
    return {};
}

} // namespace champion::coach
