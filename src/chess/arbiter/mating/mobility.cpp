// Every man starts out fixed, and is freed only by what has been freed already. So by induction on
// the moves of any game, no man leaves the range that it ends up with.

#include "chess/arbiter/mating/mobility.h"

namespace champion::mating {
namespace {

Bitboard sideways(Bitboard set) {
    return (set & ~Bitboard(File::a)).shifted(-1) | (set & ~Bitboard(File::h)).shifted(1);
}

Bitboard lengthways(Bitboard set, int ranks = 1) {
    return set.shifted(8 * ranks) | set.shifted(-8 * ranks);
}

/// One step from any of these squares. A slide is so many steps, and a pawn stands for the queen or
/// knight that it has become.
Bitboard steps_from(Bitboard set, Role role) {
    const Bitboard beside = sideways(set);
    const Bitboard two_beside = (set & ~(Bitboard(File::a) | File::b)).shifted(-2) |
                                (set & ~(Bitboard(File::g) | File::h)).shifted(2);
    const Bitboard straight = beside | lengthways(set);
    const Bitboard leaps = lengthways(beside, 2) | lengthways(two_beside);
    switch (role) {
    case Role::knight: return leaps;
    case Role::bishop: return lengthways(beside);
    case Role::rook: return straight;
    case Role::pawn: return straight | lengthways(beside) | leaps;
    case Role::queen:
    case Role::king: break;
    }
    return straight | lengthways(beside);
}

Bitboard flood(Bitboard set, Role role, Bitboard open) {
    for (Bitboard before; set != before;) {
        before = set;
        set |= steps_from(set, role) & open;
    }
    return set;
}

class Loosening {
public:
    explicit Loosening(const Position& position) {
        for (const Square home : position.occupied()) {
            state_.men.push_back({position.at(home), home, home | special_squares(position, home)});
        }
    }

    Mobility run() && {
        for (bool changed = true; changed;) {
            survey();
            changed = false;
            for (Man& man : state_.men) {
                const Man before = man;
                extend(man);
                changed |= man != before;
            }
            for (Man& man : state_.men) {
                if (!man.may_be_taken && man.piece.role() != Role::king &&
                    ((man.range | man.promoted) & menaced_[~man.piece.color()]).any()) {
                    changed = man.may_be_taken = true;
                }
            }
        }
        return state_;
    }

private:
    /// Where castling would land this man, or where it could be taken en passant.
    static Bitboard special_squares(const Position& position, Square home) {
        const Color side = position.at(home).color();
        Bitboard squares;
        for (const Square rook : position.castling_rooks() & position.pieces(side)) {
            const Move castling(position.king(side), rook, Move::Kind::castling);
            squares |= home == castling.from() ? castling.king_landing() : Bitboard();
            squares |= home == rook ? castling.rook_landing() : Bitboard();
        }
        const auto passed = position.en_passant();
        return passed && home == *passed - forward(position.turn()) ? *passed : squares;
    }

    void survey() {
        state_.wall = {};
        state_.guarded = prey_ = {};
        for (const Man& man : state_.men) {
            const Color side = man.piece.color();
            if (man.is_fixed()) {
                state_.wall |= man.home;
                state_.guarded[side] |= attacks(man.piece, man.home, all_squares);
            }
            if (man.piece.role() != Role::king) {
                prey_[side] |= man.range | man.promoted;
            }
        }
    }

    void extend(Man& man) {
        const Color side = man.piece.color();
        const Role role = man.piece.role();
        if (role == Role::pawn) {
            extend_pawn(man);
            return;
        }
        const Bitboard safe = role == Role::king ? ~state_.guarded[~side] : all_squares;
        man.range = flood(man.range, role, safe & ~state_.wall);
        menaced_[side] |= steps_from(man.range, role) & safe;
    }

    void extend_pawn(Man& pawn) {
        const Color side = pawn.piece.color();
        const Bitboard open = ~state_.wall;
        Bitboard straight = pawn.home;
        const Bitboard lane = open & ~roadblocks(pawn);
        for (Bitboard ahead = straight; ahead.any(); straight |= ahead) {
            ahead = ahead.shifted(forward(side)) & lane;
        }
        for (Bitboard strayed = all_pawn_attacks(side, straight) & prey_[~side]; strayed.any();) {
            pawn.range |= strayed;
            strayed = (strayed.shifted(forward(side)) & open) |
                      (all_pawn_attacks(side, strayed) & prey_[~side]);
        }
        pawn.range |= straight;
        pawn.promoted = flood(pawn.promoted | (pawn.range & back_ranks), Role::pawn, open);
        menaced_[side] |=
            all_pawn_attacks(side, pawn.range) | steps_from(pawn.promoted, Role::pawn);
    }

    /// A pawn that keeps to its file never gets past another that stays on that file for good.
    Bitboard roadblocks(const Man& pawn) const {
        Bitboard blocks;
        for (const Man& other : state_.men) {
            if (other.home.file() != pawn.home.file() || other.piece.role() != Role::pawn ||
                other.may_be_taken ||
                (other.range & (back_ranks | ~Bitboard(pawn.home.file()))).any()) {
                continue;
            }
            const bool goes_up = pawn.piece.color() == Color::white;
            if (goes_up ? other.home > pawn.home : other.home < pawn.home) {
                blocks |= goes_up ? other.range.last() : other.range.first();
            }
        }
        return blocks;
    }

    Mobility state_;
    ByColor<Bitboard> prey_{};    // Where a side's men, but for its king, may stand.
    ByColor<Bitboard> menaced_{}; // Where a side may capture.
};

} // namespace

Mobility mobility_of(const Position& position) {
    return Loosening(position).run();
}

} // namespace champion::mating
