#include "coach/motifs/finders.h"
#include "coach/motifs/payoff.h"
#include "coach/motifs/threats.h"

namespace champion::coach {

// A fork is a move by which one man makes two threats, to check or to win a man, and no reply meets
// both.
Found find_fork(const Sequence& line, std::size_t ply) {
    const Bitboard threats = new_threats_by(line, ply, line.to(ply));
    // Where two pieces are forked, a pawn that happens to be attacked too is not worth naming.
    const Bitboard pieces = threats & ~line.after(ply).pieces(Role::pawn);
    for (const Bitboard targets : {pieces, threats}) {
        if (targets.several() && cannot_be_met(line, ply, targets)) {
            return if_carried_out(line, {Motif::fork, ply, line.to(ply), targets}, targets);
        }
    }
    return {};
}

// A double attack is a move that makes two threats which no reply meets, but is not a fork: either
// one of the threats is mate, or the move is castling and its king and rook make one each.
Found find_double_attack(const Sequence& line, std::size_t ply) {
    const Move move = line.move(ply);
    Bitboard other_threat;
    if (makes_mate_threat(line, ply)) {
        other_threat = line.after(ply).king(~line.side());
    } else if (move.is_castling()) {
        other_threat = new_threats_by(line, ply, move.rook_landing());
    }
    const Bitboard own_threat = new_threats_by(line, ply, line.to(ply));
    const Bitboard targets = own_threat | other_threat;
    const bool makes_two = own_threat.any() && other_threat.any() && targets.several();
    if (!makes_two || !cannot_be_met(line, ply, targets)) {
        return {};
    }
    return if_carried_out(line, {Motif::double_attack, ply, line.to(ply), targets}, targets);
}

} // namespace champion::coach
