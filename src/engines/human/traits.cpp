#include "engines/human/traits.h"

#include "chess/rules/distance.h"
#include "chess/rules/exchange.h"
#include "chess/rules/legal_moves.h"
#include "chess/rules/material.h"
#include "chess/rules/pawns.h"

namespace champion::human {
namespace {

/// One of `kinds` answers to a question.
struct Answer {
    int value;
    int kinds;
};

Answer one_of(int value, int kinds) {
    return {std::clamp(value, 0, kinds - 1), kinds};
}
Answer whether(bool fact) {
    return {fact ? 1 : 0, 2};
}
Answer which(Role role) {
    return {static_cast<int>(role), 6};
}

/// Gives every combination of answers a number of its own.
class TraitList {
public:
    void add(std::initializer_list<Answer> answers) {
        int index = 0;
        int kinds = 1;
        for (const Answer answer : answers) {
            index = index * answer.kinds + answer.value;
            kinds *= answer.kinds;
        }
        traits_.at(size_++) = static_cast<std::uint16_t>(first_ + index);
        first_ += kinds;
    }
    const Traits& traits() const { return traits_; }

private:
    Traits traits_{};
    std::size_t size_ = 0;
    int first_ = 0;
};

/// From 0, for losing a queen, through 4, for an even trade, to 8.
int exchange_grade(const Position& position, Move move) {
    constexpr std::array bounds{-700, -400, -150, -50, 50, 150, 400, 700};
    return static_cast<int>(
        std::ranges::partition_point(
            bounds, [&](int bound) { return exchange_wins(position, move, bound); }) -
        bounds.begin());
}

/// The most that the side to move can win by a capture, from 0 to 4.
int best_prize(const Position& position) {
    MoveList captures;
    add_noisy_moves(position, captures);
    int best = 0;
    for (const Move move : captures) {
        best = std::max(best, exchange_grade(position, move) - 4);
    }
    return best;
}

/// 0 if it is not attacked, 1 if it is but is safe, 2 if undefended, 3 if by something cheaper.
int peril(const Position& position, Square square) {
    const Piece piece = position.at(square);
    const Bitboard attackers = position.placement().attackers(square, ~piece.color());
    for (const Square attacker : attackers & ~position.pieces(Role::king)) {
        if (exchange_worth[position.at(attacker).role()] + 50 < exchange_worth[piece.role()]) {
            return 3;
        }
    }
    if (attackers.empty()) {
        return 0;
    }
    return position.placement().attackers(square, piece.color()).empty() ? 2 : 1;
}

class Observer {
public:
    explicit Observer(const Line& game)
        : game_(game),
          position_(game.position()),
          us_(position_.turn()),
          phase_(one_of((position_.occupied() & ~position_.pieces(Role::pawn)).count() / 5, 3)),
          threat_(position_.in_check() ? 5 : best_prize(position_.after_pass())),
          lead_(lead_of(position_.placement(), us_)),
          captured_on_(last_capture(game)) {
        const std::vector<Move>& moves = game.moves();
        theirs_ = moves.empty() ? Move{} : moves.back();
        ours_ = moves.size() < 2 ? Move{} : moves[moves.size() - 2];
    }

    Traits traits_of(Move move) const {
        TraitList list;
        const Position next = position_.after(move);
        const int grade = exchange_grade(position_, move);
        add_journey(list, move, next);
        add_safety(list, move, next, grade);
        add_threats(list, move, next, whether(grade >= 4));
        add_answers(list, move, next, grade);
        return list.traits();
    }

private:
    Piece mover(Move move) const { return position_.at(move.from()); }

    void add_journey(TraitList& list, Move move, const Position& next) const {
        const Answer role = which(mover(move).role());
        const Square from = move.from().seen_by(us_);
        const Square to = move.landing().seen_by(us_);
        const Bitboard file(move.landing().file());
        const auto reach = [&](const Position& position, Square square) {
            return (attacks(mover(move), square, position.occupied()) & ~position.pieces(us_))
                .count();
        };
        list.add({role, one_of(from.index(), 64)});
        list.add({role, one_of(to.index(), 64)});
        list.add({role, phase_, one_of(position_.move_number() / 6, 3)});
        list.add({role, one_of(to.row() - from.row() + 3, 7)});
        list.add({whether(move.is_castling()),
                  whether((position_.castling_rooks() & position_.pieces(us_)) !=
                          (next.castling_rooks() & position_.pieces(us_))),
                  one_of(move.is_promotion() ? 1 + int{move.promoted_to() == Role::queen} : 0, 3)});
        list.add({role, whether((file & next.pieces(us_, Role::pawn)).any()),
                  whether((file & next.pieces(~us_, Role::pawn)).any())});
        list.add(
            {one_of((reach(next, move.landing()) - reach(position_, move.from()) + 9) / 2, 9)});
        list.add({one_of(
            mover(move).role() == Role::pawn && is_passed(position_, move.to(), us_) ? to.row() : 0,
            8)});
        list.add({one_of(king_steps(move.landing(), position_.king(us_)), 8), phase_});
    }

