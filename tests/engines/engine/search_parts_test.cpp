#include "chess/rules/legal_moves.h"
#include "engines/engine/search/move_picker.h"
#include "engines/engine/search/time_budget.h"
#include "engines/engine/search/transposition_table.h"
#include "support/chess.h"

#include <gtest/gtest.h>

namespace champion::engine {
namespace {

constexpr Key some_key = 0x1234'5678'9abc'def0;

TEST(TranspositionTable, a_finding_is_kept_until_the_table_is_cleared) {
    TranspositionTable table;
    const Move move = test::move(Position(), "e4");
    table.store(some_key, 3, {move, -25, {40, -3}, 100, Bound::lower, true});
    const TableEntry found = table.probe(some_key, 9);
    EXPECT_EQ(std::tuple(found.move, found.score, found.evaluation, found.depth, found.bound),
              std::tuple(move, -25, Evaluation{40, -3}, 100, Bound::lower));
    EXPECT_TRUE(found.was_principal);
    EXPECT_EQ(table.probe(some_key + 1, 9).bound, Bound::none);
    table.clear();
    EXPECT_EQ(table.probe(some_key, 9).bound, Bound::none);
}

TEST(TranspositionTable, every_uncertainty_is_kept_and_too_great_a_depth_is_understated) {
    TranspositionTable table;
    for (int step = Evaluation::least_uncertainty; step <= Evaluation::most_uncertainty; ++step) {
        table.store(some_key, 0, {Move{}, 0, {7, step}, deepest_ply, Bound::exact});
        EXPECT_EQ(table.probe(some_key, 0).evaluation.uncertainty, step);
        EXPECT_EQ(table.probe(some_key, 0).depth, 126);
    }
}

TEST(TranspositionTable, a_size_beyond_the_machine_is_refused_and_the_old_table_stays) {
    TranspositionTable table;
    table.store(some_key, 0, {.score = 7, .depth = 1, .bound = Bound::exact});
    EXPECT_FALSE(table.resize(std::size_t{1} << 26));
    EXPECT_EQ(table.probe(some_key, 0).score, 7);
}

TEST(TranspositionTable, a_mate_keeps_its_distance_from_the_position) {
    TranspositionTable table;
    table.store(some_key, 4, {.score = mate_at(7), .depth = 5, .bound = Bound::exact});
    EXPECT_EQ(table.probe(some_key, 10).score, mate_at(13));
    table.store(some_key, 4, {.score = mated_at(8), .depth = 5, .bound = Bound::exact});
    EXPECT_EQ(table.probe(some_key, 2).score, mated_at(6));
}

TEST(TranspositionTable, a_proven_mate_outweighs_a_deeper_bound_within_one_search) {
    TranspositionTable table;
    const TableEntry bound{.score = 900, .depth = 12, .bound = Bound::lower};
    table.store(some_key, 0, bound);
    table.store(some_key, 0, {.score = mate_at(5), .depth = 2, .bound = Bound::lower});
    table.store(some_key, 0, bound);
    EXPECT_EQ(table.probe(some_key, 0).score, mate_at(5));
    table.begin_search();
    table.store(some_key, 0, bound);
    EXPECT_EQ(table.probe(some_key, 0).score, 900);
}

TEST(TranspositionTable, a_full_bucket_gives_up_its_shallowest_entry) {
    TranspositionTable table;
    for (const Depth depth : {9, 2, 7, 5}) {
        table.store(some_key + depth, 0, {.score = 0, .depth = depth, .bound = Bound::exact});
    }
    for (const Depth depth : {9, 7, 5}) {
        EXPECT_EQ(table.probe(some_key + depth, 0).depth, depth);
    }
    EXPECT_EQ(table.probe(some_key + 2, 0).bound, Bound::none);
}

TEST(MovePicker, it_gives_the_hash_move_first_and_every_legal_move_once) {
    const auto history = std::make_unique<History>();
    FollowUps* none = &history->follow_ups_to_nothing();
    const Parameters parameters;
    Random random(3);
    for (const Position& position : test::random_positions(3, 500)) {
        const MoveList legal = legal_moves(position);
        const Move hash_move = legal.empty() ? Move{} : random.pick(legal);
        const Move killer = Move::from_bits(static_cast<int>(random.below(4096)));
        const Circumstances circumstances{{none, none, none}, Threats::in(position)};
        MovePicker picker(position, *history, circumstances, parameters, hash_move, killer);
        std::vector<Move> given;
        while (const Move move = picker.next()) {
            given.push_back(move);
        }
        ASSERT_TRUE(std::ranges::is_permutation(given, legal)) << position;
        EXPECT_TRUE(given.empty() || given.front() == hash_move);
    }
}

TEST(Threats, a_man_is_threatened_only_by_those_that_are_worth_less) {
    const Threats threats = Threats::in(test::position("r3k3/8/2n5/7p/8/8/8/4K3 w - - 0 1"));
    EXPECT_EQ(threats.by_cheaper[Role::bishop], Bitboard("g4"_sq));
    EXPECT_EQ(threats.by_cheaper[Role::rook], knight_attacks("c6"_sq) | "g4"_sq);
    EXPECT_TRUE(threats.by_cheaper[Role::queen].contains("a1"_sq));
    EXPECT_TRUE((threats.attacked & ~threats.by_cheaper[Role::queen]).contains("f7"_sq));
}

TEST(TimeBudget, no_move_may_use_up_the_clock) {
    for (const Duration clock : {1ms, 30ms, 100ms, 1'000ms, 7'200'000ms}) {
        for (const Duration increment : {0ms, 10ms, 60'000ms}) {
            for (const std::optional<int> moves : {std::optional<int>(), std::optional(1)}) {
                const analysis::Limits limits{{1h, clock}, {0ms, increment}, moves};
                const Duration hard = TimeBudget(limits, Color::black, 40ms).hard_limit().value();
                EXPECT_LE(hard, std::max<Duration>(clock - 40ms, clock / 10));
            }
        }
    }
}

TEST(TimeBudget, a_low_clock_wins_back_its_reserve_even_if_every_move_takes_all_that_it_may) {
    constexpr Duration lag = 2ms;
    for (const Duration increment : {5ms, 10ms, 100ms}) {
        Duration clock = 20ms;
        for (int move = 0; move < 200; ++move) {
            const TimeBudget budget({{clock, clock}, {increment, increment}}, Color::white, 40ms);
            clock += increment - budget.hard_limit().value() - lag;
        }
        EXPECT_GE(clock, 160ms);
    }
}

TEST(TimeBudget, doubt_earns_more_time_than_certainty) {
    const TimeBudget budget({.time = {1min, 1min}}, Color::white, 0ms);
    EXPECT_GT(budget.soft_limit({.node_share = 0.3, .score_lost = 50}),
              budget.soft_limit({.node_share = 0.9, .stable_iterations = 9}));
}

TEST(TimeBudget, a_move_time_is_used_but_for_the_overhead_and_an_endless_search_has_no_limit) {
    const TimeBudget fixed({.move_time = 250ms}, Color::white, 40ms);
    EXPECT_EQ(fixed.hard_limit(), 210ms);
    EXPECT_EQ(TimeBudget({.move_time = 30ms}, Color::white, 40ms).hard_limit(), 3ms);
    EXPECT_FALSE(fixed.soft_limit({}));
    EXPECT_FALSE(TimeBudget({.time = {1s, 1s}, .infinite = true}, Color::white, 0ms).hard_limit());
}

} // namespace
} // namespace champion::engine
