#include "teaching/coach/features.h"

#include "chess/rules/attacks.h"
#include "chess/rules/names.h"
#include "chess/rules/pawns.h"
#include "teaching/coach/development.h"
#include "teaching/coach/safety.h"

namespace champion::coach {
namespace {

Holding each_worth(Bitboard men, int worth) {
    return {men, men.count() * worth};
}

Bitboard those_of(Bitboard men, const auto& fits) {
    Bitboard chosen;
    for (const Square square : men) {
        chosen |= fits(square) ? square : Bitboard();
    }
    return chosen;
}

bool faces_an_attack(const Position& position, Color side) {
    return position.pieces(~side, Role::queen).any() && !is_endgame(position);
}

bool is_central(Square king) {
    return king.file() >= File::d && king.file() <= File::f;
}

Holding stranded_king(const Position& position, Color side) {
    const bool can_castle = (position.castling_rooks() & position.pieces(side)).any();
    const bool is_stuck =
        faces_an_attack(position, side) && is_central(position.king(side)) && !can_castle;
    return is_stuck ? each_worth(position.king(side), -90) : Holding();
}

/// The way is clear for castling on the king's side, but a bishop or a queen covers it.
Holding barred_castling(const Position& position, Color side) {
    const Square king = position.king(side);
    const Square rook(File::h, king.rank());
    if (!faces_an_attack(position, side) || king.file() != File::e ||
        !position.castling_rooks().contains(rook) ||
        (between(king, rook) & position.occupied()).any()) {
        return {};
    }
    const auto is_covered = [&](Square square) {
        return position.placement().attackers(square, ~side).any();
    };
    return those_of(between(king, rook), is_covered).any() ? each_worth(king, -70) : Holding();
}

Holding open_king(const Position& position, Color side) {
    const Square king = position.king(side);
    if (!faces_an_attack(position, side) || is_central(king)) {
        return {};
    }
    const int middle = std::clamp(king.column(), 1, 6);
    int worth = 0;
    for (int column = middle - 1; column <= middle + 1; ++column) {
        const Bitboard pawns = position.pieces(side, Role::pawn) & static_cast<File>(column);
        const int weight = column == middle ? 3 : 2; // The knight's pawn matters most.
        if ((pawns & relative_rank(side, Rank::second)).empty()) {
            const int if_far = pawns.any() ? 18 : 26;
            worth -= weight * ((pawns & relative_rank(side, Rank::third)).any() ? 9 : if_far);
        }
    }
    return {worth < 0 ? king : Bitboard(), worth};
}

Holding bishop_pair(const Position& position, Color side) {
    const Bitboard bishops = position.pieces(side, Role::bishop);
    return bishops.several() ? Holding{bishops, 55} : Holding();
}

Holding doubled(const Position& position, Color side) {
    const Bitboard pawns = doubled_pawns(position, side);
    return {pawns, -16 * pawns.count() - 12 * (pawns & isolated_pawns(position, side)).count()};
}

Holding isolated(const Position& position, Color side) {
    return each_worth(isolated_pawns(position, side) & ~doubled_pawns(position, side) &
                          ~passed_pawns(position, side),
                      -28);
}

Holding passed(const Position& position, Color side) {
    Holding holding{passed_pawns(position, side)};
    for (const Square pawn : holding.men) {
        const int row = pawn.seen_by(side).row();
        holding.worth += (25 + 4 * row * row) * (is_endgame(position) ? 2 : 1);
    }
    return holding;
}

Holding outposts(const Position& position, Color side) {
    const Bitboard guarded = all_pawn_attacks(side, position.pieces(side, Role::pawn));
    const auto is_outpost = [&](Square square) {
        const int row = square.seen_by(side).row();
        return row >= 3 && row <= 5 && square.file() != File::a && square.file() != File::h &&
               (files_beside(square) & ranks_ahead(square, side) &
                position.pieces(~side, Role::pawn))
                   .empty();
    };
    return each_worth(those_of(position.pieces(side, Role::knight) & guarded, is_outpost), 55);
}

Holding seventh_rank(const Position& position, Color side) {
    const Rank seventh = relative_rank(side, Rank::seventh);
    const bool has_targets = (position.pieces(~side, Role::pawn) & seventh).any() ||
                             position.king(~side).seen_by(side).rank() == Rank::eighth;
    return has_targets ? each_worth(position.pieces(side, Role::rook) & seventh, 55) : Holding();
}

Holding open_files(const Position& position, Color side) {
    const Bitboard pawns = position.pieces(Role::pawn);
    const auto is_open = [&](Square square) {
        return pawns.count() >= 8 && (pawns & square.file()).empty();
    };
    return each_worth(those_of(position.pieces(side, Role::rook), is_open), 40);
}

Holding rooks_behind_pawns(const Position& position, Color side) {
    const auto is_behind = [&](Square rook) {
        return is_endgame(position) && std::ranges::any_of(both_colors, [&](Color owner) {
                   return (passed_pawns(position, owner) & attacks_from(position, rook) &
                           rook.file() & ranks_ahead(rook, owner))
                       .any();
               });
    };
    return each_worth(those_of(position.pieces(side, Role::rook), is_behind), 50);
}

Holding pinned_pieces(const Position& position, Color side) {
    Bitboard pinned;
    for (const Square pinner : position.pieces(~side)) {
        if (const auto pin = pin_by(position, pinner)) {
            pinned |= pin->pinned;
        }
    }
    return each_worth(pinned, -40);
}

Holding shut_in_pieces(const Position& position, Color side) {
    const auto is_shut_in = [&](Square square) {
        const Bitboard forward =
            attacks_from(position, square) & ranks_ahead(square, side) & ~position.pieces(side);
        return forward.empty() && freedom_of(position, square) <= 2 &&
               (position.move_number() > 10 || square.seen_by(side).row() > 0);
    };
    return each_worth(those_of(position.pieces(side, Role::bishop), is_shut_in), -40);
}

Holding knights_on_the_rim(const Position& position, Color side) {
    const auto is_offside = [&](Square square) { return freedom_of(position, square) <= 3; };
    return each_worth(
        those_of(position.pieces(side, Role::knight) & (Bitboard(File::a) | File::h), is_offside),
        -35);
}

Holding pawn_centre(const Position& position, Color side) {
    const Bitboard centre = (Bitboard(File::d) | File::e) & (Bitboard(Rank::fourth) | Rank::fifth);
    const Bitboard pawns =
        is_endgame(position) ? Bitboard() : position.pieces(side, Role::pawn) & centre;
    return each_worth(pawns, 35);
}

Holding undeveloped(const Position& position, Color side) {
    return position.move_number() <= 16 ? each_worth(sleeping_minors(position, side), -30)
                                        : Holding();
}

Holding active_king(const Position& position, Color side) {
    const Square king = position.king(side);
    const bool is_safe = is_endgame(position) && position.pieces(Role::queen).empty();
    return is_safe && steps_to_centre(king) < 3 ? each_worth(king, 40 * (3 - steps_to_centre(king)))
                                                : Holding();
}

struct Rule {
    Holding (*find)(const Position&, Color);
    Motif motif;
    std::string_view lesson; ///< If it is not the motif's.
};

constexpr Table<Feature, Rule, feature_count> rules{{{
    {stranded_king, Motif::king_in_centre},
    {barred_castling, Motif::king_in_centre},
    {open_king, Motif::king_shelter},
    {bishop_pair, Motif::bad_trade, "bishop-or-knight"},
    {doubled, Motif::weak_pawns},
    {isolated, Motif::weak_pawns},
    {passed, Motif::passed_pawn},
    {outposts, Motif::piece_activity, "outposts"},
    {seventh_rank, Motif::piece_activity, "seventh-rank"},
    {open_files, Motif::piece_activity, "open-files"},
    {rooks_behind_pawns, Motif::piece_activity, "rooks-behind-pawns"},
    {pinned_pieces, Motif::pin},
    {shut_in_pieces, Motif::piece_activity, "good-and-bad-bishops"},
    {knights_on_the_rim, Motif::piece_activity},
    {pawn_centre, Motif::centre},
    {undeveloped, Motif::moved_twice},
    {active_king, Motif::ending_slipped, "active-king"},
}}};

} // namespace

int freedom_of(const Position& position, Square square) {
    const Color side = position.at(square).color();
    return (attacks_from(position, square) & ~position.pieces(side) &
            ~all_pawn_attacks(~side, position.pieces(~side, Role::pawn)))
        .count();
}

int steps_to_centre(Square square) {
    return std::max(std::abs(2 * square.column() - 7), std::abs(2 * square.row() - 7)) / 2;
}

Holding holding_of(Feature feature, const Position& position, Color side) {
    return rules[feature].find(position, side);
}

Message describe(Feature feature, Bitboard men, const Position& position) {
    const std::string square = men.first().name();
    const Message man = a_man(position.at(men.first()).role());
    switch (feature) {
    case Feature::stranded_king: return phrase("Features", "a king that is stuck in the centre");
    case Feature::barred_castling: return phrase("Features", "a king that cannot castle short");
    case Feature::open_king: return phrase("Features", "a king with weakened pawn cover");
    case Feature::bishop_pair: return phrase("Features", "the pair of bishops");
    case Feature::doubled_pawns:
        return phrase("Features", "doubled pawns on the %1-file")
            .with(letter_of(men.first().file()));
    case Feature::isolated_pawn: return phrase("Features", "an isolated pawn on %1").with(square);
    case Feature::passed_pawn: return phrase("Features", "a passed pawn on %1").with(square);
    case Feature::outpost:
        return phrase("Features", "a knight on %1 that no pawn can chase away").with(square);
    case Feature::seventh_rank: return phrase("Features", "a rook on the seventh rank");
    case Feature::open_file:
        return phrase("Features", "a rook on the open %1-file").with(letter_of(men.first().file()));
    case Feature::rook_behind_pawn: return phrase("Features", "a rook behind the passed pawn");
    case Feature::pinned_piece:
        return phrase("Features", "%1 that is pinned on %2").with(man, square);
    case Feature::shut_in_piece:
        return phrase("Features", "%1 that is shut in on %2").with(man, square);
    case Feature::knight_on_the_rim:
        return phrase("Features", "a knight on %1, at the edge of the board").with(square);
    case Feature::pawn_centre:
        return (men.several() ? phrase("Features", "strong centre pawns on %1")
                              : phrase("Features", "a strong centre pawn on %1"))
            .with(names_of(men));
    case Feature::undeveloped:
        return men.several()
                   ? phrase("Features", "pieces that are still at home on %1").with(names_of(men))
                   : phrase("Features", "%1 that is still at home on %2").with(man, square);
    case Feature::active_king: return phrase("Features", "an active king on %1").with(square);
    }
    return {};
}

Motif motif_of(Feature feature) {
    return rules[feature].motif;
}

std::string_view lesson_on(Feature feature) {
    const std::string_view own = rules[feature].lesson;
    return own.empty() ? lesson_on(motif_of(feature)) : own;
}

std::optional<Pin> pin_by(const Position& position, Square pinner) {
    const Piece man = position.at(pinner);
    const Color side = ~man.color();
    const Bitboard dearest =
        position.pieces(side, Role::king) |
        (man.role() == Role::queen ? Bitboard() : position.pieces(side, Role::queen));
    const Bitboard reach = attacks_from(position, pinner);
    for (const Square shield :
         reach& position.pieces(side) & ~position.pieces(Role::pawn) & ~dearest) {
        const Bitboard behind =
            attacks(man, pinner, position.occupied() ^ shield) & ~reach & dearest;
        if (behind.any() && !attacks_from(position, shield).contains(pinner)) {
            return Pin{shield, behind.first()};
        }
    }
    return std::nullopt;
}

} // namespace champion::coach
