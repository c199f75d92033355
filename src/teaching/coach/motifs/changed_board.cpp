#include "teaching/coach/motifs/changed_board.h"

#include "chess/rules/legal_moves.h"
#include "teaching/coach/safety.h"

namespace champion::coach {

std::optional<Position> rearranged(const Position& position, const Placement& placement) {
    const auto changed = Position::from({.placement = placement, .turn = position.turn()});
    return changed ? std::optional(*changed) : std::nullopt;
}

std::optional<Position> without_man(const Position& position, Square square) {
    Placement placement = position.placement();
    placement.set(square, Piece());
    return rearranged(position, placement);
}

Placement with_square_cleared(const Sequence& line, std::size_t ply, Square square) {
    Placement placement = line.after(ply).placement();
    const Piece man = placement.at(square);
    placement.set(square, Piece());
    if (man && man.role() == Role::king) {
        placement.set(line.before(ply - 2).king(man.color()), man);
    }
    return placement;
}

bool fails_if(const Sequence& line, std::size_t ply, const Placement& changed) {
    const int gain = exchange_gain(line.before(ply), line.move(ply));
    if (gain < 0) {
        return false;
    }
    const auto position = rearranged(line.after(ply), changed);
    if (!position) { // The move would have left its own king in check.
        return true;
    }
    if (is_checkmate(*position) || is_checkmate(line.after(ply))) {
        return !is_checkmate(*position);
    }
    const int changed_gain =
        material_won_by(line.before(ply), line.move(ply)) - gain_on(*position, line.to(ply));
    return changed_gain < gain && changed_gain <= worth_in_pawns[Role::pawn];
}

} // namespace champion::coach
