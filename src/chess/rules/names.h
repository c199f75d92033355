// What the sides and the pieces are called in sentences.
#pragma once

#include "chess/rules/placement.h"
#include "core/base/message.h"

namespace champion {

/// "White" or "Black".
Message name_of(Color color);

/// "pawn", "knight" and so on.
Message name_of(Role role);

// A piece comes with its article, which in most languages depends on it.
Message a_man(Role role);
Message the_man(Role role);
Message your_man(Role role); ///< To begin a sentence.
Message the_man_on(Role role, Square square);
Message your_man_on(Role role, Square square);

/// "the bishop on b4", or for several "the rook on a1 and the knight on f3".
Message men_on(const Placement& placement, Bitboard squares);

/// "a1, b2 and c3"
Message names_of(Bitboard squares);

} // namespace champion
