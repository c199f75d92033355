#include "chess/rules/legal_moves.h"
#include "conversation.h"
#include "engines/engine/network_file.h"
#include "support/chess.h"
#include "support/folders.h"

#include <gmock/gmock.h>

#include <cmath>
#include <set>

namespace champion::engine {
namespace {

Network random_network(Shape shape) {
    Network network(shape);
    const int width = shape.width;
    Random random(width);
    const auto scatter = [&](std::int16_t* weights, int count, int limit) {
        std::generate_n(weights, count, [&] {
            return static_cast<std::int16_t>(static_cast<int>(random.below(2 * limit + 1)) - limit);
        });
    };
    scatter(network.feature_weights(0), (shape.king_buckets * feature_count + 1) * width, 70);
    scatter(network.relation_weights(0), relation_inputs * shape.relation_width, 30);
    scatter(network.output_weights(0), 2 * Network::heads * width, Network::largest_output_weight);
    scatter(network.output_weights(Network::heads), 2 * Network::heads * width, 12);
    scatter(&network.output_bias(0), Network::outputs, 5'000);
    return network;
}

int plain_bucket(const Network& network, Color side, Square king) {
    const int row = side == Color::white ? king.row() : 7 - king.row();
    const int on_first_rank = king.column() < 2 || king.column() > 5 ? 0 : 1;
    const std::array by_row{on_first_rank, 2, 3, 3, 3, 3, 3, 3};
    return network.shape().king_buckets == 1 ? 0 : by_row.at(row);
}

void add_row(std::span<int> hidden, const std::int16_t* weight) {
    for (int& value : hidden) {
        value += *weight++;
    }
}

/// The network as docs/network.md describes it, with none of the engine's arithmetic.
std::int64_t plain_output(const Network& network, const Position& position, int output) {
    const std::int16_t* output_weight = network.output_weights(output);
    std::int64_t sum = 0;
    for (const Color side : {position.turn(), ~position.turn()}) {
        std::vector<int> hidden(network.hidden_biases(), network.hidden_biases() + network.width());
        for (const Square square : position.occupied()) {
            const Piece piece = position.at(square);
            const int kind = static_cast<int>(piece.role()) + (piece.color() == side ? 0 : 6);
            const int row = side == Color::white ? square.row() : 7 - square.row();
            const int column =
                position.king(side).column() < 4 ? square.column() : 7 - square.column();
            const int bucket = plain_bucket(network, side, position.king(side));
            add_row(hidden, network.feature_weights(bucket * 768 + kind * 64 + row * 8 + column));
        }
        for (const int input : relations_in(position.placement())) {
            add_row(std::span(hidden).first(network.shape().relation_width),
                    network.relation_weights(side == Color::white ? input : input ^ 1));
        }
        for (const int value : hidden) {
            const std::int64_t clipped = std::clamp(value, 0, 255);
            sum += clipped * clipped * *output_weight++;
        }
    }
    return sum / 255 + network.output_bias(output);
}

Evaluation plain_evaluation(const Network& network, const Position& position) {
    const int head = std::min((position.occupied().count() - 1) / 8, 3);
    const auto thirds = static_cast<double>(3 * plain_output(network, position, 4 + head));
    return {static_cast<Score>(plain_output(network, position, head) * 400 / 255 / 64),
            std::clamp(static_cast<int>(std::lround(thirds / (255 * 64))), -4, 3)};
}

Evaluation fresh_evaluation(const Network& network, const Position& position) {
    return Accumulators(network, available_kernels().front()).evaluate(position);
}

/// Walks a tree as a search does: evaluating only some nodes, and taking moves back.
struct Walk {
    const Network& network;
    Accumulators accumulators;
    Random random{1};
    Table<Move::Kind, int, 4> kinds_made{};
    std::set<int> uncertainties{};

    void from(const Position& position, int depth) {
        if (depth == 0 || random.chance(0.3)) {
            const Evaluation found = accumulators.evaluate(position);
            uncertainties.insert(found.uncertainty);
            ASSERT_EQ(found, plain_evaluation(network, position)) << position;
            ASSERT_EQ(found, fresh_evaluation(network, position)) << position;
        }
        const MoveList moves = depth > 0 ? legal_moves(position) : MoveList();
        for (const Move move : moves) {
            if (random.chance(move.kind() == Move::Kind::plain
                                  ? 1.0 / static_cast<double>(moves.size())
                                  : 0.5)) {
                ++kinds_made[move.kind()];
                accumulators.push(position, move);
                const Position next = position.after(move);
                from(next.in_check() || random.chance(0.9) ? next : next.after_pass(), depth - 1);
                accumulators.pop();
            }
        }
    }
};

class EachShape : public testing::TestWithParam<Shape> {};

INSTANTIATE_TEST_SUITE_P(, EachShape, testing::Values(Shape{96}, Shape{160, 128, 4}),
                         [](const auto& each) { return std::to_string(each.param.width); });

TEST_P(EachShape, incremental_sums_equal_fresh_ones_and_a_plain_reference_on_every_target) {
    const Network network = random_network(GetParam());
    std::vector<Position> roots = test::random_positions(4, 120);
    for (const char* fen :
         {"r3k2r/1P6/8/2pP4/5p2/8/1p2P1P1/R3K2R w KQkq c6 0 1",
          "rk5r/8/8/8/8/8/8/R5KR w HAha - 0 1", "2rkr3/2ppp3/8/8/8/8/1PPP4/1RKR4 b DBec - 0 1"}) {
        roots.insert(roots.end(), 12, test::position(fen));
    }
    for (const Kernels& kernels : available_kernels()) {
        SCOPED_TRACE(kernels.target);
        Walk walk{network, {network, kernels}};
        for (const Position& root : roots) {
            walk.accumulators.restart();
            walk.from(root, 3);
        }
        EXPECT_THAT(walk.kinds_made.values, testing::Each(testing::Ge(3)));
        EXPECT_GE(walk.uncertainties.size(), 4U);
    }
}

TEST(Evaluation, it_is_the_same_with_the_colours_changed) {
    const Position white = test::position("r1bq1rk1/pp3ppp/2n5/3P4/8/5N2/PP3PPP/2KR1B1R w - - 0 1");
    const Position black = test::position("2kr1b1r/pp3ppp/5n2/8/3p4/2N5/PP3PPP/R1BQ1RK1 b - - 0 1");
    const Network network = random_network({64, 64, 4});
    EXPECT_EQ(fresh_evaluation(network, white), fresh_evaluation(network, black));
    EXPECT_EQ(tapered_evaluation(white), tapered_evaluation(black));
    EXPECT_LT(tapered_evaluation(white), -500);
}

TEST(Evaluation, it_is_less_sure_of_a_sacrificial_attack_than_of_a_level_ending) {
    const auto uncertainty = [](const char* fen) {
        return fresh_evaluation(Network::standard(), test::position(fen)).uncertainty;
    };
    EXPECT_GE(uncertainty("r1bq1r2/pp1n1pp1/2n1p1k1/3pP1N1/1b1P4/2N5/PP3PPP/R1BQK2R w KQ - 2 12"),
              uncertainty("3r2k1/5pp1/7p/8/8/7P/5PP1/4R1K1 w - - 0 30") + 4);
}

TEST(Evaluation, bishop_and_knight_drive_the_king_to_a_corner_of_the_bishops_colour) {
    EXPECT_GT(bare_king_evaluation(test::position("k7/8/2K5/8/8/8/8/1N3B2 w - - 0 1")),
              bare_king_evaluation(test::position("7k/8/5K2/8/8/8/8/1N3B2 w - - 0 1")));
    EXPECT_FALSE(is_bare_king_hunt(test::position("7k/8/5K2/8/8/8/8/1N3N2 w - - 0 1")));
}

std::string refusal_of(const std::string& file) {
    const auto network = Network::parse(std::as_bytes(std::span(file)));
    return network ? "" : network.error();
}

TEST_P(EachShape, a_network_is_read_back_as_it_was_written) {
    const test::ScratchFolder folder;
    const std::string file = random_network(GetParam()).to_file();
    test::write_file(folder / "a.network", file);
    EXPECT_TRUE(load_network(folder / "a.network").value().to_file() == file);
}

/// The weights are a mere pattern. If a score changes, so has the meaning of the file.
TEST(NetworkFile, each_format_still_gives_its_scores) {
    const Position position =
        test::position("r1bq1rk1/pp3ppp/2n5/3P4/8/5N2/PP3PPP/2KR1B1R w - - 0 1");
    for (const auto& [name, expected] : {std::pair("network-1.network", Evaluation{-275, 0}),
                                         {"network-2.network", Evaluation{769, -4}}}) {
        const Network network = load_network(test::case_file("formats") / name).value();
        EXPECT_EQ(fresh_evaluation(network, position), expected) << name;
    }
}

TEST(NetworkFile, each_kind_of_damage_is_named) {
    const std::string file = Network({32}).to_file();
    const auto with_byte = [&](std::size_t at, char byte) {
        return std::string(file).replace(at, 1, 1, byte);
    };
    EXPECT_EQ(refusal_of(""), "this is not a network file");
    EXPECT_EQ(refusal_of(with_byte(0, 'X')), "this is not a network file");
    EXPECT_EQ(refusal_of(with_byte(8, 3)), "network format 3 is not known");
    EXPECT_EQ(refusal_of(with_byte(12, 33)), "a network cannot be 33 wide");
    EXPECT_EQ(refusal_of(with_byte(12, 0)), "a network cannot be 0 wide");
    EXPECT_EQ(refusal_of(with_byte(16, 64)), "a network 32 wide cannot have relations 64 wide");
    EXPECT_EQ(refusal_of(with_byte(20, 3)), "a network cannot have 3 king buckets");
    EXPECT_EQ(refusal_of(file.substr(0, 99)),
              "the file has 99 bytes, and a network 32 wide needs 50280");
    EXPECT_THAT(refusal_of(file + 'x'), testing::StartsWith("the file has 50281 bytes"));
    EXPECT_EQ(refusal_of(with_byte(file.size() - 17, 1)), "an output weight is out of range");
}

TEST(NetworkFile, eval_file_replaces_the_network_and_a_bad_one_leaves_it_be) {
    const test::ScratchFolder folder;
    Network optimist({32});
    optimist.output_bias(3) = 30'000;
    test::write_file(folder / "two  words", optimist.to_file());
    test::write_file(folder / "bad", "no network");
    test::Conversation engine;
    const auto use = [&](std::string_view name) {
        return engine.ask("setoption name EvalFile value " + (folder / name).string());
    };
    EXPECT_TRUE(use("two  words").empty());
    EXPECT_THAT(use("bad"),
                testing::ElementsAre(testing::EndsWith("bad: this is not a network file")));
    EXPECT_LT(engine.analyse(Line(), "go depth 1").back().score.value, -200);
}

} // namespace
} // namespace champion::engine
