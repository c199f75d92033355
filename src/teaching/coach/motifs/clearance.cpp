#include "chess/rules/legal_moves.h"
#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/payoff.h"
#include "teaching/coach/motifs/threats.h"

namespace champion::coach {

// Clearance is a forcing move that takes a man out of another's way. The next move goes to the
// square that it has left, or across it, and leads to mate or wins material. Simply to take a man
// that was uncovered is a discovered attack instead.
Found find_clearance(const Sequence& line, std::size_t ply) {
    const auto payoff = payoff_of_next_blow(line, ply);
    if (!payoff) {
        return {};
    }
    const std::size_t blow = ply + 2;
    const Bitboard path = between(line.from(blow), line.to(blow)) | line.to(blow);
    const bool was_in_the_way = path.contains(line.from(ply)) && line.from(blow) != line.to(ply);
    const bool only_takes_back = line.to(blow) == line.to(ply + 1) || line.to(blow) == line.to(ply);
    const bool takes_what_was_uncovered =
        *payoff == blow && line.victim(blow) && !is_checkmate(line.after(blow));
    const bool wins_by_itself = line.gain(blow) > line.gain(ply);
    if (!was_in_the_way || only_takes_back || takes_what_was_uncovered || wins_by_itself ||
        !is_forcing(line, ply)) {
        return {};
    }
    return about_the_move(Motif::clearance, line, ply, payoff);
}

} // namespace champion::coach
