#include "chess/rules/legal_moves.h"
#include "chess/rules/pawns.h"
#include "teaching/coach/motifs/changed_board.h"
#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/payoff.h"

namespace champion::coach {
namespace {

bool goes_on_to_promote(const Sequence& line, std::size_t ply, Square pawn) {
    for (std::size_t later = ply + 1; later < line.size(); ++later) {
        if (line.from(later) == pawn) {
            if (line.move(later).is_promotion()) {
                return true;
            }
            pawn = line.to(later);
        } else if (line.to(later) == pawn) {
            return false;
        }
    }
    return false;
}

bool is_needed_for_mate(const Position& position, Square pawn) {
    const auto without = is_checkmate(position) ? without_man(position, pawn) : std::nullopt;
    return without && !is_checkmate(*without);
}

} // namespace

// An advanced pawn stands on its sixth or seventh rank, and matters there: it has just arrived as a
// passed pawn, or it goes on to promote, or the line's mate would fail without it.
Found find_advanced_pawn(const Sequence& line, std::size_t ply) {
    const Color side = line.side();
    const Position& after = line.after(ply);
    const Bitboard far_ranks =
        Bitboard(relative_rank(side, Rank::sixth)) | relative_rank(side, Rank::seventh);
    for (const Square pawn : after.pieces(side, Role::pawn) & far_ranks) {
        const bool arrives_passed = pawn == line.to(ply) && is_passed(after, pawn, side);
        if (arrives_passed || goes_on_to_promote(line, ply, pawn) ||
            is_needed_for_mate(after, pawn)) {
            return about_the_move(Motif::advanced_pawn, line, ply, payoff_of(line, ply));
        }
    }
    return {};
}

} // namespace champion::coach
