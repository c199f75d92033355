#include "support/chess.h"
#include "teaching/lessons/guide.h"
#include "teaching/lessons/lesson_reader.h"
#include "teaching/lessons/proofreading.h"

#include <gmock/gmock.h>

namespace champion::lessons {
namespace {

using testing::HasSubstr;

Lesson read_whole(std::string_view text) {
    std::vector<Message> faults;
    Lesson lesson = read_lesson(text, faults);
    EXPECT_THAT(faults, testing::IsEmpty());
    return lesson;
}

std::string fault_of(std::string_view text) {
    std::vector<Message> faults;
    read_lesson(text, faults);
    return faults.empty() ? "" : faults.front().english();
}

TEST(LessonReader, moves_go_on_from_the_last_and_a_number_goes_back) {
    const Lesson lesson = read_whole("{1. e4 e5} {(2. f4)} {2. Nf3 Nc6} {2... d6!}");
    ASSERT_EQ(lesson.passages.size(), 4);
    EXPECT_EQ(lesson.passages[1].line.position(), test::after("e4 e5 f4"));
    EXPECT_EQ(lesson.passages[2].line.position(), test::after("e4 e5 Nf3 Nc6"));
    EXPECT_EQ(lesson.passages[3].line.position(), test::after("e4 e5 Nf3 d6"));
}

TEST(LessonReader, an_exercise_has_its_words_and_the_move_that_led_to_it) {
    const Lesson lesson = read_whole("@exercise mate start after f3 e5\n  g4 = Qh4#\nEnd\nit.\n"
                                     "Hint: Look.\nWhy: Fool's mate.");
    const Exercise& exercise = lesson.exercises.at(0);
    EXPECT_EQ(exercise.start, test::after("f3 e5 g4"));
    EXPECT_EQ(exercise.last_move, Move("g2"_sq, "g4"_sq));
    EXPECT_EQ(exercise.prompt, "End it.");
    EXPECT_EQ(exercise.hint, "Look.");
    EXPECT_EQ(exercise.moral, "Fool's mate.");
}

TEST(LessonReader, no_words_are_lost_after_a_directive) {
    for (const std::string directive : {"@keys fork", "@from start", "@diagram start",
                                        "@line Open = e4", "@game One = e4", "@trainer squares"}) {
        EXPECT_THAT(read_whole(directive + "\nThese stay.").prose(), HasSubstr("These stay."));
    }
}

TEST(LessonReader, a_fault_names_its_line_and_its_cause) {
    EXPECT_EQ(fault_of("# Title\n\nText.\n\n{1. e4 e5 3. Nf3}"), "5: “3.” should be “2.”.");
    EXPECT_THAT(fault_of("{1. e4 d5 2. Bb5}"), HasSubstr("should be “Bb5+”"));
    EXPECT_THAT(fault_of("{1. e5}"), HasSubstr("e5"));
    EXPECT_THAT(fault_of("Some **bold"), HasSubstr("is not closed"));
    EXPECT_THAT(fault_of("@diagram start | glow e4"), HasSubstr("“glow”"));
    EXPECT_THAT(fault_of("@exercise best start = e4 e5"), HasSubstr("pupil's move"));
    EXPECT_THAT(fault_of("@trainer win KQQQK"), HasSubstr("KQQQK"));
}

TEST(GuideReader, a_link_to_nowhere_is_a_fault) {
    const Guide guide = read_guide("=== 01-a/00-chapter.md\n# A\n\nAll.\n"
                                   "=== 01-a/01-one.md\n# One\n\n[Here](one), [there](two).\n");
    ASSERT_EQ(guide.faults.size(), 1);
    EXPECT_THAT(guide.faults.front().english(), HasSubstr("two"));
}

TEST(GuideReader, a_term_is_linked_once_in_a_lesson_and_only_as_a_whole_word) {
    const Guide guide = read_guide("=== 01-a/00-chapter.md\n# A\n\nAll.\n"
                                   "=== 01-a/01-one.md\n# One\n\nA spin, two Pins and a pin.\n"
                                   "=== glossary.md\n# Glossary\n\n- **Pin** A hold.\n");
    std::vector<std::string> linked;
    for (const Span& span : guide.lessons.at(0).blocks.at(0).text) {
        if (span.kind == Span::Kind::term) {
            linked.push_back(span.text + ">" + span.target);
        }
    }
    EXPECT_THAT(linked, testing::ElementsAre("Pins>Pin"));
}

TEST(GuideReader, a_term_that_is_an_everyday_word_is_in_the_glossary_but_is_not_linked) {
    const Guide guide = read_guide("=== 01-a/01-one.md\n# One\n\nRapid development.\n"
                                   "=== glossary.md\n# Glossary\n\n- **~Rapid** A speed.\n");
    EXPECT_NE(guide.term("Rapid"), nullptr);
    EXPECT_EQ(guide.lessons.at(0).blocks.at(0).text.size(), 1);
}

TEST(Claims, a_line_that_works_only_against_a_weak_defence_is_found_out) {
    const auto level_until_the_end = [](const Line& game) {
        return analysis::Info{.score = {.value = game.moves().size() == 3 ? -300 : 0}};
    };
    const Lesson lesson =
        read_whole("{(1. e4 f5 2. exf5 | white wins)} {(1. e4 f5 2. exf5 | ends white wins)} "
                   "{(1. e4 f5 2. exf5 | ends black better)} {1. e4}");
    EXPECT_THAT(fault_in(lesson.passages.at(0), level_until_the_end)->english(),
                HasSubstr("after 1. e4"));
    EXPECT_FALSE(fault_in(lesson.passages.at(1), level_until_the_end));
    EXPECT_TRUE(fault_in(lesson.passages.at(2), level_until_the_end));
    EXPECT_THAT(fault_in(lesson.passages.at(3), level_until_the_end)->english(),
                HasSubstr("has no claim"));
    EXPECT_THAT(fault_of("{1. e4 | wins}"), HasSubstr("“wins” is no claim"));
}

TEST(Marking, a_move_is_held_to_what_the_exercise_asks) {
    using Goal = Exercise::Goal;
    const auto pawns = [](int value) {
        return analysis::Score{analysis::Score::Unit::centipawns, value};
    };
    const auto mate = [](int moves) { return analysis::Score{analysis::Score::Unit::mate, moves}; };
    EXPECT_TRUE(meets_goal(Goal::mate, mate(2), mate(2), 2));
    EXPECT_FALSE(meets_goal(Goal::mate, mate(3), mate(2), 2));
    EXPECT_FALSE(meets_goal(Goal::mate, mate(-1), mate(2), 2));
    EXPECT_TRUE(meets_goal(Goal::win, pawns(500), mate(9), 1));
    EXPECT_FALSE(meets_goal(Goal::win, pawns(160), pawns(380), 1));
    EXPECT_TRUE(meets_goal(Goal::draw, pawns(-10), pawns(0), 1));
    EXPECT_FALSE(meets_goal(Goal::draw, pawns(-300), pawns(0), 1));
    EXPECT_FALSE(meets_goal(Goal::best, pawns(0), pawns(90), 1));
}

TEST(Marking, a_wrong_solution_is_found_out) {
    const Lesson lesson = read_whole("@exercise win start = e4\nWin.");
    const auto level = [](const Line& /*game*/) { return analysis::Info(); };
    EXPECT_TRUE(fault_in(lesson.exercises.at(0), level));
}

} // namespace
} // namespace champion::lessons
