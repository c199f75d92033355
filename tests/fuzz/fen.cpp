// Any FEN that is accepted can be played from, and comes back as it was written.

#include "chess/notation/fen.h"

#include "chess/rules/legal_moves.h"
#include "text_target.h"

void champion::fuzz::try_text(std::string_view text) {
    for (const auto& position : {position_from_fen(text), position_from_loose_fen(text)}) {
        if (!position) {
            require(!position.error().english().empty());
            continue;
        }
        require(position_from_fen(to_fen(*position)) == *position);
        harmless_flaws(position->setup());
        for (const Move move : legal_moves(*position)) {
            const Position next = position->after(move);
            require(is_legal(*position, move) && Position::from(next.setup()) == next);
        }
    }
}
