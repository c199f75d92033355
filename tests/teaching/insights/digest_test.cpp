#include "chess/pgn/reader.h"
#include "support/scholars_mate.h"
#include "teaching/insights/digest_format.h"
#include "teaching/insights/report.h"
#include "teaching/insights/turning_point.h"

#include <gmock/gmock.h>

namespace champion::insights {
namespace {

Digest digest_of_scholars_mate() {
    const Game game = pgn::read_all("1. e4 {[%clk 0:10:00]} e5 {[%clk 0:10:00]} 2. Qh5 {[%clk "
                                    "0:09:59]} Nc6 {[%clk 0:01:10]} "
                                    "3. Bc4 {[%clk 0:09:40]} Nf6 {[%clk 0:00:20]} 4. Qxf7# 1-0")
                          .front()
                          .game;
    coach::Review review = coach::review_of(game, {}, {});
    EXPECT_FALSE(digest_of(review, game));
    while (const auto request = review.next_search()) {
        review.hear(test::answer_on_scholars_mate(*request));
    }
    return digest_of(review, game).value();
}

/// White's standings in turn, in a rook ending.
PlayedGame game_with(const std::vector<int>& standings, Result result) {
    Digest digest;
    for (const int standing : standings) {
        const int own = digest.turns.size() % 2 == 0 ? standing : 100 - standing;
        digest.turns.push_back(
            {.standing = static_cast<std::uint8_t>(own), .stage = Stage::rook_ending});
    }
    return {.result = result, .digest = std::make_shared<Digest>(digest)};
}

TEST(Digest, knows_what_a_blunder_allowed_and_how_the_clock_stood) {
    const Digest digest = digest_of_scholars_mate();
    EXPECT_EQ(digest.turns[5].cause, (Cause{Tactic::mate, true}));
    EXPECT_EQ(digest.turns[5].pace, Pace::short_of_time);
    EXPECT_EQ(digest.turns[2].pace, Pace::hasty);
    EXPECT_EQ(digest.turns[4].pace, Pace::steady);
    EXPECT_EQ(digest.line(99).position(), test::after(test::scholars_mate));

    Ledger ledger;
    ledger.add({.side = Color::black,
                .result = Result::white_wins,
                .digest = std::make_shared<Digest>(digest)},
               0);
    ASSERT_EQ(ledger.errors.size(), 1);
    EXPECT_TRUE(ledger.errors[0].is_decisive);
}

TEST(Digest, comes_back_from_its_bytes_and_not_from_a_part_of_a_turn) {
    const std::string bytes = write_digest(digest_of_scholars_mate());
    EXPECT_EQ(read_digest(bytes), digest_of_scholars_mate());
    EXPECT_FALSE(read_digest(bytes.substr(0, bytes.size() - 3)));
    EXPECT_FALSE(read_digest('\2' + bytes.substr(1)));
}

TEST(Stage, an_ending_is_named_by_its_pieces) {
    const auto stage_in = [](const char* fen) {
        return stages_of(test::line("Kd1", test::position(fen))).front();
    };
    EXPECT_EQ(stage_in("r3k3/p7/8/8/8/8/P7/R3K3 w - - 0 40"), Stage::rook_ending);
    EXPECT_EQ(stage_in("n3k3/p7/8/8/8/8/P7/R3K3 w - - 0 40"), Stage::mixed_ending);
    EXPECT_EQ(stage_in("4k3/p7/8/8/8/8/P7/4K3 w - - 0 40"), Stage::pawn_ending);
}

TEST(Ledger, a_loss_in_a_position_that_was_won_is_an_error_and_one_in_a_lost_position_is_not) {
    Ledger ledger;
    ledger.add(game_with(std::vector(15, 90), Result::black_wins), 0);
    ledger.add(game_with(std::vector(15, 10), Result::black_wins), 1);
    ASSERT_EQ(ledger.errors.size(), 1);
    EXPECT_EQ(ledger.errors[0].cause.tactic, Tactic::forfeit);
    EXPECT_EQ(ledger.errors[0].cost, 90);
}

TEST(TurningPoint, is_where_the_win_last_was_or_where_the_ending_could_last_be_held) {
    EXPECT_EQ(turning_point_in(game_with({90, 90, 90, 90, 90, 50, 50}, Result::draw)), 4);
    EXPECT_EQ(turning_point_in(game_with({50, 50, 50, 10, 10}, Result::black_wins)), 2);
    EXPECT_FALSE(
        turning_point_in(game_with({50, 95, 95, 50, 50}, Result::draw))); // One missed tactic.
    EXPECT_FALSE(turning_point_in(game_with({90, 90, 90, 50, 99}, Result::white_wins)));
}

TEST(Openings, each_game_counts_once_and_a_common_variation_stands_by_itself) {
    Sample sample;
    sample.games.resize(12, {.side = Color::black,
                             .result = Result::black_wins,
                             .opening = "Caro-Kann: Advance, Short"});
    sample.games.resize(
        15, {.side = Color::black, .result = Result::draw, .opening = "Caro-Kann: Exchange"});
    sample.games.resize(17, {.result = Result::black_wins, .opening = "Caro-Kann: Exchange"});
    sample.games.emplace_back();
    std::vector<std::tuple<std::string, std::size_t, std::size_t, std::size_t>> rows;
    for (const OpeningResult& each : report_on(sample).openings) {
        rows.emplace_back(each.name, each.games.size(), each.won, each.lost);
    }
    EXPECT_THAT(rows,
                testing::ElementsAre(std::tuple("Caro-Kann: Advance", 12, 12, 0),
                                     std::tuple("Caro-Kann", 3, 0, 0),
                                     std::tuple("Caro-Kann", 2, 0, 2), std::tuple("", 1, 0, 0)));
}

TEST(Peers, stronger_players_hang_fewer_pieces_and_win_more_of_their_won_games) {
    const PeerModel& peers = fitted_peers();
    const Cause hanging{Tactic::hanging_piece, true};
    EXPECT_GT(peers.cost({Stage::middlegame}, hanging, 900),
              2 * peers.cost({Stage::middlegame}, hanging, 2000));
    EXPECT_LT(peers.frequency(Habit::winning_won_games, 900),
              peers.frequency(Habit::winning_won_games, 2000));
}

} // namespace
} // namespace champion::insights
