// Men that cannot move: pinned and trapped ones.

#include "coach/safety.h"
#include "coach/tactics/finders.h"
#include "rules/attacks.h"

namespace champion::coach {
namespace {

/// Whether a pinned man would have somewhere to go, but for the pin.
bool is_held_back(const Position& position, Square man, Square pinner) {
    const Color side = position.turn();
    Bitboard ways = attacks_from(position, man) & ~position.pieces(side);
    if (position.at(man).role() == Role::pawn) {
        ways = (ways & position.pieces(~side)) | ((man + forward(side)) & ~position.occupied());
    }
    return (ways & ~line_through(man, pinner)).any();
}

} // namespace

Found find_pinned_target(const Sequence& line, std::size_t ply) {
    const Position& position = line.after(ply);
    for (const Square man : position.pinned()) {
        const Square pinner = *pinner_of(position, man, position.king(position.turn()));
        const bool is_dearer =
            rank_of(position.at(man).role()) > rank_of(position.at(pinner).role());
        const bool is_helpless = is_loose(position, man) &&
                                 !attacks_from(position, man).contains(pinner) &&
                                 is_held_back(position, man, pinner);
        if (is_dearer || is_helpless) {
            // It may sell its life to the pinner instead of waiting.
            const bool is_sold = ply + 2 < line.size() && line.move(ply + 1) == Move(man, pinner) &&
                                 line.to(ply + 2) == pinner;
            return Finding{Motif::pin, ply, pinner, man,
                           is_sold ? ply + 2 : capture_among(line, ply, man)};
        }
    }
    return {};
}

Found find_pinned_guard(const Sequence& line, std::size_t ply) {
    const Position& position = line.after(ply);
    Found found;
    for (const Square man : position.pinned()) {
        const Bitboard out_of_reach = attacks_from(position, man) & position.pieces(line.side()) &
                                      ~position.pieces(Role::king) &
                                      ~line_through(man, position.king(position.turn()));
        for (const Square target : out_of_reach) {
            if (rank_of(position.at(target).role()) <= rank_of(position.at(man).role()) &&
                !is_loose(position, target)) {
                continue;
            }
            if (target == line.to(ply)) {
                return Finding{Motif::pin, ply, man, target, ply};
            }
            found = Finding{Motif::pin, ply, man, target};
        }
    }
    return found;
}

Found find_relative_pin(const Sequence& line, std::size_t ply) {
    const Position& position = line.after(ply);
    const Bitboard defenders = position.pieces(position.turn());
    const Bitboard heavy = position.placement().straight_sliders() | position.pieces(Role::king);
    for (const Square man : line.reach(ply) & defenders & ~position.pieces(Role::king)) {
        const auto payoff = capture_among(line, ply, man);
        for (const Square shielded : payoff ? defenders& heavy & ~Bitboard(man) : Bitboard()) {
            const int at_stake = rank_of(position.at(shielded).role());
            const auto pinner = pinner_of(position, man, shielded);
            if (pinner && at_stake > rank_of(position.at(man).role()) &&
                at_stake > rank_of(position.at(*pinner).role()) &&
                is_held_back(position, man, *pinner)) {
                return Finding{Motif::pin, ply, *pinner, man, payoff};
            }
        }
    }
    return {};
}

Found find_trapped_piece(const Sequence& line, std::size_t ply) {
    const std::size_t blow = ply + 2;
    if (blow >= line.size() || !line.victim(blow) || line.move(blow).is_en_passant()) {
        return {};
    }
    const Square prey = line.to(blow) == line.to(ply + 1) ? line.from(ply + 1) : line.to(blow);
    if (!line.after(ply).at(prey) || !is_trapped(line.after(ply), prey)) {
        return {};
    }
    return Finding{Motif::trapped_piece, ply, line.to(ply), prey, blow};
}

} // namespace champion::coach
