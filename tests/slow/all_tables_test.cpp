#include "chess/rules/legal_moves.h"
#include "core/base/random.h"
#include "engines/engine/search/syzygy.h"
#include "engines/tablebases/analysis.h"
#include "support/chess.h"
#include "support/folders.h"

#include <gmock/gmock.h>

#include <map>

namespace champion::tablebases {
namespace {

TableStore& tables_with(MaterialKey material) {
    static TableStore tables(CHAMPION_TABLES);
    tables.prepare(material);
    return tables;
}

/// Either side may be the stronger, and a pawn may just have made a double step.
Position random_position(MaterialKey material, Random& random) {
    for (;;) {
        const Color strong = random.pick(both_colors);
        Setup setup{.turn = random.pick(both_colors)};
        for (const Piece piece : {Piece(Color::white, Role::king), Piece(Color::black, Role::king),
                                  material.first, material.second}) {
            if (piece) {
                setup.placement.set(
                    Square(static_cast<int>(random.below(64))),
                    {piece.color() == Color::white ? strong : ~strong, piece.role()});
            }
        }
        for (const Square pawn : setup.placement.pieces(~setup.turn, Role::pawn) &
                                     relative_rank(setup.turn, Rank::fifth)) {
            setup.en_passant = pawn + forward(setup.turn);
        }
        const auto position = Position::from(without_stale_rights(setup, Variant::standard));
        if (position && position->occupied().count() == material.men()) {
            return *position;
        }
    }
}

TEST(AllTables, have_the_longest_mates_that_are_known) {
    // For the stronger side and the weaker, in moves, with the winner to move.
    const std::map<std::string, std::pair<int, int>> longest{
        {"KQK", {10, 0}},   {"KRK", {16, 0}},   {"KPK", {28, 0}},   {"KBK", {0, 0}},
        {"KNK", {0, 0}},    {"KQQK", {4, 0}},   {"KQRK", {6, 0}},   {"KRRK", {7, 0}},
        {"KQBK", {8, 0}},   {"KQNK", {9, 0}},   {"KQPK", {10, 0}},  {"KRBK", {16, 0}},
        {"KRNK", {16, 0}},  {"KRPK", {16, 0}},  {"KBBK", {19, 0}},  {"KNPK", {27, 0}},
        {"KBPK", {31, 0}},  {"KPPK", {32, 0}},  {"KBNK", {33, 0}},  {"KNNK", {1, 0}},
        {"KQKB", {17, 0}},  {"KQKN", {21, 0}},  {"KQKP", {28, 29}}, {"KQKR", {35, 19}},
        {"KRKP", {26, 43}}, {"KQKQ", {13, 13}}, {"KRKR", {19, 19}}, {"KRKB", {29, 0}},
        {"KRKN", {40, 1}},  {"KBKP", {1, 29}},  {"KNKP", {7, 29}},  {"KBKB", {1, 1}},
        {"KBKN", {1, 1}},   {"KNKN", {1, 1}},   {"KPKP", {33, 33}}};
    std::vector<MaterialKey> hardest_first = all_materials();
    std::ranges::reverse(hardest_first);
    for (const MaterialKey material : hardest_first) {
        const auto kept = tables_with(material).find(material);
        const EndingTable& table = *kept;
        ByColor<int> moves{};
        for (std::size_t index = 0; index < table.size(); ++index) {
            if (const Verdict verdict = Verdict::from_byte(table[index]); verdict.is_win()) {
                int& most = moves[TableLayout::at(material, index).turn];
                most = std::max(most, verdict.moves());
            }
        }
        EXPECT_EQ(std::pair(moves[Color::white], moves[Color::black]), longest.at(material.name()))
            << material.name();
    }
}

TEST(AllTables, give_each_position_the_best_of_what_its_moves_lead_to) {
    Random random(8);
    for (const MaterialKey material : all_materials()) {
        TableStore& tables = tables_with(material);
        for (int trial = 0; trial < (material.name() == "KPKP" ? 100'000 : 3'000); ++trial) {
            const Position position = random_position(material, random);
            Verdict best = position.in_check() || count_legal_moves(position) > 0
                               ? Verdict::mate_in_plies(0)
                               : Verdict();
            for (const Move move : legal_moves(position)) {
                best =
                    std::max(best, probe(tables, position.after(move)).value().before_the_move());
            }
            ASSERT_EQ(probe(tables, position).value().byte(), best.byte()) << position;
        }
    }
}

TEST(AllTables, agree_with_syzygy_on_a_million_random_positions) {
    SKIP_WITHOUT_PUBLIC_DATA();
    ASSERT_EQ(engine::syzygy::open(test::public_data("engine/syzygy")), 4);
    Random random(9);
    for (const MaterialKey material : all_materials()) {
        TableStore& tables = tables_with(material);
        for (int trial = 0; trial < 28'600; ++trial) {
            const Position position = random_position(material, random);
            const Verdict ours = probe(tables, position).value();
            ASSERT_EQ(ours.is_win() - ours.is_loss(),
                      static_cast<int>(engine::syzygy::probe(position).value()))
                << position;
        }
    }
}

} // namespace
} // namespace champion::tablebases
