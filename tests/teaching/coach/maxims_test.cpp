// Each rule of thumb, with a move that breaks it and a like one that does not.

#include "cases.h"
#include "teaching/coach/maxims.h"

namespace champion::coach {
namespace {

struct MaximCase {
    std::string_view words;
    std::string_view game; ///< A FEN, or moves from the start.
    std::string_view best;
    std::string_view breach;
    std::string_view near_miss;
};

std::string words_on(const MaximCase& example, std::string_view played) {
    const Line game = example.game.find('/') != std::string_view::npos ? from(example.game)
                                                                       : test::line(example.game);
    const std::vector<Move> moves = test::line(played, game.position()).moves();
    const Case studied{game,
                       moves.front(),
                       Opinion{pawns(0.3), example.best}.in(game.position()),
                       {.score = pawns(0.8), .variation = {moves.begin() + 1, moves.end()}}};
    const auto breach = maxim_broken(studied, false);
    return breach ? breach->text.english() : "";
}

TEST(Maxims, each_is_broken_by_its_example_and_not_by_its_near_miss) {
    const std::vector<MaximCase> examples{
        {"opens a diagonal", "e4 e5 Bc4 Nc6 d3", "Nf6 Nf3", "f5 Nf3", "d6 Nf3"},
        {"opens the centre too soon", "e4 e5 Nf3 a6 Bc4 h6 O-O", "d6 d4", "d5 exd5", "Nc6 d4"},
        {"blocks the d-pawn", "e4 e5 Nf3 Nc6", "Bb5 a6", "Bd3 Nf6", "Be2 Nf6"},
        {"blocks the bishop on f1", "e4 e5 d4 d6 Be3 Nf6 f3 Be7 Nc3 O-O Qd2 c6", "Bd3 a6",
         "Nce2 a6", "Nh3 a6"},
        {"takes away the retreat of the bishop on f5", "d4 d5 Nc3 Bf5 f3 g6 a3", "Nf6 g4 Bd7",
         "e6 g4 Bxc2", "a6 g4 Bd7"},
        {"hole on d4", "e4 e5 Nf3 Nc6", "Bb5 a6", "c4 Bc5", "c3 Nf6"},
        {"away from the centre", "r1bq1rk1/ppp2ppp/4p1N1/3p4/3P4/4P3/PPP2PPP/R1BQ1RK1 b - - 0 20",
         "hxg6 c3", "fxg6 c3", "hxg6 c4"},
        {"ignores the attack on the pawn on b7", "2r3k1/pp3ppp/8/8/8/8/P4PPP/1R4K1 b - - 0 30",
         "b6 h3", "h6 h3 Kh7 Rxb7 a5 a4", "b5 h3 a6"},
        {"only helps the rook on a8", "r3r1k1/ppp2ppp/8/8/8/8/PPP2PPP/3RRK2 w - - 0 30", "f3 Kf8",
         "Rxe8+ Rxe8 f3", "a3 Kf8"},
        {"trades pawns too soon", "d4 d5 c4 e6", "Nc3 Nf6", "cxd5 exd5 Nc3", "Nf3 Nf6"},
        {"check is easily met", "e4 c5 Nf3 d6", "d4 cxd4", "Bb5+ Bd7", "Bc4 Nf6"},
        {"passive square", "r5k1/pp3ppp/8/8/8/3N2P1/PP3P1P/R5K1 w - - 0 30", "Rd1 Rb8", "Nc1 Rb8",
         "Nc5 Rb8"},
        {"in the way of the c-pawn", "d4 d5 Bf4 Nf6 e3 c5", "c3 Nc6", "Nc3 Nc6", "Nd2 Nc6"},
        {"threat is easily met", "e4 e5 Bc4 Nc6 Nc3 a6 d3 h6 Be3 b6", "Nf3 Nf6", "Qf3 Nf6",
         "Qe2 Nf6"},
        {"still in the centre", "e4 e5 Nf3 Nc6 Bc4 Bc5 Nc3 Nf6 d3 d6 Be3 Bb6", "O-O O-O", "h4 O-O",
         "Qd2 O-O"},
    };
    for (const MaximCase& example : examples) {
        const std::string words(example.words);
        EXPECT_THAT(words_on(example, example.breach), testing::HasSubstr(words));
        EXPECT_THAT(words_on(example, example.near_miss), testing::Not(testing::HasSubstr(words)));
    }
}

TEST(Maxims, a_rule_that_the_best_move_breaks_too_is_no_reason) {
    EXPECT_EQ(words_on({.game = "e4 e5 Nf3 Nc6", .best = "a3 Nf6"}, "h3 Nf6"), "");
    EXPECT_NE(words_on({.game = "e4 e5 Nf3 Nc6", .best = "Bb5 Nf6"}, "h3 Nf6"), "");
}

} // namespace
} // namespace champion::coach
