// Going through the game that is under review.

#include "activities/play/record.h"
#include "activities/study/study.h"
#include "chess/notation/move_writer.h"
#include "chess/pgn/writer.h"
#include "chess/rules/names.h"

namespace champion::study {

using play::Offer;
using Tone = play::Card::Tone;

namespace {

bool is_same_game(const event::Open& one, const event::Open& other) {
    const Line line = one.game.tree.line_to(one.last_played);
    const Line other_line = other.game.tree.line_to(other.last_played);
    const auto agree_on = [&](std::string_view tag) {
        return one.game.tags.get(tag) == other.game.tags.get(tag);
    };
    return line.start() == other_line.start() && line.moves() == other_line.moves() &&
           one.id == other.id && one.seen_by == other.seen_by && one.is_users == other.is_users &&
           (!one.id.empty() ||
            std::ranges::all_of(std::array{"White", "Black", "Event", "Date"}, agree_on));
}

} // namespace

void Study::on(const event::Open& open) {
    if (games_opened_ > 0 && is_same_game(open, opened_)) { // It may have ended meanwhile.
        notebook_.game.tags = open.game.tags;
        notebook_.game.result = open.game.result;
        return;
    }
    opened_ = open;
    notebook_ = {open.game, open.last_played, open.last_played};
    ++games_opened_;
    revealed_.clear();
    start_review();
    page_ = Page::game;
    on(play::event::LookAt{notebook_.viewed});
    has_browsed_ = false;
}

void Study::start_review() {
    disband();
    brief_.reset();
    review_ =
        coach::Review(opened_.game.tree.line_to(opened_.last_played), opened_.game.variant,
                      {judge_, pupil(), coach::rating_in(opened_.game.tags), ++inquiries_ << 32});
    is_stopped_ = false;
    faults_ = 0;
}

coach::Pupil Study::pupil() const {
    return {opened_.is_users ? std::optional(opened_.seen_by) : std::nullopt, preferred_.style};
}

void Study::on(const play::event::Prefer& prefer) {
    if (std::exchange(preferred_, prefer).judge != prefer.judge) {
        judge_ = prefer.judge;
        analysed_.reset();
        start_review();
    }
    review_.address(pupil());
}

void Study::on(play::event::AskBriefing /*unused*/) {
    demonstration_.reset();
    faults_ = 0;
    brief_ = {line(), coach::Inquiry(judge_, notebook_.game.variant, ++inquiries_ << 32)};
}

void Study::on(event::GoTo go) {
    const std::vector<NodeId> path = notebook_.game.tree.path_to(notebook_.last_played);
    const std::size_t ply = std::min(go.ply, path.size());
    on(play::event::LookAt{ply == 0 ? NodeId::root : path[ply - 1]});
}

void Study::on(play::event::LookAt look) {
    if (static_cast<std::size_t>(look.node) < notebook_.game.tree.size()) {
        notebook_.viewed = look.node;
        has_browsed_ = true;
        wants_more_ = false;
        take_up(std::make_unique<BrowsingTask>(world_, notebook_, opened_.seen_by));
    }
}

bool Study::can_step(play::event::Step step) const {
    if (demonstration_) {
        return demonstration_->can_step(play::event::direction_of(step));
    }
    return page_ == Page::game && notebook_.neighbour(step);
}

void Study::on(play::event::Step step) {
    if (!can_step(step)) {
        return;
    }
    if (demonstration_) {
        demonstration_->step(play::event::direction_of(step));
    } else {
        on(play::event::LookAt{*notebook_.neighbour(step)});
    }
}

void Study::on(const event::Comment& comment) {
    if (notebook_.game.tree.notes(notebook_.viewed).comment != comment.text) {
        notebook_.game.tree.edit_notes(notebook_.viewed).comment = comment.text;
        notebook_.is_changed = true;
    }
}

/// The user's variations and comments go among the past games, beside the game itself.
void Study::keep_notes() {
    if (std::exchange(notebook_.is_changed, false)) {
        Game notes = notebook_.fair_copy();
        notes.tags.set("Event", "Analysis");
        effects_.emplace_back(play::effect::Archive{std::move(notes), opened_.spare_id});
    }
}

const coach::Appraisal* Study::viewed_appraisal() const {
    const std::size_t ply = notebook_.game.tree.ply(notebook_.viewed);
    return notebook_.is_on_game() && ply > 0 && ply <= review_.plies() && review_.appraisal(ply - 1)
               ? &*review_.appraisal(ply - 1)
               : nullptr;
}

bool Study::is_users_move(std::size_t ply) const {
    return opened_.is_users && (review_.game().start().turn() == opened_.seen_by) == (ply % 2 == 0);
}

bool Study::hides_solution() const {
    const std::size_t plies = line().moves().size();
    return viewed_appraisal()->grade >= coach::Grade::mistake && is_users_move(plies - 1) &&
           !revealed_.contains(plies);
}

const coach::Remark& Study::viewed_remark() const {
    if (brief_ && brief_->briefing) {
        return brief_->briefing->remark;
    }
    return hides_solution() ? viewed_appraisal()->reproach : viewed_appraisal()->remark;
}

/// After the viewed move, or else from the start. Only the user's count, where that is known.
std::optional<std::size_t> Study::next_mistake() const {
    const std::size_t plies = review_.plies();
    const std::size_t from = has_browsed_ ? notebook_.game.tree.ply(notebook_.branch_point()) : 0;
    for (std::size_t step = 0; step < plies; ++step) {
        const std::size_t ply = (from + step) % plies;
        const auto& appraisal = review_.appraisal(ply);
        if (appraisal && appraisal->grade >= coach::Grade::mistake && ply + 1 != from &&
            (!opened_.is_users || is_users_move(ply))) {
            return ply;
        }
    }
    return std::nullopt;
}

play::Card Study::summary_card() const {
    play::Card card{.heading = phrase("Review", "Coach")};
    if (review_.plies() == 0) {
        card.text = phrase("Review", "Move the pieces of either side to analyse. After a game, "
                                     "this is where I go through it with you.");
    } else if (is_reviewing()) {
        card.text = phrase("Review", "I am going through the game. You can look around meanwhile.");
    } else if (!review_.is_finished()) {
        card.text = faults_ == most_faults
                        ? phrase("Review", "The engine keeps failing, so the review has stopped.")
                        : phrase("Review", "The review is stopped.");
        card.offers = {Offer::go_on_reviewing};
    } else {
        const coach::Summary summary = coach::summarise(review_, notebook_.game, opened_.seen_by);
        card.heading = phrase("Review", "The game in short");
        card.text = summary.text() + summary.remark_on_phases() + summary.remark_on_time();
        card.lesson = summary.lesson;
        if (wants_more_ || preferred_.preferences.wants_lines) {
            card.text = card.text + summary.remark_on_counts();
        } else {
            card.offers = {Offer::tell_more};
        }
    }
    return card;
}

play::Card Study::card_on_move(const coach::Appraisal& appraisal) const {
    const bool is_bad = appraisal.grade >= coach::Grade::inaccuracy;
    const bool has_detail = wants_more_ || preferred_.preferences.wants_lines;
    const coach::Remark& remark = viewed_remark();
    play::Card card =
        play::coach_card(play::verdict_heading(line().position_after(line().moves().size() - 1),
                                               appraisal, preferred_.style),
                         remark, is_bad ? Tone::warning : Tone::advice, has_detail);
    if (hides_solution()) {
        card.offers.push_back(Offer::show_solution);
    }
    if (!has_detail && !remark.detail.empty()) {
        card.offers.push_back(Offer::tell_more);
    }
    if (is_bad) {
        card.offers.insert(card.offers.begin(), Offer::try_again);
    } else {
        card.drawing = {};
    }
    return card;
}

std::optional<play::Card> Study::card_on_game() const {
    if (brief_) {
        return play::briefing_card(brief_->briefing, preferred_.preferences.wants_lines);
    }
    if (!notebook_.is_on_game()) {
        return play::Card{Tone::plain,
                          phrase("Review", "Analysis"),
                          phrase("Review", "This is not how the game went. Your lines and comments "
                                           "are kept in My Games."),
                          {Offer::back_to_game, Offer::delete_move}};
    }
    const coach::Appraisal* appraisal = has_browsed_ ? viewed_appraisal() : nullptr;
    play::Card card = appraisal != nullptr ? card_on_move(*appraisal) : summary_card();
    if (next_mistake()) {
        card.offers.insert(appraisal != nullptr ? card.offers.end() : card.offers.begin(),
                           Offer::next_mistake);
    }
    return card;
}

void Study::retry() {
    const std::size_t ply = line().moves().size() - 1;
    const Position before = line().position_after(ply);
    revealed_.insert(ply + 1);
    PuzzleTask::Terms terms{
        phrase("Review", "Try again · %1 to move").with(name_of(before.turn())),
        phrase("Review", "Find something better than %1.")
            .with(numbered_move(before, line().moves().back(), preferred_.style)),
        true,
        {Offer::back_to_game}};
    if (next_mistake()) {
        terms.ways_on.push_back(Offer::next_mistake);
    }
    take_up(std::make_unique<PuzzleTask>(world_, puzzle_from(review_, ply), std::move(terms)));
}

} // namespace champion::study
