#include "summary.h"

#include <gmock/gmock.h>

namespace champion::pgn {
namespace {

constexpr std::string_view two_knights = "e4 e5 Nf3 Nc6 *";

TEST(GameLayout, moves_may_be_numbered_in_any_way) {
    expect_all_read_as(two_knights,
                       {"e4 e5 Nf3 Nc6", "1.e4 e52.Nf3 Nc6", "1 e4 e5 2 Nf3 Nc6",
                        "1) e4 e5 2)Nf3 Nc6", "(1) e4 e5 (2) Nf3 Nc6", "01. e4 e5 02. Nf3 Nc6",
                        "1: e4 e5 2: Nf3 Nc6", "1 - e4 e5 2 - Nf3 Nc6", "1.-e4 e5 2.- Nf3 Nc6",
                        "#1 e4 e5 #2 Nf3 Nc6", "1° e4 e5 2° Nf3 Nc6", "1 . e4 e5 2 . Nf3 Nc6",
                        "1. e4 1. e5 2. Nf3 2. Nc6", "1. e4\n1... e5\n2. Nf3\n2. . . . Nc6",
                        "1. e4 2. e5 3. Nf3 4. Nc6", "1.\ne4\ne5\n2.\nNf3\nNc6"});
}

TEST(GameLayout, moves_may_come_from_a_spreadsheet_or_a_table) {
    expect_all_read_as(two_knights,
                       {"No,White,Black\n1,e4,e5\n2,Nf3,Nc6\n",
                        "No;White;Black\n1;e4;e5\n2;Nf3;Nc6\n", "1\te4\te5\n2\tNf3\tNc6",
                        "\"1\",\"e4\",\"e5\"\n\"2\",\"Nf3\",\"Nc6\"",
                        "| # | White | Black |\n|---|---|---|\n| 1 | e4 | e5 |\n| 2 | Nf3 | Nc6 |",
                        "1. e4 / e5 2. Nf3 / Nc6"});
}

TEST(GameLayout, moves_may_come_from_mail_markdown_or_a_forum) {
    expect_all_read_as(two_knights, {"> 1. e4 e5\n> 2. Nf3 Nc6", "* 1. e4 e5\n* 2. Nf3 Nc6",
                                     "- 1. e4 e5\n- 2. Nf3 Nc6", "```\n1. e4 e5 2. Nf3 Nc6\n```",
                                     "**1. e4 e5 2. Nf3 Nc6**", "\"1. e4 e5 2. Nf3 Nc6\"",
                                     "[pgn]1. e4 e5 2. Nf3 Nc6[/pgn]", "1. e4 e5 2. Nf3 Nc6\x1a"});
}

TEST(GameLayout, moves_may_follow_a_label) {
    expect_all_read_as(two_knights,
                       {"Moves: 1. e4 e5\n2. Nf3 Nc6", "Moves: e4 e5 Nf3 Nc6",
                        "[1] 1. e4 e5\n2. Nf3 Nc6", "Smith v Jones 1. e4 e5 2. Nf3 Nc6",
                        "position startpos moves e2e4 e7e5 g1f3 b8c6"});
}

TEST(GameLayout, a_title_is_not_moves_even_if_it_names_some) {
    for (const std::string title :
         {"Game 1", "1. Smith - Jones", "Smith - Jones 1-0", "Sicilian 2. c3 lines", "Paris, 1858.",
          "12.05.2021", "1.5.2021", "B20 Sicilian",
          "The Spanish (1. e4 e5 2. Nf3 Nc6 3. Bb5) as it is played today"}) {
        EXPECT_EQ(summary_of(title + "\n1. e4 e5 2. Nf3 Nc6"), two_knights) << title;
    }
}

TEST(GameLayout, a_scoresheet_may_be_typed_across_its_columns) {
    EXPECT_EQ(summary_of("1. e4 e5   3. Bb5 a6\n2. Nf3 Nc6   4. Ba4 Nf6 1-0"),
              "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 1-0");
    EXPECT_EQ(summary_of("1. e4 e5   3. Bb5 a6 1-0\n2. Nf3 Nc6"), "e4 e5 Nf3 Nc6 Bb5 a6 1-0");
}

TEST(GameLayout, games_need_neither_tags_nor_results_between_them) {
    expect_all_read_as("e4 e5 * | d4 d5 *",
                       {"1. e4 e5\n1. d4 d5", "1. e4 e5 * 1. d4 d5",
                        "Game 1\n1. e4 e5\n\nGame 2\n1. d4 d5", "1. e4 e5\n[White \"B\"]\n1. d4 d5",
                        "1. e4 e5 *\n[second] 1. d4 d5", "1. e4 e5 *\nï»¿[Event \"B\"]\n1. d4 d5"});
}

TEST(GameLayout, a_game_may_have_no_moves) {
    EXPECT_EQ(summary_of("[Event \"A\"]\n\n1-0\n\n[Event \"B\"]\n\n[Event \"C\"]\n1. e4"),
              "1-0 | * | e4 *");
}

TEST(Semicolon, separates_the_moves_of_a_list) {
    expect_all_read_as(two_knights,
                       {"1. e4 e5; 2. Nf3 Nc6", "e4; e5; Nf3; Nc6;", "1.e4,e5;2.Nf3,Nc6",
                        "e4 ; e5 ; Nf3 ; Nc6", "1. e4 e5 ; 2. Nf3 Nc6 *"});
}

TEST(Semicolon, otherwise_starts_a_comment) {
    expect_all_read_as(two_knights,
                       {"1. e4 e5 ; 2. f4\n2. Nf3 Nc6", "1. e4 e5; f4 is the gambit\n2. Nf3 Nc6",
                        "1. e4 e5 2. Nf3 Nc6 ; Nf6", "; e4; d4\n1. e4 e5 2. Nf3 Nc6"});
}

TEST(Result, may_be_spelt_in_many_ways) {
    expect_all_read_as("e4 1-0", {"1. e4 1–0", "1. e4 1 - 0", "1. e4 1:0", "1. e4 1-O",
                                  "1. e4 (1-0)", "1. e4 1-0 (time)", "1. e4 Black resigns. 1-0",
                                  "1. e4\n\nResult: 1-0", "[Result \"1–0\"] 1. e4"});
    expect_all_read_as("e4 1/2-1/2", {"1. e4 ½-½", "1. e4 ½", "1. e4 0.5-0.5", "1. e4 1/2 - 1/2"});
}

TEST(Result, a_mate_settles_a_disagreement_with_the_tag) {
    EXPECT_EQ(summary_of("[Result \"0-1\"] 1. f3 e5 2. g4 Qh4# 1-0"), "f3 e5 g4 Qh4# 0-1");
}

} // namespace
} // namespace champion::pgn
