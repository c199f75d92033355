#include "activities/play/events.h"

namespace champion::play {
namespace {

std::optional<Event> event_of(PlayButton button) {
    using namespace event;
    switch (button) {
    case PlayButton::play_on: return PlayOn{};
    case PlayButton::let_computer_move: return LetComputerMove{};
    case PlayButton::play_suggestion: return PlaySuggestion{};
    case PlayButton::take_back: return TakeBack{};
    case PlayButton::back_to_game: return Step::last;
    case PlayButton::take_back_to_here: return PlayFromHere{};
    case PlayButton::accept_draw: return Appeal::accept_draw;
    case PlayButton::decline_draw: return Appeal::decline_draw;
    case PlayButton::claim_draw: return Appeal::claim_draw;
    case PlayButton::claim_on_position: return Appeal::claim_on_position;
    case PlayButton::resign: return Resign{};
    case PlayButton::white_resigns: return Resign{Color::white};
    case PlayButton::black_resigns: return Resign{Color::black};
    case PlayButton::start_clocks: return Clocks::start;
    case PlayButton::show_repetitions: return Demonstration::Subject::repetitions;
    case PlayButton::show_count: return Demonstration::Subject::count;
    case PlayButton::show_helpmate: return Demonstration::Subject::helpmate;
    case PlayButton::show_forced_line: return Demonstration::Subject::forced_line;
    case PlayButton::show_mate: return Demonstration::Subject::mate;
    case PlayButton::next_level:
    case PlayButton::easier_level:
    case PlayButton::coached_game:
    case PlayButton::find_mistakes:
    case PlayButton::rematch:
    case PlayButton::review: break;
    }
    return std::nullopt;
}

Event event_of(CardButton button) {
    switch (button) {
    case CardButton::show_me: return event::ShowMe{};
    case CardButton::previous_slide: return event::Step::previous;
    case CardButton::next_slide: return event::Step::next;
    case CardButton::dismiss:
    case CardButton::cancel: break;
    }
    return event::Cancel{};
}

} // namespace

std::optional<Event> event_for(const Button& button) {
    if (const auto own = button.as<PlayButton>()) {
        return event_of(*own);
    }
    const auto common = button.as<CardButton>();
    return common ? std::optional(event_of(*common)) : std::nullopt;
}

} // namespace champion::play
