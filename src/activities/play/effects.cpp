#include "activities/play/effects.h"

namespace champion::play {

sounds::Sound sound_of(const Position& before, Move move) {
    if (before.after(move).in_check()) {
        return sounds::Sound::check;
    }
    if (move.is_castling()) {
        return sounds::Sound::castling;
    }
    return before.captured_by(move) ? sounds::Sound::capture : sounds::Sound::move;
}

} // namespace champion::play
