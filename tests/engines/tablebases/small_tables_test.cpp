// What the tables of three men can show. tests/slow has the rest.

#include "chess/rules/legal_moves.h"
#include "engines/tablebases/analysis.h"
#include "engines/tablebases/table_file.h"
#include "support/chess.h"
#include "support/folders.h"

#include <gmock/gmock.h>

namespace champion::tablebases {
namespace {

class SmallTables : public testing::Test {
protected:
    Analysis analysis_of(std::string_view fen) {
        const Position position = test::position(fen);
        tables.prepare(material_in(position));
        return analyse(tables, position).value();
    }

    test::ScratchFolder folder;
    TableStore tables{folder.path()};
};

TEST(MaterialKey, there_are_35_endings_and_each_comes_after_those_that_it_leads_to) {
    const std::vector<MaterialKey> all = all_materials();
    EXPECT_EQ(all.size(), 35);
    for (auto each = all.begin(); each != all.end(); ++each) {
        EXPECT_EQ(MaterialKey::named(each->name()), *each);
        for (const MaterialKey successor : each->successors()) {
            EXPECT_NE(std::find(all.begin(), each, successor), each) << each->name();
        }
    }
}

TEST_F(SmallTables, a_pawn_becomes_a_rook_where_a_queen_would_stalemate) {
    const Analysis analysis = analysis_of("8/5P1k/5K2/8/8/8/8/8 w");
    EXPECT_EQ(analysis.verdict, Verdict::mate_in_plies(3));
    EXPECT_THAT(analysis.best, testing::ElementsAre(Move::promotion("f7"_sq, "f8"_sq, Role::rook)));
    EXPECT_EQ(analysis_of("8/8/8/8/8/5k2/5p1K/8 b").verdict, analysis.verdict);
}

TEST_F(SmallTables, the_opposition_decides_a_pawn_ending) {
    EXPECT_TRUE(analysis_of("8/4k3/8/4K3/4P3/8/8/8 w").verdict.is_draw());
    EXPECT_TRUE(analysis_of("8/4k3/8/4K3/4P3/8/8/8 b").verdict.is_loss());
}

TEST_F(SmallTables, a_right_to_castle_can_shorten_the_mate) {
    int shortened = 0;
    tables.prepare(*MaterialKey::named("KRK"));
    for (const Square king : ~(king_attacks("e1"_sq) | Rank::first | File::a)) {
        champion::Setup setup = test::position("7k/8/8/8/8/8/8/R3K3 w Q").setup();
        setup.placement.set(king, setup.placement.remove("h8"_sq));
        const Verdict with = probe(tables, *Position::from(setup)).value();
        setup.castling_rooks = {};
        const Verdict without = probe(tables, *Position::from(setup)).value();
        EXPECT_GE(with, without);
        shortened += with > without ? 1 : 0;
    }
    EXPECT_GT(shortened, 0);
}

TEST_F(SmallTables, a_perfect_line_ends_in_mate_when_it_says) {
    Position position = test::position("8/8/8/3k4/8/8/8/R3K3 w");
    const Verdict verdict = analysis_of("8/8/8/3k4/8/8/8/R3K3 w").verdict;
    const analysis::Info line = perfect_line(tables, position).value();
    for (const Move move : line.variation) {
        position = position.after(move);
    }
    EXPECT_TRUE(is_checkmate(position));
    EXPECT_EQ(line.variation.size(), verdict.plies());
}

TEST_F(SmallTables, a_table_is_made_once_and_again_only_if_its_file_is_damaged) {
    const MaterialKey queen = *MaterialKey::named("KQK");
    analysis_of("8/8/8/3k4/8/8/8/Q3K3 w");
    EXPECT_TRUE(TableStore(folder.path()).find(queen));
    std::string bytes = test::contents_of(folder / "KQK.table");
    EXPECT_FALSE(unpacked(*MaterialKey::named("KRK"), bytes));
    bytes[bytes.size() / 2] ^= 1;
    test::write_file(folder / "KQK.table", bytes);
    TableStore again(folder.path());
    EXPECT_FALSE(again.find(queen));
    again.prepare(queen);
    EXPECT_EQ(*again.find(queen), *tables.find(queen));
}

TEST_F(SmallTables, work_with_no_folder_to_write_to_and_leave_nothing_when_stopped) {
    const MaterialKey pawn = *MaterialKey::named("KPK");
    const test::ScratchFolder scratch;
    test::write_file(scratch / "file", "");
    TableStore homeless(scratch / "file/tables");
    EXPECT_TRUE(homeless.prepare(pawn) && homeless.find(pawn));
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_FALSE(tables.prepare(pawn, {.stop = stop.get_token()}));
    EXPECT_FALSE(tables.find(pawn));
}

} // namespace
} // namespace champion::tablebases
