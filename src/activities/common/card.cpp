#include "activities/common/card.h"

namespace champion {
namespace {

Marks drawing_of(const Evidence& evidence) {
    Marks drawing{.targets = evidence.open, .noted = evidence.noted, .covered = evidence.barred};
    for (const auto [from, to] : evidence.attacks) {
        drawing.arrows.push_back({from, to, Arrow::Meaning::danger});
    }
    for (const auto [from, to] : evidence.ways) {
        drawing.arrows.push_back({from, to});
    }
    return drawing;
}

} // namespace

Card notice(Message heading, Message text, Card::Tone tone) {
    return {tone, std::move(heading), std::move(text), {CardButton::dismiss}};
}

Card arbiter_card(const Explanation& explanation, std::vector<Button> buttons, Card::Tone tone) {
    return {tone,
            phrase("Match", "Arbiter"),
            explanation.text,
            std::move(buttons),
            drawing_of(explanation.evidence),
            std::string(lesson_on[explanation.law])};
}

Card coach_card(Message heading, const coach::Remark& remark, Card::Tone tone, bool with_detail) {
    Card card{
        tone, std::move(heading),          with_detail ? remark.text + remark.detail : remark.text,
        {},   drawing_of(remark.evidence), remark.lesson};
    if (!remark.line.empty()) {
        card.buttons = {CardButton::show_me};
    }
    return card;
}

Message verdict_heading(const Position& before, const coach::Appraisal& appraisal,
                        MoveStyle style) {
    Message verdict = name_of(appraisal.grade);
    if (appraisal.merit == coach::Merit::sacrifice) {
        verdict = phrase("Coach", "Sound sacrifice");
    } else if (appraisal.merit == coach::Merit::only_move) {
        verdict = phrase("Coach", "The only move");
    } else if (appraisal.is_hopeless) {
        verdict = phrase("Coach", "Too late");
    }
    return phrase("Coach", "%1 · %2").with(numbered_move(before, appraisal.move, style), verdict);
}

Card briefing_card(const std::optional<coach::Briefing>& briefing, bool with_detail) {
    const Message heading = phrase("Coach", "What is going on here?");
    Card card = coach_card(
        heading, briefing ? briefing->remark : coach::Remark{phrase("Coach", "Let me look…")},
        Card::Tone::advice, with_detail);
    card.buttons.emplace_back(CardButton::dismiss);
    return card;
}

} // namespace champion
