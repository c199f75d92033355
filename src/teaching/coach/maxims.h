// Rules of thumb. One is cited only when the move breaks it and the best move does not.
#pragma once

#include "teaching/coach/case.h"

namespace champion::coach {

struct Breach {
    Motif motif;
    Message text;
    Bitboard noted;
    std::string_view lesson; ///< If it is not the motif's.
};

/// The gravest that the move breaks and the best move does not. Where material is at stake, the
/// lesser rules are beside the point.
std::optional<Breach> maxim_broken(const Case& studied, bool is_material_at_stake);

} // namespace champion::coach
