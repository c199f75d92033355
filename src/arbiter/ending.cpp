#include "arbiter/ending.h"

#include "rules/legal_moves.h"
#include "rules/material.h"
#include "rules/names.h"

namespace champion {

std::optional<Ending> ending_of(const Line& game) {
    using Reason = Ending::Reason;
    const Position& position = game.position();
    if (count_legal_moves(position) == 0) {
        return position.in_check() ? Ending{Reason::checkmate, win_for(~position.turn())}
                                   : Ending{Reason::stalemate, Result::draw};
    }
    if (is_insufficient_material(position.placement())) {
        return Ending{Reason::dead_position, Result::draw};
    }
    if (game.occurrences() >= 5) {
        return Ending{Reason::fivefold_repetition, Result::draw};
    }
    if (position.halfmove_clock() >= 150) {
        return Ending{Reason::seventy_five_moves, Result::draw};
    }
    return std::nullopt;
}

Message explain(Ending ending, const Position& position) {
    const Color turn = position.turn();
    switch (ending.reason) {
    case Ending::Reason::checkmate: {
        const Square checker = position.checkers().first();
        return phrase("Ending",
                      "Checkmate. The king on %1 is attacked by the %2 on %3, and no move "
                      "can save it.")
            .with(position.king(turn).name(), name_of(position.at(checker).role()), checker.name());
    }
    case Ending::Reason::stalemate:
        return phrase("Ending", "Stalemate. %1 is not in check, but has no legal move.")
            .with(name_of(turn));
    case Ending::Reason::dead_position:
        return phrase("Ending", "Neither side has enough material left to give checkmate.");
    case Ending::Reason::fivefold_repetition:
        return phrase("Ending", "The same position has come up five times.");
    case Ending::Reason::seventy_five_moves:
        return phrase("Ending", "Each side has made 75 moves with no capture and no pawn move.");
    }
    return {};
}

} // namespace champion
