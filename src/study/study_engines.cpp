// Keeping the engines at work: those of the review, and the one that gives its best lines.

#include "study/study.h"

namespace champion::study {

void Study::disband() {
    if (std::exchange(has_crew_, false)) {
        effects_.emplace_back(effect::Disband{});
    }
    busy_.assign(busy_.size(), false);
    review_.take_back_searches();
}

void Study::on(const event::Reviewed& reviewed) {
    if (!reviewed.answer) {
        disband();
        is_stopped_ = ++faults_ == most_faults;
        return;
    }
    busy_[reviewed.engine] = false;
    review_.hear(*reviewed.answer);
    if (review_.is_finished() && opened_.is_users && !opened_.id.empty()) {
        practice_.note_game(opened_.id, review_, opened_.seen_by, today_);
        effects_.emplace_back(effect::SavePractice{});
    }
}

void Study::keep_review_going() {
    if (is_paused_ || !is_reviewing() || games_opened_ == 0) {
        disband();
        return;
    }
    for (std::size_t engine = 0; engine < busy_.size(); ++engine) {
        if (auto request = busy_[engine] ? std::nullopt : review_.next_search()) {
            busy_[engine] = has_crew_ = true;
            effects_.emplace_back(effect::Assign{engine, std::move(*request)});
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
        coach::search_of(line(), notebook_.game.variant, shows_lines_ ? 30'000'000 : 500'000);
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
    world_.effects.emplace_back(play::effect::Search{.request = std::move(request)});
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
    const auto opinion = notebook_.is_on_game() && ply <= review_.plies()
                             ? review_.opinion(ply)
                             : coach::opinion_without_search(line());
    return opinion ? std::optional(opinion->score) : std::nullopt;
}

} // namespace champion::study
