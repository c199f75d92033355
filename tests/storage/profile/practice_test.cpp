#include "storage/profile/json_file.h"
#include "storage/profile/practice_file.h"
#include "support/chess.h"
#include "support/folders.h"

#include <gmock/gmock.h>

namespace champion::profile {
namespace {

schedule::Practice sample_practice() {
    return read_practice(test::case_file("formats/practice-1.json")).value();
}

TEST(Practice, version_1_opens_whole) {
    using namespace std::chrono;
    const schedule::Practice practice = sample_practice();
    EXPECT_EQ(practice.recent_games().at(0),
              (schedule::GameReport{2026y / 3 / 1, 41.5, {{coach::Motif::mate_in_1, 47.5}}}));
    const schedule::Mistake& mistake = practice.mistakes.at("mistake-1f");
    EXPECT_EQ(mistake.puzzle.game.position(), test::after("e4 e5 Qh5 Nc6 Bc4"));
    EXPECT_EQ(mistake.repetition, (schedule::Repetition{2026y / 3 / 5, 2}));
    EXPECT_EQ(practice.puzzle_rating, (Rating{1130, 2}));
    EXPECT_EQ(practice.puzzles_seen.size(), 2);
    EXPECT_EQ(to_json(parse_practice(to_json(practice)).value()), to_json(practice));
}

TEST(Practice, nothing_of_version_1_is_lost_when_it_is_written_again) {
    const Json old =
        parse_json(test::contents_of(test::case_file("formats/practice-1.json"))).value();
    const Json written = parse_json(to_json(sample_practice())).value().flatten();
    const Json values = old.flatten();
    for (const auto& [place, value] : values.items()) {
        EXPECT_EQ(written.at(place), place == "/version" ? Json(2) : value) << place;
    }
}

TEST(Practice, version_2_opens_whole) {
    const std::string text = test::contents_of(test::case_file("formats/practice-2.json"));
    const schedule::Practice practice = parse_practice(text).value();
    EXPECT_EQ(parse_json(to_json(practice)).value(), parse_json(text).value());
    EXPECT_EQ(practice.mistakes.at("mistake-1f").refutation.size(), 1);
    EXPECT_EQ(practice.days.begin()->second.tallies[schedule::Part::openings],
              (schedule::Tally{8, 6}));
}

TEST(Practice, a_miss_is_not_undone_by_the_older_copy_in_the_file) {
    using namespace std::chrono;
    const test::ScratchFolder folder;
    schedule::Practice practice = sample_practice();
    ASSERT_TRUE(write_practice(folder / "practice.json", practice, {}));
    practice.note_mistake(practice.mistakes.at("mistake-1f"), false, 2026y / 3 / 2);
    ASSERT_TRUE(write_practice(folder / "practice.json", practice, {}));
    EXPECT_EQ(read_practice(folder / "practice.json")->mistakes.at("mistake-1f").repetition.due,
              2026y / 3 / 3);
}

TEST(Practice, a_damaged_file_is_kept_aside_and_named) {
    std::string text = to_json(sample_practice());
    const test::ScratchFolder folder;
    test::write_file(folder / "practice.json", text.replace(text.find("g7g6"), 4, "g7g1"));
    EXPECT_THAT(read_practice(folder / "practice.json").error().english(),
                testing::HasSubstr("It is kept as"));
}

TEST(Practice, two_windows_lose_nothing_of_each_other) {
    const test::ScratchFolder folder;
    ASSERT_TRUE(write_practice(folder / "practice.json", sample_practice(), {}));
    ASSERT_TRUE(write_practice(folder / "practice.json", {}, {}));
    EXPECT_EQ(test::contents_of(folder / "practice.json"), to_json(sample_practice()));
}

} // namespace
} // namespace champion::profile
