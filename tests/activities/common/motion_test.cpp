#include "activities/common/board/motion.h"
#include "support/chess.h"

#include <gtest/gtest.h>

namespace champion::board {
namespace {

constexpr Instant departure{1h};

Motion motion_between(const Position& before, const Position& after) {
    Motion motion;
    motion.change_to(before.placement(), Instant());
    motion.change_to(after.placement(), departure);
    return motion;
}

Scene drawn_at(const Motion& motion, double part) {
    Scene scene;
    motion.draw(scene, departure + from_seconds(in_seconds(motion.end() - departure) * part));
    return scene;
}

TEST(Motion, a_knight_hops_and_a_pawn_slides) {
    EXPECT_GT(drawn_at(motion_between(Position(), test::after("Nf3")), 0.5).moving.at(0).lift, 0.4);
    EXPECT_LT(drawn_at(motion_between(Position(), test::after("e4")), 0.5).moving.at(0).lift, 0.12);
}

TEST(Motion, a_captured_piece_stays_until_its_captor_is_near) {
    const Motion motion = motion_between(test::after("e4 d5"), test::after("e4 d5 exd5"));
    EXPECT_EQ(drawn_at(motion, 0.4).moving.at(0),
              (MovingPiece{{Color::black, Role::pawn}, centre_of("d5"_sq)}));
    EXPECT_LT(drawn_at(motion, 0.9).moving.at(0).opacity, 0.3);
}

TEST(Motion, castling_moves_two_pieces) {
    const Position before = test::position("4k3/8/8/8/8/8/8/4K2R w K -");
    EXPECT_EQ(drawn_at(motion_between(before, test::after("O-O", before)), 0.3).moving.size(), 2);
}

TEST(Motion, a_pawn_becomes_a_queen_as_it_arrives) {
    const Position before = test::position("8/P6k/8/8/8/8/8/K7 w - -");
    const Motion motion = motion_between(before, test::after("a8=Q", before));
    EXPECT_EQ(drawn_at(motion, 0.3).moving.at(0).piece.role(), Role::pawn);
    EXPECT_EQ(drawn_at(motion, 0.95).moving.at(0).piece.role(), Role::queen);
}

TEST(Motion, at_the_instant_rate_nothing_moves) {
    Motion motion;
    motion.set_pace(0ms);
    motion.change_to(Placement::starting(), departure);
    EXPECT_EQ(motion.end(), departure);
    EXPECT_TRUE(drawn_at(motion, 0).moving.empty());
}

TEST(Motion, however_fast_positions_follow_each_other_no_piece_is_lost_or_doubled) {
    Random random(5);
    Motion motion;
    Instant now = departure;
    for (const Position& position : test::random_positions(7, 400)) {
        now += Duration(random.below(300));
        motion.change_to(position.placement(), now);
        Scene arriving;
        motion.draw(arriving, motion.end() - 1ms);
        const auto solid = std::ranges::count_if(
            arriving.moving, [](const auto& piece) { return piece.opacity > 0.5; });
        ASSERT_EQ(arriving.resting.occupied().count() + solid, position.occupied().count());
        ASSERT_EQ(drawn_at(motion, 1.001).resting, position.placement());
    }
}

} // namespace
} // namespace champion::board
