#include "support/scholars_mate.h"
#include "teaching/schedule/plan.h"

#include <gmock/gmock.h>

namespace champion::schedule {
namespace {

using std::chrono::days;

constexpr Day first_day{days(20'000)};

Mistake numbered_mistake(std::size_t number, double worth = 0.5) {
    return {.puzzle = {.id = "mistake-" + std::to_string(number)}, .worth = worth};
}

/// As a busy player's games and repertoire would supply it.
Material plenty() {
    Random random(1);
    Material material{.guide = &lessons::the_guide()};
    for (int count = 0; count < 60; ++count) {
        const Line line = test::random_game(random, 6);
        material.openings[Color::white].survey.own_moves.push_back(
            {line, legal_moves(line.position())[0], 1.0 / (count + 1)});
        material.games.replays.push_back({"game-" + std::to_string(count), line});
    }
    return material;
}

/// Does all of the plan, getting most things right, and gives the time that it was to take.
Duration follow_plan(Practice& practice, Material& material, Day today, Random& random) {
    Duration time{};
    for (Plan plan = plan_for(practice, material, today); plan.next() != nullptr;
         plan = plan_for(practice, material, today)) {
        const Part part = plan.next()->part;
        const bool is_right = random.chance(0.8);
        time += portions[part].each;
        if (part == Part::mistakes) {
            practice.note_mistake(Mistake(*mistakes_to_practise(practice, material, today).at(0)),
                                  is_right, today);
        } else if (part == Part::openings) {
            const repertoire::Branch& branch =
                *openings_to_practise(practice, material, today).at(0).branch;
            practice.note_repetition(part, opening_id(branch.line.position(), branch.move),
                                     is_right, today);
        } else if (part == Part::puzzles) {
            practice.note_puzzle({.id = std::to_string(random.next()), .rating = 900}, is_right,
                                 today);
        } else if (part == Part::game) {
            practice.note_repetition(part, games_to_play_again(practice, material, today).at(0)->id,
                                     is_right, today);
        } else {
            const lessons::Lesson& lesson = *material.guide->lesson(plan.lesson);
            practice.note_lesson(lesson.id, today);
            material.progress.lessons_opened.insert(lesson.id);
            for (const lessons::Exercise& exercise : lesson.exercises) {
                material.progress.exercises_solved.insert(key_of(lesson, exercise));
            }
        }
    }
    return time;
}

TEST(Plan, a_year_with_gaps_and_flights_never_asks_for_twenty_minutes_in_a_day) {
    Random random(2);
    Practice practice;
    Material material = plenty();
    std::size_t mistakes_made = 0;
    for (int day = 0; day < 365; ++day) {
        const bool is_away =
            (day >= 100 && day < 131) || (day >= 200 && day < 290) || random.chance(0.3);
        if (is_away) {
            continue;
        }
        material.games.mistakes.clear();
        while (material.games.mistakes.size() < 8) {
            material.games.mistakes.push_back(numbered_mistake(mistakes_made++));
        }
        const Day today = practice.day_at(first_day + days(day));
        const Duration promised = plan_for(practice, material, today).time_left();
        ASSERT_LT(promised, 20min) << day;
        ASSERT_GT(promised, 8min) << day;
        ASSERT_LE(follow_plan(practice, material, today, random), promised) << day;

        // A flight to the west puts the calendar back, which must not bring a second plan.
        ASSERT_EQ(
            plan_for(practice, material, practice.day_at(first_day + days(day - 1))).time_left(),
            0s)
            << day;
    }
    EXPECT_GT(std::ranges::count_if(practice.mistakes,
                                    [](const auto& each) { return each.second.is_learnt(); }),
              40);
    const auto overdue = [](const auto& each) {
        return !each.second.is_learnt() && each.second.repetition.due < first_day + days(365);
    };
    EXPECT_LT(std::ranges::count_if(practice.mistakes, overdue), 30);
}

TEST(Plan, a_thousand_overdue_mistakes_make_a_normal_day) {
    Practice practice;
    for (std::size_t number = 0; number < 1000; ++number) {
        practice.note_mistake(numbered_mistake(number), false, first_day);
    }
    EXPECT_EQ(plan_for(practice, {}, first_day + days(30)).step(Part::mistakes)->goal,
              portions[Part::mistakes].items);
}

TEST(Plan, the_lesson_is_the_next_unit_of_the_path_and_stays_the_day_s_once_it_is_begun) {
    Material material = plenty();
    material.path = &path::the_path();
    material.rating = 900;
    Practice practice;
    EXPECT_EQ(plan_for(practice, material, first_day).lesson, "path/pins");
    practice.note_lesson("path/pins", first_day);
    material.path_progress.take_up("pins");
    material.path_progress.finish(2);
    EXPECT_EQ(plan_for(practice, material, first_day).step(Part::lesson)->left(), 0);
    EXPECT_EQ(plan_for(practice, material, first_day + days(1)).lesson,
              "path/attack-the-pinned-piece");
}

TEST(Plan, the_weak_motif_chooses_the_puzzles_and_the_lesson) {
    Material material = plenty();
    material.games.weak_motif = WeakMotif{insights::Tactic::fork};
    const Plan plan = plan_for({}, material, first_day);
    EXPECT_THAT(plan.step(Part::puzzles)->title.english(), testing::HasSubstr("Forks"));
    EXPECT_EQ(plan.lesson, "knight-fork");
}

TEST(Plan, a_player_with_many_games_is_not_taught_how_the_pieces_move) {
    Material material = plenty();
    EXPECT_EQ(next_lesson({}, material)->lesson->chapter, 1);
    material.games.reviewed = 50;
    EXPECT_GT(next_lesson({}, material)->lesson->chapter, 3);
}

TEST(Plan, a_move_that_was_forgotten_in_a_game_comes_back_at_once) {
    Practice practice;
    Material material = plenty();
    const repertoire::Branch branch = material.openings[Color::white].survey.own_moves.at(30);
    const std::string id = opening_id(branch.line.position(), branch.move);
    practice.repetitions[id] = {first_day + days(60), 5, first_day}; // That is 4 October 2024.
    material.openings[Color::white].departures = {
        {{.date = {20241006}, .opponent = "Ben"}, {.line = branch.line, .is_own = true}}};
    const Day today = first_day + days(3);
    EXPECT_THAT(plan_for(practice, material, today).step(Part::openings)->detail.english(),
                testing::ContainsRegex("You forgot .* against Ben"));
    practice.note_repetition(Part::openings, id, true, today);
    EXPECT_EQ(openings_to_practise(practice, material, today).front().forgotten_in, nullptr);
}

TEST(Repetition, what_is_known_after_a_long_time_away_skips_the_short_intervals) {
    const Repetition once = Repetition().after(true, first_day);
    EXPECT_EQ(once.after(true, first_day + days(1)).due, first_day + days(1 + 3));
    EXPECT_EQ(once.after(true, first_day + days(30)).due, first_day + days(30 + 60));
    EXPECT_EQ(once.after(true, first_day).due, once.due);
    EXPECT_EQ(once.after(false, first_day + days(30)).due, first_day + days(31));
}

TEST(Repetition, a_clock_that_was_years_fast_hides_nothing_for_years) {
    EXPECT_TRUE(Repetition().after(true, first_day + days(3000)).is_due(first_day));
}

TEST(Mistake, a_blunder_comes_back_with_the_threat_that_it_overlooked) {
    coach::Review review(test::line(test::scholars_mate), Variant::standard);
    while (const auto request = review.next_search()) {
        review.hear(test::answer_on_scholars_mate(*request));
    }
    EXPECT_THAT(mistakes_in(review, Color::white, 900), testing::IsEmpty());
    const Mistake mistake = mistakes_in(review, Color::black, 900).at(0);
    const Threat threat = threat_behind(mistake).value();
    EXPECT_TRUE(threat.was_standing);
    EXPECT_EQ(write_move(threat.puzzle.game.position(), threat.puzzle.solution.at(0)), "Qxf7#");
}

TEST(Mistake, a_blow_that_the_better_move_allows_too_is_not_asked_for) {
    const Line game = test::line("e4 e5 Qh5 Nc6 Bc4 Nf6");
    coach::Review review(game, Variant::standard);
    while (const auto request = review.next_search()) {
        uci::Answer answer = test::answer_on_scholars_mate(*request);
        if (request->game.moves() == game.first(5).moves() &&
            request->limits.search_moves.empty()) {
            answer.info->variation = test::line("Qe7 Qxf7+ Qxf7", request->game.position()).moves();
        }
        review.hear(answer);
    }
    EXPECT_FALSE(threat_behind(mistakes_in(review, Color::black, 900).at(0)));
}

TEST(Mistake, those_that_the_user_could_find_come_first) {
    Material material;
    material.games.mistakes = {numbered_mistake(1, 0.1), numbered_mistake(2, 0.9)};
    EXPECT_EQ(mistakes_to_practise({}, material, first_day).at(0)->puzzle.id, "mistake-2");
}

} // namespace
} // namespace champion::schedule
