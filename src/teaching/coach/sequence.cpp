#include "teaching/coach/sequence.h"

#include "chess/rules/attacks.h"
#include "chess/rules/exchange.h"
#include "chess/rules/legal_moves.h"
#include "chess/rules/material.h"

namespace champion::coach {

Sequence::Sequence(const Position& start, std::span<const Move> moves, Move last,
                   std::optional<Piece> last_victim)
    : positions_{start},
      moves_(moves.begin(), moves.end()),
      last_(last),
      last_victim_(last_victim) {
    for (const Move move : moves) {
        positions_.push_back(end().after(move));
    }
}

Sequence::Sequence(const Line& game, std::span<const Move> moves)
    : Sequence(game.position(), moves) {
    if (!game.moves().empty()) {
        last_ = game.moves().back();
        last_victim_ = last_ == Move::pass()
                           ? Piece()
                           : game.position_after(game.moves().size() - 1).captured_by(last_);
    }
}

Sequence Sequence::first(std::size_t plies) const {
    return {start(), moves().first(std::min(plies, size())), last_, last_victim_};
}

Bitboard Sequence::reach(std::size_t ply) const {
    return attacks(after(ply).at(to(ply)), to(ply), after(ply).occupied());
}

bool Sequence::starts_by_taking_back() const {
    return size() > 0 && victim(0) && last_took_on(to(0)) &&
           (!last_victim_ ||
            worth_in_pawns[last_victim_->role()] >= worth_in_pawns[victim(0).role()]);
}

bool Sequence::last_took_on(Square square) const {
    if (last_victim_) {
        return *last_victim_ && last_.to() == square;
    }
    const Piece taker = start().at(square);
    return taker && start().halfmove_clock() == 0 && !start().passed_square() &&
           lead_of(start().placement(), side()) <= -worth_in_pawns[taker.role()];
}

int Sequence::gain(std::size_t plies) const {
    return lead_of(before(plies).placement(), side()) - lead_of(start().placement(), side());
}

Sequence with_last_exchange(const Sequence& line) {
    std::vector<Move> moves(line.moves().begin(), line.moves().end());
    for (Position position = line.end();; position = position.after(moves.back())) {
        std::optional<Move> cheapest;
        for (const Move move : legal_moves(position)) {
            if (move.to() == moves.back().landing() && exchange_wins(position, move, 1) &&
                (!cheapest ||
                 position.at(move.from()).role() < position.at(cheapest->from()).role())) {
                cheapest = move;
            }
        }
        if (!cheapest) {
            return {line.start(), moves};
        }
        moves.push_back(*cheapest);
    }
}

std::size_t length_of_exchange(const Sequence& line, std::size_t ply) {
    std::size_t plies = ply + 1;
    while (plies < std::min(line.size(), ply + 5) && line.victim(plies)) {
        ++plies;
    }
    return plies;
}

} // namespace champion::coach
