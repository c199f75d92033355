#include "chess/rules/exchange.h"
#include "chess/rules/legal_moves.h"
#include "support/chess.h"

#include <gmock/gmock.h>

namespace champion {
namespace {

/// What `side` gains by taking on `target` with its cheapest man, or by declining to.
int best_recapture(Placement board, Square target, Color side) {
    for (const Role role : all_roles) {
        const Bitboard takers = board.attackers(target, side) & board.pieces(role);
        if (takers.empty()) {
            continue;
        }
        if (role == Role::king && board.attackers(target, ~side).any()) {
            return 0;
        }
        const int prize = exchange_worth[board.at(target).role()];
        board.set(target, board.remove(takers.first()));
        return std::max(0, prize - best_recapture(board, target, ~side));
    }
    return 0;
}

int plain_exchange(const Position& position, Move move) {
    const Piece victim = position.captured_by(move);
    const int promotion =
        move.is_promotion() ? exchange_worth[move.promoted_to()] - exchange_worth[Role::pawn] : 0;
    return (victim ? exchange_worth[victim.role()] : 0) + promotion -
           best_recapture(position.after(move).placement(), move.to(), ~position.turn());
}

TEST(Exchange, a_rook_behind_a_rook_joins_in) {
    const Position position = test::position("3r2k1/8/8/3p4/8/8/3R4/3R2K1 w - -");
    EXPECT_TRUE(exchange_wins(position, test::move(position, "Rxd5"), 100));
    EXPECT_FALSE(exchange_wins(position, test::move(position, "Rxd5"), 101));
}

TEST(Exchange, agrees_to_the_hundredth_with_playing_the_captures_out) {
    for (const Position& position : test::random_positions(5, 600)) {
        for (const Move move : legal_moves(position)) {
            const int gain = move.is_castling() ? 0 : plain_exchange(position, move);
            ASSERT_TRUE(exchange_wins(position, move, gain)) << position << ' ' << move;
            ASSERT_FALSE(exchange_wins(position, move, gain + 1)) << position << ' ' << move;
        }
    }
}

} // namespace
} // namespace champion
