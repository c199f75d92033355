#include "support/chess.h"
#include "teaching/path/path_reader.h"
#include "teaching/path/placement.h"
#include "teaching/path/progress.h"
#include "teaching/path/proofreading.h"

#include <gmock/gmock.h>

namespace champion::path {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> faults_in_unit(const std::string& steps) {
    const Path path = read_path(
        "=== 1-a/00-stage.md\n# A\n@plain\n=== 1-a/01-unit.md\n# Unit\n@lesson the-rook\nDone.\n" +
        steps);
    std::vector<std::string> faults;
    for (const auto& list : {path.faults, faults_of_writing(path, lessons::the_guide())}) {
        std::ranges::transform(list, std::back_inserter(faults), &Message::english);
    }
    return faults;
}

std::string walk_to(const std::string& star, const std::string& task) {
    return "@walk 8/8/8/8/8/8/8/R7 | stars " + star + "\n" + task + "\nHint: Up.\nWhy: Good. " +
           task + "\n";
}

TEST(Path, is_written_without_a_fault) {
    EXPECT_THAT(the_path().faults, IsEmpty());
    EXPECT_THAT(faults_of_writing(the_path(), lessons::the_guide()), IsEmpty());
}

TEST(Path, has_a_hundred_units_and_twelve_hundred_steps_in_real_positions) {
    std::ptrdiff_t steps = 0;
    for (const Unit& unit : the_path().units) {
        steps += std::ranges::count_if(unit.steps, &Step::exercise);
    }
    EXPECT_GE(the_path().units.size(), 100);
    EXPECT_GE(steps, 1200);
}

TEST(Path, ends_each_stage_with_a_test_of_plain_moves) {
    for (std::size_t stage = 0; stage < the_path().stages.size(); ++stage) {
        const Unit& last = *the_path().units_of(stage).back();
        EXPECT_TRUE(last.is_test) << last.id;
        for (const Step& step : last.steps) {
            EXPECT_TRUE(std::holds_alternative<lessons::Exercise>(step.problem)) << step.task;
        }
    }
}

TEST(PathReader, names_the_line_of_an_illegal_move_and_reads_on) {
    EXPECT_THAT(faults_in_unit("@move win start = e5\nGo.\n" + walk_to("a2", "Go.")),
                ElementsAre(HasSubstr("01-unit.md:4: ")));
}

TEST(PathProofreading, refuses_a_square_s_name_in_an_early_stage) {
    EXPECT_THAT(faults_in_unit(walk_to("a2", "Go up.")), IsEmpty());
    EXPECT_THAT(faults_in_unit(walk_to("a2", "Go to a2.")),
                ElementsAre(HasSubstr("may not name squares")));
}

TEST(PathProofreading, refuses_steps_that_are_stamped_from_one_sentence) {
    EXPECT_THAT(faults_in_unit(walk_to("a2", "Move the rook.") + walk_to("a3", "Move the queen.") +
                               walk_to("a4", "Move the king.") + walk_to("a5", "Move the pawn.")),
                ElementsAre(HasSubstr("step 4: Earlier steps")));
}

TEST(PathProofreading, refuses_a_solution_that_the_engine_does_not_confirm) {
    const Path path = read_path("=== 1-a/00-stage.md\n=== 1-a/01-unit.md\n@move win start = e4\n");
    const auto level = [](const Line& game) {
        return analysis::Info{.variation = {test::move(game.position(), "e4")}};
    };
    EXPECT_TRUE(fault_in(path.units.at(0).steps.at(0), level));
}

TEST(PathProgress, leads_from_unit_to_unit_and_then_to_the_stage_s_game) {
    Progress progress;
    for (const Unit* unit : the_path().units_of(0)) {
        ASSERT_EQ(next_stop(the_path(), progress).value().id, unit->id);
        progress.take_up(unit->id);
        progress.finish(1);
    }
    EXPECT_EQ(next_stop(the_path(), progress).value().id, "game-1");
}

TEST(PathProgress, goes_on_from_where_the_user_has_jumped_to_and_keeps_the_best_result) {
    Progress progress;
    progress.take_up("pins");
    progress.finish(3);
    progress.finish(1);
    EXPECT_EQ(progress.stars_at("pins"), 3);
    EXPECT_EQ(next_stop(the_path(), progress).value().id, "attack-the-pinned-piece");
}

TEST(PathProgress, comes_back_from_a_unit_that_the_days_plan_chose) {
    Progress progress;
    progress.take_up("rook");
    progress.make_detour_to("pins");
    progress.steps_done = 2;
    EXPECT_EQ(next_stop(the_path(), progress).value().id, "rook");
    progress.finish(3);
    progress.make_detour_to("attack-the-pinned-piece");
    EXPECT_EQ(next_stop(the_path(), progress).value().id, "rook");
    progress.take_up("pins");
    EXPECT_EQ(next_stop(the_path(), progress).value().id, "attack-the-pinned-piece");
}

TEST(PathProgress, starts_a_rated_player_at_the_stage_for_that_rating) {
    EXPECT_EQ(next_stop(the_path(), {}, 1050).value().stage, 4);
    EXPECT_EQ(next_stop(the_path(), {}, 2400).value().stage, 7);
}

std::pair<std::size_t, std::size_t>
placed(const std::function<bool(std::size_t stage, std::size_t asked)>& knows) {
    Random random(1);
    PlacementTest test(the_path(), random);
    while (test.question() != nullptr) {
        test.answer(knows(test.stage(), test.questions_asked()));
    }
    return {test.stage(), test.questions_asked()};
}

TEST(PlacementTest, finds_the_first_stage_that_is_too_hard_within_ten_questions) {
    for (std::size_t own = 0; own < the_path().stages.size(); ++own) {
        const auto [stage, questions] =
            placed([own](std::size_t at, std::size_t) { return at < own; });
        EXPECT_EQ(stage, own);
        EXPECT_LE(questions, 10);
    }
}

TEST(PlacementTest, forgives_one_slip) {
    EXPECT_EQ(placed([](std::size_t at, std::size_t asked) { return at < 5 && asked != 1; }).first,
              5);
}

} // namespace
} // namespace champion::path
