// Something that the coach says, with what shows that it is so.
#pragma once

#include "arbiter/explanation.h"
#include "coach/motif.h"
#include "rules/position.h"

namespace champion::coach {

/// The side that is addressed as "you", if either is.
using Pupil = std::optional<Color>;

struct Remark {
    Message text;
    Motifs motifs; ///< The one that the text is about comes first.
    std::string lesson;
    Evidence evidence;

    /// The moves that bear it out, and where they start.
    Position start;
    std::vector<Move> line;
    bool is_only_a_forecast = false; ///< The text names no purpose, but how play may go on.

    /// Makes this the motif that the remark is about.
    void turn_on(Motif motif) {
        std::erase(motifs, motif);
        motifs.insert(motifs.begin(), motif);
        lesson = lesson_on(motif);
    }
};

} // namespace champion::coach
