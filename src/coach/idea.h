// The point of a line of play, for the side that moves first.
#pragma once

#include "coach/remark.h"
#include "coach/spoils.h"
#include "uci/info.h"

namespace champion::coach {

/// Of a line that is given whole, such as a puzzle's solution.
Remark explain_line(const Sequence& line, Pupil pupil = std::nullopt);

/// How the line mates. It must end in mate. The text leaves its length to the caller.
Remark explain_mate(const Sequence& line, Pupil pupil);

/// The tactic by which the line wins its spoils. The text is empty if there is none to name.
Remark explain_tactic(const Sequence& line, Spoils spoils, Pupil pupil);

/// The mate or the material that an engine's line wins by force, if it wins either.
std::optional<Remark> explain_win(const Sequence& line, uci::Score score, Pupil pupil);

/// Whether the score is a mate for the side to move, and the line ends in it.
bool proves_mate(const Sequence& line, uci::Score score);

} // namespace champion::coach
