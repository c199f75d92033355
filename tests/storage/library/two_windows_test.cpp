#include "library_fixture.h"

namespace champion::library {
namespace {

using TwoWindows = LibraryFixture;

TEST_F(TwoWindows, each_sees_what_the_other_has_written) {
    Library other(library.folder(), sqlite::Durability::scratch);
    const Query sicilians{.filter = {.position = test::after("e4 c5")}};
    import(club_game("1", "A", "B", "1. e4 c5 *"));
    EXPECT_EQ(rounds_found(other, sicilians), "1");

    import_text(other, club_game("1", "A", "B", "{New.} 1. e4 c5 *") +
                           club_game("2", "C", "D", "1. e4 c5 *"));
    EXPECT_EQ(comment_of("1"), "New.");
    EXPECT_EQ(import(club_game("2", "C", "D", "1. e4 c5 *")).games.duplicates, 1);
    must(delete_games(library, std::nullopt, std::array{id_of("1")}));
    EXPECT_EQ(rounds_found(other, sicilians), "2");
}

TEST_F(TwoWindows, the_users_games_are_saved_while_the_other_holds_the_imported_ones) {
    import(club_game("1", "A", "B"));
    comment_on("1", "First.");
    Library other(library.folder(), sqlite::Durability::scratch);
    must(other.transact(Access::none, Access::write, [this](const Transaction&) {
        comment_on("1", "Second.");
        must(put_game(library, "played", game_from(club_game("2", "C", "D"))));
    }));
    EXPECT_EQ(rounds(), "1 2");
}

} // namespace
} // namespace champion::library
