// The random numbers whose exclusive-or is a position's key.
#pragma once

#include "chess/rules/square.h"
#include "core/base/random.h"

#include <cstdint>

namespace champion {

/// Equal for positions that are the same under the repetition rule (Article 9.2.3).
using Key = std::uint64_t;

struct ZobristKeys {
    ByPiece<BySquare<Key>> piece{};
    BySquare<Key> castling_rook{};
    BySquare<Key> en_passant{};
    Key black_to_move = 0;
};

inline constexpr ZobristKeys zobrist = [] {
    ZobristKeys keys;
    Random random(1851);
    const auto fill = [&](BySquare<Key>& squares) {
        for (Key& key : squares) {
            key = random.next();
        }
    };
    for (BySquare<Key>& squares : keys.piece) {
        fill(squares);
    }
    fill(keys.castling_rook);
    fill(keys.en_passant);
    keys.black_to_move = random.next();
    return keys;
}();

} // namespace champion
