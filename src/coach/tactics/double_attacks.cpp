// One move that attacks in two places.

#include "coach/safety.h"
#include "coach/tactics/finders.h"
#include "rules/attacks.h"
#include "rules/legal_moves.h"

namespace champion::coach {

std::optional<std::size_t> capture_among(const Sequence& line, std::size_t ply, Bitboard targets) {
    for (std::size_t next = ply + 2; next < std::min(line.size(), ply + 5); next += 2) {
        targets &= ~Bitboard(line.from(next - 1));
        if (line.victim(next) && targets.contains(line.to(next))) {
            return next;
        }
    }
    return std::nullopt;
}

Found find_fork(const Sequence& line, std::size_t ply) {
    const Position& position = line.after(ply);
    const Square forker = line.to(ply);
    const bool is_followed_up = ply + 2 < line.size() || (ply == 0 && !is_checkmate(position));
    if (!is_followed_up || line.mover(ply) == Role::king || is_exposed(position, forker)) {
        return {};
    }
    Bitboard prongs;
    for (const Square target :
         line.reach(ply) & position.pieces(position.turn()) & ~position.pieces(Role::pawn)) {
        const bool is_dearer = rank_of(position.at(target).role()) > rank_of(line.mover(ply));
        if (is_dearer ||
            (is_loose(position, target) && !attacks_from(position, target).contains(forker))) {
            prongs |= target;
        }
    }
    if (!prongs.several()) {
        return {};
    }
    const auto payoff = capture_among(line, ply, prongs);
    return Finding{Motif::fork, ply, forker, prongs,
                   payoff && line.from(*payoff) == forker ? payoff : std::nullopt};
}

Found find_double_threat(const Sequence& line, std::size_t ply) {
    const Position& position = line.after(ply);
    const Square king = position.king(position.turn());
    const Bitboard fresh = ~men_to_be_won(line.before(ply));
    Bitboard threatened = men_in_danger(position) & line.reach(ply) & fresh;
    if (position.checkers().contains(line.to(ply))) {
        for (const Square man : line.reach(ply) & position.pieces(position.turn()) & fresh) {
            threatened |= man == king || is_exposed(position, man) ? man : Bitboard();
        }
    } else if (threatened_mate(position) && !mate_in_one(line.before(ply))) {
        threatened |= king;
    }
    const auto payoff = capture_among(line, ply, threatened);
    if (!threatened.several() || !payoff || line.from(*payoff) != line.to(ply)) {
        return {};
    }
    return Finding{Motif::double_attack, ply, line.to(ply), threatened, payoff};
}

Found find_uncovered_check(const Sequence& line, std::size_t ply) {
    const Position& position = line.after(ply);
    const Bitboard uncovered = position.checkers() & ~Bitboard(line.to(ply));
    if (uncovered.empty() || line.move(ply).is_castling()) {
        return {};
    }
    const bool gains_time = ply + 2 < line.size() && line.from(ply + 2) == line.to(ply);
    const std::size_t payoff = gains_time && line.victim(ply + 2) ? ply + 2 : ply;
    return Finding{position.checkers().several() ? Motif::double_check : Motif::discovered_check,
                   ply, uncovered.first(), position.king(position.turn()),
                   line.victim(payoff) || position.checkers().several() ? std::optional(payoff)
                                                                        : std::nullopt};
}

Found find_uncovered_attack(const Sequence& line, std::size_t ply) {
    const std::size_t blow = ply + 2;
    if (blow >= line.size() || !line.victim(blow) || line.move(ply).is_castling() ||
        !between(line.from(blow), line.to(blow)).contains(line.from(ply)) ||
        line.to(ply + 1) == line.to(blow) || line.to(ply) == line.from(blow) ||
        line.to(ply) == line.to(blow)) {
        return {};
    }
    const bool is_open = attacks_from(line.after(ply), line.from(blow)).contains(line.to(blow));
    return Finding{Motif::discovered_attack, ply, line.from(blow), line.to(blow),
                   is_open ? std::optional(blow) : std::nullopt};
}

Found find_skewer(const Sequence& line, std::size_t ply) {
    const std::size_t blow = ply + 2;
    if (blow >= line.size() || !line.victim(blow) || is_checkmate(line.after(blow)) ||
        !between(line.from(blow), line.to(blow)).contains(line.from(ply + 1)) ||
        line.to(ply + 1) == line.to(blow) ||
        rank_of(line.mover(ply + 1)) <= rank_of(line.victim(blow).role()) ||
        !is_exposed(line.before(blow), line.move(blow).victim_square())) {
        return {};
    }
    return Finding{Motif::skewer, ply, line.from(ply + 1), line.to(blow),
                   line.from(blow) == line.to(ply) ? std::optional(blow) : std::nullopt};
}

} // namespace champion::coach
