#include "chess/rules/legal_moves.h"
#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/payoff.h"
#include "teaching/coach/safety.h"

namespace champion::coach {

// A piece hangs if the first move of the line takes it for nothing, or with a cheaper man, and the
// line keeps the profit. To take back what has just been taken is only to finish a trade.
Found find_hanging_piece(const Sequence& line, std::size_t ply) {
    if (ply > 0 || !takes_hanging_man(line.start(), line.move(0))) {
        return {};
    }
    const bool is_piece = line.victim(0).role() != Role::pawn;
    const bool keeps_profit = ends_in_mate(line) || line.gain(line.size()) > 0;
    const bool is_mate_itself = is_checkmate(line.after(0));
    if (!is_piece || !keeps_profit || is_mate_itself || line.starts_by_taking_back()) {
        return {};
    }
    return Finding{Motif::hanging_piece, 0, line.to(0), line.to(0), 0};
}

} // namespace champion::coach
