#include "../entries.h"
#include "core/os/files.h"
#include "core/os/windows/win32.h"

#include <gmock/gmock.h>

namespace champion::os {
namespace {

TEST(ReplaceFile, a_file_that_another_program_holds_for_itself_is_left_whole) {
    const test::ScratchFolder folder;
    const Path file = folder / "game.pgn";
    test::write_file(file, "old");
    Handle holder =
        owned(CreateFileW(file.c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr));
    const auto saved = replace_file(file, "new");
    holder.reset();
    ASSERT_FALSE(saved);
    EXPECT_THAT(saved.error().english(), testing::HasSubstr("game.pgn cannot be written"));
    EXPECT_EQ(test::contents_of(file), "old");
    EXPECT_EQ(entries_in(folder), 1);
}

TEST(ReplaceFile, a_file_that_nobody_has_open_is_replaced_at_one_stroke) {
    const test::ScratchFolder folder;
    const Path file = folder / "game.pgn";
    const auto identity = [&] {
        const Handle handle =
            owned(CreateFileW(file.c_str(), 0, 0, nullptr, OPEN_EXISTING, 0, nullptr));
        BY_HANDLE_FILE_INFORMATION facts{};
        GetFileInformationByHandle(handle.get(), &facts);
        return std::pair(facts.nFileIndexHigh, facts.nFileIndexLow);
    };
    test::write_file(file, "old");
    const auto before = identity();
    ASSERT_TRUE(replace_file(file, "new"));
    EXPECT_NE(identity(), before);
}

} // namespace
} // namespace champion::os
