#include "engines/human/lookahead.h"

#include "chess/rules/exchange.h"
#include "chess/rules/legal_moves.h"
#include "engines/evaluation/evaluator.h"

#include <algorithm>

namespace champion::embedded {
std::span<const std::byte> lookahead_network(); // NOLINT(misc-use-internal-linkage): generated.
} // namespace champion::embedded

namespace champion::human {
namespace {

/// The model was fitted to this network's scores, so it stays when the engine gets a better one.
const engine::Network& lookahead_network() {
    static const auto network = engine::Network::parse(embedded::lookahead_network()).value();
    return network;
}

using engine::Depth;
using engine::infinite;
using engine::Ply;
using engine::Score;

/// Nobody follows a chain of captures further, and a board full of queens stays quick.
constexpr Ply longest_line = 7;
/// After this many half-moves, only captures on the square of the last one are followed.
constexpr Ply only_recaptures_after = 4;

struct Window {
    Score alpha = -infinite;
    Score beta = infinite;

    Window for_the_opponent() const { return {-beta, -alpha}; }
};

struct BestMove {
    Move move{};
    Score score = -infinite;
};

/// The dearest victim comes first, and among its takers the cheapest.
MoveList sorted_captures(const Position& position) {
    MoveList captures;
    add_noisy_moves(position, captures);
    std::ranges::sort(captures, std::greater(), [&](Move move) {
        const Piece victim = position.captured_by(move);
        const int worth = (victim ? worth_in_pawns[victim.role()] : 0) +
                          (move.is_promotion() ? worth_in_pawns[move.promoted_to()] : 0);
        return std::pair(8 * worth - static_cast<int>(position.at(move.from()).role()),
                         move.bits());
    });
    return captures;
}

/// Plain alpha-beta with no memory, so that a position always gets the same scores.
class ShallowSearch {
public:
    void restart(const Position& root) {
        evaluator_.restart();
        evaluator_.prepare(root);
        last_best_ = {};
    }

    Score glance(const Position& position) { return evaluator_.evaluate(position).score; }

    /// What `look` finds in the position after the move.
    auto after(const Position& position, Move move, const auto& look) {
        evaluator_.push(position, move);
        ++ply_;
        const auto found = look(position.after(move));
        --ply_;
        evaluator_.pop();
        return found;
    }

    BestMove search(const Position& position, Depth depth, Window window = {}) {
        MoveList moves = sorted_captures(position);
        add_quiet_moves(position, moves);
        if (moves.empty()) {
            return {.score = position.in_check() ? engine::mated_at(ply_) : engine::drawn};
        }
        if (Move* known = std::ranges::find(moves, last_best_[ply_]); known != moves.end()) {
            std::rotate(moves.begin(), known, known + 1);
        }
        evaluator_.prepare(position);
        BestMove best;
        for (const Move move : moves) {
            const Score score = -after(position, move, [&](const Position& next) {
                return depth > 1 ? search(next, depth - 1, window.for_the_opponent()).score
                                 : quiesce(next, move, window.for_the_opponent());
            });
            if (score > best.score) {
                best = {move, score};
                window.alpha = std::max(window.alpha, score);
            }
            if (score >= window.beta) {
                break;
            }
        }
        last_best_[ply_] = best.move;
        return best;
    }

    Score quiesce(const Position& position, Move last, Window window = {}) {
        if (ply_ >= longest_line) {
            return glance(position);
        }
        if (position.in_check()) {
            return search(position, 1, window).score;
        }
        Score best = glance(position);
        if (best >= window.beta) {
            return best;
        }
        for (const Move move : sorted_captures(position)) {
            const bool is_followed = ply_ < only_recaptures_after || move.to() == last.to();
            if (!is_followed || !exchange_wins(position, move, -50)) {
                continue;
            }
            window.alpha = std::max(window.alpha, best);
            best = std::max(best, -after(position, move, [&](const Position& next) {
                                return quiesce(next, move, window.for_the_opponent());
                            }));
            if (best >= window.beta) {
                break;
            }
        }
        return best;
    }

private:
    engine::Evaluator evaluator_{{.network = &lookahead_network()}};
    Ply ply_ = 0;
    std::array<Move, longest_line + 1> last_best_{};
};

bool has_mate_in_one(const Position& position) {
    const Square king = position.king(~position.turn());
    const Bitboard diagonals = bishop_attacks(king, position.occupied());
    const Bitboard straights = rook_attacks(king, position.occupied());
    const ByRole<Bitboard> checking{pawn_attacks(~position.turn(), king), knight_attacks(king),
                                    diagonals, straights, diagonals | straights};
    return std::ranges::any_of(legal_moves(position), [&](Move move) {
        const bool may_check = checking[position.at(move.from()).role()].contains(move.to()) ||
                               checking[Role::queen].contains(move.from()) ||
                               move.kind() != Move::Kind::plain;
        return may_check && is_checkmate(position.after(move));
    });
}

std::int16_t stored(Score score) {
    return static_cast<std::int16_t>(score);
}

MoveOutlook outlook_after(ShallowSearch& search, Move move, const Position& next) {
    MoveOutlook outlook{.move = move, .at_a_glance = stored(-search.glance(next))};
    outlook.after_captures = stored(-search.quiesce(next, move));

    // A check leaves few replies, so people look a move further.
    const BestMove reply = search.search(next, next.in_check() ? 2 : 1);
    outlook.reply = reply.move;
    outlook.after_reply = stored(-reply.score);
    if (next.in_check()) {
        outlook.if_ignored = outlook.after_reply;
    } else {
        const Position again = next.after_pass();
        outlook.if_ignored =
            stored(has_mate_in_one(again) ? engine::mate_at(3) : search.quiesce(again, move));
    }
    return outlook;
}

} // namespace

Outlook look_ahead(const Line& game) {
    static thread_local ShallowSearch search;
    const Position& position = game.position();
    search.restart(position);

    Outlook outlook{.at_a_glance = stored(search.glance(position))};
    outlook.after_a_pass = outlook.at_a_glance;
    if (!position.in_check()) {
        const BestMove threat = search.search(position.after_pass(), 1);
        outlook.threat = threat.move;
        outlook.after_a_pass = stored(-threat.score);
    }

    const MoveList moves = legal_moves(position);
    outlook.moves.reserve(moves.size());
    for (const Move move : moves) {
        outlook.moves.push_back(search.after(position, move, [&](const Position& next) {
            MoveOutlook seen = outlook_after(search, move, next);
            seen.repetitions =
                static_cast<std::int16_t>(std::ranges::count(game.keys(), next.key()));
            return seen;
        }));
    }
    return outlook;
}

} // namespace champion::human
