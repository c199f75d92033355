#include "chess/rules/arrivals.h"
#include "chess/rules/legal_moves.h"
#include "support/chess.h"

#include <gmock/gmock.h>

namespace champion {
namespace {

std::vector<int> sorted_bits(const MoveList& moves) {
    std::vector<int> bits;
    for (const Move move : moves) {
        bits.push_back(move.bits());
    }
    std::ranges::sort(bits);
    return bits;
}

TEST(AnyPosition, reached_by_moves_equals_one_set_up_afresh_key_and_all) {
    for (const Position& position : test::random_positions(1, 3000)) {
        ASSERT_EQ(Position::from(position.setup()).value(), position);
        ASSERT_TRUE(harmless_flaws(position.setup()).empty()) << position;
        if (!position.in_check()) {
            const Position passed = position.after_pass();
            ASSERT_EQ(Position::from(passed.setup()).value(), passed);
        }
    }
}

TEST(AnyPosition, has_noisy_and_quiet_moves_that_together_are_all_its_moves) {
    for (const Position& position : test::random_positions(2, 1000)) {
        MoveList moves;
        add_noisy_moves(position, moves);
        const auto noisy = [&](Move move) { return is_noisy(position, move); };
        const auto noisy_count = std::ssize(moves);
        ASSERT_TRUE(std::ranges::all_of(moves, noisy)) << position;
        add_quiet_moves(position, moves);
        ASSERT_EQ(std::ranges::count_if(moves, noisy), noisy_count) << position;
        ASSERT_EQ(sorted_bits(moves), sorted_bits(legal_moves(position))) << position;
        ASSERT_EQ(count_legal_moves(position), std::ssize(moves)) << position;
    }
}

TEST(AnySixteenBits, are_legal_exactly_when_the_generator_lists_them) {
    Random random(3);
    for (const Position& position : test::random_positions(3, 3000)) {
        if (!random.chance(position.in_check() || position.en_passant() ? 0.05 : 0.005)) {
            continue;
        }
        std::vector<int> legal;
        for (int bits = 0; bits <= 0xffff; ++bits) {
            if (is_legal(position, Move::from_bits(bits))) {
                legal.push_back(bits);
            }
        }
        ASSERT_EQ(legal, sorted_bits(legal_moves(position))) << position;
    }
}

TEST(AnySquare, is_arrived_at_by_the_men_that_the_generator_moves_there) {
    for (const Position& position : test::random_positions(4, 500)) {
        ByRole<BySquare<Bitboard>> movers{};
        for (const Move move : legal_moves(position)) {
            if (!move.is_castling() && !move.is_en_passant()) {
                movers[position.at(move.from()).role()][move.to()] |= move.from();
            }
        }
        for (const Role role : all_roles) {
            for (const Square to : all_squares) {
                ASSERT_EQ(arrivals(position, role, to), movers[role][to]) << position << ' ' << to;
            }
        }
    }
}

} // namespace
} // namespace champion
