// Going from one place to another, with a game in progress and a game to study.

#include "chess/pgn/reader.h"
#include "window_fixture.h"

namespace champion::ui {
namespace {

using testing::HasSubstr;

class Studying : public InWindow {
protected:
    Places::Name place() const { return window->places().name(); }

    std::filesystem::path file_with(std::string_view text) {
        test::write_file(home / "game.pgn", text);
        return home / "game.pgn";
    }
};

TEST_P(Studying, another_game_is_reviewed_and_the_game_in_progress_stays_as_it_was) {
    play_a_friend();
    type_moves("d4 d5 c4");
    const play::Record before = match().live_game().record();
    press("Ctrl+O");
    pick_file(file_with("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0"));
    ASSERT_TRUE(analyses("e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7"));
    EXPECT_TRUE(card_says("The game turned on 3... Nf6"));

    press("F5");
    EXPECT_EQ(match().live_game().record().id, before.id);
    EXPECT_EQ(match().live_game().record().proceedings, before.proceedings);
    press("F7");
    EXPECT_TRUE(analyses("e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7"));

    press("F5");
    type_moves("e6");
    EXPECT_TRUE(comes_to("d4 d5 c4 e6"));
    press("F7");
    EXPECT_TRUE(analyses("d4 d5 c4 e6")) << "The game in Play has moved on since.";
}

TEST_P(Studying, a_file_from_elsewhere_opens_in_analyse_and_is_saved_back_in_its_place) {
    const auto file = file_with("[White \"Ann\"]\n\n1. e4 {Best by test} e5 *\n");
    launch({.file = file});
    ASSERT_TRUE(analyses("e4 e5"));
    type_moves("Nf3");
    press("Ctrl+S");
    ASSERT_TRUE(card_says("game.pgn"));
    const std::vector<pgn::Reading> games = pgn::read_all(test::contents_of(file));
    ASSERT_EQ(games.size(), 1);
    const GameTree& tree = games[0].game.tree;
    EXPECT_EQ(tree.position_at(tree.end_of_line()), test::after("e4 e5 Nf3"));
    EXPECT_THAT(test::contents_of(file), HasSubstr("Best by test"));
    EXPECT_EQ(match().position(), Position());
}

TEST_P(Studying, a_level_takes_any_game_to_play) {
    launch({.file = file_with("1. e4 e5 *"), .level = 1});
    EXPECT_TRUE(comes_to("e4 e5"));
    EXPECT_EQ(place(), Places::Name::play);
}

TEST_P(Studying, play_from_here_is_the_way_back) {
    launch({.file = file_with("1. e4 e5 2. Nf3 1-0")});
    ASSERT_TRUE(analyses("e4 e5 Nf3"));
    press("Alt+Left");
    choose("play-from-here");
    dialog().accept();
    EXPECT_EQ(place(), Places::Name::play);
    EXPECT_EQ(match().position().placement(), test::after("e4 e5").placement());
}

IN_BOTH_VIEWS(Studying);

} // namespace
} // namespace champion::ui
