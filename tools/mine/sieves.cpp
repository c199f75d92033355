#include "sieves.h"

#include "chess/rules/distance.h"
#include "chess/rules/exchange.h"
#include "chess/rules/legal_moves.h"
#include "forcing.h"
#include "teaching/coach/finding.h"
#include "teaching/coach/safety.h"

namespace champion::mining {
namespace {

using coach::Motif;

bool takes_en_passant(const Position& /*position*/, Move move, Move /*last*/) {
    return move.is_en_passant();
}

/// Whether the move gives check, and from `squares` also attacks a piece or mates.
bool checks_and_attacks(const Position& position, Move move, Bitboard squares) {
    const Position after = position.after(move);
    const Bitboard pieces =
        after.pieces(after.turn()) & ~(after.pieces(Role::pawn) | after.pieces(Role::king));
    Bitboard attacked;
    for (const Square square : squares) {
        attacked |= coach::attacks_from(after, square);
    }
    return after.in_check() && ((attacked & pieces).any() || is_checkmate(after));
}

bool castles_with_a_fork(const Position& position, Move move, Move /*last*/) {
    return move.is_castling() &&
           checks_and_attacks(position, move, move.landing() | move.rook_landing());
}

bool makes_a_forking_knight(const Position& position, Move move, Move /*last*/) {
    return move.is_promotion() && move.promoted_to() == Role::knight &&
           checks_and_attacks(position, move, move.to());
}

/// The man that would take back stands between the square and one of the mover's pieces.
bool takes_by_x_ray(const Position& position, Move move, Move /*last*/) {
    const Placement& men = position.placement();
    if (!position.captured_by(move)) {
        return false;
    }
    for (const Square screen : men.attackers(move.to(), ~position.turn())) {
        const Bitboard behind = men.attackers(move.to(), position.occupied() ^ screen) &
                                ~men.attackers(move.to(), position.occupied());
        if ((behind & men.pieces(position.turn())).any()) {
            return exchange_wins(position, move, 200) || position.after(move).in_check();
        }
    }
    return false;
}

/// A piece has just captured and can be taken back, but the move first checks, with a capture of
/// its own or with a piece that is in danger.
bool checks_before_taking_back(const Position& position, Move move, Move last) {
    const bool has_captured =
        position.halfmove_clock() == 0 && position.at(last.landing()).role() != Role::pawn;
    return has_captured && move.to() != last.landing() &&
           (position.captured_by(move) ||
            position.placement().attackers(move.from(), ~position.turn()).any()) &&
           position.after(move).in_check() && coach::gain_on(position, last.landing()) >= 2;
}

/// It safely attacks the piece that has just moved, which has no safe square.
bool traps_the_last_mover(const Position& position, Move move, Move last) {
    const Square prey = last.landing();
    const Role role = position.at(prey).role();
    if (role == Role::pawn || role == Role::king ||
        !attacks(position.at(move.from()), move.landing(), position.occupied()).contains(prey) ||
        !exchange_wins(position, move, 0)) {
        return false;
    }
    const Position after = position.after(move);
    return !after.in_check() && coach::gain_on(after.after_pass(), prey) >= 2 &&
           std::ranges::none_of(legal_moves(after, prey),
                                [&](Move escape) { return exchange_wins(after, escape, -100); });
}

/// The moves that stop a mate in one. Checks and sacrifices, which only put it off, are left out.
std::vector<Move> defences(const Position& position) {
    std::vector<Move> moves;
    std::ranges::copy_if(legal_moves(position), std::back_inserter(moves), [&](Move move) {
        const Position after = position.after(move);
        return !after.in_check() && exchange_wins(position, move, 0) && !coach::mate_in_one(after);
    });
    return moves;
}

bool quietly_threatens_mate(const Position& position, Move move, Move /*last*/) {
    const bool is_close = king_steps(move.landing(), position.king(~position.turn())) <= 2;
    if (!is_close || position.in_check() || is_noisy(position, move) ||
        !exchange_wins(position, move, 0)) {
        return false;
    }
    const Position after = position.after(move);
    return coach::threatened_mate(after) && defences(after).empty();
}

std::optional<Idea> only_defence_to_mate(const Position& position) {
    const std::vector<Move> moves =
        coach::threatened_mate(position) ? defences(position) : std::vector<Move>();
    return moves.size() == 1 ? std::optional(Idea{.move = moves.front(), .is_defence = true})
                             : std::nullopt;
}

} // namespace

Sieves::Sieves(const Mix& mix)
    : mix_(mix),
      wants_hard_(mix.lacks("hard")),
      wants_forcing_lines_(!mix.lacks_only_motifs() || mix.lacks(key_of(Motif::attraction))),
      wants_defences_(mix.lacks(key_of(Motif::defensive_move))) {
    for (const auto& [motif, sieve] : std::initializer_list<std::pair<Motif, Sieve>>{
             {Motif::en_passant, takes_en_passant},
             {Motif::castling, castles_with_a_fork},
             {Motif::under_promotion, makes_a_forking_knight},
             {Motif::x_ray, takes_by_x_ray},
             {Motif::intermezzo, checks_before_taking_back},
             {Motif::trapped_piece, traps_the_last_mover},
             {Motif::quiet_move, quietly_threatens_mate}}) {
        if (mix.lacks(key_of(motif))) {
            sieves_.push_back(sieve);
        }
    }
}

std::optional<Idea> Sieves::idea_after(const Position& before, Move last) const {
    const Position position = before.after(last);
    for (const Move move : sieves_.empty() ? MoveList() : legal_moves(position)) {
        if (std::ranges::any_of(sieves_,
                                [&](Sieve sieve) { return sieve(position, move, last); })) {
            return Idea{move};
        }
    }
    const auto idea = wants_forcing_lines_ ? forcing_idea(before, last, position) : std::nullopt;
    return idea || !wants_defences_ ? idea : only_defence_to_mate(position);
}

std::optional<Idea> Sieves::forcing_idea(const Position& before, Move last,
                                         const Position& position) const {
    const Piece lost = before.captured_by(last);
    std::vector<Move> line = forcing_win(position, lost ? exchange_worth[lost.role()] : 0);
    const bool is_proved = !line.empty();
    if (!is_proved && wants_hard_) {
        line = win_by_sacrifice(position);
    }
    if (line.empty() || (line.size() == 1 && !is_checkmate(position.after(line.front())))) {
        return std::nullopt;
    }
    const coach::Sequence sequence(position, line, last, lost);
    const bool is_long = line.size() >= 5;
    const bool may_be_hard =
        line.size() >= 7 || (is_long && !(exchange_wins(position, line[0], 0) &&
                                          exchange_wins(sequence.before(2), line[2], 0)));
    const bool may_be_easy = line.size() == 1 &&
                             back_ranks.contains(position.king(~position.turn())) &&
                             sequence.mover(0) >= Role::rook;
    const bool is_wanted =
        (may_be_hard && wants_hard_) || (is_long && mix_.lacks("long")) ||
        (may_be_easy && mix_.lacks("easy")) ||
        (line.size() > 1 && mix_.lacks_any_of(coach::motifs_of(coach::find_motifs(sequence))));
    return is_wanted ? std::optional(Idea{line.front(), is_proved}) : std::nullopt;
}

} // namespace champion::mining
