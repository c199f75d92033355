// Plays the sounds. Finding the audio device is slow, so it is done on a thread of its own, and not
// until the first sound. With no device nothing happens.
#pragma once

#include "desktop/services/worker.h"
#include "desktop/sounds/sounds.h"

#include <memory>

namespace champion::services {

class SoundPlayer {
public:
    SoundPlayer();
    SoundPlayer(const SoundPlayer&) = delete;
    SoundPlayer& operator=(const SoundPlayer&) = delete;
    ~SoundPlayer();

    void play(Sound sound);

private:
    class Voices;

    std::unique_ptr<Voices> voices_; // Made, used and destroyed on the worker's thread.
    Worker worker_;
};

} // namespace champion::services
