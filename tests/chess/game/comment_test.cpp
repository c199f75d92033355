#include "chess/game/comment.h"
#include "chess/game/glyphs.h"
#include "chess/game/time_used.h"
#include "support/chess.h"

#include <gmock/gmock.h>

namespace champion {
namespace {

TEST(Comment, commands_for_programs_are_never_among_its_words) {
    EXPECT_EQ(words_in("[%eval 0.3] Sharp [%cal Ge2e4] play [#] [sic] [%broken"),
              "Sharp play [sic]");
}

TEST(Comment, new_words_leave_its_commands_alone) {
    EXPECT_EQ(with_words("[%eval 0.3] Old", "  New.\n\n\n Second  paragraph "),
              "New.\n\nSecond paragraph [%eval 0.3]");
    EXPECT_EQ(with_words("[%eval 0.3] Same", "Same "), "[%eval 0.3] Same");
}

TEST(Comment, what_the_user_types_cannot_become_a_command) {
    EXPECT_EQ(words_in(with_words("", "[%clk 0:01:00] [#]")), "[ %clk 0:01:00] [ #]");
}

TEST(Comment, arrows_and_rings_keep_their_four_colours) {
    const std::string comment = "Look [%eval 1] [%csl Yd5,Ra1] [%cal Gg1f3,Bd8h4]";
    EXPECT_EQ(drawings_in(comment).front(), (Arrow{"d5"_sq, "d5"_sq, Arrow::Meaning::attention}));
    EXPECT_EQ(with_drawings("[%cal Ra2a4] Look [%eval 1]", drawings_in(comment)), comment);
}

TEST(Comment, a_diagram_is_asked_for_in_any_of_three_ways_and_taken_away_in_all) {
    for (Notes notes :
         {Notes{.comment = "See [#]"}, Notes{.glyphs = {201}}, Notes{.glyphs = {220}}}) {
        EXPECT_TRUE(wants_diagram(notes));
        set_diagram(notes, false);
        EXPECT_FALSE(wants_diagram(notes));
    }
}

TEST(Glyphs, one_replaces_the_one_that_it_contradicts) {
    Glyphs glyphs;
    for (const int number : {2, 16, 146, 1, 36, 19, 146, 142}) {
        toggle_glyph(glyphs, static_cast<std::uint8_t>(number));
    }
    EXPECT_EQ(with_signs("Nf3", glyphs), "⌓ Nf3! −+ ↑");
    EXPECT_EQ(with_signs("e4", {99, diagram_glyph}), "e4 $99");
}

TEST(TimeUsed, is_what_the_clock_lost_with_the_increment_added_back) {
    Game game;
    game.tags.set("TimeControl", "60+2");
    NodeId node = NodeId::root;
    const Line line = test::line("e4 e5 Nf3 Nc6");
    for (std::size_t ply = 0; ply < 4; ++ply) {
        node = game.tree.add(node, line.moves()[ply]);
        game.tree.edit_notes(node).clock = std::array{60s, 60s, 52s, 61s}[ply];
    }
    EXPECT_THAT(time_used(game, node),
                testing::ElementsAre(std::nullopt, std::nullopt, Duration(10s), Duration(1s)));
}

} // namespace
} // namespace champion