    void add_safety(TraitList& list, Move move, const Position& next, int grade) const {
        const Answer role = which(mover(move).role());
        const Piece victim = position_.captured_by(move);
        int guarded = 0;
        for (const Square ward :
             attacks(mover(move), move.landing(), next.occupied()) & next.pieces(us_)) {
            guarded += position_.at(ward) && peril(position_, ward) > 0 ? 1 : 0;
        }
        list.add({role, which(victim ? victim.role() : Role::king)});
        list.add({one_of(grade, 9), whether(bool{victim})});
        list.add({role, one_of(peril(position_, move.from()), 4)});
        list.add({role, one_of(peril(next, move.landing()), 4),
                  whether(next.placement().attackers(move.landing(), us_).any())});
        list.add({one_of(threat_, 6), one_of(best_prize(next), 5)});
        list.add({one_of(guarded, 3), whether(threat_ > 0)});
        list.add({one_of((lead_ + 7) / 3, 5), whether(victim && grade == 4)});
    }

    void add_threats(TraitList& list, Move move, const Position& next, Answer is_safe) const {
        const Bitboard reach = attacks(mover(move), move.landing(), next.occupied());
        const Square king = next.king(~us_);
        int menaced = 0;
        int dearest = 0;
        for (const Square target : reach& next.pieces(~us_) & ~Bitboard(king)) {
            menaced += peril(next, target) >= 2 ? 1 : 0;
            dearest = std::max(dearest, 1 + static_cast<int>(next.at(target).role()));
        }
        const int force = next.in_check() ? 3 - std::min(count_legal_moves(next), 2) : 0;
        const int prize = next.in_check() ? 5 : best_prize(next.after_pass());
        list.add({one_of(force, 4), is_safe, one_of(menaced, 3)});
        list.add({one_of(prize, 6), is_safe});
        list.add({one_of(dearest, 6), whether(next.pinned().any()), is_safe});
        list.add({one_of((reach & king_attacks(king)).count(), 4), which(mover(move).role())});
        list.add({one_of(king_steps(move.landing(), king), 8), phase_});
    }

    void add_answers(TraitList& list, Move move, const Position& next, int grade) const {
        const bool has_moved = theirs_ != Move{} && theirs_ != Move::pass();
        const Square theirs = has_moved ? theirs_.landing() : position_.king(~us_);
        const Bitboard their_reach = attacks(position_.at(theirs), theirs, position_.occupied());
        const int takes = move.to() == theirs ? 1 + int{captured_on_.has_value()} : 0;
        const bool is_same_piece = ours_ != Move{} && move.from() == ours_.landing();
        list.add({one_of(takes, 3), one_of(grade - 3, 3),
                  whether(their_reach.contains(move.from())),
                  whether(attacks(mover(move), move.landing(), next.occupied()).contains(theirs))});
        list.add(
            {one_of(king_steps(move.landing(), theirs), 6),
             one_of(ours_ == Move{} ? 2 : king_steps(move.landing(), ours_.landing()) / 2, 3)});
        list.add({one_of(is_same_piece ? 1 + int{move.to() == ours_.from()} : 0, 3), phase_,
                  whether(std::ranges::count(game_.keys(), next.key()) > 0)});
    }

    const Line& game_;
    const Position& position_;
    Color us_;
    Answer phase_;
    int threat_; // As `best_prize` has it for the opponent, or 5 in check.
    int lead_;
    std::optional<Square> captured_on_;
    Move theirs_{};
    Move ours_{};
};

} // namespace

std::vector<SeenMove> look_over(const Line& game) {
    const Observer observer(game);
    std::vector<SeenMove> seen;
    for (const Move move : legal_moves(game.position())) {
        seen.push_back({move, observer.traits_of(move)});
    }
    return seen;
}

std::optional<Square> last_capture(const Line& game) {
    const std::vector<Move>& moves = game.moves();
    const bool took = !moves.empty() && game.position_after(moves.size() - 1).occupied().count() >
                                            game.position().occupied().count();
    return took ? std::optional(moves.back().to()) : std::nullopt;
}

} // namespace champion::human
