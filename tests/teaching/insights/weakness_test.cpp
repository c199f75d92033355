// Players are drawn from the peers' own model, with or without a weakness planted in them. Games
// that were really played and reviewed take too long for a test, and are in benchmarks/insights.py.

#include "support/chess.h"
#include "support/system_words.h"
#include "teaching/insights/opening_slips.h"
#include "teaching/insights/report.h"

#include <gmock/gmock.h>

namespace champion::insights {
namespace {

using testing::HasSubstr;

/// How many times as often as the peers a player errs.
using Fault = std::function<double(Situation, Cause)>;

double none(Situation /*situation*/, Cause /*cause*/) {
    return 1;
}

Digest drawn_game(Random& random, const Fault& fault) {
    constexpr double mean_cost = 25;
    const auto ending = static_cast<Stage>(2 + random.below(5));
    const bool runs_short = random.chance(fitted_peers().frequency(Habit::running_short, 1400) *
                                          fault({.is_short_of_time = true}, {}));
    Digest digest{.start = "unknown", .accuracy = {70, 70}};
    digest.turns.resize(81);
    for (std::size_t ply = 0; ply < 80; ply += 2) {
        const Stage before_the_ending = ply < 22 ? Stage::opening : Stage::middlegame;
        const Situation situation{ply < 56 ? before_the_ending : ending, Footing::level,
                                  runs_short && ply >= 60};
        Turn& turn = digest.turns[ply];
        turn.stage = situation.stage;
        turn.pace = situation.is_short_of_time ? Pace::short_of_time : Pace::steady;
        double luck = random.fraction();
        for (std::size_t index = 0; index < Cause::count && luck >= 0; ++index) {
            turn.cause = Cause::numbered(index);
            luck -= fault(situation, turn.cause) *
                    fitted_peers().cost(situation, turn.cause, 1400) / mean_cost;
        }
        turn.loss = luck < 0 ? static_cast<std::uint8_t>(10 + random.below(31)) : 0;
    }
    return digest;
}

Sample player(std::uint64_t seed, const Fault& fault, std::size_t games = 200) {
    Random random(seed);
    Sample sample;
    while (sample.games.size() < games) {
        sample.games.push_back({.result = Result::draw,
                                .rating = 1400,
                                .digest = std::make_shared<Digest>(drawn_game(random, fault))});
    }
    return sample;
}

double forks(Situation /*situation*/, Cause cause) {
    return cause == Cause{Tactic::fork, true} ? 3 : 1;
}

TEST(Weakness, a_player_who_walks_into_forks_is_told_so_first) {
    const Advice first = report_on(player(1, forks)).advice.at(0);
    EXPECT_EQ(first.key, "fork-allowed");
    EXPECT_TRUE(first.is_marked);
    EXPECT_THAT(
        first.text().english(),
        testing::ContainsRegex("You allowed a fork " + test::digits + " times in 200 games"));
    EXPECT_EQ(first.remedy, Advice::Remedy::puzzles);
}

TEST(Weakness, bad_rook_endings_are_not_put_down_to_endings_or_to_hanging_pieces) {
    const auto advice = report_on(player(2, [](Situation situation, Cause) {
                            return situation.stage == Stage::rook_ending ? 4 : 1;
                        })).advice;
    EXPECT_EQ(advice.at(0).key, "rook-endings");
    EXPECT_FALSE(advice.at(1).is_marked);
}

TEST(Weakness, pieces_that_hang_only_in_time_trouble_are_put_down_to_the_clock) {
    const auto advice =
        report_on(player(3, [](Situation situation, Cause cause) {
            return situation.is_short_of_time ? 3 + 2 * static_cast<int>(cause.is_allowed) : 1;
        })).advice;
    EXPECT_EQ(advice.at(0).key, "time-trouble");
    EXPECT_FALSE(advice.at(1).is_marked);
}

TEST(Weakness, a_bad_opening_move_that_is_a_habit_comes_first_with_the_better_one) {
    Sample sample = player(4, none);
    const Line line = test::line("e4 e5 Nf3 f6");
    for (std::size_t place = 0; place < 40; ++place) {
        Digest digest;
        for (const Move move : line.moves()) {
            digest.turns.push_back({move, move});
        }
        digest.turns.back() = {.move = line.moves().back(),
                               .best = test::move(test::after("e4 e5 Nf3"), "Nc6"),
                               .loss = 16,
                               .grade = coach::Grade::blunder};
        digest.turns.emplace_back();
        sample.games[place] = {.side = Color::black,
                               .result = Result::white_wins,
                               .opening = "Damiano",
                               .digest = std::make_shared<Digest>(digest)};
    }
    const Report report = report_on(sample);
    EXPECT_EQ(report.advice.at(0).key, "opening-move");
    EXPECT_EQ(report.advice.at(0).games(), 40);
    EXPECT_THAT(report.advice.at(0).text().english(),
                HasSubstr("After 1. e4 e5 2. Nf3, better is 2... Nc6."));
    EXPECT_EQ(report.openings.at(1).slip->move, line.moves().back());
}

TEST(Weakness, a_handful_of_the_rarest_errors_is_no_marked_weakness) {
    Sample sample = player(9, none);
    for (std::size_t place = 0; place < 8; ++place) {
        Digest digest = *sample.games[place].digest;
        digest.turns[70].loss = 35;
        digest.turns[70].cause = {Tactic::promotion};
        sample.games[place].digest = std::make_shared<Digest>(digest);
    }
    EXPECT_FALSE(report_on(sample).advice.at(0).is_marked);
}

TEST(Weakness, the_same_late_move_in_two_unrelated_positions_is_no_habit) {
    const auto slip_in = [](std::initializer_list<const char*> middles) {
        Sample sample;
        for (const char* middle : middles) {
            const Line line =
                test::line(std::string("e4 e5 Nf3 Nc6 d4 exd4 Nxd4 ") + middle + " Be3");
            Digest digest;
            for (const Move move : line.moves()) {
                digest.turns.push_back({.move = move, .best = move});
            }
            digest.turns.back().loss = 16;
            digest.turns.back().grade = coach::Grade::blunder;
            digest.turns.emplace_back();
            sample.games.push_back(
                {.side = Color::white, .digest = std::make_shared<Digest>(digest)});
        }
        return dearest_slip(sample, std::array<std::size_t, 2>{0, 1});
    };
    EXPECT_FALSE(slip_in({"Nf6 f3 Bc5", "Qe7 Nb5 Qxe4+"}));
    EXPECT_TRUE(slip_in({"Nf6 f3 Bc5", "Bc5 f3 Nf6"}));
}

TEST(Weakness, a_book_move_is_never_a_slip) {
    EXPECT_FALSE(is_slip({.loss = 7, .grade = coach::Grade::book}));
}

TEST(Weakness, ordinary_players_get_advice_but_are_seldom_told_of_a_marked_weakness) {
    int told = 0;
    for (std::uint64_t seed = 10; seed < 30; ++seed) {
        const auto advice = report_on(player(seed, none, seed % 2 == 0 ? 50 : 200)).advice;
        ASSERT_EQ(advice.size(), 3);
        told += advice.front().is_marked ? 1 : 0;
    }
    EXPECT_LE(told, 1);
}

TEST(Weakness, to_be_weaker_all_round_shows_beside_the_peers_and_is_no_single_weakness) {
    const Report report = report_on(player(5, [](Situation, Cause) { return 2; }));
    EXPECT_FALSE(report.advice.front().is_marked);
    EXPECT_EQ(report.skills.at(1).verdict, Comparison::Verdict::much_worse);
}

TEST(Weakness, a_few_games_claim_little_and_say_how_many_more_are_needed) {
    EXPECT_THAT(report_on(player(1, forks, 4)).advice, testing::IsEmpty());
    EXPECT_THAT(report_on(player(1, forks, 4)).basis().english(), HasSubstr("at least 10 games"));
    const Report report = report_on(player(1, forks, 12));
    EXPECT_FALSE(report.advice.at(0).is_marked);
    EXPECT_EQ(report.games_needed(), 38);
    EXPECT_EQ(report.tactics.at(4).missed.verdict, Comparison::Verdict::too_few);
}

TEST(Weakness, fifty_faultless_games_still_get_advice) {
    const auto advice = report_on(player(6, [](Situation, Cause) { return 0; }, 50)).advice;
    ASSERT_EQ(advice.size(), 1);
    EXPECT_FALSE(advice.front().is_marked);
}

TEST(Weakness, games_that_were_picked_by_their_result_are_not_set_beside_the_peers) {
    Sample losses = player(1, forks);
    losses.is_slanted = true;
    const Report report = report_on(losses);
    EXPECT_THAT(report.skills, testing::IsEmpty());
    EXPECT_FALSE(report.advice.at(0).is_marked);
    EXPECT_THAT(report.advice.at(0).text().english(), testing::Not(HasSubstr("this rating")));
}

TEST(Weakness, another_player_is_spoken_of_by_name) {
    Sample sample = player(1, forks);
    sample.player = "Müller";
    EXPECT_THAT(report_on(sample).advice.at(0).evidence.english(),
                testing::StartsWith("Müller allowed a fork"));
}

TEST(Trends, a_weakness_that_was_mended_is_seen_to_shrink) {
    Sample sample = player(7, none, 100);
    const Sample earlier = player(
        8, [](Situation situation, Cause cause) { return std::pow(forks(situation, cause), 2); },
        100);
    sample.games.insert(sample.games.end(), earlier.games.begin(), earlier.games.end());
    const Report report = report_on(sample);
    const Trend& trend =
        *std::ranges::find(report.trends, report.advice.at(0).heading, &Trend::name);
    EXPECT_GT(trend.points.front().value, trend.points.back().value + 30);
}

} // namespace
} // namespace champion::insights
