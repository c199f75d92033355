// Keeping the engines at work: those of the review, and the one that gives its best lines.

#include "activities/study/study.h"

namespace champion::study {

void Study::disband() {
    if (std::exchange(has_crew_, false)) {
        effects_.emplace_back(effect::Disband{});
    }
    busy_.assign(busy_.size(), false);
    review_.take_back_searches();
    if (brief_) {
        brief_->inquiry.take_back_searches();
    }
}

void Study::on(const event::Reviewed& reviewed) {
    if (!reviewed.answer) {
        disband();
        is_stopped_ = ++faults_ == most_faults;
        if (is_stopped_) {
            brief_.reset();
        }
        if (is_stopped_ && !judge_.empty()) { // Our own engine can always stand in.
            judge_.clear();
            start_review();
        }
        return;
    }
    busy_[reviewed.engine] = false;
    if ((brief_ && brief_->inquiry.hear(*reviewed.answer)) || review_.is_finished()) {
        return;
    }
    review_.hear(*reviewed.answer);
    if (review_.is_finished() && opened_.is_users && !opened_.id.empty()) {
        practice_.note_game(opened_.id, review_, opened_.seen_by, today_);
        effects_.emplace_back(effect::SavePractice{});
    }
}

void Study::keep_briefing_going() {
    if (brief_ &&
        (page_ != Page::game || challenge() != nullptr || brief_->game.keys() != line().keys())) {
        brief_.reset();
    }
    if (brief_ && !brief_->briefing) {
        std::optional<coach::Inquiry::Topic> awaited;
        brief_->briefing = coach::brief(brief_->game, pupil(), brief_->inquiry.oracle(awaited));
    }
}

void Study::keep_review_going() {
    const bool reviews = is_reviewing() && games_opened_ > 0;
    if (is_paused_ || (!reviews && (!brief_ || brief_->briefing))) {
        disband();
        return;
    }
    for (std::size_t engine = 0; engine < busy_.size(); ++engine) {
        if (busy_[engine]) {
            continue;
        }
        auto request = brief_ ? brief_->inquiry.next_search() : std::nullopt;
        if (request = request || !reviews ? request : review_.next_search(); request) {
            busy_[engine] = has_crew_ = true;
            effects_.emplace_back(effect::Assign{engine, std::move(*request), judge_});
        }
    }
}

/// A position outside the game gets a short search even when no lines are wanted, for its score.
void Study::keep_lines_going() {
    const bool is_wanted = page_ == Page::game && !is_paused_ && challenge() == nullptr &&
                           (shows_lines_ || !notebook_.is_on_game()) &&
                           !coach::opinion_without_search(line());
    if (!is_wanted) {
        if (std::exchange(analysed_, std::nullopt) && !is_waiting()) {
            world_.effects.emplace_back(play::effect::CancelSearch{});
        }
        lines_.clear();
        return;
    }
    uci::Request request =
        coach::search_by(judge_, line(), notebook_.game.variant, coach::Effort::close);
    if (shows_lines_) {
        request.limits = {.move_time = 20s, .nodes = 30'000'000};
    }
    if (analysed_ && analysed_->game.keys() == line().keys() &&
        analysed_->limits == request.limits) {
        return;
    }
    request.settings["MultiPV"] = std::to_string(shows_lines_ ? lines_shown : 1);
    request.settings["Hash"] = "32";
    request.new_game = false;
    request.ticket = world_.next_ticket();
    analysed_ = request;
    lines_.clear();
    world_.effects.emplace_back(
        play::effect::Search{.engine = judge_, .request = std::move(request)});
}

void Study::on(const uci::Thought& thought) {
    const auto rank = static_cast<std::size_t>(thought.info.rank);
    if (analysed_ && thought.ticket == analysed_->ticket && !thought.info.variation.empty() &&
        rank >= 1 && rank <= std::min(lines_.size() + 1, lines_shown)) {
        lines_.resize(std::max(lines_.size(), rank));
        lines_[rank - 1] = thought.info;
    }
}

std::span<const uci::Info> Study::lines() const {
    return shows_lines_ && is_browsing() ? std::span(lines_) : std::span<const uci::Info>();
}

std::optional<uci::Score> Study::score() const {
    const std::size_t ply = line().moves().size();
    if (page_ != Page::game || challenge() != nullptr) {
        return std::nullopt;
    }
    if (!lines_.empty()) {
        return lines_.front().score;
    }
    if (notebook_.is_on_game() && ply <= review_.plies()) {
        return review_.judges_score(ply);
    }
    const auto over = coach::opinion_without_search(line());
    return over ? std::optional(over->score) : std::nullopt;
}

} // namespace champion::study
