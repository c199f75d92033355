#include "teaching/coach/reasons/framing.h"

#include "chess/rules/attacks.h"
#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"
#include "teaching/coach/motifs/threats.h"
#include "teaching/coach/plain_words.h"
#include "teaching/coach/safety.h"
#include "teaching/coach/story.h"
#include "teaching/coach/wording.h"

namespace champion::coach {

Message better_capture(const Case& studied) {
    const Sequence best = studied.best_line();
    return phrase("Coach", "It was better to take with %1, by %2.")
        .with(men_in_words(best.start(), best.from(0), studied.pupil),
              first_moves(best, 1, studied.pupil));
}

bool takes_the_same(const Case& studied) {
    return studied.before().captured_by(studied.move) &&
           studied.best_move().to() == studied.move.to() &&
           studied.best_move().from() != studied.move.from();
}

bool ignores_threat(const Case& studied, const Sequence& reply) {
    const Square spot = reply.to(0);
    if (spot == studied.move.landing()) {
        return false;
    }
    if ((reply.victim(0) && men_in_danger(studied.before()).contains(spot)) ||
        threatened_mate(studied.before()) == reply.move(0)) {
        return true;
    }
    // It is no threat if it would have achieved far less than it does now.
    const analysis::Info* threat = if_passed(studied.oracle, studied.before());
    return threat != nullptr && threat->variation.front() == reply.move(0) &&
           std::min(threat->score.centipawns(), 2000) >=
               std::min(studied.reply.score.centipawns(), 2000) - studied.gap() / 3;
}

Message cause_of(const Case& studied, const Sequence& reply, bool is_tactical) {
    const Position& before = studied.before();
    const Position& after = reply.start();
    const Pupil& pupil = studied.pupil;
    const Square spot = reply.to(0);
    const Square left = studied.move.from();
    const bool holds_a_man = after.pieces(studied.side()).contains(spot);
    if (spot == studied.move.landing()) {
        return {};
    }
    if (threatened_mate(before) == reply.move(0)) {
        return phrase("Coach", "This ignores the threat of mate.");
    }
    if (holds_a_man && men_in_danger(before).contains(spot)) {
        return phrase("Coach", "This ignores the attack on %1.")
            .with(men_in_words(after, spot, pupil));
    }
    for (const Square piece : reply.reach(0) & before.pieces(studied.side()) &
                                  ~before.pieces(Role::pawn) & ~before.pieces(Role::king) &
                                  ~Bitboard(left)) {
        const bool is_trapped =
            !after.in_check() && men_in_danger(reply.after(0)).contains(piece) &&
            std::ranges::none_of(legal_moves(reply.after(0), piece), [&](Move move) {
                return exchange_gain(reply.after(0), move) >= 0;
            });
        if (is_trapped && attacks_from(before, piece).contains(studied.move.landing())) {
            return phrase("Coach", "This takes away the retreat of %1.")
                .with(men_in_words(after, piece, pupil));
        }
    }
    if (between(reply.from(0), spot).contains(left)) {
        return phrase("Coach", "This opens the way for %1.")
            .with(men_in_words(after, reply.from(0), pupil));
    }
    if (const Bitboard guards = before.placement().attackers(spot, studied.side());
        spot != left && (guards & ~after.placement().attackers(spot, studied.side())).any() &&
        gain_on(before.in_check() ? before : before.after_pass(), spot) == 0 &&
        !studied.move.is_castling() &&
        (holds_a_man || after.placement().attackers(spot, studied.side()).empty())) {
        if (!holds_a_man) {
            return phrase("Coach", "This leaves %1 unguarded.").with(spot.name());
        }
        const Message post = men_in_words(after, spot, pupil);
        return guards.contains(left) && !attacks_from(after, studied.move.landing()).contains(spot)
                   ? phrase("Coach", "This takes %1 away from guarding %2.")
                         .with(the_man(before.at(left).role()), post)
                   : phrase("Coach", "This blocks the defence of %1.").with(post);
    }
    if (!is_tactical || !is_forcing(reply, 0) || !ignores_threat(studied, reply)) {
        return {};
    }
    return reply.move(0) == studied.earlier_reply
               ? phrase("Coach", "The same threat is still there, and this ignores it again.")
               : phrase("Coach", "This ignores a threat.");
}

Reason harm_by_reply(const Case& studied, const Sequence& reply, Remark story) {
    const bool walks_into_it = story.evidence.noted.contains(studied.move.landing());
    story.text = (walks_into_it ? Message() : cause_of(studied, reply)) +
                 can_play(reply, studied.pupil) + story.text;
    story.evidence.attacks = {{reply.from(0), reply.to(0)}};
    if (story.lesson == lesson_on(Motif::initiative)) { // That one is about the player's own moves.
        story.lesson = "blunder-check";
    }
    story.start = studied.before();
    story.line.insert(story.line.begin(), studied.move);
    return {Reason::Kind::harm, std::move(story)};
}

Reason harm_by_move(const Case& studied, Message text, Motif motif, std::string_view lesson) {
    Remark remark = remark_showing(studied.played_line(), 5, studied.pupil);
    remark.text = std::move(text);
    remark.turn_on(motif, lesson);
    return {Reason::Kind::harm, std::move(remark)};
}

Reason omission(const Case& studied, Remark story, Message hint) {
    const Message again = studied.best_move() == studied.earlier_best
                              ? phrase("Coach", "The same chance was still there.")
                              : Message();
    story.text = (takes_the_same(studied) ? better_capture(studied)
                                          : again + missed(studied.best_line(), studied.pupil)) +
                 story.text;
    story.evidence.noted = {}; // The board shows the position after the move.
    return {Reason::Kind::omission, std::move(story), std::move(hint)};
}

Reason quiet_omission(const Case& studied, Message text, Motif motif, std::string_view lesson) {
    const Sequence best = studied.best_line();
    Remark remark = remark_showing(best, 5, studied.pupil);
    remark.text =
        (takes_the_same(studied) ? better_capture(studied) : better_was(best, studied.pupil)) +
        text;
    remark.turn_on(motif, lesson);
    return {Reason::Kind::omission, std::move(remark),
            phrase("Coach", "A move that does more for the position was missed. The theme: %1.")
                .with(name_of(motif))};
}

} // namespace champion::coach
