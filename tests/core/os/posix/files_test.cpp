#include "../entries.h"
#include "core/os/files.h"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <csignal>

namespace champion::os {
namespace {

namespace fs = std::filesystem;

/// Makes writes fail part of the way through, as they do on a full disk.
class FullDisk {
public:
    FullDisk() : old_handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &old_limit_);
        const rlimit small{4, old_limit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &old_limit_);
        std::signal(SIGXFSZ, old_handler_);
    }

private:
    void (*old_handler_)(int);
    rlimit old_limit_{};
};

TEST(ReplaceFile, keeps_the_permissions_and_leaves_no_draft) {
    const test::ScratchFolder folder;
    const fs::perms only_mine = fs::perms::owner_read | fs::perms::owner_write;
    test::write_file(folder / "game.pgn", "old and longer");
    fs::permissions(folder / "game.pgn", only_mine);
    ASSERT_TRUE(replace_file(folder / "game.pgn", "new"));
    EXPECT_EQ(test::contents_of(folder / "game.pgn"), "new");
    EXPECT_EQ(fs::status(folder / "game.pgn").permissions(), only_mine);
    EXPECT_EQ(entries_in(folder), 1);
}

TEST(ReplaceFile, a_file_with_two_names_still_has_just_those_two) {
    const test::ScratchFolder folder;
    test::write_file(folder / "game.pgn", "old and longer");
    fs::create_hard_link(folder / "game.pgn", folder / "twin.pgn");
    ASSERT_TRUE(replace_file(folder / "game.pgn", "new"));
    EXPECT_EQ(fs::hard_link_count(folder / "game.pgn"), 2);
}

TEST(ReadFile, gives_the_systems_own_words_for_a_missing_file) {
    const test::ScratchFolder folder;
    EXPECT_THAT(read_file(folder / "lost.pgn", 9).error().english(),
                testing::EndsWith("lost.pgn cannot be read: No such file or directory."));
}

TEST(ReplaceFile, follows_a_link_even_to_a_file_that_is_not_there_yet) {
    const test::ScratchFolder folder;
    fs::create_symlink("real.pgn", folder / "link.pgn");
    for (const char* contents : {"first", "second"}) {
        ASSERT_TRUE(replace_file(folder / "link.pgn", contents));
        EXPECT_TRUE(fs::is_symlink(folder / "link.pgn"));
        EXPECT_EQ(test::contents_of(folder / "real.pgn"), contents);
    }
}

TEST(ReplaceFile, a_full_disk_leaves_the_old_file_whole) {
    const test::ScratchFolder folder;
    test::write_file(folder / "game.pgn", "the old game");
    const auto saved = (FullDisk(), replace_file(folder / "game.pgn", "the new game"));
    ASSERT_FALSE(saved);
    EXPECT_THAT(saved.error().english(), testing::HasSubstr("game.pgn cannot be written"));
    EXPECT_EQ(test::contents_of(folder / "game.pgn"), "the old game");
    EXPECT_EQ(entries_in(folder), 1);
}

TEST(ReplaceFile, keeps_the_owner_and_the_group) {
    const test::ScratchFolder folder;
    const Path file = folder / "game.pgn";
    test::write_file(file, "old");
    if (chown(file.c_str(), 1234, 5678) != 0) {
        GTEST_SKIP() << "Only root can give a file away.";
    }
    ASSERT_TRUE(replace_file(file, "new"));
    struct stat facts{};
    ASSERT_EQ(stat(file.c_str(), &facts), 0);
    EXPECT_EQ(std::pair(facts.st_uid, facts.st_gid), std::pair(1234U, 5678U));
}

TEST(ReplaceFile, keeps_the_access_control_list) {
    const test::ScratchFolder folder;
    const Path file = folder / "game.pgn";
    test::write_file(file, "old");
    // As the kernel stores "user::rw-,user:1234:r--,group::---,mask::r--,other::---".
    const std::string list(
        "\2\0\0\0\1\0\6\0\xff\xff\xff\xff\2\0\4\0\xd2\4\0\0\4\0\0\0\xff\xff\xff\xff"
        "\x10\0\4\0\xff\xff\xff\xff\x20\0\0\0\xff\xff\xff\xff",
        44);
    const char* name = "system.posix_acl_access";
    if (setxattr(file.c_str(), name, list.data(), list.size(), 0) != 0) {
        GTEST_SKIP() << "This file system has no access control lists.";
    }
    ASSERT_TRUE(replace_file(file, "new"));
    std::string kept(list.size(), ' ');
    EXPECT_EQ(getxattr(file.c_str(), name, kept.data(), kept.size()), std::ssize(list));
    EXPECT_EQ(kept, list);
}

TEST(PrivateFolders, are_made_for_the_user_alone_and_old_ones_are_left) {
    const test::ScratchFolder folder;
    const fs::perms open = fs::perms::owner_all | fs::perms::others_read;
    fs::permissions(folder.path(), open);
    ASSERT_TRUE(replace_file(folder / "state/champion-chess/current.pgn", "*"));
    EXPECT_EQ(fs::status(folder / "state").permissions(), fs::perms::owner_all);
    EXPECT_EQ(fs::status(folder / "state/champion-chess").permissions(), fs::perms::owner_all);
    EXPECT_EQ(fs::status(folder.path()).permissions(), open);
}

} // namespace
} // namespace champion::os
