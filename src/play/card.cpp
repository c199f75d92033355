#include "play/card.h"

namespace champion::play {

Card notice(Message heading, Message text, Card::Tone tone) {
    return {tone, std::move(heading), std::move(text), {Offer::dismiss}};
}

Card arbiter_card(const Explanation& explanation, std::vector<Offer> offers, Card::Tone tone) {
    const Evidence& evidence = explanation.evidence;
    board::Marks drawing{
        .targets = evidence.open, .noted = evidence.noted, .covered = evidence.barred};
    for (const auto [from, to] : evidence.attacks) {
        drawing.arrows.push_back({from, to, board::Arrow::Meaning::danger});
    }
    for (const auto [from, to] : evidence.ways) {
        drawing.arrows.push_back({from, to});
    }
    return {tone,
            phrase("Match", "Arbiter"),
            explanation.text,
            std::move(offers),
            drawing,
            std::string(lesson_on[explanation.law])};
}

} // namespace champion::play
