#include "chess/arbiter/attempt.h"

#include <cstdlib>

namespace champion {
namespace {

Attempt castling_attempt(const Position& position, bool kingside) {
    const Square king = position.king(position.turn());
    for (const Square rook : position.castling_rooks() & position.pieces(position.turn())) {
        if ((rook > king) == kingside && king.file() != File::e) {
            return {king, rook};
        }
    }
    return {king, {kingside ? File::g : File::c, relative_rank(position.turn(), Rank::first)}};
}

/// Lower is likelier: a piece that could go there but for its king, then one that is blocked, then
/// the nearest.
int unlikeliness(const Position& position, Square from, Square to) {
    const Piece piece = position.at(from);
    const int distance = std::abs(from.column() - to.column()) + std::abs(from.row() - to.row());
    if (!shape_of(piece, from).contains(to)) {
        return 200 + distance;
    }
    return ((between(from, to) & position.occupied()).any() ? 100 : 0) + distance;
}

} // namespace

std::string to_uci(Attempt attempt) {
    const std::string squares = attempt.from.name() + attempt.to.name();
    return attempt.promotion ? squares + "pnbrqk"[static_cast<int>(*attempt.promotion)] : squares;
}

Bitboard shape_of(Piece piece, Square from) {
    if (piece.role() != Role::pawn) {
        return attacks(piece, from, {});
    }
    const Bitboard ahead = Bitboard(from).shifted(forward(piece.color()));
    return ahead | ahead.shifted(forward(piece.color())) | pawn_attacks(piece.color(), from);
}

std::optional<Attempt> attempt_meant(const Position& position, const MoveSketch& sketch) {
    using Form = MoveSketch::Form;
    if (sketch.form == Form::kingside_castling || sketch.form == Form::queenside_castling) {
        return castling_attempt(position, sketch.form == Form::kingside_castling);
    }
    if (sketch.form == Form::pass || sketch.from.empty() || sketch.to.empty()) {
        return std::nullopt;
    }
    Bitboard movers = sketch.from;
    if (sketch.from.several()) {
        movers &= position.pieces(position.turn(), sketch.role.value_or(Role::pawn));
    } else if (const Piece piece = position.at(movers.first());
               piece && sketch.role && piece.role() != sketch.role) {
        return std::nullopt;
    }
    std::optional<Attempt> likeliest;
    int least = 1000;
    for (const Square from : movers) {
        for (const Square to : sketch.to & ~Bitboard(from)) {
            const int doubt = position.at(from) ? unlikeliness(position, from, to) : 0;
            if (doubt < least) {
                least = doubt;
                likeliest = {from, to, sketch.promotion};
            }
        }
    }
    return likeliest;
}

} // namespace champion
