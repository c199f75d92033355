// Files from other programs and other countries. Those named here are in tests/cases/files.

#include "chess/pgn/word.h"
#include "chess/pgn/writer.h"
#include "core/base/encoding.h"
#include "summary.h"
#include "support/folders.h"
#include "support/system_words.h"

#include <gmock/gmock.h>

namespace champion::pgn {
namespace {

using testing::HasSubstr;

std::string sample(const std::string& name) {
    return test::contents_of(test::case_file("files/" + name));
}

std::string rewritten(const std::string& text) {
    return write_game(only_game_in(text));
}

std::string first_comment(const std::string& text) {
    const GameTree tree = only_game_in(text).tree;
    return tree.notes(*tree.continuation(NodeId::root)).comment;
}

TEST(ForeignFile, that_is_compressed_is_read_whatever_its_name) {
    for (const char* name : {"archive.pgn.gz", "packed-but-named.pgn"}) {
        Reader reader(source_of_text(sample(name)));
        const Reading reading = reader.next().value();
        EXPECT_FALSE(reading.fault) << name;
        EXPECT_GT(reading.game.tree.size(), 1);
        EXPECT_TRUE(reader.is_packed());
    }
    EXPECT_EQ(read_all(sample("archive.pgn.gz")).size(), 1);
}

TEST(ForeignFile, is_read_in_the_code_page_that_is_named) {
    Reader reader(source_of_text(sample("code-page.pgn")), "windows-1251");
    EXPECT_EQ(reader.next().value().game.tags.get("White"), "Иванов");
    EXPECT_TRUE(doubt_about_encoding(reader.format()).empty());
    for (const auto& [encoding, name] : {std::pair("KOI8-R", "Таль"),
                                         {"ISO-8859-2", "Łukasz"},
                                         {"CP932", "表ソ能"}, // Their second bytes are backslashes.
                                         {test::chinese_encoding, "丁立人"},
                                         {"UTF-16BE", "Réti"}}) {
        const std::string text = std::string("[White \"") + name + "\"]\n\n1. e4 *";
        Reader named(source_of_text(encode(text, encoding).bytes), encoding);
        EXPECT_EQ(named.next().value().game.tags.get("White"), name) << encoding;
    }
}

TEST(ForeignFile, that_names_no_code_page_is_western_and_says_so) {
    Reader reader(source_of_text(sample("code-page.pgn")));
    EXPECT_EQ(reader.next().value().game.tags.get("White"), "Èâàíîâ");
    EXPECT_THAT(doubt_about_encoding(reader.format()).english(), HasSubstr("Windows-1252"));
}

TEST(ForeignFile, keeps_the_paragraphs_and_lists_of_its_comments) {
    const std::string comment = "First idea.\n\nPlans:\n- d4\n- Nf3";
    EXPECT_EQ(first_comment(sample("comment-paragraphs.pgn")), comment);
    EXPECT_THAT(rewritten(sample("comment-paragraphs.pgn")), HasSubstr(comment));
    EXPECT_EQ(first_comment("1. e4 {Two plans:\r\n1) d4\r\n2) f4} *"), "Two plans:\n1) d4\n2) f4");
}

TEST(ForeignFile, loses_the_line_breaks_that_only_wrap_a_comment) {
    EXPECT_EQ(
        first_comment("1. e4 {This opens lines for the queen and for the bishop, and it takes a\n"
                      "share of the centre.} *"),
        "This opens lines for the queen and for the bishop, and it takes a share of the centre.");
}

TEST(ForeignFile, with_a_forfeit_has_no_move_for_its_result) {
    EXPECT_EQ(only_game_in(sample("double-forfeit.pgn")).tree.size(), 1);
    EXPECT_EQ(only_game_in(sample("half-forfeit.pgn")).tree.size(), 4);
    EXPECT_THAT(rewritten(sample("double-forfeit.pgn")), HasSubstr("[Result \"0-0\"]"));
    EXPECT_THAT(rewritten(sample("half-forfeit.pgn")), HasSubstr("[Result \"1/2-0\"]"));
    for (const std::string result : {"0-0", "0-1/2", "1/2-0", "+/-", "-/+", "-/-"}) {
        const std::string head = "[Result \"" + result + "\"]\n\n1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 ";
        EXPECT_EQ(only_game_in(head + result).tree.size(), 7) << result;
        EXPECT_EQ(only_game_in(rewritten(head + result)).tree.size(), 7) << result;
        EXPECT_EQ(only_game_in(head + "4. 0-0 0-0 " + result).tree.size(), 9) << result;
    }
}

TEST(ForeignFile, keeps_a_glyph_with_the_move_that_it_comes_before) {
    EXPECT_THAT(rewritten(sample("glyph-before-move.pgn")), HasSubstr("2. Nf3 (2. Bc4 $142 Nf6)"));
    for (const std::string variation : {"2. $142 Bc4", "⌓2. Bc4", "$142 Bc4"}) {
        EXPECT_THAT(rewritten("1. e4 e5 2. Nf3 (" + variation + ") *"),
                    HasSubstr("2. Nf3 (2. Bc4 $142)"));
    }
}

TEST(ForeignFile, may_have_letters_for_annotation_signs) {
    EXPECT_EQ(summary_of(sample("letter-glyph.pgn")), "e4 e5 Nf3 Nc6 *");
    expect_all_read_as("e4 e5 Nf3 *", {"1. e4 N e5 2. Nf3 *", "1. e4 e5 D 2. Nf3 *",
                                       "1. e4 e5 2. Nf3 inf *", "1. e4 e5 2. Nf3 N D *"});
}

TEST(ForeignFile, may_number_its_first_move_zero) {
    EXPECT_EQ(summary_of(sample("move-zero.pgn")), "e4 Kd7 e5 Ke6 *");
}

TEST(ForeignFile, may_write_a_null_move_with_three_dashes) {
    EXPECT_THAT(rewritten(sample("null-move-dashes.pgn")), HasSubstr("(3... -- {The threat:}"));
}

TEST(ForeignFile, may_have_rows_of_dashes_that_are_no_moves) {
    expect_all_read_as("e4 e5 Nf3 *",
                       {"Title\n-----\n1. e4 e5 2. Nf3", "--- Round 1 ---\n1. e4 e5 2. Nf3",
                        "1. e4 e5\n---\n2. Nf3\n\n---\n"});
}

TEST(ForeignFile, may_have_a_semicolon_within_the_quotes_of_an_epd_operation) {
    EXPECT_THAT(rewritten(sample("quoted-semicolon.epd")), HasSubstr("pawn; easy"));
}

TEST(ForeignFile, may_name_its_variant_as_the_chess_servers_do) {
    const Game game = only_game_in(sample("variant-name.pgn"));
    EXPECT_EQ(game.variant, Variant::chess960);
    EXPECT_EQ(game.tree.size(), 3);
    EXPECT_EQ(summary_of("[Variant \"wild/5\"][FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"] 1. e4 *"),
              "e4 *");
    EXPECT_TRUE(read_all("[Variant \"atomic\"] 1. e4 *").at(0).fault);
}

} // namespace
} // namespace champion::pgn
