#include "teaching/coach/motifs/threats.h"

#include "chess/rules/legal_moves.h"
#include "teaching/coach/safety.h"

namespace champion::coach {
namespace {

/// How a threat stands while the replies to it are tried.
struct Threat {
    Bitboard targets;
    int cost = 0;             ///< What the attacker has lost since making it, in pawns.
    bool was_put_off = false; ///< The defender has already thrown in a check or a capture.
};

bool survives_every_reply(const Position& position, Threat threat);

bool can_be_carried_out(const Position& position, Bitboard targets, int cost) {
    for (const Square target : targets) {
        if (gain_on(position, target) > std::max(cost, 0)) {
            return true;
        }
    }
    return mate_in_one(position).has_value();
}

bool survives(const Position& position, Move reply, Threat threat) {
    const Position next = position.after(reply);
    const Bitboard taker = position.captured_by(reply) ? reply.to() : Bitboard();
    threat.targets = followed_through(reply, threat.targets);
    threat.cost += material_won_by(position, reply);
    if (can_be_carried_out(next, threat.targets | reply.landing(), threat.cost)) {
        return true;
    }
    if (threat.was_put_off) { // More checks could go on for ever, and would save nothing.
        return next.in_check() && !is_checkmate(next);
    }
    return std::ranges::any_of(legal_moves(next), [&](Move answer) {
        const bool is_called_for = next.in_check() || taker.contains(answer.to());
        return is_called_for &&
               survives_every_reply(next.after(answer),
                                    {.targets = threat.targets & ~Bitboard(answer.to()),
                                     .cost = threat.cost - material_won_by(next, answer),
                                     .was_put_off = true});
    });
}

bool survives_every_reply(const Position& position, Threat threat) {
    const MoveList replies = legal_moves(position);
    return !replies.empty() && std::ranges::all_of(replies, [&](Move reply) {
        return survives(position, reply, threat);
    });
}

} // namespace

int gain_after_a_move_by(const Position& position, Bitboard movers, Square attacker,
                         Square target) {
    int most = 0;
    for (const Move move : legal_moves(position, movers)) {
        most = std::max(most, gain_on(position.after(move), target, attacker));
    }
    return most;
}

Bitboard new_threats_by(const Sequence& line, std::size_t ply, Square attacker) {
    const Position& after = line.after(ply);
    const Bitboard attacked = attacks_from(after, attacker) & after.pieces(after.turn());
    Bitboard threats = attacked & after.pieces(Role::king);
    for (const Square target : attacked & ~threats) {
        // A side in check cannot pass, so there the threat is what an answer to the check leaves.
        const int gain = after.in_check()
                             ? gain_after_a_move_by(after, all_squares, attacker, target)
                             : gain_on(after.after_pass(), target, attacker);
        if (gain > gain_on(line.before(ply), target)) {
            threats |= target;
        }
    }
    return threats;
}

bool makes_mate_threat(const Sequence& line, std::size_t ply) {
    return threatened_mate(line.after(ply)) && !mate_in_one(line.before(ply));
}

bool is_forcing(const Sequence& line, std::size_t ply) {
    return line.after(ply).in_check() || line.victim(ply) || makes_mate_threat(line, ply) ||
           new_threats_by(line, ply, line.to(ply)).any();
}

bool cannot_be_met(const Sequence& line, std::size_t ply, Bitboard targets) {
    return survives_every_reply(
        line.after(ply),
        {.targets = targets, .cost = -material_won_by(line.before(ply), line.move(ply))});
}

Bitboard followed_through(Move move, Bitboard men) {
    Bitboard followed = men & ~(move.from() | move.to());
    if (men.contains(move.from())) {
        followed |= move.landing();
    }
    if (move.is_castling() && men.contains(move.to())) {
        followed |= move.rook_landing();
    }
    return followed;
}

} // namespace champion::coach
