#include "storage/profile/progress_file.h"
#include "support/folders.h"
#include "teaching/lessons/guide.h"

#include <gmock/gmock.h>

namespace champion::profile {
namespace {

TEST(Progress, version_1_opens_whole) {
    const auto progress = read_progress(test::case_file("formats/progress-1.json"));
    ASSERT_TRUE(progress);
    EXPECT_EQ(progress->last_lesson, "the-rook");
    EXPECT_EQ(progress->solved_in(*lessons::the_guide().lesson("the-board")), 1);
    EXPECT_EQ(progress->lines_missed.at("french black Winawer Variation"), 2);
    EXPECT_EQ(progress->endings_done.at("win KBNK"), 1);
    EXPECT_EQ(parse_progress(to_json(*progress)), progress);
}

TEST(Progress, a_damaged_file_is_kept_aside_and_named) {
    const test::ScratchFolder folder;
    test::write_file(folder / "progress.json", R"({"lessons_opened": ["the-)");
    const auto progress = read_progress(folder / "progress.json");
    ASSERT_FALSE(progress);
    EXPECT_THAT(progress.error().english(), testing::HasSubstr("It is kept as"));
    EXPECT_FALSE(std::filesystem::is_empty(folder.path()));
}

TEST(Progress, two_windows_lose_nothing_of_each_other) {
    const test::ScratchFolder folder;
    ASSERT_TRUE(write_progress(folder / "progress.json", {.exercises_solved = {"one"}}, {}));
    ASSERT_TRUE(write_progress(folder / "progress.json", {.exercises_solved = {"two"}}, {}));
    EXPECT_THAT(read_progress(folder / "progress.json")->exercises_solved,
                testing::ElementsAre("one", "two"));
}

TEST(ProgressFile, a_fault_is_named_with_its_place) {
    const std::string why = parse_progress("{\n\"version\": 1,\n}").error().english();
    EXPECT_NE(why.find("line 3, column 1"), std::string::npos) << why;
}

} // namespace
} // namespace champion::profile
