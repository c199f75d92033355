#include "chess/rules/placement.h"

#include "chess/rules/attacks.h"

namespace champion {

Placement Placement::starting() {
    return chess960(518);
}

Placement Placement::chess960(int number) {
    Placement placement;
    const auto put_on_nth_free = [&](Role role, int n, Bitboard among = all_squares) {
        Bitboard free = among & Rank::first & ~placement.occupied();
        for (int i = 0; i < n; ++i) {
            free ^= free.first();
        }
        for (const Color color : both_colors) {
            placement.add(free.first().seen_by(color), {color, role});
            placement.add((free.first() + 8).seen_by(color), {color, Role::pawn});
        }
    };
    put_on_nth_free(Role::bishop, number % 4, light_squares);
    put_on_nth_free(Role::bishop, number / 4 % 4, ~light_squares);
    put_on_nth_free(Role::queen, number / 16 % 6);

    // The ten ways to put two knights on the five squares that are left.
    constexpr std::array first_knight{0, 0, 0, 0, 1, 1, 1, 2, 2, 3};
    constexpr std::array second_knight{1, 2, 3, 4, 2, 3, 4, 3, 4, 4};
    put_on_nth_free(Role::knight, second_knight.at(number / 96));
    put_on_nth_free(Role::knight, first_knight.at(number / 96));
    for (const Role role : {Role::rook, Role::king, Role::rook}) {
        put_on_nth_free(role, 0);
    }
    return placement;
}

Bitboard Placement::attackers(Square target, Bitboard occupied) const {
    return (pawn_attacks(Color::white, target) & pieces(Color::black, Role::pawn)) |
           (pawn_attacks(Color::black, target) & pieces(Color::white, Role::pawn)) |
           (knight_attacks(target) & pieces(Role::knight)) |
           (bishop_attacks(target, occupied) & diagonal_sliders()) |
           (rook_attacks(target, occupied) & straight_sliders()) |
           (king_attacks(target) & pieces(Role::king));
}

void Placement::set(Square square, Piece piece) {
    if (at(square)) {
        remove(square);
    }
    if (piece) {
        add(square, piece);
    }
}

} // namespace champion
