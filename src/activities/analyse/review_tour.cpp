#include "activities/analyse/review_tour.h"

#include "activities/analyse/buttons.h"
#include "activities/common/tasks/task_button.h"
#include "teaching/coach/summary.h"

namespace champion::analyse {

void ReviewTour::begin() {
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
    return game_.is_users &&
           (reviewer_.review().game().start().turn() == game_.seen_by) == (ply % 2 == 0);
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
    const std::size_t plies = reviewer_.review().plies();
    const std::size_t from = has_browsed_ ? notebook_.game.tree.ply(notebook_.branch_point()) : 0;
    for (std::size_t step = 0; step < plies; ++step) {
        const std::size_t ply = (from + step) % plies;
        const auto& appraisal = reviewer_.review().appraisal(ply);
        if (appraisal && appraisal->grade >= coach::Grade::mistake && ply + 1 != from &&
            (!game_.is_users || is_users_move(ply))) {
            return ply;
        }
    }
    return std::nullopt;
}

Card ReviewTour::summary_card() const {
    Card card{.heading = phrase("Review", "Coach")};
    if (reviewer_.review().plies() == 0) {
        card.text = phrase("Review", "Move the pieces of either side to analyse. After a game, "
                                     "this is where I go through it with you.");
    } else if (reviewer_.is_reviewing()) {
        card.text = phrase("Review", "I am going through the game. You can look around meanwhile.");
    } else if (!reviewer_.review().is_finished()) {
        card.text = reviewer_.has_given_up()
                        ? phrase("Review", "The engine keeps failing, so the review has stopped.")
                        : phrase("Review", "The review is stopped.");
        card.buttons = {AnalyseButton::go_on_reviewing};
    } else {
        const coach::Summary summary =
            coach::summarise(reviewer_.review(), notebook_.game, game_.seen_by);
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
    Card card = coach_card(verdict_heading(notebook_.game.tree.position_at(
                                               notebook_.game.tree.parent(notebook_.viewed)),
                                           appraisal, preferred_.style),
                           shown, is_bad ? Card::Tone::warning : Card::Tone::advice, has_detail());
    if (hides_solution()) {
        card.buttons.push_back(TaskButton::show_solution);
    }
    if (!has_detail() && !shown.detail.empty()) {
        card.buttons.push_back(AnalyseButton::tell_more);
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
    if (!notebook_.is_on_game()) {
        return Card{Card::Tone::plain,
                    phrase("Review", "Analysis"),
                    phrase("Review", "This is not how the game went. Your lines and comments "
                                     "are kept in My Games."),
                    {AnalyseButton::back_to_game, AnalyseButton::delete_move}};
    }
    const coach::Appraisal* appraisal = has_browsed_ ? viewed_appraisal() : nullptr;
    Card card = appraisal != nullptr ? card_on_move(*appraisal) : summary_card();
    if (next_mistake()) {
        card.buttons.insert(appraisal != nullptr ? card.buttons.end() : card.buttons.begin(),
                            AnalyseButton::next_mistake);
    }
    return card;
}

} // namespace champion::analyse
