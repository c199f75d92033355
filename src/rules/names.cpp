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

Message men_on(const Placement& placement, Bitboard squares) {
    std::vector<Message> men;
    for (const Square square : squares) {
        men.push_back(phrase("Names", "the %1 on %2")
                          .with(name_of(placement.at(square).role()), square.name()));
    }
    return listed(men);
}

Message names_of(Bitboard squares) {
    std::vector<Message> names;
    for (const Square square : squares) {
        names.push_back(Message::verbatim(square.name()));
    }
    return listed(names);
}

} // namespace champion
