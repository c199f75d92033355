#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/payoff.h"
#include "teaching/coach/safety.h"

namespace champion::coach {

// A sacrifice is a move that loses material by the exchange on its square, is accepted, and leads
// to mate or to winning back more. Without the sequel, a line cannot tell it from a blunder.
Found find_sacrifice(const Sequence& line, std::size_t ply) {
    const bool is_accepted = ply + 1 < line.size() && line.to(ply + 1) == line.to(ply);
    if (!is_accepted || exchange_gain(line.before(ply), line.move(ply)) >= 0) {
        return {};
    }
    const auto payoff = ends_in_mate(line) ? line.size() - 1 : later_payoff_of(line, ply);
    return payoff ? Found(about_the_move(Motif::sacrifice, line, ply, payoff)) : Found();
}

} // namespace champion::coach
