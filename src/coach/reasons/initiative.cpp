#include "coach/reasons/reasons.h"

#include "coach/development.h"
#include "coach/plain_words.h"
#include "coach/reasons/framing.h"
#include "coach/safety.h"
#include "coach/story.h"
#include "coach/wording.h"
#include "rules/legal_moves.h"
#include "rules/pawns.h"

namespace champion::coach {
namespace {

/// A pawn move that challenges an enemy pawn, or that brings a passed pawn nearer to its goal.
std::optional<Remark> story_of_advance(const Sequence& line, const Pupil& pupil) {
    if (line.size() == 0 || line.mover(0) != Role::pawn || line.victim(0)) {
        return std::nullopt;
    }
    const Position& after = line.after(0);
    const Bitboard hit = line.reach(0) & after.pieces(after.turn(), Role::pawn);
    const Bitboard middle = (Bitboard(File::d) | File::e) & (Bitboard(Rank::fourth) | Rank::fifth);
    Remark remark = remark_showing(line, 5, pupil);
    if (passed_pawns(after, line.side()).contains(line.to(0)) && line.to(0).seen_by(line.side()).row() >= 3) {
        remark.text = phrase("Coach", "That brings a passed pawn closer to queening.");
        remark.turn_on(Motif::passed_pawn);
    } else if (hit.any()) {
        const Square king = after.king(after.turn());
        const bool is_near_king = std::abs(king.column() - hit.first().column()) <= 1 && !is_endgame(after) &&
                                  (king.file() <= File::c || king.file() >= File::g);
        remark.text = (is_near_king ? phrase("Coach", "That pawn break strikes at %1, to open lines against the king.")
                       : (hit & middle).any() ? phrase("Coach", "That pawn break strikes at %1, in the fight for the centre.")
                                              : phrase("Coach", "That pawn break strikes at %1, to open lines for the pieces."))
                          .with(men_in_words(after, hit, pupil));
        remark.turn_on(Motif::pawn_break);
    } else if (!is_endgame(after) && middle.contains(line.to(0))) {
        remark.text = phrase("Coach", "That gains space in the centre.");
        remark.turn_on(Motif::centre);
    } else {
        return std::nullopt;
    }
    return remark;
}

} // namespace

MaybeReason threat_allowed(const Case& studied) {
    const Sequence reply = studied.reply_line();
    if (reply.size() == 0 || reply.starts_by_taking_back()) {
        return std::nullopt;
    }
    auto story = story_of_threat(reply, studied.pupil, studied.oracle);
    if (!story) {
        return std::nullopt;
    }
    // It must not be a threat that could be made just as well after the best move.
    const Position otherwise = studied.before().after(studied.best_move());
    const Move move = reply.move(0);
    if (is_legal(otherwise, move) && exchange_gain(otherwise, move) >= exchange_gain(reply.start(), move)) {
        const auto there = story_of_threat({otherwise, {&move, 1}}, studied.pupil, studied.oracle);
        if (there && there->text == story->text) {
            return std::nullopt;
        }
    }
    const bool chases_the_mover = reply.reach(0).contains(studied.move.landing()) && reply.size() > 1 &&
                                  reply.from(1) == studied.move.landing() && !reply.victim(1);
    if (chases_the_mover) {
        story->text = story->text + addressed(studied.side(), studied.pupil,
                                              phrase("Coach", "You lose time in moving it again."),
                                              phrase("Coach", "%1 loses time in moving it again."));
    }
    return harm_by_reply(studied, reply, std::move(*story));
}

MaybeReason threat_missed(const Case& studied) {
    const Sequence best = studied.best_line();
    auto story = story_of_threat(best, studied.pupil, studied.oracle);
    if (!story) {
        return std::nullopt;
    }
    const auto by_the_move = story_of_threat(studied.played_line(), studied.pupil, {});
    if (by_the_move && by_the_move->text == story->text) {
        return std::nullopt;
    }
    return omission(studied, std::move(*story), phrase("Coach", "This misses a chance to make a strong threat."));
}

MaybeReason pawn_advance_allowed(const Case& studied) {
    const Sequence reply = studied.reply_line();
    auto story = story_of_advance(reply, studied.pupil);
    if (!story || !reply_needs_the_move(studied)) {
        return std::nullopt;
    }
    return harm_by_reply(studied, reply, std::move(*story));
}

MaybeReason pawn_advance_missed(const Case& studied) {
    const auto story = story_of_advance(studied.best_line(), studied.pupil);
    if (!story) {
        return std::nullopt;
    }
    return quiet_omission(studied, story->text, story->motifs.front());
}

} // namespace champion::coach
