#include "chess/rules/legal_moves.h"
#include "conversation.h"
#include "core/base/text.h"
#include "engines/engine/bench.h"
#include "engines/engine/report.h"
#include "engines/engine/search/mating_line.h"
#include "support/chess.h"
#include "support/folders.h"

#include <gmock/gmock.h>

#include <set>

namespace champion::engine {
namespace {

analysis::Info last_word(std::string_view fen, const std::string& go, std::string_view moves = "") {
    return test::Conversation().analyse(test::line(moves, test::position(fen)), go).back();
}

analysis::Score mate_in(int moves) {
    return {analysis::Score::Unit::mate, moves};
}

/// Throws at an illegal move.
Position end_of(const Position& start, const std::vector<Move>& moves) {
    Position position = start;
    for (const Move move : moves) {
        if (!is_legal(position, move)) {
            throw std::runtime_error("illegal: " + testing::PrintToString(move));
        }
        position = position.after(move);
    }
    return position;
}

TEST(Search, go_mate_ends_with_the_whole_mating_line) {
    const char* fen = "r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1";
    const analysis::Info info = last_word(fen, "go mate 2");
    EXPECT_EQ(info.score, mate_in(2));
    EXPECT_EQ(info.variation, test::line("Qg8 Rxg8 Nf7", test::position(fen)).moves());
}

TEST(Search, go_mate_also_ends_for_the_side_that_is_mated) {
    const analysis::Info info = last_word("r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1", "go mate 1", "Qg8");
    EXPECT_EQ(info.score, mate_in(-1));
    EXPECT_LT(info.depth, 10);
}

TEST(Search, a_mate_on_the_hundredth_half_move_counts_and_a_later_one_does_not) {
    EXPECT_EQ(last_word("k7/8/1K6/8/8/8/8/7R w - - 99 80", "go depth 6").score, mate_in(1));
    EXPECT_EQ(last_word("k7/8/2K5/8/8/8/8/7R w - - 97 80", "go depth 16").score, mate_in(2));
    EXPECT_EQ(last_word("k7/8/2K5/8/8/8/8/7R w - - 98 80", "go depth 16").score, analysis::Score());
}

TEST(Search, the_losing_side_takes_a_third_repetition_but_a_second_is_no_draw) {
    const char* fen = "7k/8/8/8/8/8/8/KR6 w - - 0 1";
    EXPECT_EQ(last_word(fen, "go depth 4", "Rc1 Kg8 Rb1 Kh8 Rc1 Kg8 Rb1").score, analysis::Score());
    EXPECT_LT(last_word(fen, "go depth 4", "Rc1 Kg8 Rb1").score.centipawns(), -500);
}

TEST(Search, perpetual_check_saves_a_lost_game) {
    EXPECT_EQ(last_word("6k1/6p1/8/7Q/8/7K/rr6/q7 w - - 0 1", "go depth 10").score,
              analysis::Score());
}

TEST(Search, it_promotes_to_a_rook_where_a_queen_would_stalemate) {
    const analysis::Info info = last_word("8/k1P5/2K5/8/8/8/8/8 w - - 0 1", "go mate 2");
    EXPECT_EQ(testing::PrintToString(info.variation.front()), "c7c8r");
}

TEST(Search, a_line_that_runs_to_the_greatest_depth_ends_by_itself) {
    EXPECT_EQ(last_word("k7/8/8/8/8/8/8/KN6 w - - 0 1", "go depth 9999").depth, deepest_ply - 1);
}

TEST(Search, several_variations_are_distinct_and_in_order_wherever_the_search_is_cut_off) {
    ThreadPool team;
    for (std::uint64_t nodes = 2'000; nodes < 12'000; nodes += 997) {
        const auto found = team.search({.variations = 4, .nodes = nodes}).variations;
        std::set<int> first_moves;
        for (const Variation& variation : found) {
            first_moves.insert(variation.moves.front().bits());
            EXPECT_EQ(variation.depth, found.front().depth);
        }
        EXPECT_EQ(first_moves.size(), 4U);
        EXPECT_TRUE(std::ranges::is_sorted(found, std::greater(), &Variation::score));
    }
}

TEST(Search, there_are_no_more_variations_than_moves_to_choose_from) {
    const std::vector candidates{test::move(Position(), "a3"), test::move(Position(), "h4")};
    const SearchTask task{.candidates = candidates, .variations = 9, .depth = 3};
    std::vector<Move> chosen;
    for (const Variation& variation : ThreadPool().search(task).variations) {
        chosen.push_back(variation.moves.front());
    }
    EXPECT_THAT(chosen, testing::UnorderedElementsAreArray(candidates));
}

TEST(Search, with_several_threads_every_variation_is_legal) {
    ThreadPool team;
    team.set_threads(3);
    team.set_hash_size(1);
    const auto positions = test::random_positions(5, 600);
    for (std::size_t i = 0; i < positions.size(); i += 30) {
        const SearchTask task{.game = Line(positions[i]), .nodes = 3'000};
        const auto found = team.search(task).variations;
        ASSERT_EQ(found.empty(), count_legal_moves(positions[i]) == 0);
        EXPECT_NO_THROW(found.empty() ? Position() : end_of(positions[i], found[0].moves))
            << positions[i];
    }
}

TEST(Search, every_mate_that_is_announced_has_a_line_that_ends_in_it) {
    int mates = 0;
    test::Conversation engine;
    engine.say("setoption name MultiPV value 2");
    for (const char* fen :
         {"8/8/8/8/8/2K5/7Q/1k6 b - - 0 1", "8/8/8/8/8/3K4/7R/1k6 w - - 0 1",
          "8/8/8/3k4/8/8/RR6/K7 w - - 0 1", "r6k/6pp/8/6N1/8/1Q6/8/6K1 w - - 0 1"}) {
        const Position start = test::position(fen);
        for (const analysis::Info& info : engine.analyse(Line(start), "go nodes 20000")) {
            if (const int moves = info.score.value;
                info.score.unit == analysis::Score::Unit::mate) {
                ++mates;
                EXPECT_TRUE(is_checkmate(end_of(start, info.variation))) << fen;
                EXPECT_EQ(std::ssize(info.variation), moves > 0 ? 2 * moves - 1 : -2 * moves);
            }
        }
    }
    EXPECT_GT(mates, 10);
}

TEST(Search, a_mate_that_is_found_just_before_the_search_is_cut_off_has_its_whole_line) {
    ThreadPool team;
    team.set_hash_size(1);
    for (const char* fen : {"8/8/8/8/8/3K4/7R/1k6 w - - 0 1", "8/8/8/8/2k5/8/RR6/K7 w - - 0 1"}) {
        const Position start = test::position(fen);
        int mates = 0;
        for (std::uint64_t nodes = 300; mates < 8; nodes += nodes / 16) {
            team.forget();
            const Variation best =
                team.search({.game = Line(start), .nodes = nodes}).variations.at(0);
            if (best.score >= slowest_mate) {
                ++mates;
                EXPECT_TRUE(is_checkmate(end_of(start, best.moves))) << fen << ' ' << nodes;
                EXPECT_EQ(std::ssize(best.moves), mate - best.score);
            }
        }
    }
}

TEST(Search, a_mate_that_turns_up_deep_in_a_search_keeps_its_line_while_it_is_searched_again) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const std::string problems = test::contents_of(test::public_data("engine/mates2000.epd"));
    int mates = 0;
    for (const std::size_t number : {727U, 732U, 1207U, 1719U, 1863U}) {
        const std::string_view row = split(problems, '\n').at(number - 1);
        const Position start = test::position(row.substr(0, row.find(" bm ")));
        const Variation best =
            ThreadPool().search({.game = Line(start), .nodes = 200'000}).variations.at(0);
        Line line(start);
        for (const Move move : best.moves) {
            line.play(move);
            EXPECT_LT(line.occurrences(), 3) << row;
        }
        EXPECT_EQ(is_checkmate(line.position()), best.score >= slowest_mate) << row;
        mates += best.score >= slowest_mate ? 1 : 0;
    }
    EXPECT_GE(mates, 3) << "The search has changed, so choose problems that it solves.";
}

TEST(Search, the_stump_of_a_mating_line_is_completed_from_the_table) {
    const Line mating =
        test::line("Qg8 Rxg8 Nf7", test::position("r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1"));
    const Variation stump{{mating.moves().front()}, mate_at(3), 5};
    TranspositionTable table;
    Variation variation = stump;
    complete_mating_line(variation, mating.start(), table);
    EXPECT_EQ(variation.moves, stump.moves);

    table.store(mating.keys().at(2), 2, {.score = mate_at(3), .depth = 1, .bound = Bound::lower});
    complete_mating_line(variation, mating.start(), table);
    EXPECT_EQ(variation.moves, mating.moves());
}

TEST(Search, a_mate_is_reported_as_one_even_with_a_short_line) {
    const SearchResult found{{{{test::move(Position(), "e4")}, mate_at(9), 12}}};
    EXPECT_EQ(report_on(found, Position(), 1ms, false).at(0).score, mate_in(5));
}

TEST(Search, boards_that_no_game_could_reach_keep_to_a_node_limit) {
    for (const char* fen :
         {"qqqqkqqq/qq6/8/8/8/8/QQ6/QQQQKQQQ w - - 0 1",
          "knqqqqqq/nnqqqqqq/qqqqqqqq/qqqqqq2/2QQQQQQ/QQQQQQQQ/QQQQQQNN/QQQQQQNK w - - 0 1",
          "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
          "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1"}) {
        const analysis::Info info = last_word(fen, "go nodes 5000");
        EXPECT_FALSE(info.variation.empty()) << fen;
        EXPECT_LT(info.nodes, 5'500U) << fen;
    }
}

TEST(Search, a_team_that_has_forgotten_searches_as_a_new_one_does) {
    const SearchTask task{.game = test::line("e4 c5 Nf3 d6"), .depth = 7};
    ThreadPool team;
    const std::uint64_t fresh = team.search(task).nodes;
    team.search({.depth = 8});
    team.forget();
    EXPECT_EQ(team.search(task).nodes, fresh);
}

TEST(Bench, every_vector_target_gives_the_same_node_count) {
    ASSERT_GE(available_kernels().size(), 2U);
    const std::uint64_t nodes = run_bench({}, 4).nodes;
    for (const Kernels& kernels : available_kernels()) {
        EXPECT_EQ(run_bench({.kernels = kernels}, 4).nodes, nodes) << kernels.target;
    }
}

} // namespace
} // namespace champion::engine
