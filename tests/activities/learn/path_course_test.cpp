#include "activities/common/tasks/task_button.h"
#include "activities/learn/path/path_course.h"
#include "chess/rules/legal_moves.h"
#include "support/chess.h"
#include "teaching/path/path_reader.h"

#include <gmock/gmock.h>

namespace champion::learn {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const path::Path& small_path() {
    static const path::Path path = path::read_path(R"(=== 1-a/00-stage.md
# First
@level 1
@plain
=== 1-a/01-stars.md
# Stars
@walk 8/8/8/8/8/8/8/R7 | stars a4
Go to the star.
Hint: Straight up.
Why: Good.
@guarded 8/8/2p5/3p4/8/8/8/3R4
Take both.
=== 1-a/02-fork.md
# Fork
@move win r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 1 = Nc7+ Kd7 Nxa8
Fork them.
Hint: Give check.
Then: Collect it.
Wrong Ne7: The king takes it there.
Why: That is a fork.
=== 1-a/03-mate.md
# Mate
@test
@move mate 6k1/5ppp/8/8/8/8/1Q6/R5K1 w - - 0 1 = Ra8#
Finish it.
=== 1-a/04-ending.md
# Ending
@play mate 7k/8/5K2/8/8/8/8/6Q1 w - - 0 1 = Qg7#
Mate him.
)");
    return path;
}

/// The test says what the engine answers, and pauses take no time.
class Walker : public testing::Test {
protected:
    void send(const PathEvent& event) {
        for (const output::Effect& effect : course->handle(event, now)) {
            if (const auto* search = std::get_if<output::Search>(&effect)) {
                question = search->request;
            }
        }
        if (const auto wake = course->next_wake()) {
            now = *wake;
            send(input::Wake{});
        }
    }
    void answer(Move move, int centipawns) {
        send(uci::Answer{question.ticket, move,
                         analysis::Info{.score = {.value = centipawns}, .variation = {move}}});
    }
    void answer(std::string_view move, int centipawns) {
        answer(test::move(question.game.position(), move), centipawns);
    }
    void type(const std::string& move) { send(input::TypeMove{move}); }
    Sheet sheet() const { return course->sheet().value(); }
    std::string verdict() const { return sheet().verdict.value_or(Card()).text.english(); }
    std::vector<Arrow> arrows() const { return course->board_state().marks.arrows; }

