#include "teaching/coach/motifs/payoff.h"

#include "chess/rules/legal_moves.h"
#include "teaching/coach/motifs/threats.h"
#include "teaching/coach/safety.h"

namespace champion::coach {
namespace {

/// What the move at `ply` wins and keeps. If the line takes back on its square, or stops there, the
/// exchange on that square decides.
int prize_of(const Sequence& line, std::size_t ply) {
    const bool is_let_be = ply + 1 < line.size() && line.to(ply + 1) != line.to(ply);
    return is_let_be ? material_won_by(line.before(ply), line.move(ply))
                     : exchange_gain(line.before(ply), line.move(ply));
}

/// What has been won from the move at `first` up to and including the one at `last`.
int profit_between(const Sequence& line, std::size_t first, std::size_t last) {
    return line.gain(last) - line.gain(first) + prize_of(line, last);
}

bool keeps_attack_going(const Sequence& line, std::size_t ply) {
    return line.after(ply).in_check() || line.victim(ply) || line.before(ply).in_check();
}

std::optional<std::size_t> first_capture_of(const Sequence& line, std::size_t ply, Bitboard men) {
    for (std::size_t later = ply + 2; later < line.size(); later += 2) {
        men = followed_through(line.move(later - 1), men);
        if (line.victim(later) && men.contains(line.move(later).victim_square())) {
            return later;
        }
    }
    return std::nullopt;
}

} // namespace

bool ends_in_mate(const Sequence& line) {
    return line.size() % 2 == 1 && is_checkmate(line.end());
}

std::optional<std::size_t> payoff_of(const Sequence& line, std::size_t ply) {
    std::optional<std::size_t> best;
    for (std::size_t later = ply; later < line.size(); later += 2) {
        if (is_checkmate(line.after(later))) {
            return later;
        }
        const int to_match = best ? prize_of(line, *best) : 1;
        if (prize_of(line, later) >= to_match && profit_between(line, ply, later) > 0) {
            best = later;
        }
        if (later > ply && !keeps_attack_going(line, later)) {
            break;
        }
    }
    return best;
}

std::optional<std::size_t> later_payoff_of(const Sequence& line, std::size_t ply) {
    const auto payoff = payoff_of(line, ply);
    return payoff != ply ? payoff : std::nullopt;
}

std::optional<std::size_t> payoff_of_next_blow(const Sequence& line, std::size_t ply) {
    const std::size_t blow = ply + 2;
    const bool is_blow = blow < line.size() && (line.after(blow).in_check() ||
                                                is_noisy(line.before(blow), line.move(blow)));
    return is_blow ? later_payoff_of(line, ply) : std::nullopt;
}

bool stops_short(const Sequence& line, std::size_t ply) {
    const bool collects = ply > 0 && prize_of(line, ply) > 0;
    return ply + 2 >= line.size() && !collects && !is_checkmate(line.end());
}

Found if_carried_out(const Sequence& line, Finding threat, Bitboard men) {
    if (stops_short(line, threat.ply)) { // After other moves, a threat to a pawn is no climax.
        const Position& after = line.after(threat.ply);
        const Bitboard pieces = men & ~after.pieces(Role::pawn) & ~after.pieces(Role::king);
        return threat.ply == 0 || pieces.any() ? Found(threat) : Found();
    }
    threat.payoff = first_capture_of(line, threat.ply, men);
    if (!threat.payoff || ends_in_mate(line)) {
        return {};
    }
    const std::size_t last_move = (line.size() - 1) / 2 * 2;
    const bool is_pawn_on_the_way =
        line.victim(*threat.payoff).role() == Role::pawn &&
        profit_between(line, threat.ply, last_move) >= worth_in_pawns[Role::knight];
    const bool profits = profit_between(line, threat.ply, *threat.payoff) > 0;
    return profits && !is_pawn_on_the_way ? Found(threat) : Found();
}

} // namespace champion::coach
