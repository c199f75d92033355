// Finds the relations in a position. It is all inline, so that each vector target compiles it with
// the bit instructions that its processors have.
#pragma once

#include "chess/rules/attacks.h"
#include "chess/rules/distance.h"
#include "engines/evaluation/relations.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace champion::engine::survey {

constexpr int bit(bool yes) {
    return yes ? 1 : 0;
}

/// These squares, and all that lie ahead of them for `side`.
constexpr Bitboard filled(Color side, Bitboard squares) {
    for (const int ranks : {1, 2, 4}) {
        squares |= squares.shifted(ranks * forward(side));
    }
    return squares;
}

constexpr Bitboard ahead_of(Color side, Bitboard squares) {
    return filled(side, squares.shifted(forward(side)));
}

constexpr Bitboard beside(Bitboard squares) {
    return (squares & ~Bitboard(File::a)).shifted(-1) | (squares & ~Bitboard(File::h)).shifted(1);
}

/// Nine squares, even for a king on the edge.
inline Bitboard zone_around(Square king) {
    const Square centre(std::clamp(king.row(), 1, 6) * 8 + std::clamp(king.column(), 1, 6));
    return king_attacks(centre) | centre;
}

/// What one side attacks.
struct Reach {
    ByRole<Bitboard> by_role{};
    Bitboard once;
    Bitboard twice;

    void add(Role role, Bitboard squares) {
        by_role[role] |= squares;
        twice |= once & squares;
        once |= squares;
    }
};

/// Both sides' attacks, worked out once.
struct Survey {
    explicit Survey(const Placement& surveyed) : board(surveyed) {
        add<Color::white>();
        add<Color::black>();
    }

    template <Color Side>
    void add() {
        const Bitboard pawns = board.pieces(Side, Role::pawn);
        reach[Side].add(Role::pawn, (pawns & ~Bitboard(File::a)).shifted(forward(Side) - 1));
        reach[Side].add(Role::pawn, (pawns & ~Bitboard(File::h)).shifted(forward(Side) + 1));
        king[Side] = board.pieces(Side, Role::king).first();
        reach[Side].add(Role::king, king_attacks(king[Side]));
        add<Side, Role::knight>();
        add<Side, Role::bishop>();
        add<Side, Role::rook>();
        add<Side, Role::queen>();
    }

    template <Color Side, Role Kind>
    void add() {
        for (const Square square : board.pieces(Side, Kind)) {
            const Bitboard squares = attacks({Side, Kind}, square, board.occupied());
            attacked_from[square] = squares.bits();
            reach[Side].add(Kind, squares);
        }
    }

    const Placement& board;
    ByColor<Reach> reach;
    ByColor<Square> king;
    BySquare<std::uint64_t> attacked_from; ///< Set only where a piece stands.
};

/// Lists the relations that belong to one side.
template <Color Us>
class Describer {
public:
    Describer(const Survey& survey, Relations& found)
        : survey_(survey),
          board_(survey.board),
          ours_(survey.reach[Us]),
          theirs_(survey.reach[them]),
          zone_(zone_around(survey.king[them])),
          found_(found) {}

    void describe() {
        const Bitboard lost =
            board_.pieces(Us) | theirs_.by_role[Role::pawn] | (theirs_.once & ~ours_.twice);
        const Bitboard minors = theirs_.by_role[Role::knight] | theirs_.by_role[Role::bishop];
        add_pieces<Role::knight>(~lost);
        add_pieces<Role::bishop>(~lost);
        add_pieces<Role::rook>(~(lost | minors));
        add_pieces<Role::queen>(~(lost | minors | theirs_.by_role[Role::rook]));
        add_attack_on_king();
        add_threats();
        add_pins(survey_.king[them]);
        if (their(Role::queen).count() == 1) {
            add_pins(their(Role::queen).first());
        }
        add_tactics(~lost);
        add_pawns();
        add_material();
    }

private:
    static constexpr Color them = ~Us;
    static constexpr Bitboard far_half{Us == Color::white ? 0xffff'ffff'0000'0000 : 0xffff'ffff};

    template <Relation Kind>
    void add(int a, int b, int c = 0, int d = 0, int e = 0) {
        constexpr Counts range = relation_ranges[Kind];
        constexpr int first = inputs_of_relations(static_cast<std::size_t>(Kind));
        int mix = std::min(a, range[0] - 1);
        mix = mix * range[1] + std::min(b, range[1] - 1);
        mix = mix * range[2] + std::min(c, range[2] - 1);
        mix = mix * range[3] + std::min(d, range[3] - 1);
        mix = mix * range[4] + std::min(e, range[4] - 1);
        found_.push_back(static_cast<std::uint16_t>(first + 2 * mix + static_cast<int>(Us)));
    }

