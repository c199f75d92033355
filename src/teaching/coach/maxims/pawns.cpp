#include "chess/rules/pawns.h"

#include "chess/rules/attacks.h"
#include "chess/rules/names.h"
#include "teaching/coach/development.h"
#include "teaching/coach/maxims/breaches.h"
#include "teaching/coach/safety.h"
#include "teaching/coach/wording.h"

namespace champion::coach {

/// A pawn was attacked, the move leaves it so, and in the end it falls.
MaybeBreach pawn_left(const Case& studied, const Sequence& line) {
    const Position& after = line.after(0);
    if (line.victim(0) || studied.loss() > 25) {
        return std::nullopt;
    }
    const Position theirs = after.in_check() && line.size() > 1 && !line.after(1).in_check()
                                ? line.after(1).after_pass()
                                : after;
    const Bitboard pawns = after.pieces(line.side(), Role::pawn) & ~Bitboard(line.to(0));
    for (const Square pawn : men_to_be_won(theirs) & pawns) {
        for (std::size_t ply = 1; ply < std::min<std::size_t>(line.size(), 8); ply += 2) {
            if (line.to(ply) == pawn && line.victim(ply) &&
                line.gain(std::min(line.size(), ply + 3)) < 0) {
                return Breach{Motif::ignored_threat,
                              (men_in_danger(line.start()).contains(pawn)
                                   ? phrase("Coach", "This ignores the attack on %1.")
                                   : phrase("Coach", "This leaves %1 without enough defence."))
                                  .with(men_in_words(after, pawn, studied.pupil)),
                              pawn};
            }
        }
    }
    return std::nullopt;
}

MaybeBreach capture_outwards(const Case& studied, const Sequence& line) {
    const Sequence best = studied.best_line();
    const auto off_centre = [](Square square) { return std::abs(2 * square.column() - 7); };
    if (line.mover(0) != Role::pawn || best.mover(0) != Role::pawn || !line.victim(0) ||
        best.to(0) != line.to(0) || off_centre(line.from(0)) >= off_centre(line.to(0)) ||
        off_centre(best.from(0)) <= off_centre(line.to(0))) {
        return std::nullopt;
    }
    return Breach{
        Motif::weak_pawns,
        phrase("Coach", "This captures away from the centre, and weakens the pawns there."),
        {},
        "capture-inward"};
}

MaybeBreach pawns_doubled(const Case& /*studied*/, const Sequence& line) {
    const bool stays =
        line.size() > 2 &&
        holding_of(Feature::doubled_pawns, line.before(3), line.side()).men.contains(line.to(0));
    if (change_in(Feature::doubled_pawns, line) >= 0 || !stays || !line.starts_by_taking_back()) {
        return std::nullopt;
    }
    return Breach{Motif::weak_pawns,
                  phrase("Coach", "Taking back this way doubles the pawns on the %1-file.")
                      .with(letter_of(line.to(0).file())),
                  line.to(0)};
}

/// No pawn can ever guard a square in the middle again, and the opponent has a pawn's hold on it or
/// brings a piece there.
MaybeBreach hole_made(const Case& /*studied*/, const Sequence& line) {
    const Color side = line.side();
    if (line.mover(0) != Role::pawn || line.victim(0) || is_endgame(line.start())) {
        return std::nullopt;
    }
    const auto can_guard = [&](const Position& position, Square square) {
        return (files_beside(square) & ranks_ahead(square, ~side) &
                position.pieces(side, Role::pawn))
            .any();
    };
    const Position& after = line.after(0);
    const Bitboard middle =
        (Bitboard(File::c) | File::d | File::e | File::f) &
        (Bitboard(relative_rank(side, Rank::third)) | relative_rank(side, Rank::fourth));
    for (const Square square : middle & ~after.pieces(Role::pawn)) {
        bool is_used = square.seen_by(side).rank() == Rank::fourth &&
                       (square.file() == File::d || square.file() == File::e) &&
                       all_pawn_attacks(~side, after.pieces(~side, Role::pawn)).contains(square) &&
                       after.pieces(~side, Role::knight).any();
        for (std::size_t ply = 1; ply < std::min<std::size_t>(line.size(), 6); ply += 2) {
            is_used = is_used || (line.to(ply) == square && line.mover(ply) != Role::pawn &&
                                  !line.victim(ply));
        }
        if (is_used && can_guard(line.start(), square) && !can_guard(after, square)) {
            return Breach{
                Motif::piece_activity,
                phrase("Coach", "This leaves a hole on %1, which no pawn can guard again.")
                    .with(square.name()),
                square, lesson_on(Feature::outpost)};
        }
    }
    return std::nullopt;
}

} // namespace champion::coach
