#include "chess/rules/material.h"
#include "chess/rules/names.h"
#include "teaching/coach/development.h"
#include "teaching/coach/maxims/breaches.h"
#include "teaching/coach/plain_words.h"
#include "teaching/coach/wording.h"

namespace champion::coach {

MaybeBreach bad_trade(const Case& studied, const Sequence& line) {
    const Color side = line.side();
    const Position& start = line.start();
    if (line.size() < 2 || line.to(1) != line.to(0) || line.starts_by_taking_back()) {
        return std::nullopt;
    }
    const std::size_t plies = length_of_exchange(line, 0);
    const Position& end = line.before(plies);
    if (line.gain(plies) != 0 || pieces_on(end) > pieces_on(start) - 2) {
        return std::nullopt;
    }
    if (pieces_on(end) == 0) {
        return Breach{
            Motif::bad_trade,
            studied.score().centipawns() < -150
                ? phrase("Coach", "This trades the last pieces, and the pawn ending is lost.")
                : phrase("Coach",
                         "This trades the last pieces, and the pawn ending is not good enough.")};
    }
    const bool faces_more_pawns = end.pieces(Role::queen).empty() &&
                                  start.pieces(Role::queen).any() &&
                                  lead_of(start.placement(), side) < 0;
    if (lead_of(start.placement(), side) <= -2 || faces_more_pawns) {
        return Breach{
            Motif::bad_trade,
            addressed(
                side, studied.pupil,
                phrase("Coach",
                       "You are behind in material, so a trade of pieces helps your opponent."),
                phrase("Coach",
                       "%1 is behind in material, so a trade of pieces helps the opponent."))};
    }
    if (start.pieces(side, Role::queen).any() && end.pieces(Role::queen).empty() &&
        studied.best.score.centipawns() > 100) {
        return Breach{
            Motif::bad_trade,
            phrase("Coach", "This trades queens, and without them the pressure is gone.")};
    }
    if (start.pieces(side, Role::bishop).several() && line.mover(0) == Role::bishop &&
        line.victim(0) && line.victim(0).role() == Role::knight) {
        return Breach{Motif::bad_trade,
                      phrase("Coach", "This gives up the pair of bishops for a knight."),
                      {},
                      lesson_on(Feature::bishop_pair)};
    }
    return std::nullopt;
}

/// An even trade after which the opponent's men stand better than they did.
MaybeBreach helpful_trade(const Case& studied, const Sequence& line) {
    if (!line.victim(0) || line.size() < 2 || line.to(1) != line.to(0) ||
        line.starts_by_taking_back() || line.gain(2) != 0 || length_of_exchange(line, 0) != 2 ||
        studied.best_move().to() == line.to(0)) {
        return std::nullopt;
    }
    const Position& start = line.start();
    const Square taker = line.from(1);
    if (line.mover(1) != Role::pawn && line.mover(1) != Role::king &&
        freedom_of(line.after(1), line.to(1)) >= freedom_of(start, taker) + 2) {
        return Breach{
            Motif::bad_trade,
            phrase("Coach", "This trade only helps %1, which takes back and comes into play.")
                .with(men_in_words(start, taker, studied.pupil)),
            taker};
    }
    if (line.mover(0) == Role::pawn) {
        return Breach{
            Motif::pawn_break,
            phrase("Coach", "This trades pawns too soon, and gives up the pressure on %1.")
                .with(line.to(0).name())};
    }
    if (line.victim(0).role() != Role::pawn &&
        freedom_of(start, line.from(0)) >= freedom_of(start, line.to(0)) + 3) {
        return Breach{
            Motif::bad_trade,
            phrase("Coach", "This trades an active %1 for %2, which was doing less.")
                .with(name_of(line.mover(0)), men_in_words(start, line.to(0), studied.pupil))};
    }
    return std::nullopt;
}

MaybeBreach pawn_grabbed(const Case& /*studied*/, const Sequence& line) {
    const bool is_grab = line.victim(0) && line.victim(0).role() == Role::pawn &&
                         line.mover(0) != Role::pawn && !line.starts_by_taking_back() &&
                         line.size() > 2 && !line.victim(1) && !is_endgame(line.start());
    return is_grab ? std::optional(
                         Breach{Motif::initiative,
                                phrase("Coach", "This takes a pawn, but it costs too much time."),
                                {},
                                "time-and-material"})
                   : std::nullopt;
}

} // namespace champion::coach
