// What every reason has in common: the way into its story, and the arrows.
#pragma once

#include "teaching/coach/reasons/reasons.h"

namespace champion::coach {

/// What it is about the move that makes the reply possible. Empty if that is not plain to see.
Message cause_of(const Case& studied, const Sequence& reply, bool is_tactical = true);

/// Whether the best move takes the same man, with another.
bool takes_the_same(const Case& studied);

/// "It was better to take with the rook on a8, by Rxd8."
Message better_capture(const Case& studied);

/// Whether the reply was already threatened before the move.
bool ignores_threat(const Case& studied, const Sequence& reply);

/// `story` tells what the reply does. This adds the cause and the reply itself.
Reason harm_by_reply(const Case& studied, const Sequence& reply, Remark story);

/// Harm that the move does by itself.
Reason harm_by_move(const Case& studied, Message text, Motif motif, std::string_view lesson = {});

/// `story` tells what the best move does. This adds the move.
Reason omission(const Case& studied, Remark story, Message hint);

/// The same for a best move that wins nothing at once.
Reason quiet_omission(const Case& studied, Message text, Motif motif, std::string_view lesson = {});

} // namespace champion::coach
