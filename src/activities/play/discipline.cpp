#include "activities/play/discipline.h"

#include "activities/play/buttons.h"
#include "activities/play/timekeeping.h"
#include "chess/notation/move_reader.h"
#include "chess/notation/move_writer.h"
#include "chess/rules/names.h"

namespace champion::play {

Ruling penalise_illegal_move(Record& record, Color side, Explanation why) {
    why.text = phrase("Discipline", "Illegal move.") + why.text;
    why.law = Law::illegal_moves;
    why.evidence.open = {}; // That would be advice.
    if (++record.proceedings.illegal_moves[side] > 1) {
        why.text = why.text + phrase("Discipline", "It is the second, and ends the game.");
        return {arbiter_card(why, {CardButton::dismiss}, Card::Tone::warning),
                forfeit(Decision::Cause::illegal_moves, side)};
    }
    const Duration award = record.conditions.penalty_time();
    record.proceedings.time_awarded[~side] += award;
    why.text = why.text + (award == 2min ? phrase("Discipline", "%1 gets two minutes, and another "
                                                                "illegal move will lose.")
                                         : phrase("Discipline", "%1 gets one minute, and another "
                                                                "illegal move will lose."))
                              .with(name_of(~side));
    return penalty(why);
}

bool is_behind_with_score_sheet(const Record& record) {
    const Conditions conditions = record.in_force();
    if (!conditions.own_score_sheet ||
        record.game.tree.ply(record.live) < record.proceedings.plies_written + 2) {
        return false;
    }
    if (!conditions.is_timed()) {
        return true;
    }
    // Article 8.4: whoever has once been that short of time is excused until the period ends.
    const Color side = side_on_the_clock(record);
    const Period& period = conditions.clocks[side].period_after(moves_completed(record, side));
    const bool gains_enough_to_write = period.increment + period.delay >= 30s;
    return gains_enough_to_write || least_time_in_period(record, side) >= 5min;
}

Ruling write_on_score_sheet(Record& record, const Line& game, std::string_view text) {
    std::size_t& written = record.proceedings.plies_written;
    if (written == game.moves().size()) {
        return remark(phrase("Discipline", "Your score sheet is up to date. A move is written down "
                                           "after it is played, never before: make it on the board "
                                           "first."),
                      Law::score_sheet);
    }
    const Position before = game.position_after(written);
    const Move played = game.moves()[written];
    if (const auto entry = read_move(before, text); entry && *entry == played) {
        ++written;
        return {};
    }
    return remark(phrase("Discipline",
                         "That is not what was played. The next move to write down is "
                         "%1's move %2: the %3 went from %4 to %5, which is written %6.")
                      .with(name_of(before.turn()), before.move_number(),
                            name_of(before.at(played.from()).role()), played.from().name(),
                            played.landing().name(), write_move(before, played)),
                  Law::score_sheet, {.noted = played.from() | played.landing()});
}

Card write_first_card() {
    return arbiter_card({phrase("Discipline", "Write down your last move before you make another. "
                                              "Once you are under five minutes, with less than "
                                              "thirty seconds added a move, you may stop writing "
                                              "for the rest of the period."),
                         Law::score_sheet});
}

Card before_the_round_card(const Conditions& conditions) {
    Message text = phrase("Discipline", "Touch a piece and you must move it; hold Shift to say "
                                        "j'adoube. After each move, press your clock with Enter.");
    if (conditions.own_score_sheet) {
        text = text +
               phrase("Discipline", "Move on the board, then type each move on your score sheet.");
    }
    if (conditions.quickplay_finish) {
        text = text + phrase("Discipline", "The rules for a quickplay finish apply.");
    }
    return arbiter_card(
        {text + phrase("Discipline", "White's clock runs from the start."), Law::touch_move},
        {PlayButton::start_clocks});
}

Card press_the_clock_card() {
    return arbiter_card({phrase("Discipline", "Your time is still running. A move is not complete "
                                              "until you press your clock, with Enter. At a real "
                                              "board nobody will remind you."),
                         Law::clocks});
}

Card move_is_made_card(const Line& game, bool meant_to_castle) {
    const Message text =
        meant_to_castle
            ? phrase("Discipline", "Castling starts with the king. You let go of the "
                                   "rook first, so that was a rook move, and it stands.")
            : phrase("Discipline", "You let go of the piece on a legal square, so the "
                                   "move stands.");
    return arbiter_card({text + phrase("Discipline", "Press your clock."),
                         meant_to_castle ? Law::castling : Law::touch_move,
                         {.noted = game.moves().back().landing()}});
}

} // namespace champion::play
