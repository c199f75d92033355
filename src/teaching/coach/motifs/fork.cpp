#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/payoff.h"
#include "teaching/coach/motifs/threats.h"
#include "teaching/coach/safety.h"

namespace champion::coach {

// A fork is a move by which one man makes two threats, to check or to win a man, and no reply meets
// both.
Found find_fork(const Sequence& line, std::size_t ply) {
    const Bitboard threats = new_threats_by(line, ply, line.to(ply));
    const bool is_only_traded =
        line.victim(ply) && ply + 1 < line.size() && line.to(ply + 1) == line.to(ply);
    if (!threats.several() || is_only_traded) {
        return {};
    }
    const auto fork_of = [&](Bitboard targets, Bitboard prizes) {
        return cannot_be_met(line, ply, targets)
                   ? if_carried_out(line, {Motif::fork, ply, line.to(ply), targets}, prizes)
                   : Found();
    };
    const Bitboard pawns = threats & line.after(ply).pieces(Role::pawn);
    if (const Bitboard pieces = threats ^ pawns; pieces.several()) {
        return fork_of(pieces, pieces);
    }
    // A pawn counts only if it is what the fork wins, and not where mate is the real threat.
    return makes_mate_threat(line, ply) ? Found() : fork_of(threats, pawns);
}

// A double attack is a move that makes two threats which no reply meets, but is not a fork: either
// one of the threats is mate, or the move is castling and its king and rook make one each.
Found find_double_attack(const Sequence& line, std::size_t ply) {
    const Move move = line.move(ply);
    Bitboard own_threat = new_threats_by(line, ply, line.to(ply));
    Bitboard other_threat;
    if (makes_mate_threat(line, ply)) {
        own_threat &= ~Bitboard(threatened_mate(line.after(ply))->to()); // That is the same threat.
        other_threat = line.after(ply).king(~line.side());
    } else if (move.is_castling()) {
        other_threat = new_threats_by(line, ply, move.rook_landing());
    }
    const Bitboard targets = own_threat | other_threat;
    const bool makes_two = own_threat.any() && other_threat.any() && targets.several();
    if (!makes_two || !cannot_be_met(line, ply, targets)) {
        return {};
    }
    return if_carried_out(line, {Motif::double_attack, ply, line.to(ply), targets}, targets);
}

} // namespace champion::coach
