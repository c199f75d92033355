#include "core/os/places.h"
#include "run.h"
#include "support/folders.h"
#include "support/system_words.h"

#include <gmock/gmock.h>

namespace champion::cli {
namespace {

std::size_t occurrences(std::string_view text, std::string_view part) {
    std::size_t count = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

TEST(Convert, writes_the_notation_asked_for) {
    const auto moves_as = [](const char* notation) {
        const std::string text =
            run_champion({"convert", "-", "--to", notation, "--classic-marks"}, "Sf3 e5 Se5")
                .output;
        return text.substr(text.find("1."));
    };
    EXPECT_EQ(moves_as("pgn"), "1. Nf3 e5 2. Nxe5 *\n\n");
    EXPECT_EQ(moves_as("coordinate"), "1. g1-f3 e7-e5 2. f3:e5 *\n\n");
    EXPECT_EQ(moves_as("standard"), "1. Ng1-f3 e7-e5 2. Nf3:e5 *\n\n");
    EXPECT_EQ(moves_as("abbreviated"), "1. Nf3 e5 2. N:e5 *\n\n");
}

TEST(Convert, json_gives_the_main_line_and_the_final_position) {
    EXPECT_EQ(
        run_champion({"convert", "-", "--json"}, "[White \"Zoë\"] 1. e4 (1. d4) 1-0").output,
        R"({"tags":{"White":"Zoë"},"moves":["e2e4"],"plies":1,)"
        R"("fen":"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1","result":"1-0"})"
        "\n");
}

TEST(Convert, reports_a_fault_on_one_line_and_goes_on) {
    const Outcome outcome = run_champion({"convert", "-"}, "1. e4 *\n1. e5 *\n1. d4 *\n");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.errors, "-:2:4: game 2: “e5” is not a legal move for White here.\n");
    EXPECT_EQ(occurrences(outcome.output, "[Event "), 2U);
}

TEST(Convert, reads_the_encoding_that_is_named_and_otherwise_says_which_it_assumed) {
    const std::string file = test::case_file("files/code-page.pgn").string();
    const Outcome named = run_champion({"convert", file, "--encoding", "windows-1251"});
    EXPECT_THAT(named.output, testing::HasSubstr("[White \"Иванов\"]"));
    EXPECT_EQ(named.errors, "");
    const Outcome assumed = run_champion({"convert", file});
    EXPECT_EQ(assumed.status, 0);
    EXPECT_THAT(assumed.errors, testing::ContainsRegex("Windows-1252.*--encoding"));
    EXPECT_EQ(run_champion({"convert", file, "--encoding", "klingon"}).status, 2);
}

TEST(Convert, says_why_a_file_cannot_be_read) {
    const test::ScratchFolder folder;
    EXPECT_THAT(run_champion({"convert", folder / "lost.pgn"}).errors,
                testing::HasSubstr(test::no_such_file));
    EXPECT_THAT(run_champion({"convert", folder.path()}).errors,
                testing::HasSubstr(test::not_a_file));
}

TEST(Convert, refuses_other_variants_by_name) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const auto errors_for = [](const char* file) {
        return run_champion({"convert", test::public_data(file)}).errors;
    };
    EXPECT_THAT(errors_for("pgn/antichess-programfox.pgn"), testing::HasSubstr("“Antichess”"));
    EXPECT_THAT(errors_for("pgn/saturs-jannlee-zh-lichess.pgn"),
                testing::HasSubstr("“Crazyhouse”"));
}

class PublicFile : public testing::TestWithParam<std::string> {};

TEST_P(PublicFile, is_read_whole_and_pgn_extract_accepts_what_we_write) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const std::string path = test::public_data(GetParam() + ".pgn").string();
    const Outcome ours = run_champion({"convert", path});
    const std::size_t games = occurrences(test::contents_of(path), "[Result ");
    ASSERT_EQ(ours.errors, "");
    ASSERT_EQ(occurrences(ours.output, "[Event "), games);

    const auto peer = os::find_program("pgn-extract");
    if (!peer) {
        GTEST_SKIP() << "pgn-extract is not installed.";
    }
    // One file has null moves in its main line, which pgn-extract reads only when asked to.
    const Outcome theirs = run(*peer, {"-s", "--quiet", "--allownullmoves"}, ours.output);
    EXPECT_EQ(theirs.errors, "");
    EXPECT_EQ(occurrences(theirs.output, "[Event "), games);
}

INSTANTIATE_TEST_SUITE_P(Games, PublicFile,
                         testing::Values("games/Adams", "games/Carlsen", "games/amateurs",
                                         "games/lichess_2025-05_clocks", "pgn/anastasian-lewis",
                                         "pgn/chessbase-empty-line", "pgn/cutechess-fischerrandom",
                                         "pgn/kasparov-deep-blue-1997", "pgn/molinari-bordais-1979",
                                         "pgn/nepomniachtchi-liren-game1", "pgn/stockfish-learning",
                                         "pgn/uci-moves", "pgn/utf8-bom"));

} // namespace
} // namespace champion::cli
