#include "activities/editor/editor.h"
#include "chess/notation/fen.h"
#include "support/chess.h"

#include <gmock/gmock.h>

namespace champion::editor {
namespace {

void put(Editor& editor, Piece piece, Square square) {
    editor.choose_brush(piece);
    editor.apply({square, square});
}

TEST(Editor, says_what_is_wrong_at_each_step_and_where) {
    Editor editor;
    EXPECT_EQ(editor.card().text.english(), "White has no king.");
    put(editor, {Color::white, Role::king}, "e1"_sq);
    put(editor, {Color::black, Role::king}, "e8"_sq);
    put(editor, {Color::white, Role::rook}, "e4"_sq);
    EXPECT_EQ(editor.card().text.english(), "Black is in check from e4, but it is White's move.");
    EXPECT_EQ(editor.board_state().marks.check, "e4"_sq | "e8"_sq);
    EXPECT_FALSE(editor.position());
    editor.set_turn(Color::black);
    EXPECT_EQ(editor.position(), test::position("4k3/8/8/8/4R3/8/8/4K3 b - -"));
}

TEST(Editor, a_position_that_no_game_could_reach_gets_a_warning_and_can_be_played) {
    Editor editor(Position().setup());
    put(editor, {Color::white, Role::pawn}, "e4"_sq);
    EXPECT_THAT(editor.card().text.english(), testing::HasSubstr("more than eight pawns"));
    EXPECT_TRUE(editor.position());
}

TEST(Editor, pieces_are_dragged_about_and_off_the_board_and_a_second_tap_removes_one) {
    Editor editor(Position().setup());
    editor.apply({"d1"_sq, "d4"_sq});
    editor.apply({"d8"_sq, std::nullopt});
    put(editor, {Color::white, Role::pawn}, "a2"_sq);
    EXPECT_EQ(to_fen(editor.setup()), "rnb1kbnr/pppppppp/8/8/3Q4/8/1PPPPPPP/RNB1KBNR w KQkq - 0 1");
}

TEST(Editor, rights_are_offered_only_where_the_pieces_bear_them_out) {
    Editor editor(test::position("r3k3/8/8/3pP3/8/8/8/R2K3R w - -").setup());
    EXPECT_FALSE(editor.castling_rook(Color::white, true));
    EXPECT_FALSE(editor.castling_rook(Color::black, true));
    EXPECT_EQ(editor.en_passant_choices(), Bitboard("d6"_sq));
    editor.allow_castling(Color::black, false, true);
    editor.set_en_passant("d6"_sq);
    EXPECT_EQ(to_fen(editor.setup()), "r3k3/8/8/3pP3/8/8/8/R2K3R w q d6 0 1");
    editor.apply({"a8"_sq, "b8"_sq});
    EXPECT_TRUE(editor.setup().castling_rooks.empty());
}

} // namespace
} // namespace champion::editor
