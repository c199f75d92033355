// How strongly the computer's seat will really play.
#pragma once

#include "activities/play/characters.h"
#include "desktop/services/engine_roster.h"

namespace champion::ui {

/// Another engine is asked how far it can be weakened, and the roster signals when it has said.
inline Message strength_of(const play::Seating& seating, services::EngineRoster& roster) {
    if (seating.engine.empty()) {
        return play::describe_strength(seating);
    }
    const uci::Greeting* greeting = roster.greeting_of(seating.engine);
    return greeting != nullptr
               ? play::describe_strength(seating, *greeting, roster.setup_of(seating.engine).nodes)
               : phrase("Levels", "Strength not known yet");
}

} // namespace champion::ui
