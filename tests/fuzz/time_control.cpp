// Any time control that is accepted can be played under, and comes back as it was read.

#include "chess/game/time_control.h"

#include "text_target.h"

void champion::fuzz::try_text(std::string_view text) {
    if (const auto control = parse_time_control(text)) {
        require(parse_time_control(to_text(*control)) == control);
        require(!describe(*control).english().empty());
        require(!control->is_timed() || control->gain_by_move(500) >= 0s);
    }
}
