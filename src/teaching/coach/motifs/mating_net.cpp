#include "teaching/coach/motifs/mating_net.h"

namespace champion::coach {

MatingNet::MatingNet(const Position& mate)
    : mate_(mate), king_(mate.king(mate.turn())), checker_(mate.checkers().first()) {}

Bitboard MatingNet::helpers(Role role) const {
    return mate_.pieces(~loser(), role) & ~Bitboard(checker_);
}

Bitboard MatingNet::guarded_by(Bitboard men) const {
    Bitboard guarded;
    for (const Square man : men) {
        guarded |= attacks(mate_.at(man), man, mate_.occupied() ^ king_);
    }
    return guarded;
}

bool MatingNet::is_closed_by(Bitboard men) const {
    return gaps().any() && (gaps() & ~guarded_by(men)).empty();
}

Bitboard MatingNet::closers(Role role) const {
    Bitboard men;
    for (const Square helper : helpers(role)) {
        if (is_closed_by(helper)) {
            men |= helper;
        }
    }
    return men;
}

Bitboard MatingNet::edges() const {
    return (side_files.contains(king_) ? Bitboard(king_.file()) : Bitboard()) |
           (back_ranks.contains(king_) ? Bitboard(king_.rank()) : Bitboard());
}

bool MatingNet::is_in_corner() const {
    return corners.contains(king_);
}

bool MatingNet::is_head_on() const {
    return edges().any() && (straights_from(king_) & ~edges()).contains(checker_);
}

} // namespace champion::coach
