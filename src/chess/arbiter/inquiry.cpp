#include "chess/arbiter/inquiry.h"

#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"

#include <cstdlib>

namespace champion {
namespace {

/// Only those that can be played here.
Message ways_out_of_check(const Position& position) {
    bool can_flee = false;
    bool can_take = false;
    bool can_block = false;
    for (const Move move : legal_moves(position)) {
        const bool takes = position.checkers().contains(move.to()) || move.is_en_passant();
        const bool is_king = move.from() == position.king(position.turn());
        can_take = can_take || takes;
        can_flee = can_flee || (is_king && !takes);
        can_block = can_block || (!is_king && !takes);
    }
    const std::array ways{
        Message(),
        phrase("Refusal", "The only way out is to move the king."),
        phrase("Refusal", "The only way out is to take the attacker."),
        phrase("Refusal", "This check cannot be blocked: move the king or take the attacker."),
        phrase("Refusal", "The only way out is to block the attacker's line."),
        phrase("Refusal", "Move the king, or block the attacker's line."),
        phrase("Refusal", "Take the attacker, or block its line."),
        phrase("Refusal", "Move the king, take the attacker or block its line.")};
    return ways[(can_flee ? 1 : 0) + (can_take ? 2 : 0) + (can_block ? 4 : 0)];
}

using Reason = Refusal::Reason;

Message how_it_moves(Role role) {
    switch (role) {
    case Role::pawn:
        return phrase("Refusal", "A pawn goes straight ahead, and captures one square diagonally "
                                 "ahead. It never goes sideways or back.");
    case Role::knight:
        return phrase("Refusal", "A knight goes two squares one way and one to the side.");
    case Role::bishop: return phrase("Refusal", "A bishop keeps to the diagonals.");
    case Role::rook: return phrase("Refusal", "A rook keeps to its rank or its file.");
    case Role::queen:
        return phrase("Refusal", "A queen goes in one straight line: a rank, file or diagonal.");
    case Role::king: return phrase("Refusal", "A king goes one square, in any direction.");
    }
    return {};
}

/// A piece of the side to move, tried on a square. Each test assumes that those before it passed.
class Inquiry {
public:
    Inquiry(const Position& position, Attempt attempt)
        : position_(position),
          from_(attempt.from),
          to_(attempt.to),
          promotion_(attempt.promotion),
          us_(position.turn()),
          role_(position.at(from_).role()) {}

    std::optional<Refusal> first_fault() const {
        for (const auto test :
             {&Inquiry::target, &Inquiry::shape, &Inquiry::path, &Inquiry::pawn_advance,
              &Inquiry::pawn_capture, &Inquiry::safety, &Inquiry::promotion}) {
            if (auto fault = (this->*test)()) {
                return fault;
            }
        }
        return std::nullopt;
    }

private:
    Message men(Bitboard squares) const { return men_on(position_.placement(), squares); }

    Refusal refuse(Reason reason, Message text, Law law, Bitboard noted) const {
        const Bitboard barred = noted.contains(to_) ? Bitboard() : to_;
        return {reason, {std::move(text), law, {.noted = noted, .barred = barred}}};
    }

    Bitboard legal_targets() const {
        Bitboard targets;
        for (const Move move : legal_moves(position_, from_)) {
            targets |= move.landing();
        }
        return targets;
    }

    /// A refusal that also shows where the piece can go.
    Refusal redirect(Reason reason, Message text, Bitboard noted) const {
        Refusal refusal = refuse(reason, std::move(text), law_of(role_), noted);
        refusal.why.evidence.open = legal_targets();
        return refusal;
    }

    Square nearest(Bitboard squares) const {
        return to_ > from_ ? squares.first() : squares.last();
    }

    std::optional<Refusal> target() const {
        if (from_ == to_ || !position_.pieces(us_).contains(to_)) {
            return std::nullopt;
        }
        return redirect(Reason::own_piece_on_target,
                        phrase("Refusal", "%1 cannot go to %2: your own %3 stands there.")
                            .with(your_man(role_), to_.name(), name_of(position_.at(to_).role())),
                        to_);
    }

    std::optional<Refusal> shape() const {
        if (shape_of({us_, role_}, from_).contains(to_)) {
            return std::nullopt;
        }
        const bool is_too_far = role_ == Role::pawn && from_.file() == to_.file() &&
                                to_.seen_by(us_) > from_.seen_by(us_);
        return redirect(
            Reason::cannot_move_that_way,
            phrase("Refusal", "%1 cannot go from %2 to %3.")
                    .with(your_man(role_), from_.name(), to_.name()) +
                (is_too_far
                     ? phrase("Refusal", "A pawn goes one square ahead, or two on its first move.")
                     : how_it_moves(role_)),
            from_);
    }

    std::optional<Refusal> path() const {
        const Bitboard blockers = between(from_, to_) & position_.occupied();
        if (role_ == Role::pawn || blockers.empty()) {
            return std::nullopt;
        }
        return redirect(
            Reason::path_blocked,
            phrase("Refusal", "%1 cannot reach %2: %3 is in the way, and only a knight jumps.")
                .with(your_man(role_), to_.name(), men(nearest(blockers))),
            from_ | nearest(blockers));
    }

    std::optional<Refusal> pawn_advance() const {
        if (role_ != Role::pawn || from_.file() != to_.file()) {
            return std::nullopt;
        }
        if (std::abs(to_.row() - from_.row()) == 2 && from_.seen_by(us_).rank() != Rank::second) {
            return redirect(Reason::pawn_double_step,
                            phrase("Refusal",
                                   "A pawn may go two squares only from where it starts. "
                                   "Your pawn on %1 has moved, so it goes one at a time.")
                                .with(from_.name()),
                            from_);
        }
        const Bitboard blockers = (between(from_, to_) | to_) & position_.occupied();
        if (blockers.empty()) {
            return std::nullopt;
        }
        return redirect(Reason::pawn_blocked,
                        phrase("Refusal", "Your pawn is blocked by %1. A pawn cannot jump, and it "
                                          "captures diagonally, never straight ahead.")
                            .with(men(nearest(blockers))),
                        nearest(blockers));
    }

