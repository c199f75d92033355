#include "activities/analyse/review_tour.h"

#include "activities/analyse/buttons.h"
#include "activities/common/tasks/task_button.h"
#include "teaching/coach/summary.h"

namespace champion::analyse {

void ReviewTour::begin(Color seen_by) {
    summed_up_for_ = seen_by;
    has_browsed_ = wants_more_ = false;
    revealed_.clear();
}

void ReviewTour::note_move_on() {
    has_browsed_ = true;
    wants_more_ = false;
}

const coach::Appraisal* ReviewTour::viewed_appraisal() const {
    const std::size_t ply = viewed_ply();
    return notebook_.is_on_game() && ply > 0 && ply <= reviewer_.review().plies() &&
                   reviewer_.review().appraisal(ply - 1)
               ? &*reviewer_.review().appraisal(ply - 1)
               : nullptr;
}

bool ReviewTour::is_users_move(std::size_t ply) const {
    return reviewer_.review().mover(ply) == notebook_.user();
}

bool ReviewTour::hides_solution() const {
    const std::size_t plies = viewed_ply();
    return viewed_appraisal()->grade >= coach::Grade::mistake && is_users_move(plies - 1) &&
           !revealed_.contains(plies);
}

coach::Remark ReviewTour::remark() const {
    if (const auto briefing = reviewer_.briefing()) {
        return briefing->remark;
    }
    return hides_solution() ? viewed_appraisal()->reproach : viewed_appraisal()->remark;
}

std::optional<std::size_t> ReviewTour::next_mistake() const {
    const std::size_t plies =
        preferred_.preferences.wants_coach_notes ? reviewer_.review().plies() : 0;
    const std::size_t from = has_browsed_ ? notebook_.tree().ply(notebook_.branch_point()) : 0;
    for (std::size_t step = 0; step < plies; ++step) {
        const std::size_t ply = (from + step) % plies;
        const auto& appraisal = reviewer_.review().appraisal(ply);
        if (appraisal && appraisal->grade >= coach::Grade::mistake && ply + 1 != from &&
            (!notebook_.user() || is_users_move(ply))) {
            return ply;
        }
    }
    return std::nullopt;
}

std::optional<std::uint8_t> ReviewTour::glyph_at(std::size_t plies) const {
    const coach::Review& review = reviewer_.review();
    if (!preferred_.preferences.wants_coach_notes || plies == 0 || plies > review.plies() ||
        !review.is_finished()) {
        return std::nullopt;
    }
    const std::uint8_t glyph = coach::grade_glyphs[review.appraisal(plies - 1)->grade];
    return glyph != 0 ? std::optional(glyph) : std::nullopt;
}

Card ReviewTour::summary_card() const {
    Card card{.heading = phrase("Review", "Coach")};
    if (reviewer_.review().plies() == 0) {
        card.text = phrase("Review", "Move the pieces of either side, type a whole score sheet, or "
                                     "paste a game. I will go through it with you.");
    } else if (reviewer_.is_reviewing()) {
        card.text = phrase("Review", "I am going through the game. You can look around meanwhile.");

    } else if (!reviewer_.review().is_finished()) {
        card.text = reviewer_.has_given_up()
                        ? phrase("Review", "The engine keeps failing, so the review has stopped.")
                        : phrase("Review", "The review is stopped.");
        card.buttons = {AnalyseButton::go_on_reviewing};
    } else {
        const coach::Summary summary = coach::summarise(reviewer_.review(), notebook_.game(),
                                                        notebook_.user().value_or(summed_up_for_));
        card.heading = phrase("Review", "The game in short");
        card.text = summary.text() + summary.remark_on_phases() + summary.remark_on_time();
        card.lesson = summary.lesson;
        if (has_detail()) {
            card.text = card.text + summary.remark_on_counts();
        } else {
            card.buttons = {AnalyseButton::tell_more};
        }
    }
    return card;
}

Card ReviewTour::card_on_move(const coach::Appraisal& appraisal) const {
    const bool is_bad = appraisal.grade >= coach::Grade::inaccuracy;
    const coach::Remark shown = remark();
    Card card = coach_card(
        verdict_heading(notebook_.tree().position_at(notebook_.tree().parent(notebook_.viewed())),
                        appraisal, preferred_.style),
        shown, is_bad ? Card::Tone::warning : Card::Tone::advice, has_detail());
    if (hides_solution()) {
        card.buttons.emplace_back(TaskButton::show_solution);
    }
    if (!has_detail() && !shown.detail.empty()) {
        card.buttons.emplace_back(AnalyseButton::tell_more);
    }
    if (is_bad) {
        card.buttons.insert(card.buttons.begin(), TaskButton::try_again);
    } else {
        card.drawing = {};
    }
    return card;
}

Card ReviewTour::card() const {
    if (reviewer_.is_briefing()) {
        return briefing_card(reviewer_.briefing(), preferred_.preferences.wants_lines);
    }
    if (!preferred_.preferences.wants_coach_notes) {
        return {.heading = phrase("Review", "Coach"),
                .text = phrase("Review",
                               "My notes are left out. You can have them back under Summary.")};
    }
    if (!notebook_.is_on_game()) {
        return Card{Card::Tone::plain,
                    phrase("Review", "Variation"),
                    phrase("Review", "This is not how the game went. Right-click a move in the "
                                     "list to annotate it, promote it or delete it."),
                    {AnalyseButton::back_to_game, AnalyseButton::delete_move}};
    }
    const coach::Appraisal* appraisal = has_browsed_ ? viewed_appraisal() : nullptr;
    Card card = appraisal != nullptr ? card_on_move(*appraisal) : summary_card();
    if (appraisal == nullptr && next_mistake() && !reviewer_.is_reviewing()) {
        card.buttons.insert(card.buttons.begin(), AnalyseButton::next_mistake);
    }
    return card;
}

} // namespace champion::analyse
