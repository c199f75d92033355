#include "chess/rules/attacks.h"
#include "teaching/coach/development.h"
#include "teaching/coach/maxims/breaches.h"
#include "teaching/coach/safety.h"
#include "teaching/coach/wording.h"

namespace champion::coach {

MaybeBreach king_neglected(const Case& studied, const Sequence& line) {
    const Square square = line.after(0).king(line.side());
    const Message king = men_in_words(line.after(0), square, studied.pupil);
    if (change_in(Feature::stranded_king, line) < 0 && !line.move(0).is_promotion()) {
        const bool could_castle =
            (line.start().castling_rooks() & line.start().pieces(line.side())).any();
        if (!could_castle && square.file() == File::f) {
            return std::nullopt;
        }
        return Breach{
            Motif::king_in_centre,
            (could_castle
                 ? phrase("Coach", "This gives up castling, and leaves %1 in the centre.")
                 : phrase("Coach",
                          "This walks %1 into the centre, with a queen still there to attack it."))
                .with(king),
            square};
    }
    if (line.mover(0) == Role::pawn && change_in(Feature::open_king, line) <= -25) {
        return Breach{Motif::king_shelter,
                      phrase("Coach", "This weakens the pawn cover of %1.").with(king), square};
    }
    if (line.mover(0) == Role::king && change_in(Feature::active_king, line) < 0 &&
        had_a_choice(line)) {
        return Breach{
            Motif::ending_slipped,
            phrase("Coach", "This takes %1 away from the centre, where it is needed in an ending.")
                .with(king),
            square, lesson_on(Feature::active_king)};
    }
    return std::nullopt;
}

/// The f-pawn moves, and a bishop or the queen gets at the king along a diagonal that it covered.
MaybeBreach diagonal_opened(const Case& studied, const Sequence& line) {
    const Color side = line.side();
    const Square from = line.from(0);
    const Square king = line.start().king(side);
    if (line.mover(0) != Role::pawn || from.seen_by(side) != "f2"_sq || is_endgame(line.start()) ||
        !king_attacks(king).contains(from) || line.start().pieces(~side, Role::queen).empty()) {
        return std::nullopt;
    }
    const Square corner(File::g, king.rank());
    for (std::size_t ply = 0; ply < std::min<std::size_t>(line.size(), 6); ++ply) {
        const Position& position = line.after(ply);
        for (const Square slider :
             position.pieces(~side, Role::bishop) | position.pieces(~side, Role::queen)) {
            const Bitboard hit = attacks_from(position, slider) & (Bitboard(king) | corner);
            if (hit.any() && between(slider, hit.first()).contains(from)) {
                return Breach{Motif::king_shelter,
                              phrase("Coach", "This opens a diagonal towards %1.")
                                  .with(men_in_words(line.after(0), king, studied.pupil)),
                              king};
            }
        }
    }
    return std::nullopt;
}

} // namespace champion::coach
