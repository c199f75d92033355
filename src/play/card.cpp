#include "play/card.h"

namespace champion::play {
namespace {

board::Marks drawing_of(const Evidence& evidence) {
    board::Marks drawing{
        .targets = evidence.open, .noted = evidence.noted, .covered = evidence.barred};
    for (const auto [from, to] : evidence.attacks) {
        drawing.arrows.push_back({from, to, board::Arrow::Meaning::danger});
    }
    for (const auto [from, to] : evidence.ways) {
        drawing.arrows.push_back({from, to});
    }
    return drawing;
}

} // namespace

Card notice(Message heading, Message text, Card::Tone tone) {
    return {tone, std::move(heading), std::move(text), {Offer::dismiss}};
}

Card arbiter_card(const Explanation& explanation, std::vector<Offer> offers, Card::Tone tone) {
    return {tone,
            phrase("Match", "Arbiter"),
            explanation.text,
            std::move(offers),
            drawing_of(explanation.evidence),
            std::string(lesson_on[explanation.law])};
}

Card coach_card(Message heading, const coach::Remark& remark, Card::Tone tone) {
    Card card{tone, std::move(heading),          remark.text,
              {},   drawing_of(remark.evidence), remark.lesson};
    if (!remark.line.empty()) {
        card.offers = {Offer::show_me};
    }
    return card;
}

} // namespace champion::play