    std::optional<PathCourse> course{std::in_place, small_path(), path::Progress(), Random(1)};
    uci::Request question;
    Instant now{};
};

TEST_F(Walker, is_told_how_a_rook_moves_and_loses_no_star_for_the_slip) {
    send(event::TakeUp{});
    send(input::MovePiece{"a1"_sq, "c3"_sq});
    EXPECT_THAT(verdict(), HasSubstr("straight lines"));
    send(input::MovePiece{"a1"_sq, "a4"_sq});
    EXPECT_EQ(verdict(), "Good.");
    send(LearnButton::go_on);
    EXPECT_EQ(course->progress().steps_clean, 1);
}

TEST_F(Walker, goes_on_at_the_same_step_after_a_restart) {
    send(event::TakeUp{});
    type("a4");
    send(LearnButton::go_on);
    course.emplace(small_path(), path::Progress(course->progress()), Random(2));
    send(event::TakeUp{});
    EXPECT_EQ(sheet().heading.english(), "Take both.");
    send(input::MovePiece{"d1"_sq, "d5"_sq});
    EXPECT_EQ(verdict(), "Your rook can be taken by the pawn.");
    EXPECT_THAT(arrows(), ElementsAre(Arrow{"c6"_sq, "d5"_sq, Arrow::Meaning::danger}));
}

TEST_F(Walker, wins_three_stars_for_a_unit_with_no_slip) {
    send(event::TakeUp{"fork"});
    type("Nc7");
    EXPECT_EQ(sheet().heading.english(), "Collect it.");
    type("Nxa8");
    EXPECT_EQ(verdict(), "That is a fork.");
    send(LearnButton::go_on);
    EXPECT_EQ(sheet().stars, 3);
    EXPECT_EQ(verdict(), "Mate");
}

TEST_F(Walker, sees_a_wrong_move_refuted_with_an_arrow_and_tries_again_by_touching_the_board) {
    send(event::TakeUp{"fork"});
    type("Nb6");
    answer("Nc7+", 500);
    answer("axb6", 700);
    EXPECT_EQ(verdict(), "Your knight can be taken by the pawn.");
    EXPECT_THAT(arrows(), ElementsAre(Arrow{"a7"_sq, "b6"_sq, Arrow::Meaning::danger}));
    send(input::MovePiece{"b6"_sq, "b6"_sq});
    type("Ne7");
    answer("Nc7+", 500);
    answer("Kxe7", 700);
    EXPECT_EQ(verdict(), "The king takes it there.");
}

TEST_F(Walker, gets_words_then_the_piece_then_the_move_as_hints) {
    send(event::TakeUp{"fork"});
    send(TaskButton::hint);
    EXPECT_EQ(verdict(), "Give check.");
    send(TaskButton::hint);
    EXPECT_EQ(course->board_state().marks.noted, Bitboard("d5"_sq));
    send(TaskButton::hint);
    EXPECT_THAT(arrows(), ElementsAre(Arrow{"d5"_sq, "c7"_sq}));
}

TEST_F(Walker, who_is_shown_the_solution_finishes_with_one_star) {
    send(event::TakeUp{"fork"});
    send(CardButton::show_me);
    EXPECT_EQ(course->line().moves().size(), 3);
    send(LearnButton::go_on);
    EXPECT_EQ(course->progress().stars_at("fork"), 1);
    EXPECT_THAT(sheet().note.english(), HasSubstr("You solved 0 of 1"));
    EXPECT_THAT(sheet().steps_helped, ElementsAre(0));
}

TEST_F(Walker, is_told_why_a_check_is_not_mate_and_may_give_any_mate) {
    send(event::TakeUp{"mate"});
    type("Qxg7");
    answer("Ra8#", 2000);
    answer("Kxg7", 300);
    EXPECT_EQ(verdict(), "That is check, but not checkmate. Your queen can be taken by the king.");
    type("Qb8");
    EXPECT_EQ(sheet().verdict.value().heading.english(), "Checkmate");
}

TEST_F(Walker, who_stalemates_may_take_the_move_back) {
    send(event::TakeUp{"ending"});
    type("Qg6");
    EXPECT_THAT(verdict(), HasSubstr("stalemate"));
    send(TaskButton::try_again);
    type("Qg7");
    EXPECT_THAT(sheet().buttons, ElementsAre(LearnButton::go_on));
}

TEST_F(Walker, ends_a_stage_by_its_game_and_by_no_other) {
    send(event::GameEnded{1, 1});
    EXPECT_TRUE(course->progress().stars.empty());
    send(event::TakeUp{"game-1"});
    send(event::GameEnded{1, 0});
    EXPECT_EQ(course->progress().stars_at("game-1"), 1);
}

TEST_F(Walker, who_plays_the_game_early_is_led_back_to_the_units_of_its_stage) {
    course.emplace(path::the_path(), path::Progress(), Random(1));
    send(event::TakeUp{"game-1"});
    send(event::GameEnded{1, 1});
    EXPECT_THAT(sheet().note.english(), HasSubstr("still to do"));
    EXPECT_EQ(verdict(), "The rook");
}

TEST_F(Walker, has_one_try_and_no_hint_in_the_placement_test) {
    send(event::BeginPlacement{});
    EXPECT_THAT(sheet().buttons, ElementsAre(LearnButton::do_not_know));
    type("Qxg7");
    answer("Ra8#", 2000);
    answer("Kxg7", 300);
    type("Ra8");
    EXPECT_THAT(sheet().buttons, ElementsAre(LearnButton::go_on));
    EXPECT_EQ(sheet().verdict.value().tone, Card::Tone::warning);
}

TEST_F(Walker, who_knows_every_answer_wins_three_stars_in_each_unit_of_the_real_path) {
    course.emplace(path::the_path(), path::Progress(), Random(1));
    for (const path::Unit& unit : path::the_path().units) {
        send(event::TakeUp{unit.id});
        std::size_t played_out = 0;
        for (const path::Step& step : unit.steps) {
            if (const auto* game = std::get_if<path::SmallGame>(&step.problem)) {
                for (const path::Hop hop : way_to_win(*game)) {
                    send(input::MovePiece{hop.from, hop.to});
                }
            } else if (std::holds_alternative<path::PlayOut>(step.problem)) {
                ++played_out; // The slow tests play these.
                send(LearnButton::skip);
                continue;
            }
            for (std::size_t ply = 0;
                 step.exercise() != nullptr && ply < step.exercise()->solution.size(); ply += 2) {
                type(write_move(course->line().position(), step.exercise()->solution[ply]));
            }
            ASSERT_EQ(verdict(), step.moral) << unit.id << ": " << step.task;
            send(LearnButton::go_on);
        }
        EXPECT_EQ(sheet().stars, path::stars_for(unit.steps.size() - played_out, unit.steps.size()))
            << unit.id;
    }
}

TEST_F(Walker, who_does_anything_at_all_is_never_left_with_nothing_to_press) {
    course.emplace(path::the_path(), path::Progress(), Random(1));
    const std::vector<path::Stop> stops = stops_of(path::the_path());
    Random random(7);
    for (int turn = 0; turn < 1500; ++turn) {
        if (!course->sheet() || random.chance(0.05)) {
            random.chance(0.1) ? send(event::BeginPlacement{})
                               : send(event::TakeUp{random.pick(stops).id});
        }
        const board::BoardState board = course->board_state();
        std::vector<input::MovePiece> moves;
        for (const Square from : board.movable) {
            for (const Square to : board.reach[from]) {
                moves.push_back({from, to});
            }
        }
        if (!moves.empty() && random.chance(0.7)) {
            send(random.pick(moves));
            send(input::Promote{Role::queen});
        } else {
            send(random.pick(sheet().buttons));
        }
        while (course->is_waiting()) {
            answer(random.pick(legal_moves(question.game.position())),
                   static_cast<int>(random.below(1600)) - 800);
        }
        ASSERT_TRUE(!course->sheet() || !sheet().buttons.empty()) << sheet().heading;
    }
}

} // namespace
} // namespace champion::learn
