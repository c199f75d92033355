// Who attacks what in a position, and where each side can safely go.
#pragma once

#include "chess/rules/placement.h"
#include "engines/evaluation/aiming.h"

namespace champion::engine::survey {

/// The squares that lie in one of several sets, and those that lie in two or more.
struct Overlap {
    Bitboard once{};
    Bitboard twice{};

    void add(Bitboard squares) {
        twice |= once & squares;
        once |= squares;
    }
};

/// What one side attacks.
struct Reach : Overlap {
    ByRole<Bitboard> by_role;
    ByRole<Bitboard> by_cheaper_than = attacks_by_cheaper(by_role);
};

class Survey {
public:
    explicit Survey(const Placement& placement)
        : board_(placement),
          reach_{reach_of<Color::white>(), reach_of<Color::black>()},
          safe_{safe_squares(Color::white), safe_squares(Color::black)} {}

    const Placement& board() const { return board_; }
    Square king(Color side) const { return board_.pieces(side, Role::king).first(); }
    const Reach& reach(Color side) const { return reach_[side]; }

    /// Of the knight, bishop, rook or queen that stands there.
    Bitboard attacks_from(Square square) const { return Bitboard(attacks_from_[square]); }

    /// A square is safe for a piece if no cheaper man attacks it, and if it is either not attacked
    /// at all or covered by a second man of the side.
    Bitboard safe(Color side, Role role) const { return safe_[side][role]; }

private:
    template <Color Side>
    Reach reach_of() {
        const Bitboard pawns = board_.pieces(Side, Role::pawn);
        Overlap all;
        all.add((pawns & ~Bitboard(File::a)).shifted(forward(Side) - 1));
        all.add((pawns & ~Bitboard(File::h)).shifted(forward(Side) + 1));
        const ByRole<Bitboard> by_role{all.once,
                                       add_attacks<Side, Role::knight>(all),
                                       add_attacks<Side, Role::bishop>(all),
                                       add_attacks<Side, Role::rook>(all),
                                       add_attacks<Side, Role::queen>(all),
                                       king_attacks(king(Side))};
        all.add(by_role[Role::king]);
        return {all, by_role};
    }

    /// Adds the attacks of one kind of piece to `all`, and returns them.
    template <Color Side, Role Kind>
    Bitboard add_attacks(Overlap& all) {
        Bitboard found;
        for (const Square square : board_.pieces(Side, Kind)) {
            const Bitboard squares = attacks({Side, Kind}, square, board_.occupied());
            attacks_from_[square] = squares.bits();
            all.add(squares);
            found |= squares;
        }
        return found;
    }

    ByRole<Bitboard> safe_squares(Color side) const {
        const Reach& theirs = reach_[~side];
        const Bitboard tenable = ~board_.pieces(side) & (reach_[side].twice | ~theirs.once);
        const auto safe = [&](Role role) { return tenable & ~theirs.by_cheaper_than[role]; };
        return {Bitboard(),       safe(Role::knight), safe(Role::bishop),
                safe(Role::rook), safe(Role::queen),  Bitboard()};
    }

    const Placement& board_;
    BySquare<std::uint64_t> attacks_from_; // Set only where a piece stands.
    ByColor<Reach> reach_;
    ByColor<ByRole<Bitboard>> safe_;
};

} // namespace champion::engine::survey
