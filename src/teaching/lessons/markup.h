// The parts that lessons are written in: positions, moves, and text with links and moves in it.
#pragma once

#include "core/base/expected.h"
#include "teaching/lessons/lesson.h"

namespace champion::lessons {

/// Plays moves that are in exact SAN, each perhaps with its number and "!" or "?". A first move
/// with a number replaces the moves of `line` from there on. Gives the spans that show them.
Expected<Text> play_written_moves(Line& line, std::string_view moves);

/// "start" or a FEN, and then perhaps "after" and some moves.
Expected<Line> read_setup(std::string_view text);

/// Reads **strong**, *emphasis*, [a link](lesson-id) and {moves}. Moves go on from `current`, and
/// change it unless they are an aside: {(moves)}. A claim may follow them, after a bar. Each run of
/// them is added to `passages`.
Expected<Text> read_text(std::string_view text, Passage& current, std::vector<Passage>& passages);

} // namespace champion::lessons
