#include "core/os/places.h"
#include "support/environment.h"
#include "support/folders.h"

#include <gmock/gmock.h>

namespace champion::os {
namespace {

TEST(UserFolders, lie_in_the_local_application_data_unless_xdg_names_another) {
    const test::ScopedVariable state("XDG_STATE_HOME", "D:\\Шахматы");
    const test::ScopedVariable data("XDG_DATA_HOME", "relative");
    const UserFolders folders = UserFolders::from_environment();
    EXPECT_EQ(folders.state, "D:/Шахматы/champion-chess");
    EXPECT_THAT(folders.data.generic_string(),
                testing::EndsWith("/AppData/Local/Champion Chess/data"));
}

TEST(FindProgram, adds_the_extension_and_finds_no_batch_file) {
    const test::ScratchFolder folder;
    const test::ScopedVariable path("PATH", "C:\\none;\"" + folder.path().string() + '"');
    test::write_file(folder / "engine-1.5.exe", "");
    test::write_file(folder / "engine.bat", "");
    EXPECT_EQ(find_program("engine-1.5"), folder / "engine-1.5.exe");
    EXPECT_EQ(find_program((folder / "engine-1.5.exe").string()), folder / "engine-1.5.exe");
    EXPECT_FALSE(find_program("engine.bat"));
}

} // namespace
} // namespace champion::os
