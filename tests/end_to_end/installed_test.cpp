#include "desktop.h"

#include <gmock/gmock.h>

namespace champion::test {
namespace {

TEST(Installed, a_tree_that_has_been_moved_plays_with_its_own_engine) {
    Desktop desktop;
    const auto first = desktop.home() / "first";
    const auto moved = desktop.home() / "moved";
    ASSERT_EQ(desktop.run_other("cmake", {"--install", program(".."), "--prefix", first}).status,
              0);
    std::filesystem::rename(first, moved);
    for (const char* file : {"man/man6/champion.6.gz", "bash-completion/completions/champion-chess",
                             "metainfo/org.championchess.ChampionChess.metainfo.xml"}) {
        EXPECT_GT(std::filesystem::file_size(moved / "share" / file), 100) << file;
    }
    const auto entry = moved / "share/applications/org.championchess.ChampionChess.desktop";
    EXPECT_EQ(desktop.run_other("desktop-file-validate", {entry}).output, "");

    desktop.launch({"--view", "2d"}, moved / "bin/champion-chess");
    desktop.type("e 4 Return");
    EXPECT_TRUE(desktop.reaches_ply(2));
}

} // namespace
} // namespace champion::test
