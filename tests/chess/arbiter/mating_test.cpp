#include "chess/arbiter/mating.h"
#include "chess/arbiter/mating/mobility.h"
#include "chess/notation/fen.h"
#include "chess/pgn/reader.h"
#include "chess/rules/legal_moves.h"
#include "core/base/text.h"
#include "support/chess.h"
#include "support/folders.h"

#include <gmock/gmock.h>

namespace champion {
namespace {

/// A helpmate is believed only once it has been played out.
std::optional<bool> checked_chance(Position position, Color side) {
    const MatingChance chance = can_mate(position, side);
    for (const Move move : chance.helpmate) {
        EXPECT_TRUE(is_legal(position, move));
        position = position.after(move);
    }
    EXPECT_EQ(is_checkmate(position) && position.turn() != side, chance.possible == true);
    return chance.possible;
}

std::optional<bool> white_can_mate(std::string_view fen) {
    return checked_chance(test::position(fen), Color::white);
}

TEST(Mating, a_lone_knight_can_mate_against_anything_but_a_queen) {
    for (const std::string defender : {"p", "r", "b", "n", "q"}) {
        EXPECT_EQ(white_can_mate("8/" + defender + "7/4k3/8/8/2N1K3/8/8 w"), defender != "q")
            << defender;
    }
}

TEST(Mating, a_lone_bishop_can_mate_against_a_pawn_or_a_knight_but_not_a_rook) {
    for (const std::string defender : {"p", "n", "r", "q"}) {
        EXPECT_EQ(white_can_mate("8/" + defender + "7/4k3/8/8/2B1K3/8/8 w"),
                  defender == "p" || defender == "n")
            << defender;
    }
}

TEST(Mating, a_wall_is_dead_only_while_nothing_can_get_through_it) {
    EXPECT_EQ(white_can_mate("8/2k5/8/p1p1p1p1/P1P1P1P1/8/5K2/8 w"), false);
    EXPECT_EQ(white_can_mate("8/2k5/8/p1p1p3/P1P1P3/8/5K2/8 w"), true);
    EXPECT_EQ(white_can_mate("8/2k5/8/p1p1p1p1/P1P1P1P1/8/5K2/N7 w"), true);
}

TEST(Mating, a_search_that_is_stopped_decides_nothing) {
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_FALSE(can_mate(Position(), Color::white, stop.get_token()).is_decided());
}

/// Rammed pawns on most files, with a few men strewn on either side.
std::optional<Position> random_blockade(Random& random) {
    Setup setup;
    for (int column = 0; column < 8; ++column) {
        const Square square =
            Square::at(column, 3 + column % 2 * static_cast<int>(random.chance(0.9))).value();
        if (random.chance(0.9)) {
            setup.placement.set(square - 8, {Color::white, Role::pawn});
            setup.placement.set(square, {Color::black, Role::pawn});
        }
    }
    for (const Color side : both_colors) {
        for (const Role role : {random.pick(all_roles), Role::king}) {
            setup.placement.set(Square(static_cast<int>(random.below(16))).seen_by(side),
                                {side, role});
        }
    }
    const auto position = Position::from(setup);
    return position ? std::optional(*position) : std::nullopt;
}

TEST(Mobility, no_man_ever_leaves_its_range_and_the_wall_never_changes) {
    Random random(4);
    int walls = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        const auto start = random_blockade(random);
        if (!start) {
            continue;
        }
        const mating::Mobility mobility = mating::mobility_of(*start);
        ByColor<Bitboard> ranges{};
        for (const mating::Man& man : mobility.men) {
            ranges[man.piece.color()] |= man.range | man.promoted;
        }
        walls += mobility.wall.any() ? 1 : 0;
        const Line game = test::random_game(random, 150, *start);
        Position position = *start;
        for (const Move move : game.moves()) {
            ASSERT_TRUE(ranges[position.turn()].contains(move.to())) << *start << ' ' << move;
            ASSERT_TRUE((mobility.wall & (move.from() | move.victim_square())).empty())
                << *start << ' ' << move;
            position = position.after(move);
        }
    }
    EXPECT_GT(walls, 20);
}

TEST(Mating, no_ruling_on_every_fifth_hard_position_is_wrong_and_few_are_undecided) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const std::string text = test::contents_of(test::public_data("laws/unwinnable.txt"));
    const auto lines = split(trimmed(text), '\n');
    int undecided = 0;
    for (std::size_t number = 0; number < lines.size(); ++number) {
        const std::string_view line = lines[number];
        const Position position = position_from_loose_fen(line.substr(3)).value();
        if (count_legal_moves(position) > 0 && !line.starts_with("--")) {
            EXPECT_FALSE(is_quickly_proved_dead(position)) << line;
        }
        for (const Color side : both_colors) {
            const bool can = line[static_cast<std::size_t>(side)] != '-';
            const auto possible = number % 5 == 0 ? checked_chance(position, side) : can;
            EXPECT_NE(possible, !can) << line;
            undecided += possible ? 0 : 1;
        }
    }
    EXPECT_LE(undecided, 8);
}

TEST(Mating, no_position_is_dead_in_a_real_game_that_went_on_to_mate) {
    SKIP_WITHOUT_PUBLIC_DATA();
    int mates = 0;
    for (const auto& file : std::filesystem::directory_iterator(test::public_data("games"))) {
        for (const pgn::Reading& reading : pgn::read_all(test::contents_of(file))) {
            const Line game = reading.game.tree.line_to(reading.game.tree.end_of_line());
            if (!is_checkmate(game.position())) {
                continue;
            }
            ++mates;
            Position position = game.start();
            for (const Move move : game.moves()) {
                ASSERT_FALSE(is_quickly_proved_dead(position)) << position;
                position = position.after(move);
            }
        }
    }
    EXPECT_GT(mates, 1000);
}

} // namespace
} // namespace champion
