#include "support/chess.h"
#include "support/folders.h"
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

TEST(SelfPlay, samples_are_quiet_and_results_go_with_the_scores) {
    engine::ThreadPool team({.network = nullptr});
    team.set_hash_size(1);
    Random random(1);
    int agreement = 0;
    for (int game = 0; game < 5; ++game) {
        const auto samples = play_training_game(team, 200, random);
        for (const Sample& sample : samples) {
            EXPECT_FALSE(Position::from({.placement = sample.placement()}).value().in_check());
            EXPECT_EQ(sample.game, samples.front().game);
            agreement += (sample.half_points - 1) * (sample.score > 0 ? 1 : -1);
        }
    }
    EXPECT_GT(agreement, 20);
}

} // namespace
} // namespace champion::training
