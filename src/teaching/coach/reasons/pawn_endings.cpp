#include "chess/rules/names.h"
#include "chess/rules/pawns.h"
#include "teaching/coach/development.h"
#include "teaching/coach/grading.h"
#include "teaching/coach/plain_words.h"
#include "teaching/coach/reasons/framing.h"
#include "teaching/coach/reasons/reasons.h"
#include "teaching/coach/wording.h"

namespace champion::coach {
namespace {

int king_steps(Square from, Square to) {
    return std::max(std::abs(from.column() - to.column()), std::abs(from.row() - to.row()));
}

/// The passed pawns of `side` that the other king cannot catch.
Bitboard runaways(const Position& position, Color side) {
    Bitboard pawns;
    for (const Square pawn : passed_pawns(position, side)) {
        const int steps = std::min(7 - pawn.seen_by(side).row(), 5);
        const Square goal(pawn.file(), relative_rank(side, Rank::eighth));
        if (king_steps(position.king(~side), goal) > steps + (position.turn() == side ? 0 : 1)) {
            pawns |= pawn;
        }
    }
    return pawns;
}

/// Whether the side that has just moved has its king face to face with the other.
bool has_opposition(const Position& position) {
    const Square white = position.king(Color::white);
    const Square black = position.king(Color::black);
    return king_steps(white, black) == 2 &&
           (white.file() == black.file() || white.rank() == black.rank());
}

/// Where the king must get to, for a lone pawn to promote by force.
Bitboard key_squares(Square pawn, Color side) {
    const int row = pawn.seen_by(side).row();
    const auto at = [side](int each) {
        return Bitboard(relative_rank(side, static_cast<Rank>(std::min(each, 7))));
    };
    if (pawn.file() == File::a || pawn.file() == File::h) {
        return files_beside(pawn) & (at(6) | at(7));
    }
    return (files_beside(pawn) | pawn.file()) &
           (row >= 4 ? at(row + 1) | at(row + 2) : at(row + 2));
}

MaybeReason square_left(const Case& studied) {
    const Position after = studied.after();
    const Position otherwise = studied.before().after(studied.best_move());
    const Color side = studied.side();
    const Pupil& pupil = studied.pupil;
    if (const Bitboard pawns = runaways(after, ~side);
        pawns.any() && runaways(otherwise, ~side).empty()) {
        return harm_by_move(
            studied,
            phrase("Coach", "Now %1 is outside the square of %2, and cannot catch it.")
                .with(men_in_words(after, after.king(side), pupil),
                      men_in_words(after, pawns.first(), pupil)),
            Motif::ending_slipped, "rule-of-the-square");
    }
    if (runaways(otherwise, side).contains(studied.best_move().to()) &&
        runaways(after, side).empty()) {
        return quiet_omission(
            studied,
            phrase("Coach", "Then %1 is outside the pawn's square, and cannot catch it.")
                .with(men_in_words(otherwise, otherwise.king(~side), pupil)),
            Motif::ending_slipped, "rule-of-the-square");
    }
    return std::nullopt;
}

MaybeReason key_square_lost(const Case& studied) {
    const Bitboard pawns = studied.before().pieces(Role::pawn);
    if (pawns.count() != 1) {
        return std::nullopt;
    }
    const Color owner = studied.before().at(pawns.first()).color();
    const Bitboard keys = key_squares(pawns.first(), owner);
    const Square king = studied.before().king(owner);
    if (studied.move.from() == pawns.first() && keys.contains(king) &&
        !key_squares(studied.move.to(), owner).contains(king)) {
        return harm_by_move(studied,
                            phrase("Coach", "The pawn goes too soon. The king stood on one of its "
                                            "key squares, and now those are further on, at %1.")
                                .with(names_of(key_squares(studied.move.to(), owner))),
                            Motif::ending_slipped, "key-squares");
    }
    const Sequence winning = owner == studied.side() ? studied.best_line() : studied.reply_line();
    for (std::size_t ply = 0;
         ply < std::min<std::size_t>(winning.size(), 7) && winning.mover(ply) == Role::king;
         ply += 2) {
        if (!keys.contains(winning.to(ply))) {
            continue;
        }
        Message text =
            phrase("Coach",
                   "Then %1 reaches %2, a key square, from which it can lead the pawn home.")
                .with(men_in_words(winning.start(), winning.from(0), studied.pupil),
                      winning.to(ply).name());
        return owner == studied.side()
                   ? quiet_omission(studied, text, Motif::ending_slipped, "key-squares")
                   : harm_by_move(studied, phrase("Coach", "This gives way.") + text,
                                  Motif::ending_slipped, "key-squares");
    }
    return std::nullopt;
}

MaybeReason opposition_lost(const Case& studied) {
    const Sequence best = studied.best_line();
    const Sequence reply = studied.reply_line();
    const Message text = phrase(
        "Coach",
        "That takes the opposition: the kings face each other, and the other one must give way.");
    if (best.mover(0) == Role::king && !best.victim(0) && has_opposition(best.after(0)) &&
        !has_opposition(studied.after())) {
        return quiet_omission(studied, text, Motif::ending_slipped, "opposition");
    }
    if (reply.mover(0) == Role::king && !reply.victim(0) && has_opposition(reply.after(0))) {
        return harm_by_move(studied, can_play(reply, studied.pupil) + text, Motif::ending_slipped,
                            "opposition");
    }
    return std::nullopt;
}

/// The best move blocks an enemy pawn.
MaybeReason spare_moves_lost(const Case& studied) {
    const Sequence best = studied.best_line();
    const Square ahead = best.to(0) + forward(best.side());
    if (best.mover(0) != Role::pawn || best.victim(0) || best.move(0).is_promotion() ||
        !best.start().pieces(~best.side(), Role::pawn).contains(ahead)) {
        return std::nullopt;
    }
    return quiet_omission(studied,
                          phrase("Coach", "That blocks %1. In a pawn ending, the side that runs "
                                          "out of spare moves must give way with the king.")
                              .with(men_in_words(best.start(), ahead, studied.pupil)),
                          Motif::ending_slipped, "spare-tempi");
}

} // namespace

MaybeReason pawn_ending_spoilt(const Case& studied) {
    const Position& before = studied.before();
    const bool is_still_won = standing(studied.score()) > 80;
    if (pieces_on(before) > 0 || studied.reply.variation.empty() || is_still_won ||
        left_to_be_taken(before, studied.move) > left_to_be_taken(before, studied.best_move())) {
        return std::nullopt;
    }
    for (const auto find : {square_left, key_square_lost, opposition_lost, spare_moves_lost}) {
        if (auto reason = find(studied)) {
            return reason;
        }
    }
    return std::nullopt;
}

} // namespace champion::coach
