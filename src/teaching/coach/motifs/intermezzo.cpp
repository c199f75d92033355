#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/payoff.h"
#include "teaching/coach/motifs/threats.h"
#include "teaching/coach/safety.h"

namespace champion::coach {

// An in-between move is a forcing move that is played when the opponent has just captured and could
// be taken back. The capturing man is taken with the next move instead.
Found find_intermezzo(const Sequence& line, std::size_t ply) {
    const std::size_t recapture = ply + 2;
    if (recapture >= line.size() || !line.victim(recapture)) {
        return {};
    }
    const Square square = line.to(recapture);
    const bool has_just_captured =
        ply == 0 ? line.last_took_on(square) : line.victim(ply - 1) && line.to(ply - 1) == square;
    const bool could_take_back = gain_on(line.before(ply), square) > 0;
    const bool is_left_waiting = line.to(ply) != square && line.to(ply + 1) != square;
    if (!has_just_captured || !could_take_back || !is_left_waiting || !is_forcing(line, ply)) {
        return {};
    }
    return about_the_move(Motif::intermezzo, line, ply, payoff_of(line, ply));
}

} // namespace champion::coach
