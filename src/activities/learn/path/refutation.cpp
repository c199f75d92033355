#include "activities/learn/path/refutation.h"

#include "chess/arbiter/ending.h"
#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"
#include "teaching/coach/safety.h"
#include "teaching/lessons/marking.h"

namespace champion::learn {
namespace {

using Goal = lessons::Exercise::Goal;

Message replier(const Position& position, Move reply) {
    return the_man(position.at(reply.from()).role());
}

Message capture_in_words(const Position& position, Move reply) {
    return phrase("Path", "%1 can be taken by %2.")
        .with(your_man(position.captured_by(reply).role()), replier(position, reply));
}

/// A mate, or a capture that wins more than the move did. It is empty if the reply is neither.
Message plain_harm(const coach::Case& studied, Move reply) {
    const Position after = studied.after();
    if (is_checkmate(after.after(reply))) {
        return phrase("Path", "Now %1 can give checkmate.").with(replier(after, reply));
    }
    const int won = coach::material_won_by(studied.before(), studied.move);
    if (!after.captured_by(reply) || coach::exchange_gain(after, reply) <= won) {
        return {};
    }
    return capture_in_words(after, reply) +
           (won > 0 ? phrase("Path", "You would lose more than you won.") : Message());
}

Message why_not_mate(const Position& after, Move reply) {
    if (!after.in_check()) {
        return phrase("Path", "That is not even check, so the game goes on.");
    }
    if (after.captured_by(reply)) {
        return phrase("Path", "That is check, but not checkmate.") + capture_in_words(after, reply);
    }
    return after.at(reply.from()).role() == Role::king
               ? phrase("Path", "That is check, but the king can step away.")
               : phrase("Path", "That is check, but %1 can block it.").with(replier(after, reply));
}

/// What has become of the capture that was wanted. It is empty if the reply has no bearing on that.
Message lost_chance(const WrongMove& wrong, Move reply) {
    const Piece prize = wrong.studied.before().captured_by(wrong.wanted);
    if (prize && reply.from() == wrong.wanted.to()) {
        return phrase("Path", "That lets %1 get away.").with(the_man(prize.role()));
    }
    const bool takes_less =
        prize && coach::material_won_by(wrong.studied.before(), wrong.studied.move) > 0 &&
        coach::exchange_gain(wrong.studied.before(), wrong.studied.move) <
            coach::exchange_gain(wrong.studied.before(), wrong.wanted);
    return takes_less ? phrase("Path", "Another capture wins more.") : Message();
}

Message shortfall(const WrongMove& wrong) {
    const analysis::Score score = wrong.studied.score();
    const Message side = name_of(~wrong.studied.side());
    if (coach::moves_until_mated(score)) {
        return phrase("Path", "%1 answers as the arrow shows, and goes on to give checkmate.")
            .with(side);
    }
    if (wrong.goal == Goal::mate) {
        return phrase("Path", "%1 answers as the arrow shows, and there is no mate in time.")
            .with(side);
    }
    if (score.centipawns() < -150) {
        return phrase("Path", "%1 answers as the arrow shows, and you are in trouble.").with(side);
    }
    return wrong.goal == Goal::win && score.centipawns() < 150
               ? phrase("Path", "%1 answers as the arrow shows, and your chance has gone.")
                     .with(side)
               : phrase("Path", "%1 answers as the arrow shows. You have something stronger.")
                     .with(side);
}

} // namespace

Refutation refute(const WrongMove& wrong) {
    const coach::Case& studied = wrong.studied;
    const Move reply = studied.reply.variation.front();
    const Marks arrow{.arrows = {{reply.from(), reply.landing(), Arrow::Meaning::danger}}};
    const Message harm = plain_harm(studied, reply);
    if (wrong.goal == Goal::mate && wrong.moves_left == 1) {
        return {why_not_mate(studied.after(), reply) +
                    (studied.after().in_check() ? Message() : harm),
                arrow};
    }
    if (!harm.empty()) {
        return {harm, arrow};
    }
    if (wrong.goal == Goal::line &&
        meets_goal(Goal::line, studied.score(), studied.best.score, 1)) {
        return {phrase("Path", "That move is allowed, but it is not what this step asks for.")};
    }
    if (const Message lost = lost_chance(wrong, reply); !lost.empty()) {
        return {lost, arrow};
    }
    if (wrong.may_name_squares) {
        if (const coach::Appraisal appraisal = appraise(studied);
            appraisal.does_harm && !appraisal.reproach.text.empty()) {
            const Card card = coach_card({}, appraisal.reproach, Card::Tone::warning);
            return {card.text, card.drawing.arrows.empty() ? arrow : card.drawing};
        }
    }
    return {shortfall(wrong), arrow};
}

Refutation refute_draw(const Line& game) {
    const Ending ending = ending_of(game).value();
    const Card card = arbiter_card(explain(ending, game));
    const Position& position = game.position();
    return {ending.reason == Ending::Reason::stalemate
                ? phrase("Path",
                         "%1 has no move, and is not in check. That is stalemate, and only a draw.")
                      .with(name_of(position.turn()))
                : phrase("Path", "Now nobody can win, so the game is a draw."),
            card.drawing};
}

} // namespace champion::learn
