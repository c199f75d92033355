#include "chess/rules/names.h"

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

Message a_man(Role role) {
    static const ByRole<Message> words{phrase("Names", "a pawn"),   phrase("Names", "a knight"),
                                       phrase("Names", "a bishop"), phrase("Names", "a rook"),
                                       phrase("Names", "a queen"),  phrase("Names", "a king")};
    return words[role];
}

Message the_man(Role role) {
    static const ByRole<Message> words{phrase("Names", "the pawn"),   phrase("Names", "the knight"),
                                       phrase("Names", "the bishop"), phrase("Names", "the rook"),
                                       phrase("Names", "the queen"),  phrase("Names", "the king")};
    return words[role];
}

Message your_man(Role role) {
    static const ByRole<Message> words{
        phrase("Names", "Your pawn"),   phrase("Names", "Your knight"),
        phrase("Names", "Your bishop"), phrase("Names", "Your rook"),
        phrase("Names", "Your queen"),  phrase("Names", "Your king")};
    return words[role];
}

Message the_man_on(Role role, Square square) {
    static const ByRole<Message> words{
        phrase("Names", "the pawn on %1"),   phrase("Names", "the knight on %1"),
        phrase("Names", "the bishop on %1"), phrase("Names", "the rook on %1"),
        phrase("Names", "the queen on %1"),  phrase("Names", "the king on %1")};
    return Message(words[role]).with(square.name());
}

Message your_man_on(Role role, Square square) {
    static const ByRole<Message> words{
        phrase("Names", "your pawn on %1"),   phrase("Names", "your knight on %1"),
        phrase("Names", "your bishop on %1"), phrase("Names", "your rook on %1"),
        phrase("Names", "your queen on %1"),  phrase("Names", "your king on %1")};
    return Message(words[role]).with(square.name());
}

Message men_on(const Placement& placement, Bitboard squares) {
    std::vector<Message> men;
    for (const Square square : squares) {
        men.push_back(the_man_on(placement.at(square).role(), square));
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
