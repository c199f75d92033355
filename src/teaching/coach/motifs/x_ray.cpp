#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/payoff.h"

namespace champion::coach {

// An X-ray is a move to a square that one of the mover's pieces guards through an enemy man. That
// man captures there, and is taken from behind.
Found find_x_ray(const Sequence& line, std::size_t ply) {
    const auto payoff = payoff_of(line, ply);
    const std::size_t recapture = ply + 2;
    if (!payoff || recapture >= line.size()) {
        return {};
    }
    const Square square = line.to(ply);
    const Square screen = line.from(ply + 1);
    const bool both_take_there = line.to(ply + 1) == square && line.to(recapture) == square;
    if (!both_take_there || !between(line.from(recapture), square).contains(screen)) {
        return {};
    }
    return Finding{Motif::x_ray, ply, line.from(recapture), screen, payoff};
}

} // namespace champion::coach
