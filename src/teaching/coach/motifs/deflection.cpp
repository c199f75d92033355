#include "chess/rules/legal_moves.h"
#include "teaching/coach/motifs/changed_board.h"
#include "teaching/coach/motifs/finders.h"
#include "teaching/coach/motifs/payoff.h"

namespace champion::coach {
namespace {

/// Whether the man that replies to the move at `ply` takes what it offers, answers its check, or
/// flees from its attack.
bool is_made_to_move(const Sequence& line, std::size_t ply) {
    return line.to(ply + 1) == line.to(ply) || line.after(ply).in_check() ||
           line.reach(ply).contains(line.from(ply + 1));
}

/// Whether a man on `post` would have stood in the way of the move at `blow`.
bool would_block(const Sequence& line, std::size_t blow, Square post) {
    return line.to(blow) == post || between(line.from(blow), line.to(blow)).contains(post);
}

bool fails_with_defender_back(const Sequence& line, std::size_t blow) {
    const Square post = line.from(blow - 1);
    const Piece defender = line.before(blow - 1).at(post);
    const bool is_king = defender.role() == Role::king;
    if (would_block(line, blow, post)) {
        // To take what stood behind a man is a pin or a skewer, and to follow it is only a chase.
        const bool is_let_through = line.to(blow) != post || line.mover(blow) == Role::pawn;
        return !is_king && !line.victim(blow) && is_let_through;
    }
    if (is_king) { // A king that is driven from check to check is not defending anything.
        return is_noisy(line.before(blow), line.move(blow)) && !is_checkmate(line.after(blow)) &&
               fails_if(line, blow, with_square_cleared(line, blow, line.to(blow - 1)));
    }
    // The man also stays where it went, so that only its absence from the post is put to the test.
    Placement put_back = line.after(blow).placement();
    put_back.set(post, defender);
    return fails_if(line, blow, put_back);
}

} // namespace

// A defender is deflected if a move makes it leave its post, and the next move is a blow somewhere
// else that fails if the defender is put back.
Found find_deflection(const Sequence& line, std::size_t ply) {
    const auto payoff = payoff_of_next_blow(line, ply);
    if (!payoff || !is_made_to_move(line, ply)) {
        return {};
    }
    const std::size_t blow = ply + 2;
    const bool strikes_elsewhere = line.to(blow) != line.to(ply + 1);
    if (!strikes_elsewhere || !fails_with_defender_back(line, blow)) {
        return {};
    }
    return Finding{Motif::deflection, ply, line.from(ply + 1), line.to(blow), payoff};
}

} // namespace champion::coach
