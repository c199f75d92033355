#include "activities/common/tasks/task_button.h"
#include "activities/learn/buttons.h"
#include "activities/learn/course.h"
#include "chess/rules/legal_moves.h"
#include "engines/tablebases/analysis.h"
#include "support/chess.h"
#include "support/folders.h"

#include <gmock/gmock.h>

namespace champion::learn {
namespace {

using testing::HasSubstr;

const lessons::Guide& small_guide() {
    static const lessons::Guide guide = lessons::read_guide(R"(=== 01-a/00-chapter.md
# A

All.
=== 01-a/01-mates.md
# Mates

@diagram start
{1. e4 e5 2. Nf3}

@exercise mate k7/3Q4/8/2K5/8/8/8/8 w - - 0 1 = Kb6 Kb8 Qb7#
Mate in two.
Hint: Bring the king.
Why: Well done.

@exercise line start = Nf3 | write
Write it.

@trainer win KRK
Win.
=== 01-a/02-opening.md
# Opening

@line King = e4 e5 Nf3

@line Queen = d4 d5 c4

@game Short = f3 e5 g4 Qh4#

@trainer opening
Drill.

@trainer squares
Squares.
)");
    return guide;
}

/// Its questions are answered at once by the tables, and its pauses take no time.
class Pupil : public testing::Test {
protected:
    Pupil() { send(event::OpenLesson{"mates"}); }

    void send(const Event& event) {
        for (const output::Effect& effect : course.handle(event, now)) {
            if (const auto* search = std::get_if<output::Search>(&effect)) {
                const Position& asked = search->request.game.position();
                tables.prepare(tablebases::material_in(asked));
                const auto line = tablebases::perfect_line(tables, asked);
                send(uci::Answer{
                    .ticket = search->request.ticket, .move = line->variation.at(0), .info = line});
            }
        }
        if (const auto wake = course.next_wake()) {
            now = *wake;
            send(input::Wake{});
        }
    }
    void type(const std::string& move) { send(input::TypeMove{move}); }
    std::string card() const { return course.card().value_or(Card()).text.english(); }
    std::size_t solved() const { return course.progress().exercises_solved.size(); }

