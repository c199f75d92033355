#include "chess/arbiter/touch_move.h"
#include "chess/notation/move_writer.h"
#include "chess/rules/legal_moves.h"
#include "core/base/text.h"
#include "support/chess.h"

#include <gmock/gmock.h>

namespace champion {
namespace {

using testing::UnorderedElementsAre;

std::vector<std::string> permitted_after(std::string_view squares, const Position& position) {
    Touches touches;
    for (const std::string_view square : words_of(squares)) {
        touches.add(Square::named(square).value());
    }
    std::vector<std::string> moves;
    for (const Move move : touches.permitted(position)) {
        moves.push_back(write_move(position, move));
    }
    return moves;
}

TEST(TouchMove, the_first_piece_touched_that_can_move_must) {
    EXPECT_THAT(permitted_after("a1 g1 e2", Position()), UnorderedElementsAre("Nf3", "Nh3"));
    EXPECT_EQ(permitted_after("a1 e7", Position()).size(), 20);
}

TEST(TouchMove, an_enemy_piece_must_be_taken_and_by_the_piece_touched_if_it_can) {
    const Position position = test::after("e4 d5 Nc3 a6");
    EXPECT_THAT(permitted_after("d5", position), UnorderedElementsAre("exd5", "Nxd5"));
    EXPECT_THAT(permitted_after("d5 c3", position), UnorderedElementsAre("Nxd5"));
    EXPECT_THAT(permitted_after("d5 a2", position), UnorderedElementsAre("exd5", "Nxd5"));
    EXPECT_THAT(permitted_after("a2 d5", position), UnorderedElementsAre("a3", "a4"));
    EXPECT_THAT(permitted_after("d5", test::after("e4 a6 e5 d5")), UnorderedElementsAre("exd6"));
}

TEST(TouchMove, king_then_rook_must_castle_and_rook_then_king_may_not) {
    const Position position = test::after("e4 e5 Nf3 Nc6 Bc4 Bc5");
    EXPECT_THAT(permitted_after("e1 h1", position), UnorderedElementsAre("O-O"));
    EXPECT_THAT(permitted_after("h1 e1", position), UnorderedElementsAre("Rg1", "Rf1"));
    EXPECT_THAT(permitted_after("e1 a1", position), UnorderedElementsAre("O-O", "Ke2", "Kf1"));
}

TEST(TouchMove, a_king_that_was_meant_to_castle_and_cannot_move_frees_the_player) {
    const Position position = test::after("Nf3 Nf6");
    EXPECT_EQ(permitted_after("e1 h1", position).size(), legal_moves(position).size());
}

} // namespace
} // namespace champion
