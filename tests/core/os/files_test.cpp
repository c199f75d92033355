#include "core/os/file_lock.h"
#include "core/os/files.h"
#include "entries.h"
#include "support/folders.h"

#include <gmock/gmock.h>

namespace champion::os {
namespace {

namespace fs = std::filesystem;

TEST(ReplaceFile, makes_the_folders_on_the_way) {
    const test::ScratchFolder folder;
    ASSERT_TRUE(replace_file(folder / "a/b/game.pgn", "new"));
    EXPECT_EQ(test::contents_of(folder / "a/b/game.pgn"), "new");
}

TEST(ReplaceFile, takes_a_name_in_any_script) {
    const test::ScratchFolder folder;
    const Path file = folder / "Zoë/партия ♞𝄞.pgn";
    for (const char* contents : {"old and longer", "new\r\n\x1a\n"}) {
        ASSERT_TRUE(replace_file(file, contents));
        EXPECT_EQ(read_file(file, 99).value(), contents);
    }
    EXPECT_EQ(fs::directory_iterator(folder / "Zoë")->path().filename().u16string(),
              u"партия ♞𝄞.pgn");
}

TEST(ReplaceFile, replaces_a_file_that_is_being_read) {
    const test::ScratchFolder folder;
    test::write_file(folder / "game.pgn", "old and longer");
    const auto reader = InputFile::open(folder / "game.pgn");
    ASSERT_TRUE(replace_file(folder / "game.pgn", "new"));
    EXPECT_EQ(test::contents_of(folder / "game.pgn"), "new");
    EXPECT_EQ(entries_in(folder), 1);
}

TEST(ReplaceFile, a_folder_is_not_replaced) {
    const test::ScratchFolder folder;
    EXPECT_FALSE(replace_file(folder.path(), "new"));
    EXPECT_TRUE(fs::is_directory(folder.path()));
}

TEST(ReplaceFile, keeps_hard_links_and_leaves_no_recovery_copy) {
    const test::ScratchFolder folder;
    test::write_file(folder / "game.pgn", "old and longer");
    fs::create_hard_link(folder / "game.pgn", folder / "twin.pgn");
    ASSERT_TRUE(replace_file(folder / "game.pgn", "new"));
    EXPECT_EQ(test::contents_of(folder / "twin.pgn"), "new");
    EXPECT_TRUE(fs::equivalent(folder / "game.pgn", folder / "twin.pgn"));
    EXPECT_EQ(entries_in(folder), 2);
}

TEST(ReplaceFile, contents_that_fail_part_of_the_way_leave_the_old_file) {
    const test::ScratchFolder folder;
    test::write_file(folder / "game.pgn", "old");
    const Source failing = [](std::span<char>) -> Expected<std::size_t> {
        return failure(Message::verbatim("Cancelled."));
    };
    EXPECT_FALSE(replace_file(folder / "game.pgn", concatenated(source_of_text("new"), failing)));
    EXPECT_EQ(test::contents_of(folder / "game.pgn"), "old");
    EXPECT_EQ(entries_in(folder), 1);
}

TEST(KeepAside, never_overwrites_what_was_kept_before) {
    const test::ScratchFolder folder;
    for (const char* contents : {"one", "two"}) {
        test::write_file(folder / "current.pgn", contents);
        ASSERT_TRUE(keep_aside(folder / "current.pgn"));
    }
    EXPECT_EQ(test::contents_of(folder / "current-damaged.pgn"), "one");
    EXPECT_EQ(test::contents_of(folder / "current-damaged-2.pgn"), "two");
    EXPECT_FALSE(fs::exists(folder / "current.pgn"));
}

TEST(ReadFile, reads_up_to_its_limit_and_no_further) {
    const test::ScratchFolder folder;
    test::write_file(folder / "five", "12345");
    EXPECT_EQ(read_file(folder / "five", 5).value(), "12345");
    EXPECT_THAT(read_file(folder / "five", 4).error().english(),
                testing::HasSubstr("longer than 4"));
}

TEST(InputFile, reads_from_any_place_and_gives_nothing_beyond_the_end) {
    const test::ScratchFolder folder;
    test::write_file(folder / "five", "12345");
    const auto file = InputFile::open(folder / "five");
    std::string buffer(4, '.');
    EXPECT_EQ(file->size(), 5);
    EXPECT_EQ(file->read_at(3, buffer).value(), 2);
    EXPECT_EQ(buffer, "45..");
    EXPECT_EQ(file->read_at(std::uint64_t{1} << 32, buffer).value(), 0);
}

TEST(FileLock, is_held_by_one_at_a_time) {
    const test::ScratchFolder folder;
    auto first = FileLock::try_take(folder / "state/game.lock");
    EXPECT_TRUE(first);
    EXPECT_FALSE(FileLock::wait_for(folder / "state/game.lock", 10ms));
    first.reset();
    EXPECT_TRUE(FileLock::wait_for(folder / "state/game.lock", 1min));
}

TEST(ReadFile, names_the_file_and_the_cause) {
    const test::ScratchFolder folder;
    EXPECT_THAT(
        read_file(folder / "lost.pgn", 9).error().english(),
        testing::AllOf(testing::HasSubstr("lost.pgn cannot be read: "),
                       testing::AnyOf(testing::EndsWith("No such file or directory."),
                                      testing::EndsWith("not found."),
                                      testing::EndsWith("cannot find the file specified."))));
}

} // namespace
} // namespace champion::os
