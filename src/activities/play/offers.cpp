#include "activities/play/offers.h"

namespace champion::play {
namespace {

struct OfferMeaning {
    Message label;
    std::optional<Event> event;
};

OfferMeaning meaning_of(Offer offer) {
    using namespace event;
    switch (offer) {
    case Offer::rematch: return {phrase("Offers", "Rematch")};
    case Offer::play_on: return {phrase("Offers", "Play on"), PlayOn{}};
    case Offer::let_computer_move:
        return {phrase("Offers", "Let the computer move"), LetComputerMove{}};
    case Offer::play_suggestion: return {phrase("Offers", "Play it"), PlaySuggestion{}};
    case Offer::back_to_game: return {phrase("Offers", "Back to the game"), Step::last};
    case Offer::play_from_here: return {phrase("Offers", "Play from here"), PlayFromHere{}};
    case Offer::open_up_to_fault: return {phrase("Offers", "Open up to there")};
    case Offer::choose_encoding: return {phrase("Offers", "Choose another encoding…")};
    case Offer::accept_draw: return {phrase("Offers", "Accept"), Appeal::accept_draw};
    case Offer::decline_draw: return {phrase("Offers", "Decline"), Appeal::decline_draw};
    case Offer::claim_draw: return {phrase("Offers", "Claim the draw"), Appeal::claim_draw};
    case Offer::claim_on_position:
        return {phrase("Offers", "Claim on this position"), Appeal::claim_on_position};
    case Offer::resign: return {phrase("Offers", "Resign now"), Resign{}};
    case Offer::white_resigns: return {phrase("Offers", "White resigns"), Resign{Color::white}};
    case Offer::black_resigns: return {phrase("Offers", "Black resigns"), Resign{Color::black}};
    case Offer::start_clocks: return {phrase("Offers", "Start the clocks"), Clocks::start};
    case Offer::show_repetitions:
        return {phrase("Offers", "Show each time"), Demonstration::Subject::repetitions};
    case Offer::show_count: return {phrase("Offers", "Show where"), Demonstration::Subject::count};
    case Offer::show_helpmate:
        return {phrase("Offers", "Show how"), Demonstration::Subject::helpmate};
    case Offer::show_forced_line:
        return {phrase("Offers", "Show how"), Demonstration::Subject::forced_line};
    case Offer::previous_slide: return {phrase("Offers", "Previous"), Step::previous};
    case Offer::next_slide: return {phrase("Offers", "Next"), Step::next};
    case Offer::hint: return {phrase("Offers", "Hint")};
    case Offer::skip: return {phrase("Offers", "Skip")};
    case Offer::try_again: return {phrase("Offers", "Try again")};
    case Offer::start_again: return {phrase("Offers", "Start again")};
    case Offer::take_back: return {phrase("Offers", "Take back"), TakeBack{}};
    case Offer::another: return {phrase("Offers", "Another")};
    case Offer::next_exercise: return {phrase("Offers", "Next exercise")};
    case Offer::next_lesson: return {phrase("Offers", "Next lesson")};
    case Offer::review: return {phrase("Offers", "Review")};
    case Offer::show_me: return {phrase("Offers", "Show me"), ShowMe{}};
    case Offer::tell_more: return {phrase("Offers", "More")};
    case Offer::show_solution: return {phrase("Offers", "Solution")};
    case Offer::next_mistake: return {phrase("Offers", "Next mistake")};
    case Offer::next_puzzle: return {phrase("Offers", "Next puzzle")};
    case Offer::go_on_reviewing: return {phrase("Offers", "Go on")};
    case Offer::delete_move: return {phrase("Offers", "Delete from here")};
    case Offer::cancel: return {phrase("Offers", "Cancel"), Cancel{}};
    case Offer::dismiss: break;
    }
    return {phrase("Offers", "Dismiss"), Cancel{}};
}

} // namespace

Message label_of(Offer offer) {
    return meaning_of(offer).label;
}

std::optional<Event> event_for(Offer offer) {
    return meaning_of(offer).event;
}

} // namespace champion::play
