#include "chess/rules/legal_moves.h"
#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/payoff.h"
#include "teaching/coach/motifs/threats.h"
#include "teaching/coach/safety.h"

namespace champion::coach {
namespace {

/// Whether the move at `ply` neither checks, captures nor promotes, and does not answer a check.
bool is_calm(const Sequence& line, std::size_t ply) {
    return !line.before(ply).in_check() && !line.after(ply).in_check() &&
           !is_noisy(line.before(ply), line.move(ply));
}

} // namespace

// A quiet move is neither a check nor a capture, and yet mate follows it by force, or it threatens
// a mate that costs material to stop.
Found find_quiet_move(const Sequence& line, std::size_t ply) {
    if (!is_calm(line, ply)) {
        return {};
    }
    const auto payoff = later_payoff_of(line, ply);
    const bool mate_follows = payoff && is_checkmate(line.after(*payoff));
    const bool threat_tells =
        makes_mate_threat(line, ply) && (payoff || cannot_be_met(line, ply, {}));
    return mate_follows || threat_tells
               ? Found(about_the_move(Motif::quiet_move, line, ply, payoff))
               : Found();
}

// A defensive move meets a threat to mate or to win a piece, and leaves no other. It does so
// without a check or a capture, and without simply moving the piece away.
Found find_defensive_move(const Sequence& line, std::size_t ply) {
    if (!is_calm(line, ply)) {
        return {};
    }
    const Position& before = line.before(ply);
    const Position& after = line.after(ply);
    const Bitboard endangered = men_in_danger(before) & ~before.pieces(Role::pawn);
    const bool was_threatened =
        threatened_mate(before) || (endangered.any() && !endangered.contains(line.from(ply)));
    const bool is_safe_now =
        !mate_in_one(after) && (men_to_be_won(after) & ~after.pieces(Role::pawn)).empty();
    return was_threatened && is_safe_now ? Found(about_the_move(Motif::defensive_move, line, ply))
                                         : Found();
}

// Zugzwang is a position that would hold if the opponent could pass, but in which every move loses.
// Without a search that can be proved in one case: no mate is threatened, and every move allows
// one.
Found find_zugzwang(const Sequence& line, std::size_t ply) {
    const Position& after = line.after(ply);
    if (after.in_check() || threatened_mate(after)) {
        return {};
    }
    const MoveList replies = legal_moves(after);
    const bool every_move_loses = !replies.empty() && std::ranges::all_of(replies, [&](Move reply) {
        return mate_in_one(after.after(reply)).has_value();
    });
    return every_move_loses
               ? Found(about_the_move(Motif::zugzwang, line, ply, later_payoff_of(line, ply)))
               : Found();
}

} // namespace champion::coach
