#include "teaching/coach/motifs/alignment.h"

#include "teaching/coach/safety.h"

namespace champion::coach {

std::vector<Alignment> alignments_in(const Position& position) {
    const Bitboard victims = position.pieces(position.turn());
    std::vector<Alignment> alignments;
    for (const Square attacker : position.pieces(~position.turn())) {
        const Bitboard seen = attacks_from(position, attacker);
        for (const Square front : seen& victims) {
            const Bitboard seen_through =
                attacks(position.at(attacker), attacker, position.occupied() ^ front) & ~seen;
            for (const Square back : seen_through& victims) {
                alignments.push_back(
                    {.attacker = attacker,
                     .front = front,
                     .back = back,
                     .is_pin = is_worth_more(position.at(back).role(), position.at(front).role())});
            }
        }
    }
    return alignments;
}

} // namespace champion::coach
