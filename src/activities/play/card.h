// The one card beside the board, through which the program speaks.
#pragma once

#include "activities/board/scene.h"
#include "chess/arbiter/explanation.h"
#include "teaching/coach/appraisal.h"
#include "teaching/coach/briefing.h"

namespace champion::play {

/// Something that a card offers to do.
enum class Offer : std::uint8_t {
    rematch,
    play_on,
    let_computer_move,
    play_suggestion,
    back_to_game,
    play_from_here,
    open_up_to_fault,
    choose_encoding,
    accept_draw,
    decline_draw,
    claim_draw,
    claim_on_position,
    resign,
    white_resigns,
    black_resigns,
    start_clocks,
    show_repetitions,
    show_count,
    show_helpmate,
    show_forced_line,
    previous_slide,
    next_slide,
    hint,
    skip,
    try_again,
    start_again,
    take_back,
    another,
    next_exercise,
    next_lesson,
    review,
    show_me,
    tell_more,
    show_solution,
    next_mistake,
    next_puzzle,
    go_on_reviewing,
    delete_move,
    cancel,
    dismiss,
};

struct Card {
    enum class Tone : std::uint8_t { plain, advice, result, warning };

    Tone tone = Tone::plain;
    Message heading;
    Message text;
    std::vector<Offer> offers;
    board::Marks drawing; ///< What it means, on the board.
    std::string lesson;   ///< The id of the lesson that teaches it.

    bool operator==(const Card&) const = default;
};

/// A card that offers only to go away.
Card notice(Message heading, Message text, Card::Tone tone = Card::Tone::plain);

Card arbiter_card(const Explanation& explanation, std::vector<Offer> offers = {},
                  Card::Tone tone = Card::Tone::plain);

/// It offers to show the remark's line. `with_detail` adds that line in notation.
Card coach_card(Message heading, const coach::Remark& remark, Card::Tone tone,
                bool with_detail = false);

/// "12. Nf3 · Mistake"
Message verdict_heading(const Position& before, const coach::Appraisal& appraisal, MoveStyle style);

/// With no briefing, it asks for patience.
Card briefing_card(const std::optional<coach::Briefing>& briefing, bool with_detail);

} // namespace champion::play
