// Whatever is typed, a move that is read from it is legal, and the short cut agrees.

#include "chess/notation/fen.h"
#include "chess/notation/move_reader.h"
#include "chess/notation/plain_move.h"
#include "chess/rules/legal_moves.h"
#include "text_target.h"

void champion::fuzz::try_text(std::string_view text) {
    // Castling, en passant, promotion, and rivals for one square.
    static const Position position =
        position_from_fen("r3k2r/1P4P1/8/2PpP3/1Q5Q/2n2N2/1P1B4/RN2K2R w KQkq d6").value();
    const auto move = read_move(position, text);
    require(move ? is_legal(position, *move) : !move.error().message.english().empty());
    const Move plain = read_plain_move(position, text);
    require(!plain || move == plain);
}
