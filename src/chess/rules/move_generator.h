// Finds the legal moves a whole set at a time, and hands the sets to a sink, which may list them or
// only count them. A sink has four functions:
//
//     piece_moves(Square from, Bitboard targets)
//     pawn_moves(int step, Bitboard targets)      each comes from `target - step`
//     promotions(int step, Bitboard targets)      likewise, and each stands for four moves
//     special(Move move)                          castling and en passant
#pragma once

#include "chess/rules/position.h"

namespace champion {

/// Captures and promotions are noisy. All other moves are quiet.
enum class Wanted : std::uint8_t { all, noisy, quiet };

/// Whether the side to move, which is not in check, may castle now with that rook (Article 3.8.2).
inline bool castling_is_open(const Position& position, Move castling) {
    const Square king = castling.from();
    const Square rook = castling.to();
    const Bitboard others = position.occupied() ^ king ^ rook;
    const Bitboard king_path = between(king, castling.king_landing()) | castling.king_landing();
    const Bitboard rook_path = between(rook, castling.rook_landing()) | castling.rook_landing();
    if ((others & (king_path | rook_path)).any()) {
        return false;
    }
    // The rook is lifted, because in Chess960 it may be what shields the king's landing square.
    for (const Square square : king_path) { // NOLINT(readability-use-anyofallof): not a std range.
        if (position.is_attacked(square, ~position.turn(), others)) {
            return false;
        }
    }
    return true;
}

template <Color Us, Wanted Which, typename Sink>
class MoveGenerator {
public:
    MoveGenerator(const Position& position, Sink& sink)
        : position_(position),
          sink_(sink),
          king_(position.king(Us)),
          occupied_(position.occupied()) {}

    /// Only the pieces on `movers` are moved.
    [[gnu::always_inline]] void run(Bitboard movers) {
        const Bitboard checkers = position_.checkers();
        movers &= position_.pieces(Us);
        if (!checkers.several()) {
            const Bitboard answers =
                checkers.any() ? between(king_, checkers.first()) | checkers : all_squares;
            move_pawns(movers & position_.pieces(Role::pawn), answers);
            move_pieces(movers, answers & wanted_targets());
        }
        if (Which != Wanted::quiet && position_.en_passant()) {
            take_en_passant(movers, *position_.en_passant());
        }
        if (movers.contains(king_)) {
            move_king();
        }
    }

private:
    static constexpr int up = forward(Us);

    Bitboard wanted_targets() const {
        switch (Which) {
        case Wanted::noisy: return position_.pieces(~Us);
        case Wanted::quiet: return ~occupied_;
        default: return ~position_.pieces(Us);
        }
    }

    [[gnu::always_inline]] void move_pawns(Bitboard pawns, Bitboard answers) {
        const Bitboard pinned = pawns & position_.pinned();
        Bitboard pushers = pawns ^ pinned;
        Bitboard west_takers = pushers;
        Bitboard east_takers = pushers;
        for (const Square from : pinned) { // A pinned pawn keeps the one direction of its pin.
            const Bitboard line = line_through(king_, from);
            pushers |= line.shifted(-up) & from;
            west_takers |= line.shifted(-(up - 1)) & from;
            east_takers |= line.shifted(-(up + 1)) & from;
        }

        constexpr Bitboard last_rank = relative_rank(Us, Rank::eighth);
        const Bitboard stepped = pushers.shifted(up) & ~occupied_;
        if constexpr (Which != Wanted::noisy) {
            const Bitboard leapt = (stepped & relative_rank(Us, Rank::third)).shifted(up);
            sink_.pawn_moves(up, stepped & answers & ~last_rank);
            sink_.pawn_moves(2 * up, leapt & ~occupied_ & answers);
        }
        if constexpr (Which != Wanted::quiet) {
            const Bitboard prey = position_.pieces(~Us) & answers;
            const Bitboard west = (west_takers & ~Bitboard(File::a)).shifted(up - 1) & prey;
            const Bitboard east = (east_takers & ~Bitboard(File::h)).shifted(up + 1) & prey;
            sink_.pawn_moves(up - 1, west & ~last_rank);
            sink_.pawn_moves(up + 1, east & ~last_rank);
            if ((pawns & relative_rank(Us, Rank::seventh)).any()) {
                sink_.promotions(up, stepped & answers & last_rank);
                sink_.promotions(up - 1, west & last_rank);
                sink_.promotions(up + 1, east & last_rank);
            }
        }
    }

    [[gnu::always_inline]] void move_pieces(Bitboard movers, Bitboard targets) {
        const Bitboard free = movers & ~position_.pinned();
        const Bitboard diagonal = position_.placement().diagonal_sliders();
        const Bitboard straight = position_.placement().straight_sliders();
        for (const Square from : position_.pieces(Role::knight) & free) {
            sink_.piece_moves(from, knight_attacks(from) & targets);
        }
        for (const Square from : diagonal& free) {
            sink_.piece_moves(from, bishop_attacks(from, occupied_) & targets);
        }
        for (const Square from : straight& free) {
            sink_.piece_moves(from, rook_attacks(from, occupied_) & targets);
        }
        for (const Square from : (diagonal | straight) & movers & position_.pinned()) {
            sink_.piece_moves(from, attacks(position_.at(from), from, occupied_) & targets &
                                        line_through(king_, from));
        }
    }

    void take_en_passant(Bitboard movers, Square target) {
        for (const Square from : position_.en_passant_takers(target) & movers) {
            sink_.special(Move(from, target, Move::Kind::en_passant));
        }
    }

    [[gnu::always_inline]] void move_king() {
        Bitboard safe;
        for (const Square to : king_attacks(king_) & wanted_targets()) {
            if (!position_.is_attacked(to, ~Us, occupied_ ^ king_)) {
                safe |= to;
            }
        }
        sink_.piece_moves(king_, safe);

        if (Which == Wanted::noisy || position_.in_check()) {
            return;
        }
        for (const Square rook : position_.castling_rooks() & relative_rank(Us, Rank::first)) {
            const Move castling(king_, rook, Move::Kind::castling);
            if ((between(king_, rook) & occupied_).empty() &&
                castling_is_open(position_, castling)) {
                sink_.special(castling);
            }
        }
    }

    const Position& position_;
    Sink& sink_;
    Square king_;
    Bitboard occupied_;
};

template <Wanted Which, typename Sink>
[[gnu::always_inline]] inline void generate_moves(const Position& position, Sink& sink,
                                                  Bitboard movers = all_squares) {
    if (position.turn() == Color::white) {
        MoveGenerator<Color::white, Which, Sink>(position, sink).run(movers);
    } else {
        MoveGenerator<Color::black, Which, Sink>(position, sink).run(movers);
    }
}

} // namespace champion
