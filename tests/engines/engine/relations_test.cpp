#include "engines/evaluation/relations.h"
#include "support/chess.h"

#include <gmock/gmock.h>

namespace champion::engine {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// The counts of White's relations of one kind.
std::vector<Counts> whites(Relation relation, std::string_view fen) {
    std::vector<Counts> found;
    for (const int input : relations_in(test::position(fen).placement())) {
        if (const auto [kind, counts, is_own] = describe_input(input); kind == relation && is_own) {
            found.push_back(counts);
        }
    }
    return found;
}

std::vector<int> sorted_inputs(const Placement& placement, int flip) {
    std::vector<int> inputs;
    for (const int input : relations_in(placement)) {
        inputs.push_back(input ^ flip);
    }
    std::ranges::sort(inputs);
    return inputs;
}

TEST(Relations, they_are_the_same_in_a_mirror_and_change_sides_with_the_colours) {
    for (const Position& position : test::random_positions(7, 400)) {
        Placement mirrored;
        Placement exchanged;
        for (const Square square : position.occupied()) {
            const Piece piece = position.at(square);
            mirrored.add(Square(square.index() ^ 7), piece);
            exchanged.add(square.seen_by(Color::black), {~piece.color(), piece.role()});
        }
        const std::vector<int> inputs = sorted_inputs(position.placement(), 0);
        ASSERT_LT(inputs.back(), relation_inputs);
        ASSERT_EQ(sorted_inputs(mirrored, 0), inputs) << position;
        ASSERT_EQ(sorted_inputs(exchanged, 1), inputs) << position;
    }
}

TEST(Relations, a_trapped_bishop_has_no_safe_move_and_a_central_knight_has_many) {
    EXPECT_THAT(whites(Relation::mobility, "2k5/B1p5/1p6/8/8/8/8/4K3 w - - 0 1"),
                ElementsAre(Counts{1, 0, 0, 0, 0}));
    EXPECT_THAT(whites(Relation::mobility, "7k/8/8/3N4/4P3/8/8/7K w - - 0 1"),
                ElementsAre(Counts{0, 8, 2, 1, 2}));
}

TEST(Relations, the_footing_of_a_piece_depends_on_the_pawns) {
    const auto footing = [](const char* fen) { return whites(Relation::mobility, fen).at(0)[4]; };
    EXPECT_EQ(footing("7k/2p5/8/3N4/4P3/8/8/7K w - - 0 1"), 0); // A pawn can drive it away.
    EXPECT_EQ(footing("7k/3p4/8/3N4/8/8/8/7K w - - 0 1"), 1);
    EXPECT_EQ(footing("7k/8/4p3/3pP3/3P4/8/8/2B4K w - - 0 1"), 2);
    EXPECT_EQ(footing("7k/8/4p3/3pP3/3P4/8/8/5B1K w - - 0 1"), 0);
    EXPECT_EQ(footing("7k/p7/8/8/8/8/P7/R6K w - - 0 1"), 0);
    EXPECT_EQ(footing("7k/p7/8/8/8/8/8/R6K w - - 0 1"), 1);
    EXPECT_EQ(footing("7k/1p6/8/8/8/8/8/R6K w - - 0 1"), 2);
}

TEST(Relations, a_threat_names_the_victim_the_cheapest_attacker_and_the_guard) {
    EXPECT_THAT(whites(Relation::threat, "3rk3/8/8/1r1n4/2P5/8/8/3R2K1 w - - 0 1"),
                UnorderedElementsAre(Counts{3, 0, 0}, Counts{1, 0, 2}));
}

TEST(Relations, one_man_before_the_king_is_pinned_and_two_are_not) {
    EXPECT_THAT(whites(Relation::pin, "4k3/4n3/8/8/8/8/8/4R1K1 w - - 0 1"),
                ElementsAre(Counts{1, 0, 0, 1, 0}));
    EXPECT_THAT(whites(Relation::pin, "4k3/4n3/4p3/8/8/8/8/4R1K1 w - - 0 1"), IsEmpty());
}

TEST(Relations, an_attack_on_the_king_tells_of_each_square_beside_it_and_of_safe_checks) {
    const char* fen = "5rk1/5pp1/8/6NQ/8/8/8/6K1 w - - 0 1";
    EXPECT_THAT(whites(Relation::king_zone, fen), ElementsAre(Counts{1, 2, 0, 2}));
    const Counts on_f7{5, 1, 2, 1};
    const Counts on_h7{5, 0, 2, 0};
    const Counts on_h8{4, 0, 1, 0};
    EXPECT_THAT(whites(Relation::siege, fen), UnorderedElementsAre(on_f7, on_h7, on_h8));
    EXPECT_THAT(whites(Relation::checks, fen), ElementsAre(Counts{0, 0, 0, 0, 1}));
    EXPECT_THAT(whites(Relation::checks, "5rk1/5pp1/8/7Q/8/8/8/6K1 w - - 0 1"),
                ElementsAre(Counts{0, 0, 0, 0, 0}));
}

TEST(Relations, the_tactics_know_what_hangs_and_what_a_move_could_fork) {
    EXPECT_THAT(whites(Relation::tactics, "r3k3/8/8/3N4/8/8/8/7K w - - 0 1"),
                ElementsAre(Counts{0, 0, 0, 1, 2}));
    EXPECT_THAT(whites(Relation::tactics, "4k3/8/8/2n1n3/8/2PP4/8/K7 w - - 0 1"),
                ElementsAre(Counts{0, 0, 2, 0, 0}));
    // The bishop hangs. Re1 would give check, and Rh2, Rh3 and Rh4 would keep up the attack.
    // new.
    EXPECT_THAT(whites(Relation::tactics, "4k3/8/8/7b/8/8/8/K6R w - - 0 1"),
                ElementsAre(Counts{2, 0, 0, 0, 2}));
}

TEST(Relations, only_a_pawn_that_none_can_stop_is_passed_and_it_may_outrun_the_king) {
    const char* fen = "7k/6p1/8/P6P/8/8/8/7K w - - 0 1";
    EXPECT_THAT(whites(Relation::passed_pawn, fen), ElementsAre(Counts{3, 0, 0}));
    EXPECT_THAT(whites(Relation::pawn_race, fen), ElementsAre(Counts{3, 5, 4, 2}));
}

TEST(Relations, the_material_knows_opposite_bishops) {
    EXPECT_THAT(whites(Relation::material, "2b1k3/8/8/8/8/8/P6P/2B1K3 w - - 0 1"),
                ElementsAre(Counts{1, 2, 4, 1, 1}));
}

} // namespace
} // namespace champion::engine
