#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/payoff.h"
#include "teaching/coach/motifs/threats.h"

namespace champion::coach {

// Every capture en passant is named, since the move itself is what players overlook.
Found find_en_passant(const Sequence& line, std::size_t ply) {
    return line.move(ply).is_en_passant()
               ? Found(about_the_move(Motif::en_passant, line, ply, payoff_of(line, ply)))
               : Found();
}

// Castling is a tactic if the king or the rook arrives with a check or a threat.
Found find_castling(const Sequence& line, std::size_t ply) {
    const Move move = line.move(ply);
    const bool is_tactic =
        move.is_castling() &&
        (is_forcing(line, ply) || new_threats_by(line, ply, move.rook_landing()).any());
    return is_tactic ? Found(about_the_move(Motif::castling, line, ply, payoff_of(line, ply)))
                     : Found();
}

} // namespace champion::coach
