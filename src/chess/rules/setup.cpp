#include "chess/rules/setup.h"

#include "chess/rules/attacks.h"
#include "chess/rules/names.h"

#include <algorithm>

namespace champion {
namespace {

using Kind = Flaw::Kind;

/// The castling rights that have a rook and a king on the back rank, one on each side at most.
Bitboard supported_castling_rooks(const Setup& setup) {
    Bitboard supported;
    for (const Color color : both_colors) {
        const Bitboard home = relative_rank(color, Rank::first);
        const Bitboard king = setup.placement.pieces(color, Role::king) & home;
        const Bitboard rooks =
            setup.castling_rooks & home & setup.placement.pieces(color, Role::rook);
        if (king.empty() || rooks.empty()) {
            continue;
        }
        supported |= rooks.first() < king.first() ? rooks.first() : Bitboard();
        supported |= rooks.last() > king.first() ? rooks.last() : Bitboard();
    }
    return supported;
}

Bitboard standard_castling_rooks(const Setup& setup) {
    Bitboard rooks;
    for (const Color color : both_colors) {
        if (setup.placement.at("e1"_sq.seen_by(color)) == Piece(color, Role::king)) {
            rooks |= "a1"_sq.seen_by(color) | "h1"_sq.seen_by(color);
        }
    }
    return rooks & supported_castling_rooks(setup);
}

bool pawn_has_just_passed(const Setup& setup, Square square) {
    const Placement& placement = setup.placement;
    const int step = forward(setup.turn);
    return square.rank() == relative_rank(setup.turn, Rank::sixth) && !placement.at(square) &&
           !placement.at(square + step) &&
           placement.at(square - step) == Piece(~setup.turn, Role::pawn);
}

std::optional<Flaw> flaw_in_kings(const Placement& placement, Color color) {
    const Bitboard kings = placement.pieces(color, Role::king);
    if (kings.empty()) {
        return Flaw{Kind::no_king, phrase("Setup", "%1 has no king.").with(name_of(color)), {}};
    }
    if (kings.several()) {
        return Flaw{Kind::several_kings,
                    phrase("Setup", "%1 has more than one king.").with(name_of(color)), kings};
    }
    return std::nullopt;
}

std::optional<Flaw> flaw_in_waiting_king(const Setup& setup) {
    const Square king = setup.placement.pieces(~setup.turn, Role::king).first();
    const Bitboard attackers = setup.placement.attackers(king, setup.turn);
    if (attackers.empty()) {
        return std::nullopt;
    }
    const bool kings_touch = (attackers & setup.placement.pieces(Role::king)).any();
    return Flaw{Kind::waiting_side_in_check,
                kings_touch ? phrase("Setup", "The two kings stand next to each other.")
                            : phrase("Setup", "%1 is in check from %2, but it is %3's move.")
                                  .with(name_of(~setup.turn), attackers.first().name(),
                                        name_of(setup.turn)),
                attackers | king};
}

std::optional<Flaw> flaw_in_material(const Placement& placement, Color color) {
    const Bitboard pawns = placement.pieces(color, Role::pawn);
    if (pawns.count() > 8) {
        return Flaw{Kind::too_many_pawns,
                    phrase("Setup", "%1 has more than eight pawns.").with(name_of(color)), pawns};
    }
    const auto beyond = [&](Role role, int usual, Bitboard among = all_squares) {
        return std::max(0, (placement.pieces(color, role) & among).count() - usual);
    };
    const int promoted = beyond(Role::queen, 1) + beyond(Role::rook, 2) + beyond(Role::knight, 2) +
                         beyond(Role::bishop, 1, light_squares) +
                         beyond(Role::bishop, 1, ~light_squares);
    if (promoted + pawns.count() > 8) {
        return Flaw{Kind::too_many_pieces,
                    phrase("Setup", "%1 has more pieces than promotions could have given.")
                        .with(name_of(color)),
                    placement.pieces(color)};
    }
    return std::nullopt;
}

/// Whether one move could have given all of these checks.
bool is_possible_check(const Setup& setup, Square king, Bitboard checkers) {
    const Placement& placement = setup.placement;
    const Bitboard sliders = placement.diagonal_sliders() | placement.straight_sliders();
    if (setup.en_passant) { // The last move is known: it checks with the pawn, or uncovers a check.
        const Square start = *setup.en_passant + forward(setup.turn);
        const Square pawn = *setup.en_passant - forward(setup.turn);
        return !checkers.several() &&
               (checkers.first() == pawn || between(king, checkers.first()).contains(start));
    }
    return !checkers.several() || (checkers.count() == 2 && (checkers & sliders).any() &&
                                   !line_through(checkers.first(), checkers.last()).contains(king));
}

} // namespace

std::optional<Flaw> fatal_flaw(const Setup& setup) {
    for (const Color color : both_colors) {
        if (auto flaw = flaw_in_kings(setup.placement, color)) {
            return flaw;
        }
    }
    if (const Bitboard pawns = setup.placement.pieces(Role::pawn) & back_ranks; pawns.any()) {
        return Flaw{Kind::pawn_on_back_rank,
                    phrase("Setup", "There is a pawn on %1, but no pawn can stand on the first or "
                                    "last rank.")
                        .with(pawns.first().name()),
                    pawns};
    }
    if (auto flaw = flaw_in_waiting_king(setup)) {
        return flaw;
    }
    if (const Bitboard stale = setup.castling_rooks ^ supported_castling_rooks(setup);
        stale.any()) {
        return Flaw{Kind::castling_without_pieces,
                    phrase("Setup", "Castling with a rook on %1 is marked as allowed, but the king "
                                    "or that rook is not in its place.")
                        .with(stale.first().name()),
                    stale};
    }
    if (setup.en_passant && !pawn_has_just_passed(setup, *setup.en_passant)) {
        return Flaw{Kind::en_passant_without_pawn,
                    phrase("Setup", "En passant is marked on %1, but no pawn can have just passed "
                                    "over that square.")
                        .with(setup.en_passant->name()),
                    *setup.en_passant};
    }
    return std::nullopt;
}

std::vector<Flaw> harmless_flaws(const Setup& setup) {
    std::vector<Flaw> flaws;
    for (const Color color : both_colors) {
        if (auto flaw = flaw_in_material(setup.placement, color)) {
            flaws.push_back(std::move(*flaw));
        }
    }
    const Square king = setup.placement.pieces(setup.turn, Role::king).first();
    const Bitboard checkers = setup.placement.attackers(king, ~setup.turn);
    if (checkers.any() && !is_possible_check(setup, king, checkers)) {
        flaws.push_back({Kind::impossible_check,
                         phrase("Setup", "No single move could have given this check to the king "
                                         "on %1.")
                             .with(king.name()),
                         checkers | king});
    }
    return flaws;
}

Setup without_stale_rights(Setup setup, Variant variant) {
    setup.castling_rooks = variant == Variant::chess960 ? supported_castling_rooks(setup)
                                                        : standard_castling_rooks(setup);
    if (setup.en_passant && !pawn_has_just_passed(setup, *setup.en_passant)) {
        setup.en_passant.reset();
    }
    return setup;
}

Variant likely_variant(const Setup& setup) {
    const Bitboard rooks = supported_castling_rooks(setup);
    const Bitboard men = rooks | (setup.placement.pieces(Role::king) & back_ranks);
    const bool mirrored = (men & Rank::first).shifted(56) == (men & Rank::eighth);
    const bool unusual = rooks != standard_castling_rooks(setup);
    return unusual && mirrored && rooks == setup.castling_rooks ? Variant::chess960
                                                                : Variant::standard;
}

} // namespace champion
