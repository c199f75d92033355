// Whatever is typed in Analyse, only legal moves and passes come of it.

#include "activities/analyse/typing.h"

#include "chess/rules/legal_moves.h"
#include "text_target.h"

void champion::fuzz::try_text(std::string_view text) {
    const auto typing = analyse::read_typing(Position(), Variant::standard, text);
    for (std::uint32_t id = 1; typing && id < typing->moves.size(); ++id) {
        const GameTree& tree = typing->moves;
        const Move move = tree.move(NodeId{id});
        require(tree.start().key() == Position().key());
        require(move == Move::pass() || is_legal(tree.position_at(tree.parent(NodeId{id})), move));
    }
}
