// The relations of a side's threats, pins and forks.
#pragma once

#include "engines/evaluation/relations/outlook.h"

#include <functional>
#include <numeric>

namespace champion::engine::survey {

inline void add_threats(const Outlook& view) {
    const Bitboard targets =
        view.board.pieces(view.them) & ~view.their(Role::king) & view.ours.once;
    // Pawns that guard each other are in no danger from pieces.
    const Bitboard chained =
        view.their(Role::pawn) & view.theirs.by_role[Role::pawn] & ~view.ours.by_role[Role::pawn];
    std::array<Bitboard, 5> by_role_or_cheaper;
    std::partial_sum(view.ours.by_role.begin(), view.ours.by_role.end() - 1,
                     by_role_or_cheaper.begin(), std::bit_or());
    for (const Square square : targets & ~chained) {
        int cheapest = 0;
        for (const Bitboard squares : by_role_or_cheaper) {
            cheapest += bit(!squares.contains(square));
        }
        const int margin =
            bit(view.theirs.twice.contains(square)) - bit(view.ours.twice.contains(square));
        view.add<Relation::threat>(static_cast<int>(view.board.at(square).role()), cheapest,
                                   view.theirs.once.contains(square) ? 2 + margin : 0);
    }
}

/// A man of ours in the way of such a line is a discovered attack in waiting.
inline void add_pins(const Outlook& view, Square target) {
    const Bitboard aimed = (diagonals_from(target) & view.board.diagonal_sliders()) |
                           (straights_from(target) & view.board.straight_sliders());
    const Bitboard sliders = aimed & view.board.pieces(view.us);
    for (const Square slider : sliders) {
        const Bitboard blockers = between(target, slider) & view.board.occupied();
        if (blockers.any() && !blockers.several()) {
            const Square square = blockers.first();
            const Piece blocker = view.board.at(square);
            view.add<Relation::pin>(static_cast<int>(blocker.role()),
                                    bit(blocker.color() == view.us), bit(target != view.their_king),
                                    static_cast<int>(view.board.at(slider).role()) - 2,
                                    bit(view.ours.twice.contains(square)) +
                                        bit(view.ours.by_role[Role::pawn].contains(square)));
        }
    }
}

/// How many safe moves of pieces would attack the king, one of `exposed` or a dearer piece, and
/// how many would attack two.
inline std::pair<int, int> threatening_moves(const Outlook& view, Bitboard exposed) {
    Overlap knight{view.checking[Role::knight]};
    Overlap bishop{view.checking[Role::bishop]};
    Overlap rook{view.checking[Role::rook]};
    Overlap queen{view.checking[Role::queen]};
    for (const Square target : exposed) {
        const ByRole<Bitboard> from = squares_aiming_at(target, view.us, view.board.occupied());
        knight.add(from[Role::knight]);
        bishop.add(from[Role::bishop]);
        rook.add(from[Role::rook]);
        queen.add(from[Role::queen]);
    }
    for (const Square target : view.their(Role::rook) & ~exposed) {
        knight.add(knight_attacks(target));
        bishop.add(bishop_attacks(target, view.board.occupied()));
    }
    for (const Square target : view.their(Role::queen) & ~exposed) {
        knight.add(knight_attacks(target));
        bishop.add(view.survey.attacks_from(target) & diagonals_from(target));
        rook.add(view.survey.attacks_from(target) & straights_from(target));
    }
    const auto count = [&](Bitboard Overlap::* how_many) {
        return (knight.*how_many & view.safe_moves(Role::knight)).count() +
               (bishop.*how_many & view.safe_moves(Role::bishop)).count() +
               (rook.*how_many & view.safe_moves(Role::rook)).count() +
               (queen.*how_many & view.safe_moves(Role::queen)).count();
    };
    return {count(&Overlap::once), count(&Overlap::twice)};
}

/// What can be won now, and what could be threatened with the next move.
inline void add_tactics(const Outlook& view) {
    const Bitboard pieces = view.pieces_of(view.them);
    const Bitboard heavy = view.their(Role::rook) | view.their(Role::queen);
    const Bitboard unguarded =
        view.board.pieces(view.them) & ~view.theirs.once & ~view.their(Role::king);
    Bitboard en_prise = unguarded & view.ours.once;
    for (const Role role : promotion_roles) {
        en_prise |= view.their(role) & view.ours.by_cheaper_than[role];
    }
    const int prize = bit(en_prise.any()) + bit((en_prise & pieces).any()) +
                      bit((en_prise & heavy).any()) +
                      bit((en_prise & view.their(Role::queen)).any());

    const auto [threats, forks] = threatening_moves(view, unguarded);
    const Bitboard steps = view.our(Role::pawn).shifted(forward(view.us)) & ~view.board.occupied();
    const int kicks = (all_pawn_attacks(view.us, steps) & pieces).count();
    view.add<Relation::tactics>(prize, std::max(en_prise.count() - 1, 0), kicks, forks,
                                (threats + 1) / 2);
}

} // namespace champion::engine::survey
