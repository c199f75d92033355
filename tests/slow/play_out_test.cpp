#include "activities/common/tasks/task_button.h"
#include "activities/learn/position_trainer.h"
#include "chess/notation/fen.h"
#include "chess/notation/move_writer.h"
#include "chess/rules/legal_moves.h"
#include "engines/engine/report.h"
#include "engines/engine/search/thread_pool.h"
#include "engines/tablebases/analysis.h"
#include "teaching/lessons/guide.h"

#include <gtest/gtest.h>

namespace champion::learn {
namespace {

/// Follows every hint, and stands in for the engine and the tables.
class HintFollower : public testing::Test {
protected:
    testing::AssertionResult finishes(StepTask& task) {
        threads.forget();
        const auto is_refused = [&] { return task.card()->tone == Card::Tone::warning; };
        for (int moves = 0; moves < 60 && !task.is_solved() && !is_refused(); ++moves) {
            for (int hint = 0; hint < 3; ++hint) {
                task.take_button(TaskButton::hint);
                settle(task);
            }
            const Arrow arrow = task.card()->drawing.arrows.at(0);
            const Position& position = task.line().position();
            task.take_move(hinted.from() == arrow.from && hinted.landing() == arrow.to &&
                                   is_legal(position, hinted)
                               ? hinted
                               : move_between(position, arrow.from, arrow.to)
                                     .value_or(Move::promotion(arrow.from, arrow.to, Role::queen)));
            settle(task);
        }
        return task.is_solved() ? testing::AssertionSuccess()
                                : testing::AssertionFailure()
                                      << to_fen(task.line().start()) << ' '
                                      << numbered_moves(task.line().start(), task.line().moves())
                                      << ": " << task.card()->text.english();
    }

    void settle(Task& task) {
        for (const output::Effect& effect : std::exchange(world.effects, {})) {
            if (const auto* search = std::get_if<output::Search>(&effect)) {
                const analysis::Info info = opinion_of(search->request.game);
                hinted = info.variation.at(0);
                task.hear({search->request.ticket, hinted, info, "Champion"});
            }
        }
        world.now += 1s;
        task.wake();
    }

    analysis::Info opinion_of(const Line& game) {
        if (tablebases::is_covered(game.position())) {
            tables.prepare(tablebases::material_in(game.position()));
            return tablebases::perfect_line(tables, game.position()).value();
        }
        const auto [known, is_new] = opinions.try_emplace(game.keys());
        if (is_new) {
            known->second = report_on(threads.search({.game = game, .nodes = 60'000}),
                                      game.position(), {}, false)
                                .front();
        }
        return known->second;
    }

    TaskContext world;
    tablebases::TableStore tables{CHAMPION_TABLES};
    engine::ThreadPool threads;
    std::map<std::vector<Key>, analysis::Info> opinions;
    Move hinted{};
};

TEST_F(HintFollower, finishes_every_position_that_the_path_has_played_out) {
    int count = 0;
    for (const path::Unit& unit : path::the_path().units) {
        for (const path::Step& step : unit.steps) {
            if (std::holds_alternative<path::PlayOut>(step.problem)) {
                EXPECT_TRUE(finishes(*StepTask::of(world, step, {}))) << unit.id;
                ++count;
            }
        }
    }
    EXPECT_GE(count, 20);
}

TEST_F(HintFollower, wins_each_lucena_position_and_holds_each_philidor_position) {
    for (const char* id : {"lucena", "philidor"}) {
        const lessons::Trainer& trainer = lessons::the_guide().lesson(id)->trainers.at(0);
        for (const Position& start : trainer.starts) {
            EXPECT_TRUE(
                finishes(*PositionTrainer::of(world, {.aim = trainer.aim, .starts = {start}}, id)))
                << id;
        }
        EXPECT_GE(world.progress.endings_done[id], 3);
    }
}

} // namespace
} // namespace champion::learn
