#include "forcing.h"

#include "chess/rules/exchange.h"
#include "chess/rules/legal_moves.h"

namespace champion::mining {
namespace {

constexpr int enough = 190; // Nearly two pawns.

int worth_taken(const Position& position, Move move) {
    const Piece victim = position.captured_by(move);
    return (victim ? exchange_worth[victim.role()] : 0) +
           (move.is_promotion() ? exchange_worth[move.promoted_to()] : 0);
}

/// It rules out most moves without making them.
bool may_check(const Position& position, Move move) {
    const Square king = position.king(~position.turn());
    const Placement& men = position.placement();
    const Bitboard sliders = ((diagonals_from(king) & men.diagonal_sliders()) |
                              (straights_from(king) & men.straight_sliders())) &
                             men.pieces(position.turn());
    const bool may_uncover =
        (line_through(move.from(), king) & sliders & ~Bitboard(move.from())).any();
    return may_uncover || move.is_castling() || move.is_promotion() || move.is_en_passant() ||
           attacks(position.at(move.from()), move.to(), position.occupied() ^ move.from())
               .contains(king);
}

/// `owed` is what must still be won, in hundredths of a pawn. The line comes last move first.
std::vector<Move> win_within(const Position& position, int checks, int owed) {
    for (const Move move : legal_moves(position)) {
        if (is_noisy(position, move) && exchange_wins(position, move, std::max(owed, 1))) {
            return {move};
        }
        if (!may_check(position, move)) {
            continue;
        }
        const Position after = position.after(move);
        if (is_checkmate(after)) {
            return {move};
        }
        if (checks == 0 || !after.in_check()) {
            continue;
        }
        std::vector<Move> longest;
        const bool every_reply_loses = std::ranges::all_of(legal_moves(after), [&](Move reply) {
            std::vector<Move> line =
                win_within(after.after(reply), checks - 1,
                           owed - worth_taken(position, move) + worth_taken(after, reply));
            const bool loses = !line.empty();
            if (loses && line.size() + 2 > longest.size()) {
                line.insert(line.end(), {reply, move});
                longest = std::move(line);
            }
            return loses;
        });
        if (every_reply_loses) {
            return longest;
        }
    }
    return {};
}

} // namespace

std::vector<Move> forcing_win(const Position& position, int lost) {
    std::vector<Move> line = win_within(position, 3, enough + lost);
    for (int checks = 0; std::ssize(line) > 2 * checks + 1; ++checks) {
        if (auto shorter = win_within(position, checks, enough + lost); !shorter.empty()) {
            line = std::move(shorter);
        }
    }
    std::ranges::reverse(line);
    return line;
}

std::vector<Move> win_by_sacrifice(const Position& position) {
    MoveList captures;
    add_noisy_moves(position, captures);
    for (const Move move : captures) {
        const Position after = position.after(move);
        if (after.in_check() || exchange_wins(position, move, 1)) {
            continue;
        }
        std::vector<Move> line;
        const bool every_recapture_loses = std::ranges::all_of(
            legal_moves(after, after.placement().attackers(move.to(), after.turn())),
            [&](Move reply) {
                if (reply.to() == move.to()) {
                    line = win_within(after.after(reply), 2,
                                      enough - worth_taken(position, move) +
                                          worth_taken(after, reply));
                    line.insert(line.end(), {reply, move});
                }
                return line.size() != 2;
            });
        if (every_recapture_loses && line.size() >= 5) {
            std::ranges::reverse(line);
            return line;
        }
    }
    return {};
}

} // namespace champion::mining
