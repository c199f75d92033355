#include "chess/rules/legal_moves.h"
#include "teaching/coach/motifs/changed_board.h"
#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/payoff.h"
#include "teaching/coach/motifs/threats.h"

namespace champion::coach {

// Attraction is a move that gives up a man, or trades it, so that an enemy piece takes it and
// stands on its square. The next move attacks that piece there, or mates it, as it could not have
// done where it stood before, and so leads to mate or wins material.
Found find_attraction(const Sequence& line, std::size_t ply) {
    const std::size_t blow = ply + 2;
    const auto payoff = later_payoff_of(line, ply);
    const Square bait = line.to(ply);
    if (!payoff || line.to(ply + 1) != bait || line.mover(ply + 1) == Role::pawn) {
        return {};
    }
    const Position& after = line.after(blow);
    const Square home = line.from(ply + 1);
    const Bitboard reach_with_piece_back = attacks(after.at(line.to(blow)), line.to(blow),
                                                   (after.occupied() & ~Bitboard(bait)) | home);
    const bool is_attacked_there = new_threats_by(line, blow, line.to(blow)).contains(bait);
    const bool was_out_of_reach = !reach_with_piece_back.contains(home);
    const bool is_mated_only_there = line.mover(ply + 1) == Role::king && is_checkmate(after) &&
                                     fails_if(line, blow, with_square_cleared(line, blow, bait));
    const bool square_matters = was_out_of_reach || is_mated_only_there;
    // If the next move wins most by what it takes, its attack on the lured piece is by the way.
    const bool attack_is_the_point = *payoff > blow || ends_in_mate(line);
    const bool is_an_offer = line.gain(blow) <= line.gain(ply);
    if (!is_an_offer || !is_attacked_there || !square_matters || !attack_is_the_point) {
        return {};
    }
    return Finding{Motif::attraction, ply, home, bait, payoff};
}

} // namespace champion::coach
