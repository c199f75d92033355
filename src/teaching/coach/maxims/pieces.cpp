#include "chess/rules/attacks.h"
#include "chess/rules/names.h"
#include "chess/rules/pawns.h"
#include "teaching/coach/maxims/breaches.h"
#include "teaching/coach/motifs/threats.h"
#include "teaching/coach/safety.h"
#include "teaching/coach/wording.h"

namespace champion::coach {
namespace {

/// The squares behind a piece to which it could go and not be lost.
Bitboard retreats_of(const Position& position, Square piece) {
    const Color side = position.at(piece).color();
    return attacks_from(position, piece) & ranks_ahead(piece, ~side) & ~position.pieces(side) &
           ~all_pawn_attacks(~side, position.pieces(~side, Role::pawn));
}

} // namespace

MaybeBreach retreat_cut_off(const Case& studied, const Sequence& line) {
    const Position& after = line.after(0);
    const Bitboard pieces = after.pieces(line.side()) & ~after.pieces(Role::pawn) &
                            ~after.pieces(Role::king) & ~after.pieces(Role::rook);
    for (const Square piece : pieces & ~Bitboard(line.to(0))) {
        const bool is_hunted =
            (line.size() > 1 && line.reach(1).contains(piece)) ||
            (line.size() > 3 && line.from(2) != piece && line.reach(3).contains(piece));
        if (is_hunted && piece.seen_by(line.side()).row() >= 3 &&
            retreats_of(after, piece).empty() && retreats_of(line.start(), piece).any() &&
            !line.victim(1)) {
            return Breach{Motif::trapped_piece,
                          phrase("Coach", "This takes away the retreat of %1.")
                              .with(men_in_words(after, piece, studied.pupil)),
                          piece};
        }
    }
    return std::nullopt;
}

MaybeBreach piece_buried(const Case& studied, const Sequence& line) {
    const Message man = the_man(line.mover(0));
    const Position& after = line.after(0);
    if (change_in(Feature::undeveloped, line) < 0 && had_a_choice(line)) {
        return Breach{
            Motif::moved_twice,
            phrase("Coach", "This takes %1 back home, and undoes its development.").with(man),
            line.to(0)};
    }
    const bool goes_hunting =
        (line.reach(0) & after.pieces(~line.side()) & ~after.pieces(Role::pawn)).any();
    if (change_in(Feature::knight_on_the_rim, line) < 0 && !goes_hunting) {
        return Breach{
            Motif::piece_activity,
            phrase("Coach",
                   "This puts the knight on the edge of the board, where it has few moves."),
            line.to(0)};
    }
    for (const Square bishop : after.pieces(line.side(), Role::bishop) & ~Bitboard(line.to(0))) {
        if (line.mover(0) == Role::pawn && bishop.seen_by(line.side()).row() <= 2 &&
            freedom_of(after, bishop) <= 3 &&
            freedom_of(after, bishop) + 3 <= freedom_of(line.start(), bishop)) {
            return Breach{Motif::piece_activity,
                          phrase("Coach", "This shuts in %1.")
                              .with(men_in_words(after, bishop, studied.pupil)),
                          bishop, lesson_on(Feature::shut_in_piece)};
        }
    }
    return std::nullopt;
}

MaybeBreach retreat(const Case& /*studied*/, const Sequence& line) {
    const Color side = line.side();
    const bool is_piece = line.mover(0) != Role::pawn && line.mover(0) != Role::king;
    if (!is_piece || line.victim(0) || line.start().in_check() ||
        line.to(0).seen_by(side).row() >= line.from(0).seen_by(side).row() ||
        2 * freedom_of(line.after(0), line.to(0)) > freedom_of(line.start(), line.from(0))) {
        return std::nullopt;
    }
    return Breach{
        Motif::piece_activity,
        phrase("Coach", "This takes %1 back to a passive square.").with(the_man(line.mover(0))),
        line.to(0)};
}

MaybeBreach idle_check(const Case& studied, const Sequence& line) {
    const Sequence best = studied.best_line();
    if (makes_mate_threat(line, 0) && !line.victim(0) && !makes_mate_threat(best, 0)) {
        return Breach{Motif::initiative,
                      phrase("Coach", "This threatens mate, but the threat is easily met."),
                      {},
                      "candidate-moves"};
    }
    if (!line.after(0).in_check() || line.victim(0) ||
        (best.size() > 2 && best.move(2) == studied.move) || best.after(0).in_check()) {
        return std::nullopt;
    }
    return Breach{Motif::initiative,
                  phrase("Coach", "This check is easily met, and gains nothing."),
                  {},
                  "candidate-moves"};
}

} // namespace champion::coach
