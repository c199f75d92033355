#include "coach/development.h"
#include "coach/plain_words.h"
#include "coach/reasons/framing.h"
#include "coach/reasons/reasons.h"
#include "coach/safety.h"
#include "coach/wording.h"
#include "rules/material.h"
#include "rules/names.h"

namespace champion::coach {
namespace {

struct Breach {
    Motif motif;
    Message text;
    Bitboard noted;

    /// In points of standing. A move that loses more has something else wrong with it.
    double most_at_stake = 15;
};

/// Whether the line's first move breaks a rule, in that game.
using Maxim = std::optional<Breach> (*)(const Case& studied, const Sequence& line);

/// The pieces that should have come out instead, in the opening.
Bitboard neglected(const Sequence& line) {
    const Bitboard asleep = sleeping_minors(line.after(0), line.side());
    const bool had_a_choice = !line.victim(0) && !line.start().in_check() &&
                              !men_in_danger(line.start()).contains(line.from(0));
    return line.start().move_number() <= 10 && had_a_choice && asleep.several() ? asleep
                                                                                : Bitboard();
}

std::optional<Breach> early_queen(const Case& /*studied*/, const Sequence& line) {
    const Bitboard asleep = neglected(line);
    if (line.mover(0) != Role::queen || asleep.empty() ||
        line.from(0).seen_by(line.side()).row() > 1 || line.to(0).seen_by(line.side()).row() < 2) {
        return {};
    }
    return Breach{
        Motif::early_queen,
        phrase("Coach", "The queen comes out early, while the pieces on %1 are still at home.")
            .with(names_of(asleep)),
        asleep};
}

std::optional<Breach> moved_twice(const Case& studied, const Sequence& line) {
    const Bitboard asleep = neglected(line);
    const bool is_minor = line.mover(0) == Role::knight || line.mover(0) == Role::bishop;
    const bool has_moved = studied.game.start().at(line.from(0)) != line.start().at(line.from(0));
    if (!is_minor || !has_moved || asleep.empty() || asleep.contains(line.to(0))) {
        return {};
    }
    return Breach{
        Motif::moved_twice,
        phrase("Coach", "This moves the same %1 again, while the pieces on %2 are still at home.")
            .with(name_of(line.mover(0)), names_of(asleep)),
        asleep};
}

std::optional<Breach> bad_trade(const Case& studied, const Sequence& line) {
    const Color side = line.side();
    const std::size_t plies = length_of_exchange(line, 0);
    const Position& start = line.start();
    const Position& end = line.before(plies);
    if (plies < 2 || line.gain(plies) != 0 || pieces_on(end) > pieces_on(start) - 2) {
        return {};
    }
    const bool trades_queens =
        start.pieces(side, Role::queen).any() && end.pieces(Role::queen).empty();
    Message text;
    if (pieces_on(end) == 0) {
        text = studied.score().centipawns() < -150
                   ? phrase("Coach", "This trades the last pieces, and the pawn ending is lost.")
                   : phrase("Coach",
                            "This trades the last pieces, and the pawn ending is not good enough.");
    } else if (lead_of(start.placement(), side) <= -2) {
        text = addressed(
            side, studied.pupil,
            phrase("Coach",
                   "You are behind in material, so a trade of pieces helps your opponent."),
            phrase("Coach", "%1 is behind in material, so a trade of pieces helps the opponent."));
    } else if (trades_queens && studied.best.score.centipawns() > 100 &&
               lead_of(start.placement(), side) <= 1) {
        text = phrase("Coach", "This trades queens, and without them the pressure is gone.");
    } else {
        return {};
    }
    return Breach{Motif::bad_trade, text, {}, is_endgame(end) ? 100.0 : 20.0};
}

} // namespace

MaybeReason maxim_broken(const Case& studied) {
    const Sequence played = studied.played_line();
    const Sequence best = studied.best_line();
    for (const Maxim maxim : {bad_trade, early_queen, moved_twice}) {
        const auto breach = maxim(studied, played);
        if (breach && !maxim(studied, best) && studied.loss() < breach->most_at_stake) {
            Reason reason = harm_by_move(studied, breach->text, breach->motif);
            reason.remark.evidence.noted = breach->noted;
            return reason;
        }
    }
    return std::nullopt;
}

} // namespace champion::coach
