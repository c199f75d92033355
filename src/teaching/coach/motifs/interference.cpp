#include "teaching/coach/motifs/changed_board.h"
#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/payoff.h"

namespace champion::coach {

// Interference is a move that cuts the line between a defender and the square that it guards, or
// makes the opponent cut it. The next move strikes on that square, and fails if the line is open.
Found find_interference(const Sequence& line, std::size_t ply) {
    const auto payoff = payoff_of_next_blow(line, ply);
    if (!payoff || line.to(ply + 2) == line.to(ply + 1)) {
        return {};
    }
    const std::size_t blow = ply + 2;
    const Square target = line.to(blow);
    const Bitboard answer_to_check = line.after(ply).in_check() ? line.to(ply + 1) : Bitboard();
    const Bitboard newcomers = (line.to(ply) | answer_to_check) & line.after(blow).occupied();
    const Bitboard defenders = line.before(ply).placement().attackers(target, ~line.side());
    for (const Square defender : defenders & ~(line.to(ply) | line.from(ply + 1))) {
        const Bitboard cut = between(defender, target) & newcomers;
        if (cut.any() && fails_if(line, blow, with_square_cleared(line, blow, cut.first()))) {
            return Finding{Motif::interference, ply, defender, target, payoff};
        }
    }
    return {};
}

} // namespace champion::coach
