// A survey as one side sees it, and the list that takes that side's relations.
#pragma once

#include "engines/evaluation/relations.h"
#include "engines/evaluation/relations/regions.h"
#include "engines/evaluation/relations/survey.h"

#include <algorithm>

namespace champion::engine::survey {

constexpr int bit(bool yes) {
    return yes ? 1 : 0;
}

struct Outlook {
    Outlook(Color side, const Survey& whole, Relations& list)
        : us(side),
          them(~side),
          survey(whole),
          board(whole.board()),
          ours(whole.reach(us)),
          theirs(whole.reach(them)),
          their_king(whole.king(them)),
          king_zone(zone_around(their_king)),
          checking(squares_aiming_at(their_king, us, board.occupied())),
          found(list) {}

    Color us;
    Color them;
    const Survey& survey;
    const Placement& board;
    const Reach& ours;
    const Reach& theirs;
    Square their_king;
    Bitboard king_zone;        ///< Around their king.
    ByRole<Bitboard> checking; ///< The squares from which each role would give check.
    Relations& found;

    template <Relation Kind>
    void add(int a, int b, int c = 0, int d = 0, int e = 0) const {
        constexpr Counts range = relation_ranges[Kind];
        constexpr int first = inputs_of_relations(static_cast<std::size_t>(Kind));
        int mix = std::min(a, range[0] - 1);
        mix = mix * range[1] + std::min(b, range[1] - 1);
        mix = mix * range[2] + std::min(c, range[2] - 1);
        mix = mix * range[3] + std::min(d, range[3] - 1);
        mix = mix * range[4] + std::min(e, range[4] - 1);
        found.push_back(static_cast<std::uint16_t>(first + 2 * mix + static_cast<int>(us)));
    }

    Bitboard our(Role role) const { return board.pieces(us, role); }
    Bitboard their(Role role) const { return board.pieces(them, role); }
    Bitboard pieces_of(Color side) const {
        return board.pieces(side) & ~(board.pieces(Role::pawn) | board.pieces(Role::king));
    }

    Bitboard safe_moves(Role role) const { return ours.by_role[role] & survey.safe(us, role); }
};

} // namespace champion::engine::survey
