#include "chess/rules/legal_moves.h"

#include "chess/rules/move_generator.h"

namespace champion {
namespace {

/// A sink that calls `visit` with each move.
template <typename Visit>
struct EachMove {
    Visit visit;

    void piece_moves(Square from, Bitboard targets) {
        for (const Square to : targets) {
            visit(Move(from, to));
        }
    }
    void pawn_moves(int step, Bitboard targets) {
        for (const Square to : targets) {
            visit(Move(to - step, to));
        }
    }
    void promotions(int step, Bitboard targets) {
        for (const Square to : targets) {
            for (const Role role : promotion_roles) {
                visit(Move::promotion(to - step, to, role));
            }
        }
    }
    void special(Move move) { visit(move); }
};

struct MoveCounter {
    int count = 0;

    void piece_moves(Square /*from*/, Bitboard targets) { count += targets.count(); }
    void pawn_moves(int /*step*/, Bitboard targets) { count += targets.count(); }
    void promotions(int /*step*/, Bitboard targets) { count += 4 * targets.count(); }
    void special(Move /*move*/) { ++count; }
};

template <Wanted Which>
[[gnu::flatten]] void add_moves(const Position& position, MoveList& moves, Bitboard movers) {
    const auto append = [&](Move move) { moves.push_back(move); };
    EachMove<decltype(append)> sink{append};
    generate_moves<Which>(position, sink, movers);
}

/// The common case of `is_legal`: a plain move by a knight, bishop, rook or queen, out of check.
bool piece_can_go(const Position& position, Piece piece, Square from, Square to) {
    const Color us = position.turn();
    const Bitboard reach = attacks(piece, from, position.occupied()) & ~position.pieces(us);
    return reach.contains(to) && (!position.pinned().contains(from) ||
                                  line_through(position.king(us), from).contains(to));
}

} // namespace

MoveList legal_moves(const Position& position) {
    return legal_moves(position, all_squares);
}

MoveList legal_moves(const Position& position, Bitboard movers) {
    MoveList moves;
    add_moves<Wanted::all>(position, moves, movers);
    return moves;
}

void add_noisy_moves(const Position& position, MoveList& moves) {
    add_moves<Wanted::noisy>(position, moves, all_squares);
}

void add_quiet_moves(const Position& position, MoveList& moves) {
    add_moves<Wanted::quiet>(position, moves, all_squares);
}

[[gnu::flatten]] int count_legal_moves(const Position& position) {
    MoveCounter counter;
    generate_moves<Wanted::all>(position, counter);
    return counter.count;
}

bool is_legal(const Position& position, Move move) {
    const Piece piece = position.at(move.from());
    if (!piece || piece.color() != position.turn()) {
        return false;
    }
    if (piece.role() == Role::pawn || piece.role() == Role::king || position.in_check()) {
        return legal_moves(position, move.from()).contains(move);
    }
    return move == Move(move.from(), move.to()) &&
           piece_can_go(position, piece, move.from(), move.to());
}

std::optional<Move> move_between(const Position& position, Square from, Square to,
                                 std::optional<Role> promotion) {
    std::optional<Move> castling;
    for (const Move move : legal_moves(position, from)) {
        if (move.is_promotion() ? move.promoted_to() != promotion : promotion.has_value()) {
            continue;
        }
        if (move.to() == to) {
            return move;
        }
        if (move.is_castling() && move.king_landing() == to && to != from) {
            castling = move;
        }
    }
    return castling;
}

std::uint64_t perft(const Position& position, int depth) {
    if (depth <= 1) {
        return depth == 1 ? count_legal_moves(position) : 1;
    }
    std::uint64_t leaves = 0;
    for (const Move move : legal_moves(position)) {
        const Position next = position.after(move);
        leaves += depth == 2 ? count_legal_moves(next) : perft(next, depth - 1);
    }
    return leaves;
}

} // namespace champion
