#include "storage/profile/draft_file.h"
#include "support/folders.h"

#include <gmock/gmock.h>

namespace champion::profile {
namespace {

TEST(Draft, a_file_in_format_1_is_read_whole_and_written_the_same) {
    const auto sample = test::case_file("formats/draft-1.pgn");
    const Draft draft =
        read_draft(sample, [](const Message& why) { ADD_FAILURE() << why.english(); }).value();
    EXPECT_EQ(draft.origin->file, "/games/club.pgn");
    EXPECT_EQ(draft.origin->identity, (pgn::Identity{12345678901234567890U, 1}));
    EXPECT_EQ(draft.game.tree.notes(draft.game.tree.end_of_line()).preface, "Or c5.");
    EXPECT_FALSE(draft.game.tags.has("ChampionDraftFile"));

    const test::ScratchFolder folder;
    ASSERT_TRUE(write_draft(folder / "draft.pgn", draft));
    if (draft.origin->file.is_absolute()) { // On Windows it is not, and is given a drive.
        EXPECT_EQ(test::contents_of(folder / "draft.pgn"), test::contents_of(sample));
    }
}

TEST(Draft, one_that_is_cut_off_is_kept_aside_and_reported) {
    const test::ScratchFolder folder;
    test::write_file(folder / "draft.pgn", "1. e4 {Half a");
    std::string warning;
    EXPECT_FALSE(
        read_draft(folder / "draft.pgn", [&](const Message& why) { warning = why.english(); }));
    EXPECT_THAT(warning, testing::HasSubstr("draft-damaged.pgn"));
}

} // namespace
} // namespace champion::profile
