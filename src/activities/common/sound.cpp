#include "activities/common/sound.h"

namespace champion {

Sound sound_of(const Position& before, Move move) {
    if (before.after(move).in_check()) {
        return Sound::check;
    }
    if (move.is_castling()) {
        return Sound::castling;
    }
    return before.captured_by(move) ? Sound::capture : Sound::move;
}

} // namespace champion