    Bitboard our(Role role) const { return board_.pieces(Us, role); }
    Bitboard their(Role role) const { return board_.pieces(them, role); }
    Bitboard pieces_of(Color side) const {
        return board_.pieces(side) & ~(board_.pieces(Role::pawn) | board_.pieces(Role::king));
    }

    template <Role Kind>
    void add_pieces(Bitboard safe) {
        constexpr int role = static_cast<int>(Kind) - 1;
        for (const Square square : our(Kind)) {
            const Bitboard attacked(survey_.attacked_from[square]);
            const int moves = (attacked & safe).count();
            add<Relation::mobility>(role, Kind == Role::queen ? (moves + 1) / 2 : moves,
                                    ((attacked & safe & far_half).count() + 1) / 2,
                                    bit(ours_.once.contains(square)));
            king_attackers_ += bit((attacked & zone_).any());
        }
    }

    void add_attack_on_king() {
        const Square king = survey_.king[them];
        const Bitboard only_king = theirs_.by_role[Role::king] & ~theirs_.twice;
        const Bitboard unguarded = ~theirs_.once | only_king;
        add<Relation::king_zone>(bit(our(Role::queen).any()), king_attackers_,
                                 (zone_ & ours_.once & unguarded).count(),
                                 (zone_ & ours_.twice).count());

        const Bitboard safe = ~board_.pieces(Us) & (~theirs_.once | (only_king & ours_.twice));
        const Bitboard diagonal = bishop_attacks(king, board_.occupied());
        const Bitboard straight = rook_attacks(king, board_.occupied());
        const auto can_check = [&](Role role, Bitboard from) {
            return bit((ours_.by_role[role] & from & safe).any());
        };
        const Bitboard flights = theirs_.by_role[Role::king] & ~(board_.pieces(them) | ours_.once);
        add<Relation::checks>(flights.count(), can_check(Role::knight, knight_attacks(king)),
                              can_check(Role::bishop, diagonal), can_check(Role::rook, straight),
                              can_check(Role::queen, diagonal | straight));
    }

    void add_threats() {
        const Bitboard targets = board_.pieces(them) & ~their(Role::king) & ours_.once;
        // Pawns that guard each other are in no danger from pieces.
        const Bitboard chained =
            their(Role::pawn) & theirs_.by_role[Role::pawn] & ~ours_.by_role[Role::pawn];
        std::array<Bitboard, 5> by_role_or_cheaper;
        std::partial_sum(ours_.by_role.begin(), ours_.by_role.end() - 1, by_role_or_cheaper.begin(),
                         std::bit_or());
        for (const Square square : targets & ~chained) {
            int cheapest = 0;
            for (const Bitboard squares : by_role_or_cheaper) {
                cheapest += bit(!squares.contains(square));
            }
            const int margin =
                bit(theirs_.twice.contains(square)) - bit(ours_.twice.contains(square));
            add<Relation::threat>(static_cast<int>(board_.at(square).role()), cheapest,
                                  theirs_.once.contains(square) ? 2 + margin : 0);
        }
    }

    /// A man of ours in the way of such a line is a discovered attack in waiting.
    void add_pins(Square target) {
        const Bitboard aimed = (diagonals_from(target) & board_.diagonal_sliders()) |
                               (straights_from(target) & board_.straight_sliders());
        const Bitboard sliders = aimed & board_.pieces(Us);
        for (const Square slider : sliders) {
            const Bitboard blockers = between(target, slider) & board_.occupied();
            if (blockers.any() && !blockers.several()) {
                const Square square = blockers.first();
                const Piece blocker = board_.at(square);
                add<Relation::pin>(static_cast<int>(blocker.role()), bit(blocker.color() == Us),
                                   bit(target != survey_.king[them]),
                                   static_cast<int>(board_.at(slider).role()) - 2,
                                   bit(ours_.twice.contains(square)) +
                                       bit(ours_.by_role[Role::pawn].contains(square)));
            }
        }
    }

