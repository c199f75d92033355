#include "cases.h"
#include "teaching/coach/steps.h"

namespace champion::coach {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string plan_of(const Line& game, std::string_view moves, Narration narration = {.plies = 5}) {
    const Sequence line(game, test::line(moves, game.position()).moves());
    return in_order(steps_of(line, narration)).english();
}

TEST(Steps, are_told_in_order_with_no_notation) {
    EXPECT_EQ(plan_of(test::line("e4 e5 Nf3 Nc6 Bb5"), "a6 Ba4 Nf6 O-O"),
              "drive away the bishop on b5 with the a-pawn, and then develop the knight to f6");
}

TEST(Steps, do_not_repeat_a_move_that_has_been_named) {
    EXPECT_EQ(
        plan_of(test::line("e4 e5 Nf3 Nc6 Bb5"), "a6 Ba4", {.plies = 1, .names_first_move = true}),
        "drive away the bishop on b5");
}

TEST(Steps, a_pawn_that_can_be_taken_back_is_not_won) {
    EXPECT_EQ(plan_of(test::line("e4 d5"), "exd5 Nf6"), "take the pawn on d5");
    EXPECT_EQ(plan_of(test::line("d4 e5"), "dxe5 Nc6"), "win the pawn on e5");
}

TEST(Steps, what_only_makes_up_for_a_loss_is_not_won) {
    const Line game = from("4k3/8/8/3n4/8/8/8/3RK3 w - - 0 1");
    EXPECT_THAT(plan_of(game, "Rxd5 Ke7"), HasSubstr("win the knight"));
    EXPECT_THAT(plan_of(game, "Rxd5 Ke7", {.plies = 1, .debt = 3}), Not(HasSubstr("win")));
}

TEST(Steps, a_piece_and_a_pawn_are_forked_only_if_one_falls) {
    const Line game = from("4k3/8/8/1p6/8/8/8/3QK3 w - - 0 1");
    EXPECT_THAT(plan_of(game, "Qh5+ Ke7 Qxb5"), HasSubstr("fork"));
    EXPECT_THAT(plan_of(game, "Qh5+ Ke7 Ke2"), Not(HasSubstr("fork")));
}

TEST(Steps, a_piece_for_a_pawn_is_no_trade) {
    EXPECT_THAT(plan_of(test::line("e4 e6 Bc4 a6 Nf3 b6 Nd4 h6"), "Bxe6 fxe6 Nxe6 Qe7"),
                testing::StartsWith("give up the bishop on e6"));
}

TEST(Steps, pawns_are_not_doubled_if_a_piece_could_take_back) {
    EXPECT_THAT(plan_of(test::line("d4 d5 Nf3 Nc6 e3 Nf6 Bd3 Nb4 h3"), "Nxd3+ cxd3 c6 b3"),
                Not(HasSubstr("doubled")));
}

TEST(Steps, a_trade_is_told_with_what_it_leaves_behind) {
    EXPECT_THAT(plan_of(test::line("e4 Nh6 d4 e6"), "Bxh6 gxh6 Nf3 d6"),
                HasSubstr("leaves Black with doubled pawns on the h-file"));
}

} // namespace
} // namespace champion::coach
