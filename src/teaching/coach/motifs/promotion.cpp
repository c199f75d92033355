#include "chess/rules/legal_moves.h"
#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/safety.h"

namespace champion::coach {
namespace {

/// Whether the new piece does what a queen could not: a knight attacks a piece or the king, and a
/// rook or a bishop avoids stalemate.
bool is_better_than_a_queen(const Sequence& line, std::size_t ply) {
    const Move move = line.move(ply);
    const Position& after = line.after(ply);
    if (move.promoted_to() == Role::knight &&
        (line.reach(ply) & after.pieces(after.turn()) & ~after.pieces(Role::pawn)).any()) {
        return true;
    }
    const Position queened =
        line.before(ply).after(Move::promotion(move.from(), move.to(), Role::queen));
    const bool queen_stalemates = !queened.in_check() && count_legal_moves(queened) == 0;
    return queen_stalemates && count_legal_moves(after) > 0;
}

} // namespace

// A promotion is any move that makes a new piece, and it pays if that piece is not simply lost. It
// is an underpromotion if the piece does what a queen could not.
Found find_promotion(const Sequence& line, std::size_t ply) {
    if (!line.move(ply).is_promotion()) {
        return {};
    }
    const bool pays = exchange_gain(line.before(ply), line.move(ply)) > 0;
    return about_the_move(is_better_than_a_queen(line, ply) ? Motif::under_promotion
                                                            : Motif::promotion,
                          line, ply, pays ? std::optional(ply) : std::nullopt);
}

} // namespace champion::coach