    /// What can be won now, and what could be threatened with the next move.
    void add_tactics(Bitboard safe) {
        const Bitboard pieces = pieces_of(them);
        const Bitboard heavy = their(Role::rook) | their(Role::queen);
        const Bitboard by_minors = ours_.by_role[Role::knight] | ours_.by_role[Role::bishop];
        const Bitboard en_prise =
            (board_.pieces(them) & ~their(Role::king) & ours_.once & ~theirs_.once) |
            (pieces & ours_.by_role[Role::pawn]) | (heavy & by_minors) |
            (their(Role::queen) & ours_.by_role[Role::rook]);
        const int prize = bit(en_prise.any()) + bit((en_prise & pieces).any()) +
                          bit((en_prise & heavy).any()) +
                          bit((en_prise & their(Role::queen)).any());

        const Bitboard empty = ~board_.occupied();
        const Bitboard steps = our(Role::pawn).shifted(forward(Us)) & empty;
        const Bitboard leaps =
            (steps & relative_rank(Us, Rank::third)).shifted(forward(Us)) & empty;
        const Bitboard pushes =
            (steps | leaps) & ~theirs_.by_role[Role::pawn] & (ours_.once | ~theirs_.once);

        Reach forks;
        for (const Square target :
             heavy | their(Role::king) | (their(Role::bishop) & ~theirs_.once)) {
            forks.add(Role::knight, knight_attacks(target));
        }
        const Bitboard hops = ours_.by_role[Role::knight] & safe;

        Bitboard on_queen;
        for (const Square queen : their(Role::queen)) {
            const Bitboard slides =
                (bishop_attacks(queen, board_.occupied()) & ours_.by_role[Role::bishop]) |
                (rook_attacks(queen, board_.occupied()) & ours_.by_role[Role::rook]);
            on_queen |= (slides & safe) | (hops & knight_attacks(queen));
        }
        add<Relation::tactics>(
            prize, std::max(en_prise.count() - 1, 0),
            (all_pawn_attacks(Us, pushes) & (pieces | their(Role::king))).count(),
            bit((hops & forks.twice).any()), on_queen.count());
    }

    void add_pawns() {
        const Bitboard pawns = our(Role::pawn);
        const Bitboard stopped =
            ahead_of(them, board_.pieces(Role::pawn) | beside(their(Role::pawn)));
        for (const Square square : pawns & ~stopped) {
            add_passed_pawn(square, (ours_.by_role[Role::pawn] | beside(pawns)).contains(square));
        }
    }

    void add_passed_pawn(Square square, bool connected) {
        const int advance = square.seen_by(Us).row() - 1;
        const Square stop = square + forward(Us);
        const Bitboard hindrances = board_.occupied() | (theirs_.once & ~ours_.once);
        const int hindrance = bit((filled(Us, stop) & hindrances).any()) +
                              bit(hindrances.contains(stop)) +
                              bit(board_.occupied().contains(stop));
        add<Relation::passed_pawn>(advance, hindrance,
                                   connected ? 2 : bit(ours_.once.contains(square)));

        const Square goal(square.file(), relative_rank(Us, Rank::eighth));
        const bool outruns = king_steps(survey_.king[them], goal) > std::min(6 - advance, 5) + 1;
        add<Relation::pawn_race>(advance, king_steps(survey_.king[them], stop),
                                 std::max(king_steps(survey_.king[Us], stop) - 1, 0),
                                 pieces_of(them).any() ? 0 : 1 + bit(outruns));
    }

    void add_material() {
        int lead = 0;
        for (const Role role : promotion_roles) {
            lead += worth_in_pawns[role] * (our(role).count() - their(role).count());
        }
        const Bitboard bishops = board_.pieces(Role::bishop);
        const bool opposite_bishops = our(Role::bishop).count() == 1 && bishops.count() == 2 &&
                                      (bishops & light_squares).count() == 1;
        const Bitboard queenside(0x0707'0707'0707'0707);
        const Bitboard pawns = our(Role::pawn);
        add<Relation::material>(
            pieces_of(Us).count(), pawns.count(), std::max(lead + 4, 0), bit(opposite_bishops),
            bit((pawns & queenside).any() && (pawns & queenside.shifted(5)).any()));
    }

    const Survey& survey_;
    const Placement& board_;
    const Reach& ours_;
    const Reach& theirs_;
    Bitboard zone_; // Of their king.
    Relations& found_;
    int king_attackers_ = 0;
};

inline Relations find_relations(const Placement& placement) {
    const Survey survey(placement);
    Relations found;
    Describer<Color::white>(survey, found).describe();
    Describer<Color::black>(survey, found).describe();
    return found;
}

} // namespace champion::engine::survey
