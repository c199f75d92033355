#include "summary.h"

#include <gmock/gmock.h>

namespace champion::pgn {
namespace {

TEST(Spelling, the_language_is_the_one_that_makes_the_game_legal) {
    expect_all_read_as("e4 e5 Nf3 Nc6 Bb5 Qe7 Ke2 Rb8 *",
                       {"e4 e5 Sf3 Sc6 Lb5 De7 Ke2 Tb8", "e4 e5 Cf3 Cc6 Fb5 De7 Re2 Tb8",
                        "e4 e5 Cf3 Cc6 Ab5 De7 Re2 Tb8", "e4 e5 Pf3 Pc6 Lb5 De7 Ke2 Tb8",
                        "e4 e5 ♘f3 ♞c6 ♗b5 ♛e7 ♔e2 ♜b8", "e4 e5 nf3 nc6 bb5 qe7 ke2 rb8",
                        "E4 E5 NF3 NC6 BB5 QE7 KE2 RB8",
                        "e2 - e4 e7–e5 Ng1-f3 b8c6 B b5 Qde7 Ke1e2 R8b8"});
}

TEST(Spelling, p_is_a_dutch_knight_where_the_pawns_have_no_letter) {
    EXPECT_EQ(summary_of("1. e4 e5 2. Pf3 Pc6"), "e4 e5 Nf3 Nc6 *");
    EXPECT_EQ(summary_of("1. Pe4 Pe5 2. Nf3 Pc6"), "e4 e5 Nf3 c6 *");
    EXPECT_EQ(summary_of("1. Pf3 Pf6"), "1:4 “Pf3” is ambiguous: it could be f3 or Nf3.");
}

TEST(Spelling, languages_are_not_mixed) {
    EXPECT_EQ(summary_of("1. e4 e5 2. Nf3 Nc6 3. Re2"),
              "1:24 “Re2” is not a legal move for White here.");
    EXPECT_EQ(summary_of("1. Sf3 Sf6 2. Nc3"),
              "1:15 “Nc3” is not in the language of the moves before it.");
}

TEST(Spelling, in_lower_case_later_moves_tell_a_bishop_from_the_b_pawn) {
    const std::string opening = "d4 e6 nc3 bb4 bd2 bxc3 bxc3 nf6 ";
    EXPECT_EQ(summary_of(opening + "bg5"), "d4 e6 Nc3 Bb4 Bd2 Bxc3 bxc3 Nf6 Bg5 *");
    EXPECT_EQ(summary_of(opening + "qd2"), "d4 e6 Nc3 Bb4 Bd2 Bxc3 Bxc3 Nf6 Qd2 *");
    EXPECT_EQ(summary_of(opening), "1:24 “bxc3” is ambiguous: it could be bxc3 or Bxc3.");
}

TEST(Spelling, in_lower_case_a_doubled_b_is_always_the_bishop) {
    EXPECT_EQ(summary_of("e4 a6 nf3 a5 b3 h6 b4 h5 bb5"), "e4 a6 Nf3 a5 b3 h6 b4 h5 Bb5 *");
}

TEST(Spelling, a_number_may_be_glued_to_castling_or_a_check) {
    EXPECT_EQ(summary_of("1.e4 e62.d4 Bb4+3.c3 Nf64.a3 O-O5.h3"),
              "e4 e6 d4 Bb4+ c3 Nf6 a3 O-O h3 *");
}

TEST(Spelling, en_passant_may_be_marked_in_many_ways) {
    for (const std::string mark :
         {"", "ep", "e.p.", " ep", " e.p.", " e. p.", " (ep)", " a.p.", " i.p."}) {
        EXPECT_EQ(summary_of("1. e4 a6 2. e5 d5 3. exd6" + mark + " cxd6"),
                  "e4 a6 e5 d5 exd6 cxd6 *")
            << mark;
    }
}

TEST(Spelling, castling_with_zeros_is_not_a_result) {
    for (const std::string castling : {" 0-0", "0-0", " 0 - 0", " 00", " o-o", " O‑O!"}) {
        EXPECT_EQ(summary_of("1. Nf3 a6 2. g3 b6 3. Bg2 c6 4." + castling + " 1-0"),
                  "Nf3 a6 g3 b6 Bg2 c6 O-O 1-0")
            << castling;
    }
}

TEST(Spelling, symbols_become_numbered_glyphs) {
    const GameTree tree = only_game_in("1. e4!? ± $140").tree;
    EXPECT_THAT(tree.notes(tree.end_of_line()).glyphs, testing::ElementsAre(5, 16, 140));
}

TEST(TagPair, may_be_quoted_in_many_ways) {
    for (const std::string tag :
         {"[White \"Ann\"]", "[ white  \"Ann\" ]", "[White “Ann”]", "[White 'Ann']", "[White Ann]",
          "[White \"Ann]", "[White Ann\"]", "[White \"Ann\"", "[White: \"Ann\"]", "[White=\"Ann\"]",
          "[White\u00a0\"Ann\"]", "[pgn][White \"Ann\"]", "<pre>[White \"Ann\"]",
          "> [White \"Ann\"]", R"([White "Ann"][White Elo "2000"])"}) {
        EXPECT_EQ(only_game_in(tag + "\n1. e4").tags.get("White"), "Ann") << tag;
    }
}

TEST(TagPair, keeps_quotes_brackets_and_backslashes_in_its_value) {
    EXPECT_EQ(only_game_in(R"([White "Jo "Ace" O'Hara [GM]"])").tags.get("White"),
              R"(Jo "Ace" O'Hara [GM])");
    EXPECT_EQ(only_game_in(R"([Site "C:\games\"])").tags.get("Site"), R"(C:\games\)");
}

} // namespace
} // namespace champion::pgn
