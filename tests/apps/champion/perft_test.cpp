#include "run.h"

#include <gmock/gmock.h>

namespace champion::cli {
namespace {

TEST(PerftCommand, ends_with_the_number_of_leaves) {
    const Outcome outcome = run_champion({"perft", "3"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.output, testing::EndsWith("\n8902\n"));
    EXPECT_THAT(outcome.output, testing::HasSubstr("e2e4 600\n"));
    EXPECT_EQ(run_champion({"perft", "0"}).output, "1\n");
}

TEST(PerftCommand, gives_json_on_one_line) {
    EXPECT_EQ(run_champion({"perft", "1", "--json", "--fen", "8/8/8/8/8/8/2k5/K7"}).output,
              R"({"depth":1,"leaves":1,"moves":{"a1a2":1}})"
              "\n");
}

TEST(PerftCommand, a_bad_position_is_the_inputs_fault) {
    const Outcome outcome = run_champion({"perft", "1", "--fen", "8/8/8/8/8/8/8/K7"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.output, "");
    EXPECT_EQ(outcome.errors, "champion: --fen: Black has no king.\n");
}

TEST(PerftCommand, an_unreachable_position_gets_only_a_warning) {
    const Outcome outcome = run_champion({"perft", "1", "--fen", "4k3/8/8/8/8/P7/PPPPPPPP/4K3"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.errors, testing::HasSubstr("warning: White has more than eight pawns"));
}

TEST(Champion, a_wrong_call_exits_with_status_2) {
    using Call = Arguments;
    for (const Call& call : {Call{}, Call{"dance"}, Call{"perft"}, Call{"perft", "deep"},
                             Call{"convert", "-", "--to", "morse"}}) {
        const Outcome outcome = run_champion(call);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_NE(outcome.errors, "");
    }
}

} // namespace
} // namespace champion::cli