    Square passed_pawn() const { return {to_.file(), from_.rank()}; }

    std::optional<Refusal> pawn_capture() const {
        if (role_ != Role::pawn || from_.file() == to_.file() || position_.at(to_) ||
            position_.passed_square() == to_) {
            return std::nullopt;
        }
        if (from_.seen_by(us_).rank() == Rank::fifth &&
            position_.at(passed_pawn()) == Piece(~us_, Role::pawn)) {
            return refuse(Reason::en_passant_expired,
                          phrase("Refusal", "En passant is allowed only straight after a pawn's "
                                            "double step. The pawn on %1 did not just make one.")
                              .with(passed_pawn().name()),
                          Law::en_passant, passed_pawn());
        }
        return redirect(Reason::pawn_needs_capture,
                        phrase("Refusal", "A pawn goes diagonally only to capture, and there is "
                                          "nothing on %1.")
                            .with(to_.name()),
                        from_);
    }

    std::optional<Refusal> safety() const {
        const bool takes_in_passing =
            role_ == Role::pawn && from_.file() != to_.file() && !position_.at(to_);
        const Bitboard taken = takes_in_passing ? passed_pawn() : to_;
        const Bitboard occupied = (position_.occupied() & ~(taken | from_)) | to_;
        const Square king = role_ == Role::king ? to_ : position_.king(us_);
        const Bitboard attackers =
            position_.placement().attackers(king, occupied) & position_.pieces(~us_) & ~taken;
        if (attackers.empty()) {
            return std::nullopt;
        }
        Refusal refusal = [&] {
            if (role_ == Role::king) {
                return into_check(attackers);
            }
            return position_.in_check() ? still_in_check(attackers)
                                        : pinned(attackers, takes_in_passing);
        }();
        refusal.why.evidence.add_attacks(attackers, king);
        return refusal;
    }

    Refusal into_check(Bitboard attackers) const {
        Message text =
            phrase("Refusal", "Your king cannot go to %1: it would be attacked there by %2.")
                .with(to_.name(), men(attackers));
        if (attackers == position_.pieces(~us_, Role::king)) {
            text = phrase("Refusal", "Your king cannot go to %1, next to the king on %2. The two "
                                     "kings never touch.")
                       .with(to_.name(), attackers.first().name());
        } else if (position_.at(to_)) {
            text = phrase("Refusal", "Your king cannot take %1: it is protected by %2.")
                       .with(men(to_), men(attackers));
        }
        return refuse(Reason::into_check, text, Law::check, attackers);
    }

    Refusal still_in_check(Bitboard attackers) const {
        const Bitboard checkers = position_.checkers();
        Message text =
            phrase("Refusal", "Your king is in check from %1, and that move does not stop it.")
                .with(men(checkers)) +
            ways_out_of_check(position_);
        if (checkers.several()) {
            text = phrase("Refusal", "Your king is in double check, from %1. Only a king move "
                                     "answers both.")
                       .with(men(checkers));
        } else if ((attackers & checkers).empty()) {
            text = phrase("Refusal", "That would stop the check from %1, but your %2 is pinned: "
                                     "your king would then be in check from %3.")
                       .with(men(checkers), name_of(role_), men(attackers));
        }
        return refuse(Reason::still_in_check, text, Law::check, attackers | checkers);
    }

    Refusal pinned(Bitboard attackers, bool takes_in_passing) const {
        if (takes_in_passing && !position_.pinned().contains(from_)) {
            return refuse(Reason::pinned,
                          phrase("Refusal", "Taking en passant would lift both pawns at once, and "
                                            "expose your king to %1.")
                              .with(men(attackers)),
                          Law::pins, from_ | passed_pawn());
        }
        const Bitboard along = legal_targets();
        Refusal refusal = refuse(
            Reason::pinned,
            (along.any() ? phrase("Refusal", "%1 is pinned: it may move along the line of the "
                                             "pin, but leaving it would expose your king to %2.")
                         : phrase("Refusal", "%1 is pinned: moving it would expose your king "
                                             "to %2."))
                .with(your_man(role_), men(attackers)),
            Law::pins, from_);
        refusal.why.evidence.open = along;
        return refusal;
    }

    std::optional<Refusal> promotion() const {
        const bool promotes = role_ == Role::pawn && back_ranks.contains(to_);
        if (promotes && std::ranges::count(promotion_roles, promotion_) == 0) {
            Refusal refusal =
                refuse(Reason::promotion_needed,
                       phrase("Refusal", "A pawn that reaches %1 must become a queen, "
                                         "rook, bishop or knight. Say which.")
                           .with(to_.name()),
                       Law::promotion, to_);
            refusal.why.evidence.ways = {{from_, to_}};
            return refusal;
        }
        if (!promotes && promotion_) {
            return refuse(Reason::cannot_move_that_way,
                          phrase("Refusal", "Only a pawn that reaches the last rank is promoted."),
                          Law::promotion, from_);
        }
        return std::nullopt;
    }

    const Position& position_;
    Square from_;
    Square to_;
    std::optional<Role> promotion_;
    Color us_;
    Role role_;
};

} // namespace

std::optional<Refusal> fault_in_move(const Position& position, Attempt attempt) {
    return Inquiry(position, attempt).first_fault();
}

} // namespace champion
