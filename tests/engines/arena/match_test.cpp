#include "engines/arena/match.h"
#include "support/chess.h"
#include "support/folders.h"

#include <gmock/gmock.h>

namespace champion::arena {
namespace {

/// What an engine does at each `go`, as scripted/main.cpp reads it.
using Script = std::vector<std::string>;

Entry fake_engine(const std::string& name, Script on_go) {
    on_go.insert(on_go.begin(), {test::program("scripted-engine").string(), name});
    return {on_go};
}

/// The second engine is sound, and draws by repetition with its like.
MatchPlan plan_with(const Script& on_go) {
    return {.entries = {fake_engine("Odd", on_go), fake_engine("Sound", {"shuffle"})},
            .conditions = {.time = 1min},
            .openings = {StartingLine()},
            .pairs = 1};
}

struct Played {
    Standing standing;
    std::vector<EngineGame> bouts;

    explicit Played(const MatchPlan& plan) {
        standing = play_match(plan, [&](const auto& pair, const Standing&) {
                       bouts.insert(bouts.end(), pair.begin(), pair.end());
                       return true;
                   }).value();
    }
};

/// One game with White against a sound engine, in which only White's moves are asked for.
EngineGame bout_with_white(const Script& on_go, const MatchTerms& conditions) {
    EnginePlayer odd(fake_engine("Odd", on_go));
    EXPECT_TRUE(odd.wake());
    return play_bout({&odd, nullptr}, {}, conditions);
}

TEST(Match, each_opening_is_played_with_both_colours_and_a_repetition_is_a_draw) {
    const Played played(plan_with({"shuffle"}));
    EXPECT_EQ(played.standing.tally.draws(), 2);
    EXPECT_EQ(played.bouts[0].game.tags.get("White"), "Odd");
    EXPECT_EQ(played.bouts[1].game.tags.get("White"), "Sound");
    const GameTree& tree = played.bouts[0].game.tree;
    EXPECT_EQ(tree.line_to(tree.end_of_line()).moves().size(), 8U);
}

TEST(Match, an_engine_that_crashes_loses_and_is_started_again) {
    MatchPlan plan = plan_with({"crash"});
    plan.pairs = 3;
    plan.concurrency = 2;
    const Played played(plan);
    EXPECT_EQ(played.standing.tally.losses(), 6);
    EXPECT_EQ(played.standing.forfeits[0].crashes, 6);
    EXPECT_EQ(played.standing.forfeits[1].crashes, 0);
}

TEST(Match, an_illegal_move_loses_for_whichever_engine_plays_it) {
    MatchPlan plan = plan_with({"a1a8"});
    std::swap(plan.entries[0], plan.entries[1]);
    const Played played(plan);
    EXPECT_EQ(played.standing.tally.wins(), 2);
    EXPECT_EQ(played.standing.forfeits[1].illegal_moves, 2);
    EXPECT_EQ(played.bouts[0].game.tags.get("Termination"), "rules infraction");
}

TEST(Match, an_engine_that_oversteps_loses_on_time_though_it_moves) {
    const EngineGame bout = bout_with_white({"dawdle", "e2e4"}, {.time = 20ms, .increment = 1s});
    EXPECT_EQ(bout.termination, Termination::loss_on_time);
    EXPECT_EQ(bout.game.result, Result::black_wins);
}

TEST(Match, a_flag_that_falls_against_a_side_that_cannot_mate_is_a_draw) {
    EnginePlayer slow(fake_engine("Slow", {"dawdle", "a2a4"}));
    ASSERT_TRUE(slow.wake());
    const EngineGame bout = play_bout(
        {&slow, nullptr}, {Line(test::position("7k/8/8/8/8/8/P7/K7 w - -"))}, {.time = 20ms});
    EXPECT_EQ(bout.termination, Termination::loss_on_time);
    EXPECT_EQ(bout.game.result, Result::draw);
}

TEST(Match, an_engine_that_hangs_is_given_up) {
    EXPECT_EQ(bout_with_white({}, {.per_move = {.move_time = 1ms}}).termination,
              Termination::crash);
}

TEST(Match, a_game_that_both_engines_call_won_is_adjudicated_unless_that_is_turned_off) {
    MatchPlan plan = plan_with({"favour-white", "shuffle"});
    plan.entries[1] = plan.entries[0];
    const EngineGame bout = Played(plan).bouts[0];
    EXPECT_EQ(bout.termination, Termination::adjudicated);
    EXPECT_EQ(bout.game.result, Result::white_wins);
    plan.conditions.adjudicate = false;
    EXPECT_EQ(Played(plan).standing.tally.draws(), 2);
}

TEST(Match, a_sequential_test_ends_the_match_once_it_has_decided) {
    MatchPlan plan = plan_with({"0000"});
    plan.pairs = 500;
    plan.sequential_test = Hypotheses{0, 50};
    const Tally tally = Played(plan).standing.tally;
    EXPECT_EQ(tally.verdict(*plan.sequential_test), false);
    EXPECT_LT(tally.games(), 40);
}

TEST(Match, two_entries_of_one_engine_are_named_by_their_settings) {
    MatchPlan plan = plan_with({"shuffle"});
    plan.entries[0] = plan.entries[1];
    plan.entries[0].settings["Style"] = "wild";
    EXPECT_THAT(Played(plan).standing.names, testing::ElementsAre("Sound Style=wild", "Sound"));
}

TEST(Match, it_does_not_start_with_an_unknown_option_or_a_program_that_is_no_engine) {
    const auto refusal = [](Entry entry) {
        MatchPlan plan = plan_with({"shuffle"});
        plan.entries[0] = std::move(entry);
        const auto standing = play_match(plan, [](const auto&, const auto&) { return true; });
        return standing ? "" : standing.error().english();
    };
    EXPECT_EQ(refusal({fake_engine("Odd", {"shuffle"}).command, {{"Hash", "1"}}}),
              "Odd has no option “Hash”.");
    const std::string mute = test::program("scripted-engine").string();
    EXPECT_EQ(refusal({{mute}}), mute + " does not answer as a UCI engine.");
}

} // namespace
} // namespace champion::arena
