#include "chess/rules/legal_moves.h"
#include "conversation.h"
#include "engines/engine/search/syzygy.h"
#include "support/chess.h"
#include "support/folders.h"

#include <gmock/gmock.h>

namespace champion::engine {
namespace {

using syzygy::TableResult;

class Syzygy : public testing::Test {
protected:
    void SetUp() override {
        SKIP_WITHOUT_PUBLIC_DATA();
        ASSERT_THAT(use(test::public_data("engine/syzygy").string()),
                    testing::HasSubstr("up to 4 men"));
    }
    void TearDown() override { syzygy::open(""); }

    std::string use(const std::string& path) {
        return engine.ask("setoption name SyzygyPath value " + path).at(0);
    }
    analysis::Info verdict_on(std::string_view fen, const std::string& go = "go depth 3") {
        return engine.analyse(Line(test::position(fen)), go).back();
    }

    test::Conversation engine;
};

TEST_F(Syzygy, the_opposition_decides_a_pawn_ending) {
    EXPECT_EQ(syzygy::probe(test::position("8/4k3/8/4K3/4P3/8/8/8 w - - 0 1")), TableResult::draw);
    EXPECT_EQ(syzygy::probe(test::position("8/4k3/8/4K3/4P3/8/8/8 b - - 0 1")), TableResult::loss);
    EXPECT_FALSE(syzygy::probe(test::position("4k3/8/8/8/8/8/8/4K2R w K - 0 1")));
}

TEST_F(Syzygy, the_tables_mate_with_bishop_and_knight_with_hardly_any_search) {
    Line game(test::position("8/8/8/4k3/8/8/8/KBN5 w - - 0 1"));
    while (count_legal_moves(game.position()) > 0 && game.moves().size() < 100) {
        game.play(engine.analyse(game, "go depth 1").back().variation.front());
    }
    EXPECT_TRUE(is_checkmate(game.position()));
}

TEST_F(Syzygy, a_win_that_comes_too_late_for_the_fifty_move_rule_is_a_draw) {
    EXPECT_EQ(verdict_on("8/8/8/4k3/8/8/8/KBN5 w - - 0 1").score.value, 20'000);
    EXPECT_EQ(verdict_on("8/8/8/4k3/8/8/8/KBN5 w - - 80 60").score.value, 0);
    EXPECT_EQ(verdict_on("8/8/8/4k3/8/8/8/KBN5 w - - 260 200").score.value, 0);
}

TEST_F(Syzygy, the_search_sees_a_capture_into_the_tables) {
    const analysis::Info info = verdict_on("7k/7p/8/n7/8/8/8/R3K3 w - - 0 1");
    EXPECT_EQ(info.score.value, 20'000);
    EXPECT_GT(info.table_hits, 0U);
}

TEST_F(Syzygy, the_tables_are_used_with_searchmoves_and_with_several_variations) {
    const char* fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
    EXPECT_EQ(verdict_on(fen, "go depth 3 searchmoves e2e4").score.value, 0);
    EXPECT_EQ(verdict_on(fen, "go depth 3 searchmoves e2e4 e1d2").score.value, 20'000);
    engine.say("setoption name MultiPV value 2\nsetoption name Threads value 2");
    EXPECT_GT(verdict_on(fen, "go depth 6").table_hits, 0U);
}

TEST_F(Syzygy, the_tables_can_be_put_away_and_taken_up_again) {
    const char* fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
    const test::ScratchFolder empty;
    for (const std::string& nowhere : {std::string("<empty>"), empty.path().string()}) {
        EXPECT_THAT(use(nowhere), testing::HasSubstr("no Syzygy tables"));
        EXPECT_EQ(verdict_on(fen).table_hits, 0U);
        use(test::public_data("engine/syzygy").string());
        EXPECT_GT(verdict_on(fen).table_hits, 0U);
    }
}

} // namespace
} // namespace champion::engine