    test::ScratchFolder folder;
    tablebases::TableStore tables{folder.path()};
    Course course{small_guide(), {}, Random(3)};
    Instant now{};
};

TEST_F(Pupil, steps_through_the_moves_of_the_text_and_may_try_others) {
    send(event::ShowPassage{1, 2});
    EXPECT_EQ(course.position(), test::after("e4 e5"));
    send(input::Step::next);
    EXPECT_EQ(course.position(), test::after("e4 e5 Nf3"));
    EXPECT_FALSE(course.can_step(input::Step::next));
    type("Ke6");
    EXPECT_FALSE(course.card()->lesson.empty());
    type("d6");
    EXPECT_FALSE(course.shown_passage());
}

TEST_F(Pupil, solves_an_exercise_and_goes_on_to_the_next_lesson) {
    send(event::StartExercise{0});
    type("Kb6");
    EXPECT_EQ(solved(), 0);
    type("Qb7");
    EXPECT_THAT(card(), HasSubstr("Well done."));
    send(LearnButton::next_exercise);
    type("nf3");
    EXPECT_EQ(solved(), 1);
    type("Nf3");
    EXPECT_TRUE(course.progress().has_finished(*course.lesson()));
    send(LearnButton::next_lesson);
    EXPECT_EQ(course.lesson()->id, "opening");
}

TEST_F(Pupil, an_equally_good_move_is_accepted) {
    send(event::StartExercise{0});
    type("Kc6");
    type("Qb7");
    EXPECT_THAT(card(), HasSubstr("just as good"));
    EXPECT_EQ(solved(), 1);
}

TEST_F(Pupil, a_wrong_answer_is_shown_its_refutation) {
    send(event::StartExercise{0});
    type("Qh7");
    EXPECT_THAT(card(), HasSubstr("Black answers 1... Kb8"));
    EXPECT_EQ(course.line().moves().size(), 2);
    send(TaskButton::try_again);
    type("Qc7");
    EXPECT_THAT(card(), testing::AnyOf(HasSubstr("no legal move"), HasSubstr("stalemate"),
                                       HasSubstr("Stalemate")));
    EXPECT_EQ(solved(), 0);
}

TEST_F(Pupil, hints_come_as_words_then_the_piece_then_the_move) {
    send(event::StartExercise{0});
    send(TaskButton::hint);
    EXPECT_THAT(card(), HasSubstr("Bring the king."));
    EXPECT_TRUE(course.board_state().marks.noted.empty());
    send(TaskButton::hint);
    EXPECT_EQ(course.board_state().marks.noted, Bitboard("c5"_sq));
    send(TaskButton::hint);
    EXPECT_EQ(course.board_state().marks.arrows.at(0).to, "b6"_sq);
}

TEST_F(Pupil, the_sparring_partner_measures_each_move_and_lasts_as_long_as_it_said) {
    send(event::StartTrainer{0});
    const int promised = tablebases::perfect_line(tables, course.position())->score.value;
    std::set<std::string> remarks;
    for (const Move move : legal_moves(course.position())) {
        send(input::MovePiece{move.from(), move.to()});
        remarks.insert(card());
        send(LearnButton::take_back);
    }
    EXPECT_THAT(remarks, testing::Contains(HasSubstr("that move costs you 1")));
    for (int made = 0; made < promised; ++made) {
        const Move best = tablebases::perfect_line(tables, course.position())->variation.at(0);
        send(input::MovePiece{best.from(), best.to()});
    }
    EXPECT_TRUE(is_checkmate(course.position()));
    EXPECT_EQ(course.progress().endings_done.at("win KRK"), 1);
}

TEST_F(Pupil, an_answer_typed_after_a_wrong_one_is_another_try) {
    send(event::StartExercise{0});
    type("Qh7");
    EXPECT_THAT(card(), HasSubstr("no mate in time"));
    type("Kb6");
    EXPECT_EQ(card(), "Right. Now go on.");
}

TEST_F(Pupil, a_missed_opening_line_comes_back_until_it_is_right_twice) {
    send(event::OpenLesson{"opening"});
    send(event::StartTrainer{0, Color::black});
    const auto answer = [&] { type(course.position() == test::after("e4") ? "e5" : "d5"); };
    type("a6");
    answer();
    const auto missed = course.progress().lines_missed;
    ASSERT_EQ(missed.size(), 1);
    int rounds = 0;
    for (; !course.progress().lines_missed.empty() && rounds < 9; ++rounds) {
        send(LearnButton::another);
        answer();
    }
    EXPECT_EQ(rounds, 4); // The other line comes between.
    EXPECT_EQ(course.progress().lines_learnt.size(), 2);
}

TEST_F(Pupil, any_events_in_any_order_leave_a_board_to_show) {
    Random random(11);
    for (int step = 0; step < 1500; ++step) {
        const MoveList moves = legal_moves(course.position());
        const Move move = moves.empty() ? Move{} : moves[random.below(moves.size())];
        const std::vector<Event> events{
            event::OpenLesson{random.chance(0.5) ? "mates" : "opening"},
            event::ShowPassage{random.below(4), random.below(6)},
            event::StartExercise{random.below(3)},
            event::StartTrainer{random.below(3), random.pick(both_colors)},
            input::MovePiece{move.from(), move.to()},
            input::MovePiece{move.from(), move.to()},
            input::TypeMove{"e4"},
            static_cast<input::Step>(random.below(4)),
            Button(static_cast<LearnButton>(random.below(6))),
            Button(static_cast<TaskButton>(random.below(3))),
            Button(static_cast<CardButton>(random.below(5))),
            course.card() && !course.card()->buttons.empty() ? random.pick(course.card()->buttons)
                                                             : TaskButton::hint};
        send(random.pick(events));
        ASSERT_FALSE(course.is_waiting());
        ASSERT_TRUE((course.board_state().movable & ~course.position().occupied()).empty());
    }
}

} // namespace
} // namespace champion::learn
