#include "chess/notation/uci_move.h"

#include "chess/notation/letters.h"
#include "chess/rules/legal_moves.h"

namespace champion {

std::string to_uci(Move move, Variant variant) {
    if (!move || move == Move::pass()) {
        return "0000";
    }
    const Square to = variant == Variant::standard ? move.landing() : move.to();
    std::string text = move.from().name() + to.name();
    if (move.is_promotion()) {
        text += to_lower(letter_of(move.promoted_to()));
    }
    return text;
}

std::optional<Move> parse_uci_move(const Position& position, std::string_view text) {
    if (text.size() != 4 && text.size() != 5) {
        return std::nullopt;
    }
    const auto from = Square::named(text.substr(0, 2));
    const auto to = Square::named(text.substr(2, 2));
    const auto promotion = text.size() == 5 ? role_lettered(text[4]) : std::nullopt;
    if (!from || !to || (text.size() == 5 && !promotion)) {
        return std::nullopt;
    }
    return move_between(position, *from, *to, promotion);
}

} // namespace champion
