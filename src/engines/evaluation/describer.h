// Turns a survey into the network's relations. It is inline for the same reason as the survey.
#pragma once

#include "chess/rules/distance.h"
#include "engines/evaluation/aiming.h"
#include "engines/evaluation/relations.h"
#include "engines/evaluation/survey.h"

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

/// The squares within two steps of a king.
inline Bitboard zone_around(Square king) {
    const Bitboard near = king_attacks(king) | beside(king_attacks(king));
    return near | near.shifted(8) | near.shifted(-8);
}

/// Lists the relations that belong to one side.
template <Color Us>
class Describer {
public:
    Describer(const Survey& survey, Relations& found)
        : survey_(survey),
          board_(survey.board()),
          ours_(survey.reach(Us)),
          theirs_(survey.reach(them)),
          king_(survey.king(them)),
          zone_(zone_around(king_)),
          found_(found) {}

    void describe() {
        add_pieces<Role::knight>();
        add_pieces<Role::bishop>();
        add_pieces<Role::rook>();
        add_pieces<Role::queen>();
        add_king_zone();
        add_siege();
        add_checks();
        add_threats();
        add_pins(king_);
        if (their(Role::queen).count() == 1) {
            add_pins(their(Role::queen).first());
        }
        add_tactics();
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

    Bitboard safe_moves(Role role) const { return ours_.by_role[role] & survey_.safe(Us, role); }

    template <Role Kind>
    void add_pieces() {
        constexpr int role = static_cast<int>(Kind) - 1;
        for (const Square square : our(Kind)) {
            const Bitboard attacked = survey_.attacks_from(square);
            const Bitboard moves = attacked & survey_.safe(Us, Kind);
            add<Relation::mobility>(role,
                                    Kind == Role::queen ? (moves.count() + 1) / 2 : moves.count(),
                                    ((moves & far_half).count() + 1) / 2,
                                    bit(ours_.once.contains(square)), footing<Kind>(square));
            king_attackers_ += bit((attacked & zone_).any());
        }
    }

    /// How the pawns treat a piece: a knight's outpost, the blocked pawns on a bishop's colour, or
    /// the pawns ahead on the file.
    template <Role Kind>
    int footing(Square square) const {
        if constexpr (Kind == Role::knight) {
            const bool secure = !ahead_of(them, beside(their(Role::pawn))).contains(square);
            return bit(secure) + bit(secure && ours_.by_role[Role::pawn].contains(square));
        } else if constexpr (Kind == Role::bishop) {
            const Bitboard shade = light_squares.contains(square) ? light_squares : ~light_squares;
            return (our(Role::pawn) & shade & board_.occupied().shifted(forward(them))).count();
        } else {
            const Bitboard in_the_way = ahead_of(Us, square) & board_.pieces(Role::pawn);
            return bit((in_the_way & board_.pieces(Us)).empty()) + bit(in_the_way.empty());
        }
    }

    void add_king_zone() {
        const Bitboard held = zone_ & ours_.once & ~theirs_.once;
        const Bitboard cover = ahead_of(them, king_ | beside(king_)) & zone_ & their(Role::pawn);
        add<Relation::king_zone>(bit(our(Role::queen).any()), king_attackers_,
                                 (held.count() + 1) / 2, cover.count());
    }

    /// Each square next to their king that we attack.
    void add_siege() {
        const int has_queen = bit(our(Role::queen).any());
        const Bitboard in_front = ahead_of(them, Bitboard(king_.rank()));
        const Bitboard in_line = Bitboard(king_.rank()) | king_.file();
        for (const Square square : theirs_.by_role[Role::king] & ours_.once) {
            const auto in = [&](Bitboard squares) { return bit(squares.contains(square)); };
            add<Relation::siege>(2 * (has_queen + in(ours_.by_role[Role::queen])) + in(ours_.twice),
                                 in(theirs_.twice) + in(theirs_.by_role[Role::pawn]),
                                 2 * in(in_front) + in(in_line), in(board_.pieces(them)));
        }
    }

    /// The safe moves that give check.
    void add_checks() {
        const ByRole<Bitboard> from = squares_aiming_at(king_, Us, board_.occupied());
        const auto checks = [&](Role role) { return (safe_moves(role) & from[role]).count(); };
        const Bitboard flights = theirs_.by_role[Role::king] & ~(board_.pieces(them) | ours_.once);
        add<Relation::checks>(flights.count(), checks(Role::knight), checks(Role::bishop),
                              checks(Role::rook), checks(Role::queen));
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
                                   bit(target != king_),
                                   static_cast<int>(board_.at(slider).role()) - 2,
                                   bit(ours_.twice.contains(square)) +
                                       bit(ours_.by_role[Role::pawn].contains(square)));
            }
        }
    }

    /// What can be won now, and what could be threatened with the next move.
    void add_tactics() {
        const Bitboard pieces = pieces_of(them);
        const Bitboard heavy = their(Role::rook) | their(Role::queen);
        const Bitboard unguarded = board_.pieces(them) & ~theirs_.once & ~their(Role::king);
        const Bitboard by_minors = ours_.by_role[Role::knight] | ours_.by_role[Role::bishop];
        const Bitboard en_prise = (unguarded & ours_.once) | (pieces & ours_.by_role[Role::pawn]) |
                                  (heavy & by_minors) |
                                  (their(Role::queen) & ours_.by_role[Role::rook]);
        const int prize = bit(en_prise.any()) + bit((en_prise & pieces).any()) +
                          bit((en_prise & heavy).any()) +
                          bit((en_prise & their(Role::queen)).any());

        const auto [threats, forks] = threatening_moves(unguarded | king_);
        const Bitboard steps = our(Role::pawn).shifted(forward(Us)) & ~board_.occupied();
        const int kicks = (all_pawn_attacks(Us, steps) & pieces).count();
        add<Relation::tactics>(prize, std::max(en_prise.count() - 1, 0), kicks, forks,
                               (threats + 1) / 2);
    }

    /// How many safe moves of pieces would attack one of `exposed` or a dearer piece, and how many
    /// would attack two.
    std::pair<int, int> threatening_moves(Bitboard exposed) const {
        Overlap knight;
        Overlap bishop;
        Overlap rook;
        Overlap queen;
        for (const Square target : exposed) {
            const ByRole<Bitboard> from = squares_aiming_at(target, Us, board_.occupied());
            knight.add(from[Role::knight]);
            bishop.add(from[Role::bishop]);
            rook.add(from[Role::rook]);
            queen.add(from[Role::queen]);
        }
        for (const Square target : their(Role::rook) & ~exposed) {
            knight.add(knight_attacks(target));
            bishop.add(bishop_attacks(target, board_.occupied()));
        }
        for (const Square target : their(Role::queen) & ~exposed) {
            knight.add(knight_attacks(target));
            bishop.add(survey_.attacks_from(target) & diagonals_from(target));
            rook.add(survey_.attacks_from(target) & straights_from(target));
        }
        const auto count = [&](Bitboard Overlap::* how_many) {
            return (knight.*how_many & safe_moves(Role::knight)).count() +
                   (bishop.*how_many & safe_moves(Role::bishop)).count() +
                   (rook.*how_many & safe_moves(Role::rook)).count() +
                   (queen.*how_many & safe_moves(Role::queen)).count();
        };
        return {count(&Overlap::once), count(&Overlap::twice)};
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
        const bool outruns = king_steps(king_, goal) > std::min(6 - advance, 5) + 1;
        add<Relation::pawn_race>(advance, king_steps(king_, stop),
                                 std::max(king_steps(survey_.king(Us), stop) - 1, 0),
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
    Square king_;   // Theirs.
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
