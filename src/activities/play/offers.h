// What each of a card's offers is called, and what it does.
#pragma once

#include "activities/play/events.h"

namespace champion::play {

Message label_of(Offer offer);

/// Empty for the offers that are not a match's business.
std::optional<Event> event_for(Offer offer);

} // namespace champion::play
