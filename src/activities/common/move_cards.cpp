#include "activities/common/move_cards.h"

#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"

namespace champion {
namespace {

Message journey_in_words(const Position& position, Move move) {
    if (move.is_castling()) {
        return move.is_kingside() ? phrase("Match", "Castle on the kingside.")
                                  : phrase("Match", "Castle on the queenside.");
    }
    const Message mover = the_man(position.at(move.from()).role());
    if (move.is_en_passant()) {
        return phrase("Match", "Take the pawn on %1 en passant with the pawn from %2.")
            .with(move.victim_square().name(), move.from().name());
    }
    if (const Piece victim = position.captured_by(move)) {
        return phrase("Match", "Take %1 with %2 from %3.")
            .with(the_man_on(victim.role(), move.to()), mover, move.from().name());
    }
    return phrase("Match", "Move %1 from %2 to %3.")
        .with(mover, move.from().name(), move.to().name());
}

} // namespace

Message move_in_words(const Position& position, Move move) {
    Message words = journey_in_words(position, move);
    if (move.is_promotion()) {
        words = words + phrase("Match", "Make it %1.").with(a_man(move.promoted_to()));
    }
    if (const Position next = position.after(move); next.in_check()) {
        words = words + (is_checkmate(next) ? phrase("Match", "That is checkmate.")
                                            : phrase("Match", "That gives check."));
    }
    return words;
}

Card refusal_card(Message why) {
    return {Card::Tone::plain, phrase("Match", "Arbiter"), std::move(why)};
}

Card promotion_card() {
    return {Card::Tone::plain, phrase("Match", "Promotion"),
            phrase("Match", "A pawn that reaches the last rank must become another piece. Choose "
                            "it, or press Q, R, B or N. Escape takes the pawn back.")};
}

Card misreading_card(const Misreading& misreading) {
    return refusal_card(misreading.message +
                        (misreading.kind == Misreading::Kind::not_a_move
                             ? phrase("Moves", "Type the two squares, as in g1f3, or write it as "
                                               "in Nf3 or O-O.")
                             : Message()));
}

} // namespace champion
