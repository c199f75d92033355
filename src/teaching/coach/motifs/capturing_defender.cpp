#include "teaching/coach/motifs/changed_board.h"
#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/payoff.h"

namespace champion::coach {

// A defender is captured if a move takes a man, and another man then strikes on a square that it
// guarded, with a blow that fails if the defender is put back.
Found find_capturing_defender(const Sequence& line, std::size_t ply) {
    const auto payoff = payoff_of_next_blow(line, ply);
    const Piece defender = line.victim(ply);
    if (!defender || !payoff) {
        return {};
    }
    const std::size_t blow = ply + 2;
    const Square post = line.move(ply).victim_square();
    const Square target = line.to(blow);
    const bool guarded_it = attacks(defender, post, line.before(ply).occupied()).contains(target);
    const bool is_by_another_man = line.from(blow) != line.to(ply);
    const bool takes_the_replier = target == line.to(ply + 1);
    const bool wins_a_piece_anyway =
        line.gain(blow) - line.gain(ply) >= worth_in_pawns[Role::knight];
    if (wins_a_piece_anyway || !guarded_it || !is_by_another_man || takes_the_replier) {
        return {};
    }
    Placement put_back = with_square_cleared(line, blow, post);
    put_back.set(post, defender);
    return fails_if(line, blow, put_back)
               ? Found({Motif::capturing_defender, ply, post, target, payoff})
               : Found();
}

} // namespace champion::coach
