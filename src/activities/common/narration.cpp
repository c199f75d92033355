#include "activities/common/narration.h"

#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"

namespace champion {
namespace {

Message journey_narrated(const Position& before, Move move) {
    const Message side = name_of(before.turn());
    if (move == Move::pass()) {
        return phrase("Narration", "%1 passes.").with(side);
    }
    if (move.is_castling()) {
        return (move.is_kingside() ? phrase("Narration", "%1 castles kingside.")
                                   : phrase("Narration", "%1 castles queenside."))
            .with(side);
    }
    const Piece victim = before.captured_by(move);
    Message words = victim ? phrase("Narration", "%1: %2 from %3 takes %5 on %4.")
                           : phrase("Narration", "%1: %2 from %3 to %4.");
    if (move.is_en_passant()) {
        words = phrase("Narration", "%1: %2 from %3 to %4, taking en passant.");
    }
    return std::move(words).with(side, name_of(before.at(move.from()).role()), move.from().name(),
                                 move.to().name(), victim ? name_of(victim.role()) : Message());
}

Message describe_side(const Placement& placement, Color side) {
    const ByRole<Message> several{phrase("Narration", "pawns"),   phrase("Narration", "knights"),
                                  phrase("Narration", "bishops"), phrase("Narration", "rooks"),
                                  phrase("Narration", "queens"),  phrase("Narration", "kings")};
    std::vector<Message> groups;
    for (const Role role :
         {Role::king, Role::queen, Role::rook, Role::bishop, Role::knight, Role::pawn}) {
        if (const Bitboard squares = placement.pieces(side, role); squares.any()) {
            groups.push_back(
                phrase("Narration", "%1 on %2")
                    .with(squares.several() ? several[role] : name_of(role), names_of(squares)));
        }
    }
    return groups.empty() ? phrase("Narration", "%1 has nothing on the board.").with(name_of(side))
                          : phrase("Narration", "%1: %2.").with(name_of(side), listed(groups));
}

} // namespace

Message describe_placement(const Placement& placement) {
    return describe_side(placement, Color::white) + describe_side(placement, Color::black);
}

Message describe_square(const Placement& placement, Square square) {
    const Piece piece = placement.at(square);
    if (!piece) {
        return phrase("Narration", "%1, empty").with(square.name());
    }
    return (piece.color() == Color::white ? phrase("Narration", "%1, white %2")
                                          : phrase("Narration", "%1, black %2"))
        .with(square.name(), name_of(piece.role()));
}

Message narrate(const Position& before, Move move) {
    Message words = journey_narrated(before, move);
    if (move.is_promotion()) {
        words = words + phrase("Narration", "It becomes %1.").with(a_man(move.promoted_to()));
    }
    if (const Position after = before.after_move_or_pass(move);
        after.in_check() && !is_checkmate(after)) {
        words = words + phrase("Narration", "Check.");
    }
    return words;
}

} // namespace champion
