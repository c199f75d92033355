// Ways to get rid of a guard, and to bring a piece where it can be hit.

#include "coach/safety.h"
#include "coach/tactics/finders.h"
#include "rules/attacks.h"
#include "rules/legal_moves.h"

namespace champion::coach {
namespace {

/// The move takes a loose man that has not just come there.
bool takes_loose_man(const Sequence& line, std::size_t ply) {
    return line.victim(ply) && line.to(ply) != line.to(ply - 1) &&
           is_loose(line.before(ply), line.move(ply).victim_square());
}

} // namespace

Found find_captured_guard(const Sequence& line, std::size_t ply) {
    const std::size_t blow = ply + 2;
    if (blow >= line.size() || !line.victim(ply) || line.move(ply).is_en_passant() ||
        line.before(ply).in_check() || line.after(ply).in_check() ||
        line.from(blow) == line.to(ply) ||
        !attacks_from(line.before(ply), line.to(ply)).contains(line.to(blow))) {
        return {};
    }
    const bool wins = takes_loose_man(line, blow) && line.mover(blow) != Role::king &&
                      rank_of(line.victim(blow).role()) <= rank_of(line.mover(blow));
    if (!wins && !is_checkmate(line.after(blow))) {
        return {};
    }
    return Finding{Motif::capturing_defender, ply, line.to(ply), line.to(blow), blow};
}

Found find_deflection(const Sequence& line, std::size_t ply) {
    const std::size_t blow = ply + 2;
    if (blow >= line.size() || !is_noisy(line.before(blow), line.move(blow))) {
        return {};
    }
    const Square post = line.to(blow);
    const Square guard = line.from(ply + 1);
    const Piece prize = line.victim(blow);
    const Piece bait_takes = line.victim(ply);
    const bool is_trade = bait_takes && rank_of(bait_takes.role()) >=
                                            std::min(rank_of(line.mover(ply)), rank_of(Role::rook));
    const bool is_forced = line.to(ply + 1) == line.to(ply) || line.after(ply).in_check();
    if ((prize && rank_of(prize.role()) > rank_of(line.mover(blow))) || is_trade || !is_forced ||
        post == line.to(ply) || post == line.to(ply + 1) ||
        attacks_from(line.before(blow), line.to(ply + 1)).contains(post)) {
        return {};
    }
    const Bitboard watched = attacks_from(line.after(ply), guard);
    const bool watched_pawn = line.move(blow).is_promotion() && post.file() == guard.file() &&
                              watched.contains(line.from(blow));
    if (!watched.contains(post) && !watched_pawn) {
        return {};
    }
    return Finding{Motif::deflection, ply, guard, watched.contains(post) ? post : line.from(blow),
                   blow};
}

Found find_interference(const Sequence& line, std::size_t ply) {
    const std::size_t blow = ply + 2;
    if (blow >= line.size() || !takes_loose_man(line, blow) ||
        line.before(ply).at(line.to(blow)) != line.victim(blow)) {
        return {};
    }
    const Square post = line.to(blow);
    for (const Square guard : line.before(ply).placement().attackers(post, ~line.side())) {
        if ((between(guard, post) & (line.to(ply) | line.to(ply + 1))).any() &&
            line.before(blow).at(guard) == line.before(ply).at(guard)) {
            return Finding{Motif::interference, ply, guard, post, blow};
        }
    }
    return {};
}

Found find_attraction(const Sequence& line, std::size_t ply) {
    const Square spot = line.to(ply);
    if (ply + 2 >= line.size() || line.to(ply + 1) != spot || line.mover(ply + 1) < Role::rook ||
        !line.reach(ply + 2).contains(spot)) {
        return {};
    }
    const bool is_king = line.mover(ply + 1) == Role::king;
    if (!is_king && (ply + 4 >= line.size() || line.to(ply + 4) != spot)) {
        return {};
    }
    return Finding{Motif::attraction, ply, line.from(ply + 1), spot, is_king ? ply + 2 : ply + 4};
}

} // namespace champion::coach
