#include "chess/arbiter/castling.h"

#include "chess/notation/move_writer.h"
#include "chess/rules/names.h"

#include <cstdlib>

namespace champion {
namespace {

std::optional<Square> castling_rook(const Position& position, Color side, bool kingside) {
    for (const Square rook : position.castling_rooks() & position.pieces(side)) {
        if ((rook > position.king(side)) == kingside) {
            return rook;
        }
    }
    return std::nullopt;
}

Explanation how_right_was_lost(const Line& game, Color side, bool kingside) {
    Position before = game.start();
    for (const Move move : game.moves()) {
        const auto rook = castling_rook(before, side, kingside);
        const Position after = before.after_move_or_pass(move);
        if (rook && !castling_rook(after, side, kingside)) {
            Message text = phrase("Castling", "You can no longer castle with the rook from %2: it "
                                              "was taken by %1.");
            if (move.from() == before.king(side)) {
                return {phrase("Castling", "You can no longer castle: your king moved with %1. "
                                           "Going back does not restore the right.")
                            .with(numbered_move(before, move)),
                        Law::castling,
                        {.noted = game.position().king(side)}};
            }
            if (move.from() == *rook) {
                text =
                    phrase("Castling", "You can no longer castle with the rook from %2: it moved "
                                       "with %1. Going back does not restore the right.");
            }
            return {std::move(text).with(numbered_move(before, move), rook->name()),
                    Law::castling,
                    {.noted = *rook}};
        }
        before = after;
    }
    const Position& now = game.position();
    const Square corner(kingside ? File::h : File::a, relative_rank(side, Rank::first));
    return {
        (now.at(corner) == Piece(side, Role::rook)
             ? phrase("Castling", "You can no longer castle on that side: your king or the rook "
                                  "on %1 has moved before.")
             : phrase("Castling", "You cannot castle on that side: you have no unmoved rook on "
                                  "%1."))
            .with(corner.name()),
        Law::castling,
        {.noted = corner | now.king(side)}};
}

std::optional<Refusal> attack_on_the_way(const Position& position, Color side, Move castling) {
    using Reason = Refusal::Reason;
    const auto attack_on = [&](Square square, Bitboard occupied, Reason reason,
                               Message text) -> std::optional<Refusal> {
        const Bitboard attackers =
            position.placement().attackers(square, occupied) & position.pieces(~side);
        if (attackers.empty()) {
            return std::nullopt;
        }
        Evidence evidence{.noted = attackers, .barred = square & ~Bitboard(castling.from())};
        evidence.add_attacks(attackers, square);
        text = std::move(text).with(square.name(), men_on(position.placement(), attackers));
        return Refusal{reason, {text, Law::castling, evidence}};
    };
    auto refusal = attack_on(
        castling.from(), position.occupied(), Reason::castling_out_of_check,
        phrase("Castling", "You cannot castle out of check: your king on %1 is attacked by %2."));
    for (const Square crossed : between(castling.from(), castling.king_landing())) {
        refusal = refusal
                      ? refusal
                      : attack_on(crossed, position.occupied(), Reason::castling_through_check,
                                  phrase("Castling", "You cannot castle through check: your king "
                                                     "would cross %1, which is attacked by %2."));
    }
    // In Chess960 the rook may be shielding the square that the king lands on.
    const Bitboard afterwards =
        (position.occupied() ^ castling.from() ^ castling.to()) | castling.rook_landing();
    return refusal ? refusal
                   : attack_on(castling.king_landing(), afterwards, Reason::castling_into_check,
                               phrase("Castling", "You cannot castle into check: your king would "
                                                  "land on %1, which is attacked by %2."));
}

} // namespace

std::optional<bool> castling_side_of(const Position& position, Attempt attempt) {
    const Color us = position.turn();
    if (attempt.from != position.king(us) || attempt.from.rank() != attempt.to.rank() ||
        attempt.promotion) {
        return std::nullopt;
    }
    const bool kingside = attempt.to > attempt.from;
    const auto rook = castling_rook(position, us, kingside);
    const int distance = std::abs(attempt.to.column() - attempt.from.column());
    const bool to_landing =
        rook && distance > 1 && attempt.to.file() == (kingside ? File::g : File::c);
    const bool two_from_home = attempt.from == "e1"_sq.seen_by(us) && distance == 2;
    return two_from_home || to_landing || rook == attempt.to ? std::optional(kingside)
                                                             : std::nullopt;
}

std::optional<Refusal> why_not_castle(const Line& game, Color side, bool kingside) {
    const Position& position = game.position();
    const auto rook = castling_rook(position, side, kingside);
    if (!rook) {
        return Refusal{Refusal::Reason::castling_right_lost,
                       how_right_was_lost(game, side, kingside)};
    }
    const Move castling(position.king(side), *rook, Move::Kind::castling);
    const Bitboard needed = between(castling.from(), castling.king_landing()) |
                            between(*rook, castling.rook_landing()) | castling.king_landing() |
                            castling.rook_landing();
    if (const Bitboard blockers = needed & position.occupied() & ~(castling.from() | *rook);
        blockers.any()) {
        return Refusal{
            Refusal::Reason::castling_blocked,
            {(blockers.several() ? phrase("Castling", "You cannot castle yet: %1 are in the way.")
                                 : phrase("Castling", "You cannot castle yet: %1 is in the way."))
                 .with(men_on(position.placement(), blockers)),
             Law::castling,
             {.noted = blockers}}};
    }
    return attack_on_the_way(position, side, castling);
}

} // namespace champion
