#include "core/os/places.h"
#include "support/environment.h"
#include "support/folders.h"

#include <gmock/gmock.h>

namespace champion::os {
namespace {

using test::ScopedVariable;

TEST(UserFolders, follow_xdg_unless_it_is_empty_or_relative) {
    const ScopedVariable home("HOME", "/home/vera");
    const ScopedVariable state("XDG_STATE_HOME", "/state");
    const ScopedVariable data("XDG_DATA_HOME", "");
    const ScopedVariable config("XDG_CONFIG_HOME", "relative");
    const UserFolders folders = UserFolders::from_environment();
    EXPECT_EQ(folders.state, "/state/champion-chess");
    EXPECT_EQ(folders.data, "/home/vera/.local/share/champion-chess");
    EXPECT_EQ(folders.config, "/home/vera/.config/champion-chess");
}

TEST(UserFolders, do_not_depend_on_the_working_folder_when_there_is_no_home) {
    const ScopedVariable home("HOME", "");
    const ScopedVariable data("XDG_DATA_HOME", "");
    EXPECT_TRUE(UserFolders::from_environment().data.is_absolute());
}

TEST(FindProgram, finds_only_what_can_be_run) {
    const test::ScratchFolder folder;
    const ScopedVariable path("PATH", folder.path());
    test::write_file(folder / "my-engine", "");
    EXPECT_FALSE(find_program("my-engine"));
    std::filesystem::permissions(folder / "my-engine", std::filesystem::perms::owner_all);
    EXPECT_EQ(find_program("my-engine"), folder / "my-engine");
    EXPECT_EQ(find_program(folder / "my-engine"), folder / "my-engine");
    EXPECT_FALSE(find_program(folder.path()));
}

} // namespace
} // namespace champion::os
