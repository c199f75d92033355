#include "chess/arbiter/ending.h"

#include "chess/arbiter/claims.h"
#include "chess/arbiter/mating.h"
#include "chess/notation/move_writer.h"
#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"

namespace champion {
namespace {

/// Bars each square around the king that the enemy covers, with one attack on it.
Evidence cage_of(const Position& position) {
    const Color us = position.turn();
    const Square king = position.king(us);
    Evidence cage;
    cage.add_attacks(position.checkers(), king);
    for (const Square flight : king_attacks(king) & ~position.pieces(us)) {
        const Bitboard guards = position.placement().attackers(flight, position.occupied() ^ king) &
                                position.pieces(~us);
        cage.barred |= flight;
        if ((guards & cage.noted).empty() && (guards & position.checkers()).empty()) {
            cage.noted |= guards.first();
        }
    }
    cage.noted |= position.checkers();
    return cage;
}

Message why_king_cannot_move(const Position& position, const Evidence& cage) {
    if (cage.barred.empty()) {
        return phrase("Ending", "Its own men take up every square around it.");
    }
    const Bitboard around = king_attacks(position.king(position.turn()));
    return (cage.barred == around
                ? phrase("Ending", "Every square around it is covered: %1.")
                : phrase("Ending", "It would be attacked on %1, and its own men fill the rest."))
        .with(names_of(cage.barred));
}

Explanation explain_checkmate(const Position& position) {
    const Evidence cage = cage_of(position);
    return {
        phrase("Ending", "Checkmate. The king on %1 is attacked by %2, and no move can save it.")
                .with(position.king(position.turn()).name(),
                      men_on(position.placement(), position.checkers())) +
            why_king_cannot_move(position, cage),
        Law::checkmate, cage};
}

Explanation explain_stalemate(const Position& position) {
    const Color us = position.turn();
    const Evidence cage = cage_of(position);
    Message text =
        phrase("Ending", "Stalemate. %1 has no legal move, but the king is not in check.")
            .with(name_of(us)) +
        why_king_cannot_move(position, cage);
    if (position.pinned().any()) {
        text = text + phrase("Ending", "A pin holds %1.")
                          .with(men_on(position.placement(), position.pinned()));
    }
    if ((position.pieces(us) & ~position.pinned()).several()) {
        text = text + phrase("Ending", "The other men are blocked.");
    }
    return {text, Law::stalemate, cage};
}

Explanation explain_deadness(const Position& position) {
    const Deadness deadness = why_dead(position);
    switch (deadness.why) {
    case Deadness::Why::material: break;
    case Deadness::Why::blockade:
        return {phrase("Ending", "The position is dead. It is locked so that neither side can ever "
                                 "give checkmate, even with the other's help."),
                Law::dead_positions,
                {.noted = deadness.wall}};
    case Deadness::Why::forced:
        return {phrase("Ending", "The position is dead: whatever is played, nobody can ever give "
                                 "checkmate. It would go on %1, for instance.")
                    .with(numbered_moves(position, deadness.line)),
                Law::dead_positions,
                {.ways = {{deadness.line.front().from(), deadness.line.front().landing()}}}};
    }
    return {phrase("Ending", "Neither side has enough material left to give checkmate."),
            Law::dead_positions,
            {.noted = position.occupied() & ~position.pieces(Role::king)}};
}

} // namespace

std::optional<Ending> ending_of(const Line& game) {
    using Reason = Ending::Reason;
    const Position& position = game.position();
    if (count_legal_moves(position) == 0) {
        return position.in_check() ? Ending{Reason::checkmate, win_for(~position.turn())}
                                   : Ending{Reason::stalemate, Result::draw};
    }
    if (is_quickly_proved_dead(position)) {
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

std::string_view key_of(Ending::Reason reason) {
    return Table<Ending::Reason, std::string_view, 5>{"checkmate", "stalemate", "dead-position",
                                                      "fivefold-repetition",
                                                      "seventy-five-moves"}[reason];
}

Explanation explain(Ending ending, const Line& game) {
    switch (ending.reason) {
    case Ending::Reason::checkmate: return explain_checkmate(game.position());
    case Ending::Reason::stalemate: return explain_stalemate(game.position());
    case Ending::Reason::dead_position: return explain_deadness(game.position());
    case Ending::Reason::fivefold_repetition:
        return {phrase("Ending", "The same position has come up five times.") +
                    when_it_occurred(game),
                Law::repetition};
    case Ending::Reason::seventy_five_moves: break;
    }
    return {phrase("Ending", "Each side has made 75 moves with no capture and no pawn move.") +
                when_count_began(game),
            Law::fifty_moves};
}

} // namespace champion
