#include "chess/rules/pawns.h"
#include "teaching/coach/development.h"
#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/payoff.h"
#include "teaching/coach/motifs/threats.h"
#include "teaching/coach/safety.h"

namespace champion::coach {
namespace {

/// The squares on a king's own file and the two beside it, on the rank in front of him.
Bitboard squares_in_front(Square king, Color owner) {
    return pawn_attacks(owner, king) | Bitboard(king).shifted(forward(owner));
}

/// Those squares, and the three beyond them.
Bitboard shelter_of(Square king, Color owner) {
    const Bitboard front = squares_in_front(king, owner);
    return front | front.shifted(forward(owner));
}

} // namespace

// An attack on f7, or on f2, takes the pawn there or threatens to win it, while the enemy king is
// still at home and is its only defender.
Found find_attack_on_f7(const Sequence& line, std::size_t ply) {
    const Position& before = line.before(ply);
    const Color defender = ~line.side();
    const Square pawn = "f2"_sq.seen_by(defender);
    const Square home = "e1"_sq.seen_by(defender);
    const bool is_weak = before.at(pawn) == Piece(defender, Role::pawn) &&
                         before.king(defender) == home &&
                         before.placement().attackers(pawn, defender) == Bitboard(home);
    if (!is_weak) {
        return {};
    }
    const bool threatens =
        men_in_danger(line.after(ply)).contains(pawn) && !men_to_be_won(before).contains(pawn);
    const bool strikes = line.to(ply) == pawn || threatens;
    return strikes ? Found(about_the_move(Motif::attacking_f7, line, ply, payoff_of(line, ply)))
                   : Found();
}

// A king is exposed if, before the ending, no pawn shelters him on his own file and at most one
// stands diagonally in front of him, and a check from that open side starts an attack that mates or
// wins material.
Found find_exposed_king(const Sequence& line, std::size_t ply) {
    const Position& before = line.before(ply);
    const Color defender = ~line.side();
    const Square king = before.king(defender);
    const Bitboard cover = shelter_of(king, defender) & before.pieces(defender, Role::pawn);
    const bool is_bare =
        (cover & king.file()).empty() && !(cover & squares_in_front(king, defender)).several();
    // No pawn could have kept out the check of a knight.
    const Bitboard checkers = line.after(ply).checkers() & ~line.after(ply).pieces(Role::knight);
    const bool is_checked_from_the_front = (checkers & ranks_ahead(king, defender)).any();
    if (!is_bare || !is_checked_from_the_front || is_endgame(before)) {
        return {};
    }
    const auto payoff = later_payoff_of(line, ply);
    return payoff ? Found(about_the_move(Motif::exposed_king, line, ply, payoff)) : Found();
}

// An attack on a wing is aimed, before the ending, at a king that stands where castling leaves him
// or nearer the corner. A man lands among the pawns in front of him to take one, to threaten mate
// or to give it, and the attack mates or wins material.
Found find_wing_attack(const Sequence& line, std::size_t ply) {
    const Position& before = line.before(ply);
    const Color defender = ~line.side();
    const Square king = before.king(defender);
    const bool is_on_kingside = king.file() >= File::g;
    const bool is_castled =
        king.seen_by(defender).rank() == Rank::first && (is_on_kingside || king.file() <= File::c);
    const Bitboard shelter = shelter_of(king, defender);
    const bool has_cover = (shelter & before.pieces(defender, Role::pawn)).any();
    if (!is_castled || !has_cover || !shelter.contains(line.to(ply)) || is_endgame(before)) {
        return {};
    }
    const bool breaks_in = line.victim(ply) == Piece(defender, Role::pawn) || ends_in_mate(line) ||
                           makes_mate_threat(line, ply);
    const auto payoff = payoff_of(line, ply);
    if (!breaks_in || !payoff) {
        return {};
    }
    return about_the_move(is_on_kingside ? Motif::kingside_attack : Motif::queenside_attack, line,
                          ply, payoff);
}

} // namespace champion::coach
