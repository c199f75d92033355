#include "chess/openings/openings.h"
#include "chess/pgn/reader.h"
#include "core/base/text.h"
#include "support/chess.h"
#include "support/folders.h"

#include <gmock/gmock.h>

#include <map>

namespace champion::openings {
namespace {

std::string name_after(std::string_view moves) {
    const Opening* opening = opening_of(test::line(moves));
    return opening != nullptr ? opening->eco + ' ' + opening->name : "";
}

TEST(Openings, have_their_modern_names) {
    EXPECT_EQ(name_after("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"),
              "B90 Sicilian Defence: Najdorf Variation");
    EXPECT_EQ(name_after("e4 e5 Nf3 Nc6 Bc4"), "C50 Italian Game");
    EXPECT_EQ(name_after("d4 Nf6 c4 g6 Nc3 d5"), "D80 Grünfeld Defence");
    EXPECT_EQ(name_after("d4 d5 c4 dxc4"), "D20 Queen's Gambit Accepted");
    EXPECT_EQ(name_after("e4 Nc6"), "B00 Nimzowitsch Defence");
    EXPECT_EQ(name_after("e4 e5 Qh5"), "C20 King's Pawn Game: Patzer Opening");
    EXPECT_EQ(name_after("e4 g6"), "B06 Modern Defence");
}

TEST(Openings, no_name_says_its_family_twice) {
    for (const std::vector<Move>& moves : named_lines()) {
        Line line;
        std::ranges::for_each(moves, [&](Move move) { line.play(move); });
        const Opening& opening = *opening_of(line);
        EXPECT_FALSE(opening.name.starts_with(opening.family + ": " + opening.family))
            << opening.name;
    }
}

TEST(Openings, are_found_by_any_order_of_moves_and_keep_their_name_once_the_game_leaves_them) {
    EXPECT_EQ(name_after("c4 e6 Nc3 Nf6 d4 Bb4"), name_after("d4 Nf6 c4 e6 Nc3 Bb4"));
    EXPECT_EQ(name_after("e4 e6 h4 h5 a4"), "C00 French Defence");
    EXPECT_EQ(name_after(""), "");
}

TEST(Openings, lead_to_the_lesson_on_their_family) {
    EXPECT_EQ(lesson_for(*opening_of(test::line("d4 d5 c4 c6 Nf3 Nf6 Nc3 e6"))), "slav");
    EXPECT_EQ(lesson_for(*opening_of(test::line("d4 d5 Bf4"))), "london");
    EXPECT_EQ(lesson_for(*opening_of(test::line("b4"))), "");
}

TEST(Openings, every_line_of_our_own_reads_whole) {
    for (const pgn::Reading& reading :
         pgn::read_all(test::contents_of(test::case_file("../../content/openings/lines.pgn")))) {
        EXPECT_FALSE(reading.fault) << reading.game.tags.get("Opening");
    }
}

TEST(Openings, have_the_codes_that_lichess_gives_in_most_of_carlsens_games) {
    SKIP_WITHOUT_PUBLIC_DATA();
    std::map<Key, std::string> codes;
    for (const auto& file : std::filesystem::directory_iterator(test::public_data("openings"))) {
        const std::string text = test::contents_of(file);
        for (const std::string_view row : split(trimmed(text), '\n')) {
            if (const auto cells = split(row, '\t'); cells.size() == 3 && cells[0] != "eco") {
                const GameTree tree = pgn::read_all(std::string(cells[2])).at(0).game.tree;
                codes[tree.position_at(tree.end_of_line()).key()] = cells[0];
            }
        }
    }
    double games = 0;
    double agreed = 0;
    for (const pgn::Reading& reading :
         pgn::read_all(test::contents_of(test::public_data("games/Carlsen.pgn")))) {
        const Line game = reading.game.tree.line_to(reading.game.tree.end_of_line());
        std::string theirs;
        for (const Key key : game.keys()) {
            theirs = codes.contains(key) ? codes[key] : theirs;
        }
        const Opening* ours = opening_of(game);
        ++games;
        agreed += (ours != nullptr ? ours->eco : "") == theirs ? 1 : 0;
    }
    std::cout << agreed << " of " << games << " agree\n";
    EXPECT_GE(agreed / games, 0.85);
}

} // namespace
} // namespace champion::openings
