#include "coach/development.h"
#include "coach/features.h"
#include "coach/plain_words.h"
#include "coach/reasons/framing.h"
#include "coach/reasons/reasons.h"
#include "coach/safety.h"
#include "coach/story.h"
#include "coach/wording.h"
#include "rules/attacks.h"
#include "rules/legal_moves.h"
#include "rules/material.h"
#include "rules/names.h"
#include "rules/pawns.h"

namespace champion::coach {
namespace {

constexpr int too_much_for_a_quiet_move = 300; // In centipawns.
constexpr Bitboard middle = (Bitboard(File::d) | File::e) & (Bitboard(Rank::fourth) | Rank::fifth);

bool is_quiet_piece_move(const Sequence& line) {
    return line.size() > 0 && !line.victim(0) && line.mover(0) != Role::pawn &&
           line.mover(0) != Role::king;
}

/// The move cannot be played there, or only at a loss.
bool is_barred(const Position& position, Move move) {
    return !is_legal(position, move) || exchange_gain(position, move) < 0;
}

bool is_prevented_by_best(const Case& studied, Move reply) {
    const Position otherwise = studied.before().after(studied.best_move());
    return (!otherwise.in_check() && is_barred(otherwise, reply) &&
            !is_barred(studied.after(), reply)) ||
           (ignores_threat(studied, studied.reply_line()) && reply_needs_the_move(studied));
}

Remark told(const Sequence& line, const Pupil& pupil, Message text, Motif motif,
            std::string_view lesson = {}) {
    Remark remark = remark_showing(line, 5, pupil);
    remark.text = std::move(text);
    remark.turn_on(motif, lesson);
    return remark;
}

MaybeReason as_omission(const Case& studied, const std::optional<Remark>& story) {
    return story ? MaybeReason(
                       quiet_omission(studied, story->text, story->motifs.front(), story->lesson))
                 : std::nullopt;
}

/// A pawn move that challenges an enemy pawn, gains the centre, or brings a passed pawn on.
std::optional<Remark> story_of_advance(const Sequence& line, const Pupil& pupil) {
    if (line.size() == 0 || line.mover(0) != Role::pawn || line.victim(0)) {
        return std::nullopt;
    }
    const Position& after = line.after(0);
    const Bitboard hit = line.reach(0) & after.pieces(after.turn(), Role::pawn);
    const Square king = after.king(after.turn());
    const bool is_near_king = std::abs(king.column() - line.to(0).column()) <= 2 &&
                              !is_endgame(after) &&
                              (king.file() <= File::c || king.file() >= File::g) &&
                              line.to(0).seen_by(line.side()).row() >= 3;
    if (passed_pawns(after, line.side()).contains(line.to(0)) &&
        line.to(0).seen_by(line.side()).row() >= 3) {
        return told(line, pupil, phrase("Coach", "That brings a passed pawn closer to queening."),
                    Motif::passed_pawn);
    }
    if (hit.any()) {
        Message text = phrase("Coach", "That pawn break strikes at %1, to open lines.");
        if ((hit & middle).any()) {
            text = phrase("Coach", "That pawn break strikes at %1, in the fight for the centre.");
        } else if (is_near_king) {
            text =
                phrase("Coach", "That pawn break strikes at %1, to open lines against the king.");
        } else if (is_endgame(after)) {
            text = phrase("Coach",
                          "That pawn break strikes at %1, to make a passed pawn or a way in.");
        }
        return told(line, pupil, std::move(text).with(men_in_words(after, hit, pupil)),
                    Motif::pawn_break);
    }
    if (!is_endgame(after) && middle.contains(line.to(0))) {
        return told(line, pupil, phrase("Coach", "That gains space in the centre."), Motif::centre);
    }
    return std::nullopt;
}

/// A piece goes to a square on which it does more.
std::optional<Remark> story_of_posting(const Sequence& line, const Pupil& pupil) {
    if (!is_quiet_piece_move(line)) {
        return std::nullopt;
    }
    const Position& after = line.after(0);
    const Bitboard fresh = line.reach(0) & ~attacks_from(line.start(), line.from(0));
    const Square king = after.king(after.turn());
    const Message man = the_man(line.mover(0));
    if (!is_endgame(after) && (fresh & king_attacks(king)).any() &&
        line.to(0).seen_by(line.side()).row() >= 2) {
        return told(line, pupil,
                    phrase("Coach", "That brings %1 into the attack on %2.")
                        .with(man, men_in_words(after, king, pupil)),
                    Motif::piece_activity);
    }
    const Bitboard solid = all_pawn_attacks(after.turn(), after.pieces(after.turn(), Role::pawn));
    if (const Bitboard eyed = fresh & after.pieces(after.turn(), Role::pawn) & ~solid; eyed.any()) {
        return told(line, pupil,
                    phrase("Coach", "That puts %1 to work against %2.")
                        .with(man, men_in_words(after, eyed, pupil)),
                    Motif::piece_activity);
    }
    if (freedom_of(after, line.to(0)) < freedom_of(line.start(), line.from(0)) + 2) {
        return std::nullopt;
    }
    return told(line, pupil,
                phrase("Coach", "That brings %1 into play: it has far more scope on %2 than on %3.")
                    .with(man, line.to(0).name(), line.from(0).name()),
                Motif::piece_activity, "worst-piece");
}

/// The first move makes the second possible, and the second has a point.
std::optional<Remark> story_of_preparation(const Sequence& line, const Pupil& pupil) {
    if (line.size() < 3 || line.victim(0) || line.victim(1) || line.victim(2) ||
        line.before(2).in_check()) {
        return std::nullopt;
    }
    const Move next = line.move(2);
    if (!is_barred(line.start(), next) || is_barred(line.before(2), next) ||
        line.after(0).in_check()) {
        return std::nullopt;
    }
    const Sequence sequel(line.before(2), line.moves().subspan(2));
    if (next.is_castling()) {
        return told(line, pupil,
                    phrase("Coach", "That prepares castling, to get the king out of the centre."),
                    Motif::king_in_centre);
    }
    auto story = story_of_advance(sequel, pupil);
    story = story ? story : story_of_threat(sequel, pupil, {});
    if (!story) {
        return std::nullopt;
    }
    return told(line, pupil,
                phrase("Coach", "That prepares the next move, when %1.")
                        .with(move_as_clause(line, 2, pupil)) +
                    story->text,
                story->motifs.front(), story->lesson);
}

} // namespace

MaybeReason piece_misplaced(const Case& studied) {
    const Sequence played = studied.played_line();
    if (!is_quiet_piece_move(played)) {
        return std::nullopt;
    }
    const int had = freedom_of(played.start(), played.from(0));
    const int has = freedom_of(played.after(0), played.to(0));
    const bool retreats =
        played.to(0).seen_by(played.side()).row() < played.from(0).seen_by(played.side()).row();
    const Sequence best = studied.best_line();
    const int could_have =
        best.from(0) == played.from(0) ? freedom_of(best.after(0), best.to(0)) : had;
    if (has + (retreats ? 2 : 3) > could_have || has > (played.mover(0) == Role::queen ? 9 : 5)) {
        return std::nullopt;
    }
    return harm_by_move(
        studied,
        phrase("Coach", "This is passive: on %1 %2 has few squares, and does little.")
            .with(played.to(0).name(), the_man(played.mover(0))),
        Motif::piece_activity);
}

MaybeReason quiet_move_allowed(const Case& studied) {
    const Sequence reply = studied.reply_line();
    auto story = story_of_advance(reply, studied.pupil);
    story = story ? story : story_of_posting(reply, studied.pupil);
    if (!story || !is_prevented_by_best(studied, reply.move(0))) {
        return std::nullopt;
    }
    return harm_by_reply(studied, reply, std::move(*story));
}

MaybeReason pawn_advance_missed(const Case& studied) {
    return as_omission(studied, story_of_advance(studied.best_line(), studied.pupil));
}

MaybeReason trade_missed(const Case& studied) {
    const Sequence best = studied.best_line();
    const std::size_t plies = length_of_exchange(best, 0);
    const Sequence played = studied.played_line();
    if (plies < 2 || best.gain(plies) != 0 ||
        pieces_on(best.before(plies)) > pieces_on(best.start()) - 2 ||
        pieces_on(played.before(length_of_exchange(played, 0))) < pieces_on(best.start())) {
        return std::nullopt;
    }
    if (lead_of(best.start().placement(), best.side()) >= 2) {
        return quiet_omission(
            studied,
            phrase("Coach", "That trades pieces, which is the way to win with more material."),
            Motif::bad_trade);
    }
    const Sequence reply = studied.reply_line();
    const Square victim = best.victim(0) ? best.to(0) : best.from(1);
    for (std::size_t ply = 0; ply < std::min<std::size_t>(reply.size(), 5); ply += 2) {
        if (reply.from(ply) == victim) {
            return quiet_omission(
                studied,
                phrase("Coach", "That trades off %1, which otherwise causes trouble: %2.")
                    .with(men_in_words(best.start(), victim, studied.pupil),
                          move_as_clause(reply, ply, studied.pupil)),
                Motif::bad_trade);
        }
    }
    return std::nullopt;
}

MaybeReason prevention_missed(const Case& studied) {
    const Sequence reply = studied.reply_line();
    const Position otherwise = studied.before().after(studied.best_move());
    for (std::size_t ply = 0; ply < std::min<std::size_t>(reply.size(), 3) && !otherwise.in_check();
         ply += 2) {
        const Move move = reply.move(ply);
        if (reply.victim(ply) || !is_legal(reply.start(), move) ||
            exchange_gain(reply.start(), move) < 0 ||
            otherwise.at(move.from()) != reply.start().at(move.from()) ||
            !is_barred(otherwise, move)) {
            continue;
        }
        const Message man = men_in_words(otherwise, move.from(), studied.pupil);
        const bool was_barred =
            !studied.before().in_check() && is_barred(studied.before().after_pass(), move);
        if (was_barred || studied.before().in_check()) { // It is the move that gives way.
            return harm_by_move(
                studied,
                phrase("Coach", "This lets %1 get to %2, from which it could have been kept.")
                    .with(man, move.landing().name()),
                Motif::ignored_threat, "prophylaxis");
        }
        return quiet_omission(
            studied,
            move.is_castling()
                ? phrase("Coach", "That stops %1 from castling.").with(man)
                : phrase("Coach", "That stops %1 from going to %2, which it can now do.")
                      .with(man, move.to().name()),
            Motif::ignored_threat, "prophylaxis");
    }
    return std::nullopt;
}

MaybeReason quiet_move_missed(const Case& studied) {
    const Sequence best = studied.best_line();
    if (studied.gap() > too_much_for_a_quiet_move) {
        return std::nullopt;
    }
    const auto story = story_of_preparation(best, studied.pupil);
    return as_omission(studied, story ? story : story_of_posting(best, studied.pupil));
}

} // namespace champion::coach
