#include "core/base/text.h"
#include "engines/uci/info.h"
#include "engines/uci/levels.h"
#include "engines/uci/limits.h"
#include "engines/uci/position_command.h"
#include "support/chess.h"

#include <gmock/gmock.h>

namespace champion::uci {
namespace {

using testing::HasSubstr;

/// The words after the command's name.
std::vector<std::string_view> arguments_of(std::string_view line) {
    return words_of(line.substr(line.find(' ')));
}

TEST(Go, every_limit_is_read_back_as_it_was_written) {
    const analysis::Limits limits{.time = {1s, 2s},
                                  .increment = {10ms, 20ms},
                                  .moves_to_go = 7,
                                  .move_time = 300ms,
                                  .depth = 9,
                                  .nodes = 5'000'000'000,
                                  .mate = 3,
                                  .search_moves = {test::move(Position(), "e4")},
                                  .infinite = true,
                                  .ponder = true};
    const std::string command = go_command(limits, Variant::standard);
    std::vector<std::string> complaints;
    EXPECT_EQ(parse_go(arguments_of(command), Position(), complaints), limits);
    EXPECT_TRUE(complaints.empty());
}

TEST(Go, what_is_not_understood_is_named_and_the_rest_is_kept) {
    std::vector<std::string> complaints;
    const analysis::Limits limits =
        parse_go(words_of("fast depth nodes 9 searchmoves e2e5"), Position(), complaints);
    EXPECT_EQ(limits, analysis::Limits{.nodes = 9});
    EXPECT_THAT(complaints,
                testing::ElementsAre(HasSubstr("fast"), HasSubstr("depth"), HasSubstr("e2e5")));
}

TEST(Go, a_clock_that_has_run_below_zero_counts_as_empty) {
    std::vector<std::string> complaints;
    EXPECT_EQ(parse_go(words_of("wtime -40"), Position(), complaints).time[Color::white], 0ms);
}

TEST(Info, a_line_is_read_back_as_it_was_written) {
    const analysis::Info info{.depth = 12,
                              .selective_depth = 20,
                              .rank = 2,
                              .score = {analysis::Score::Unit::mate, -3},
                              .win_draw_loss = std::array{0, 1, 999},
                              .nodes = 12'345,
                              .table_hits = 6,
                              .hash_full = 70,
                              .time = 80ms,
                              .variation = test::line("e4 e5").moves()};
    const std::string line = info_line(info, Variant::standard);
    EXPECT_EQ(parse_info(arguments_of(line), Position()), info);
}

TEST(Info, only_an_exact_score_counts) {
    for (const char* line : {"depth 3 currmove e2e4", "score cp 9 lowerbound", "score cp x",
                             "string score cp 9", "score mate", ""}) {
        EXPECT_FALSE(parse_info(words_of(line), Position())) << line;
    }
}

TEST(Info, a_variation_ends_at_its_first_illegal_move) {
    const auto info = parse_info(words_of("score cp 0 pv e2e4 e2e4 e7e5"), Position());
    EXPECT_EQ(info->variation, test::line("e4").moves());
}

TEST(Score, nearer_mates_outrank_farther_ones_and_all_outrank_material) {
    const auto mate = [](int moves) {
        return analysis::Score{analysis::Score::Unit::mate, moves}.centipawns();
    };
    EXPECT_TRUE(std::ranges::is_sorted(
        std::array{mate(0), mate(-1), mate(-9), -50'000, 50'000, mate(9), mate(1)}));
}

TEST(PositionCommand, games_of_both_variants_are_read_back_as_they_were_written) {
    Random random(1);
    for (const Position& start : test::random_positions(2, 150)) {
        const Line game = test::random_game(random, 8, start);
        const std::string command = position_command(game, Variant::chess960);
        const auto read = parse_position(arguments_of(command), Variant::chess960);
        ASSERT_TRUE(read) << read.error();
        EXPECT_EQ(read->keys(), game.keys()) << command;
    }
}

TEST(PositionCommand, castling_is_spelt_as_the_variant_asks) {
    const Line game = test::line("O-O", test::position("4k3/8/8/8/8/8/8/4K2R w K - 0 1"));
    EXPECT_THAT(position_command(game, Variant::standard), testing::EndsWith("moves e1g1"));
    EXPECT_THAT(position_command(game, Variant::chess960), testing::EndsWith("moves e1h1"));
}

TEST(PositionCommand, a_line_with_a_pass_is_sent_from_after_it) {
    EXPECT_EQ(position_command(test::line("e4 -- d4"), Variant::standard),
              "position fen rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2 moves d2d4");
}

TEST(PositionCommand, a_refusal_names_its_cause) {
    const auto refusal = [](std::string_view text) {
        const auto read = parse_position(words_of(text), Variant::standard);
        return read ? "" : read.error();
    };
    EXPECT_THAT(refusal(""), HasSubstr("expected 'startpos' or 'fen'"));
    EXPECT_THAT(refusal("fen 8/8/8/8/8/8/8/K7 w - - 0 1"), HasSubstr("no king"));
    EXPECT_THAT(refusal("startpos moves e2e4 e2e4"), HasSubstr("illegal move 'e2e4'"));
}

TEST(Levels, ratings_rise_with_the_level_and_the_strongest_has_none) {
    for (int level = weakest_level + 1; level < strongest_level; ++level) {
        EXPECT_GT(rating_of_level(level), rating_of_level(level - 1));
    }
    EXPECT_FALSE(rating_of_level(strongest_level));
}

} // namespace
} // namespace champion::uci
