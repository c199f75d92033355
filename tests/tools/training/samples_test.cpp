#include "support/chess.h"
#include "support/folders.h"
#include "training/foresight.h"
#include "training/rescoring.h"
#include "training/sample_file.h"
#include "training/self_play.h"

#include <gmock/gmock.h>

namespace champion::training {
namespace {

TEST(Sample, it_keeps_the_board_with_the_side_to_move_shown_as_white) {
    for (const Position& position : test::random_positions(1, 200)) {
        const Placement placement = Sample::of(position, 0).placement();
        ASSERT_EQ(placement.occupied().count(), position.occupied().count());
        for (const Square square : position.occupied()) {
            const Piece piece = position.at(square);
            const Color shown = piece.color() == position.turn() ? Color::white : Color::black;
            ASSERT_EQ(placement.at(square.seen_by(position.turn())), Piece(shown, piece.role()));
        }
    }
}

TEST(SampleFile, a_torn_last_sample_is_ignored_and_writing_goes_on_from_there) {
    const test::ScratchFolder folder;
    const auto path = folder / "games.samples";
    const std::vector samples{Sample::of(Position(), 10), Sample::of(test::after("e4"), -20)};
    ASSERT_TRUE(SampleWriter::open(path).value().append(samples));
    std::filesystem::resize_file(path, std::filesystem::file_size(path) - 5);

    std::vector<Sample> read;
    ASSERT_TRUE(read_samples(path, read));
    EXPECT_EQ(read, std::vector{samples[0]});

    auto writer = SampleWriter::open(path).value();
    ASSERT_TRUE(writer.append(samples));
    EXPECT_EQ(writer.count(), 3U);
    ASSERT_TRUE(read_samples(path, read));
    EXPECT_EQ(read, (std::vector{samples[0], samples[0], samples[0], samples[1]}));
}

TEST(SampleFile, a_file_of_another_kind_is_refused_and_left_alone) {
    const test::ScratchFolder folder;
    const std::string letter(100, 'x');
    test::write_file(folder / "letter", letter);
    EXPECT_THAT(SampleWriter::open(folder / "letter").error(),
                testing::HasSubstr("not a file of samples"));
    EXPECT_EQ(test::contents_of(folder / "letter"), letter);
    std::vector<Sample> read;
    EXPECT_THAT(read_samples(folder / "missing", read).error(),
                testing::HasSubstr("cannot be read"));
}

TEST(SampleFile, both_formats_are_read_and_only_the_second_knows_the_plies) {
    for (const auto& [name, ply] : {std::pair("samples-1.samples", 0), {"samples-2.samples", 1}}) {
        std::vector<Sample> read;
        ASSERT_TRUE(read_samples(test::case_file("formats") / name, read));
        ASSERT_EQ(read.size(), 4U);
        EXPECT_EQ(read.front().ply, ply);
        EXPECT_EQ(read.front().game, read.back().game);
        EXPECT_TRUE(read.back().position());
    }
}

TEST(SampleFile, a_sample_with_no_kings_is_refused_by_its_number) {
    const test::ScratchFolder folder;
    ASSERT_TRUE(
        SampleWriter::open(folder / "a")->append(std::vector{Sample::of(Position(), 0), Sample()}));
    std::vector<Sample> read;
    EXPECT_THAT(read_samples(folder / "a", read).error(), testing::EndsWith("sample 2 is damaged"));
}

TEST(Foresight, later_scores_of_the_same_game_count_less_and_less) {
    std::vector<Sample> samples{{.game = 1, .ply = 1},
                                {.game = 1, .ply = 3},
                                {.score = 80, .game = 1, .ply = 4},
                                {.score = 500, .game = 2, .ply = 5},
                                {.score = 30, .game = 3},
                                {.score = 90, .game = 3}};
    mix_in_later_scores(samples, 0.5f);
    std::vector<int> scores(samples.size());
    std::ranges::transform(samples, scores.begin(), &Sample::score);
    EXPECT_THAT(scores, testing::ElementsAre(-10, -40, 80, 500, 30, 90));
}

TEST(Rescoring, a_search_replaces_the_score_unless_it_finds_a_mate) {
    std::vector samples{Sample::of(test::after("e4 e5 Qh5 g6 a3"), 7),
                        Sample::of(test::after("f3 e5 g4"), 7)};
    rescore(samples, *new_player({}), 200);
    EXPECT_GT(samples[0].score, 400);
    EXPECT_EQ(samples[1].score, 7);
}

TEST(Starts, games_begin_two_moves_from_a_file_as_well_as_from_random_openings) {
    const test::ScratchFolder folder;
    const std::string fen = "4k3/pppp4/8/8/8/8/4PPPP/4K3 w - - 0 1";
    test::write_file(folder / "a.epd", fen);
    test::write_file(folder / "bad.pgn", "1. e4 e4 *");
    Random random(1);
    Starts starts;
    ASSERT_TRUE(starts.add_file(folder / "a.epd", random));
    EXPECT_THAT(starts.add_file(folder / "bad.pgn", random).error(),
                testing::HasSubstr("bad.pgn:1:7"));
    int from_file = 0;
    for (int draws = 0; draws < 100; ++draws) {
        const Line line = starts.draw(random);
        from_file += line.start() == test::position(fen) && line.moves().size() == 2 ? 1 : 0;
    }
    EXPECT_NEAR(from_file, 50, 15);
}

TEST(SelfPlay, samples_are_quiet_and_in_order_and_results_go_with_the_scores) {
    const auto player = new_player({.network = nullptr});
    Random random(1);
    int agreement = 0;
    for (int game = 0; game < 5; ++game) {
        const auto samples = play_alone(*player, {}, 200, 0, random);
        EXPECT_TRUE(std::ranges::is_sorted(samples, {}, &Sample::ply));
        for (const Sample& sample : samples) {
            EXPECT_FALSE(sample.position().value().in_check());
            EXPECT_EQ(sample.game, samples.front().game);
            agreement += (sample.half_points - 1) * (sample.score > 0 ? 1 : -1);
        }
    }
    EXPECT_GT(agreement, 20);
}

TEST(SelfPlay, a_random_move_parts_the_samples_but_they_are_kept_aside_together) {
    Random random(1);
    const auto samples = play_alone(*new_player({.network = nullptr}), {}, 100, 1, random);
    ASSERT_GT(samples.size(), 3U);
    for (std::size_t i = 1; i < samples.size(); ++i) {
        EXPECT_NE(samples[i].game, samples[i - 1].game);
        EXPECT_EQ(samples[i].game % Sample::games_to_one_kept_aside,
                  samples[0].game % Sample::games_to_one_kept_aside);
    }
}

TEST(SelfPlay, a_player_that_knows_nothing_loses_with_either_colour) {
    const engine::Network blank({32});
    Random random(1);
    EXPECT_THAT(
        play_pair(*new_player({.network = &blank}), *new_player({}), {}, 300, random).half_points,
        testing::ElementsAre(0, 0));
}

} // namespace
} // namespace champion::training
