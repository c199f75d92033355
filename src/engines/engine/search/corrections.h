// Correction history: how far the evaluation has lately been from the search's result in positions
// with the same pawns, the same pieces of one side, or the same last two moves.
#pragma once

#include "engines/engine/search/history.h"

namespace champion::engine {

class Corrections {
public:
    /// Where one position's corrections are kept.
    using Places = std::array<HistoryEntry<Parameters::correction_limit>*, 4>;

    Places places_for(const Position& position, Move last, Move before_last) {
        const Bitboard pawns = position.pieces(Role::pawn);
        const Bitboard white = position.pieces(Color::white);
        const Bitboard black = position.pieces(Color::black);
        const auto place = [&](int kind, std::uint64_t feature) {
            auto* entry = &tables_[kind][scramble(feature) % size][position.turn()];
            __builtin_prefetch(entry); // It arrives while the network runs.
            return entry;
        };
        return {place(0, (pawns & white).bits() * 3 + (pawns & black).bits()),
                place(1, (white & ~pawns).bits()), place(2, (black & ~pawns).bits()),
                place(3, last.bits() << 12 ^ before_last.bits())};
    }

    static Score correction(const Places& places, const Parameters& parameters) {
        return (parameters.correction_pawn_weight * places[0]->value() +
                parameters.correction_piece_weight * (places[1]->value() + places[2]->value()) +
                parameters.correction_move_weight * places[3]->value()) /
               Parameters::correction_divisor;
    }

    static void learn(const Places& places, Score error, Depth depth,
                      const Parameters& parameters) {
        const int limit = parameters.correction_step_limit;
        for (auto* place : places) {
            place->nudge(std::clamp(error * depth * parameters.correction_step_per_128 / 128,
                                    -limit, limit));
        }
    }

private:
    static constexpr std::size_t size = 16384;

    std::array<std::array<ByColor<HistoryEntry<Parameters::correction_limit>>, size>, 4> tables_{};
};

} // namespace champion::engine
