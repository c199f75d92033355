// The one card beside the board, through which the program speaks.
#pragma once

#include "activities/common/board/scene.h"
#include "activities/common/button.h"
#include "chess/arbiter/explanation.h"
#include "teaching/coach/appraisal.h"
#include "teaching/coach/briefing.h"

namespace champion {

struct Card {
    enum class Tone : std::uint8_t { plain, advice, result, warning, victory };

    Tone tone = Tone::plain;
    Message heading;
    Message text;
    std::vector<Button> buttons;
    Marks drawing;      ///< What it means, on the board.
    std::string lesson; ///< The id of the lesson that teaches it.

    bool operator==(const Card&) const = default;
};

/// A card that offers only to go away.
Card notice(Message heading, Message text, Card::Tone tone = Card::Tone::plain);

Card arbiter_card(const Explanation& explanation, std::vector<Button> buttons = {},
                  Card::Tone tone = Card::Tone::plain);

/// It offers to show the remark's line. `with_detail` adds that line in notation.
Card coach_card(Message heading, const coach::Remark& remark, Card::Tone tone,
                bool with_detail = false);

/// "12. Nf3 · Mistake"
Message verdict_heading(const Position& before, const coach::Appraisal& appraisal, MoveStyle style);

/// With no briefing, it asks for patience.
Card briefing_card(const std::optional<coach::Briefing>& briefing, bool with_detail);

} // namespace champion
