#include "rules/names.h"

namespace champion {

Message name_of(Color color) {
    return color == Color::white ? phrase("Names", "White") : phrase("Names", "Black");
}

Message name_of(Role role) {
    switch (role) {
    case Role::pawn: return phrase("Names", "pawn");
    case Role::knight: return phrase("Names", "knight");
    case Role::bishop: return phrase("Names", "bishop");
    case Role::rook: return phrase("Names", "rook");
    case Role::queen: return phrase("Names", "queen");
    case Role::king: return phrase("Names", "king");
    }
    return {};
}

} // namespace champion
