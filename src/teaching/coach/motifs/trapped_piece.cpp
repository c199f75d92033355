#include "chess/rules/legal_moves.h"
#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/payoff.h"
#include "teaching/coach/motifs/threats.h"
#include "teaching/coach/safety.h"

namespace champion::coach {

// A piece is trapped if a move threatens to win it, and although neither a check nor a pin keeps it
// from moving, no reply saves it.
Found find_trapped_piece(const Sequence& line, std::size_t ply) {
    const Position& after = line.after(ply);
    const Bitboard newly_in_danger = men_in_danger(after) & ~men_to_be_won(line.before(ply));
    // With mate in the air a piece may have a safe square, and only lack the time to go there.
    if (newly_in_danger.empty() || threatened_mate(after)) {
        return {};
    }
    for (const Square piece : newly_in_danger & ~after.pieces(Role::pawn) & ~after.pinned()) {
        const bool has_no_safe_square = std::ranges::none_of(
            legal_moves(after, piece), [&](Move move) { return exchange_gain(after, move) >= 0; });
        if (has_no_safe_square && cannot_be_met(line, ply, piece)) {
            return if_carried_out(line, {Motif::trapped_piece, ply, line.to(ply), piece}, piece);
        }
    }
    return {};
}

} // namespace champion::coach
