#include "activities/play/quickplay.h"

#include "activities/play/timekeeping.h"
#include "chess/rules/names.h"

namespace champion::play {

using Cause = Decision::Cause;

std::optional<Card> bar_to_quickplay_appeal(const Record& record) {
    const Clock clock = clock_of(record);
    const TimeControl control = record.in_force().clocks[clock.turn];
    if (clock.shown[clock.turn] >= 2min ||
        control.moves_to_go(moves_completed(record, clock.turn))) {
        return remark(phrase("Quickplay",
                             "That is open only to a player with under two minutes left "
                             "for the rest of the game."),
                      Law::quickplay_finish)
            .card;
    }
    if (record.proceedings.no_win_claimed_at[clock.turn]) {
        return remark(phrase("Quickplay", "You have had your ruling. Play on."),
                      Law::quickplay_finish)
            .card;
    }
    return std::nullopt;
}

Ruling grant_increment(Record& record, Color side) {
    Proceedings& proceedings = record.proceedings;
    proceedings.has_quickplay_increment = true;
    proceedings.time_awarded[~side] += 2min;
    proceedings.draw_offer = side;
    return penalty(
        {phrase("Quickplay", "From now on each move adds five seconds, for both players. "
                             "%1 gets two minutes, and may take your request as an offer "
                             "of a draw.")
             .with(name_of(~side)),
         Law::quickplay_finish});
}

Ruling judge_no_win_claim(Record& record, const Position& position, std::optional<int> outlook) {
    constexpr int overwhelming = 500;
    constexpr int level = 25;
    constexpr int clearly_worse = -150;
    const Color side = position.turn();
    const int men = position.occupied().count();
    const bool is_bare = men <= 4 || (men <= 6 && position.pieces(~side, Role::pawn).empty());
    if (outlook >= overwhelming || (is_bare && outlook >= -level)) {
        return drawn_by(Cause::no_normal_win, side);
    }
    record.proceedings.draw_offer = side;
    if (outlook && *outlook <= clearly_worse) {
        record.proceedings.time_awarded[~side] += 2min;
        return penalty(
            {phrase("Quickplay", "The claim is rejected: %1 can still win by normal means, "
                                 "and gets two minutes.")
                 .with(name_of(~side)),
             Law::quickplay_finish});
    }
    record.proceedings.no_win_claimed_at[side] = record.game.tree.ply(record.live);
    return penalty(
        {phrase("Quickplay", "Play on, and I shall watch. It is a draw at fifty moves, or "
                             "if your flag falls after ten moves each in which nothing has "
                             "been taken and no pawn has moved."),
         Law::quickplay_finish});
}

std::optional<Decision> watched_draw(const Record& record, const Position& position) {
    for (const Color side : both_colors) {
        if (record.in_force().tournament && record.proceedings.no_win_claimed_at[side] &&
            position.halfmove_clock() >= 100) {
            return drawn_by(Cause::fifty_moves, side).decision;
        }
    }
    return std::nullopt;
}

Decision judge_flag_fall(const Record& record, const Position& position, Color side) {
    constexpr int idle_plies = 20;
    const auto claimed = record.proceedings.no_win_claimed_at[side];
    if (claimed && record.game.tree.ply(record.live) >= *claimed + idle_plies &&
        position.halfmove_clock() >= idle_plies) {
        return *drawn_by(Cause::no_progress, side).decision;
    }
    return forfeit(Cause::flag_fall, side);
}

} // namespace champion::play
