// What the sides and the pieces are called in sentences.
#pragma once

#include "base/message.h"
#include "rules/piece.h"

namespace champion {

/// "White" or "Black".
Message name_of(Color color);

/// "pawn", "knight" and so on.
Message name_of(Role role);

} // namespace champion
