#include "teaching/coach/reasons/prevention.h"

#include "chess/rules/attacks.h"
#include "chess/rules/legal_moves.h"
#include "teaching/coach/safety.h"
#include "teaching/coach/wording.h"

namespace champion::coach {

Message prevention_of(const Case& studied, Move reply, Bitboard targets) {
    const Sequence best = studied.best_line();
    const Position& before = best.start();
    const Position& otherwise = best.after(0);
    const auto say = [&](Message sentence, Square square) {
        return std::move(sentence).with(first_moves(best, 1, studied.pupil),
                                        men_in_words(before, square, studied.pupil));
    };
    if (best.victim(0) && best.to(0) == reply.from()) {
        return say(phrase("Coach", "Better was %1, which gets rid of %2 first."), reply.from());
    }
    if (otherwise.in_check()) {
        return {};
    }
    targets &= before.pieces(studied.side()) & ~before.pieces(Role::king);
    if (targets.contains(best.from(0)) && !men_to_be_won(otherwise).contains(best.to(0))) {
        return say(phrase("Coach", "Better was %1, which takes %2 out of harm's way."),
                   best.from(0));
    }
    const Bitboard guarded = targets & best.reach(0) & ~attacks_from(before, best.from(0)) &
                             ~men_to_be_won(otherwise) & ~Bitboard(best.from(0));
    if (guarded.contains(reply.to())) {
        return say(phrase("Coach", "Better was %1, which guards %2."), reply.to());
    }
    if (studied.after().captured_by(reply) && is_legal(otherwise, reply)) {
        return {};
    }
    if (reply.to() == best.to(0) && best.mover(0) == Role::pawn) {
        return say(phrase("Coach", "It was better to get there first, with %1."), reply.from());
    }
    const bool is_prevented =
        is_legal(otherwise, reply)
            ? exchange_gain(otherwise, reply) < std::min(exchange_gain(studied.after(), reply), 0)
            : !targets.contains(reply.to()) && reply.to() != studied.move.landing();
    return is_prevented
               ? say(phrase("Coach", "Better was %1, which does not allow that."), reply.from())
               : Message();
}

} // namespace champion::coach
