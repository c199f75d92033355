#include "arbiter/ending.h"
#include "conversation.h"
#include "notation/uci_move.h"
#include "support/chess.h"
#include "uci/levels.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace champion::engine {
namespace {

class Player {
public:
    Player(int level, int seed, int nodes = 2'000) : nodes_(std::to_string(nodes)) {
        engine_.say(fmt::format("setoption name Hash value 1\nsetoption name Level value {}\n"
                                "setoption name Seed value {}",
                                level, seed));
    }

    /// Throws if the move is illegal.
    Move move_in(const Line& game) {
        const std::string go =
            uci::position_command(game, Variant::standard) + "\ngo nodes " + nodes_;
        return parse_uci_move(game.position(), engine_.best_move(go)).value();
    }

private:
    std::string nodes_;
    test::Conversation engine_;
};

Line play(Player&& white, Player&& black, std::size_t plies, const Position& start = Position()) {
    Line game(start);
    while (game.moves().size() < plies && !ending_of(game)) {
        game.play((game.position().turn() == Color::white ? white : black).move_in(game));
    }
    return game;
}

Result result_of(const Line& game) {
    const auto ending = ending_of(game);
    return ending ? ending->result : Result::unfinished;
}

TEST(Levels, the_same_seed_gives_the_same_game_and_another_seed_another) {
    const Line game = play({1, 7}, {3, 7}, 20);
    EXPECT_EQ(play({1, 7}, {3, 7}, 20).moves(), game.moves());
    EXPECT_NE(play({1, 8}, {3, 8}, 20).moves(), game.moves());
}

TEST(Levels, a_new_game_starts_the_seed_again) {
    test::Conversation engine;
    engine.say("setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 400\n"
               "setoption name Seed value 5");
    const std::string first = engine.best_move("go");
    for (int again = 0; again < 4; ++again) {
        EXPECT_EQ(engine.best_move("ucinewgame\ngo"), first);
    }
}

TEST(Levels, every_level_plays_legal_moves) {
    for (int level = uci::weakest_level; level <= uci::strongest_level; ++level) {
        EXPECT_NO_THROW(play({level, 1}, {level, 2}, 16)) << level;
    }
}

TEST(Levels, a_higher_level_beats_a_far_lower_one) {
    int wins = 0;
    for (int seed = 1; seed <= 2; ++seed) {
        wins += result_of(play({5, seed}, {1, seed}, 300)) == Result::white_wins ? 1 : 0;
        wins += result_of(play({1, seed}, {5, seed}, 300)) == Result::black_wins ? 1 : 0;
    }
    EXPECT_GE(wins, 3);
}

TEST(Levels, from_level_three_up_a_queen_or_a_rook_mates_within_fifty_moves) {
    for (const char* fen : {"8/8/8/3k4/8/8/8/KQ6 w - - 0 1", "8/8/8/3k4/8/8/8/KR6 w - - 0 1"}) {
        for (int level = 3; level <= uci::strongest_level; ++level) {
            const Line game = play({level, level, 20'000}, {8, 1}, 100, test::position(fen));
            EXPECT_EQ(result_of(game), Result::white_wins) << fen << " at level " << level;
        }
    }
}

} // namespace
} // namespace champion::engine
