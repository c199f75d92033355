// Marks a move that the pupil has written down.
#pragma once

#include "chess/rules/position.h"
#include "core/base/message.h"

namespace champion::learn {

/// Empty if `text` is `move` in standard algebraic notation. The mark for check or mate is
/// optional.
std::optional<Message> slip_in_writing(const Position& position, Move move, std::string_view text);

} // namespace champion::learn
