#include "training/sample.h"

namespace champion::training {

Sample Sample::of(const Position& position, engine::Score score) {
    const Color us = position.turn();
    Sample sample{.score = static_cast<std::int16_t>(score),
                  .halfmove_clock = static_cast<std::uint8_t>(position.halfmove_clock())};
    for (const Square square : position.occupied()) {
        sample.occupied |= Bitboard(square.seen_by(us)).bits();
    }
    int index = 0;
    for (const Square square : Bitboard(sample.occupied)) {
        const Piece piece = position.at(square.seen_by(us));
        const int code = static_cast<int>(piece.role()) * 2 + (piece.color() == us ? 0 : 1);
        sample.pieces.at(index / 2) |= static_cast<std::uint8_t>(code << (index % 2 * 4));
        ++index;
    }
    return sample;
}

Placement Sample::placement() const {
    Placement placement;
    each_man([&](Piece piece, Square square) { placement.add(square, piece); });
    return placement;
}

bool Sample::is_sound() const {
    const Placement men = placement();
    return men.occupied().count() <= 32 && (men.pieces(Role::pawn) & back_ranks).empty() &&
           men.pieces(Color::white, Role::king).count() == 1 &&
           men.pieces(Color::black, Role::king).count() == 1 && half_points <= 2;
}

std::optional<Position> Sample::position() const {
    const auto position =
        Position::from({.placement = placement(), .halfmove_clock = halfmove_clock});
    return position ? std::optional(*position) : std::nullopt;
}

} // namespace champion::training
