#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/payoff.h"
#include "teaching/coach/motifs/threats.h"
#include "teaching/coach/safety.h"

namespace champion::coach {
namespace {

/// The enemy men that the piece on `square` attacks only because the move at `ply` has got out of
/// its way.
Bitboard uncovered_targets(const Sequence& line, std::size_t ply, Square square) {
    const Position& after = line.after(ply);
    return attacks_from(after, square) & ~attacks_from(line.before(ply), square) &
           after.pieces(after.turn());
}

Bitboard men_that_stood_still(const Sequence& line, std::size_t ply) {
    const Bitboard stayed =
        line.before(ply).pieces(line.side()) & line.after(ply).pieces(line.side());
    // In Chess960, a king that castles may land on its rook's square, and the rook on the king's.
    return stayed & ~(line.from(ply) | line.move(ply).to());
}

} // namespace

// A discovered check is given by a piece that has not moved. It is a double check if the king is
// attacked by a second man too.
Found find_discovered_check(const Sequence& line, std::size_t ply) {
    const Position& after = line.after(ply);
    const Bitboard uncovered = after.checkers() & men_that_stood_still(line, ply);
    if (uncovered.empty()) {
        return {};
    }
    return Finding{after.checkers().several() ? Motif::double_check : Motif::discovered_check, ply,
                   uncovered.first(), after.king(after.turn()), payoff_of(line, ply)};
}

// A discovered attack is a move that uncovers another piece's threat to win a man, while it checks,
// captures or threatens something itself, so that no reply meets both.
Found find_discovered_attack(const Sequence& line, std::size_t ply) {
    const Bitboard kings = line.after(ply).pieces(Role::king);
    for (const Square piece : men_that_stood_still(line, ply)) {
        const Bitboard uncovered = uncovered_targets(line, ply, piece) & ~kings;
        if (uncovered.empty() || (uncovered & new_threats_by(line, ply, piece)).empty()) {
            continue;
        }
        // An attack on a pawn counts only if it is what wins, and not where mate is the real
        // threat.
        const bool is_on_a_pawn = (uncovered & ~line.after(ply).pieces(Role::pawn)).empty();
        if (!is_forcing(line, ply) || (is_on_a_pawn && makes_mate_threat(line, ply))) {
            continue;
        }
        const Bitboard targets = uncovered | new_threats_by(line, ply, line.to(ply));
        if (cannot_be_met(line, ply, targets)) {
            return if_carried_out(line, {Motif::discovered_attack, ply, piece, uncovered},
                                  is_on_a_pawn ? uncovered : targets);
        }
    }
    return {};
}

} // namespace champion::coach
