#include "activities/analyse/reviewer.h"

namespace champion::analyse {

void Reviewer::open(const Subject& subject, const std::optional<coach::ReviewRecord>& record) {
    opened_record_ = record;
    if (record && (subject_ != subject || !review_.is_finished())) {
        subject_.reset();
        last_record_.reset();
    }
    take_up(subject, std::nullopt);
}

void Reviewer::take_up(const Subject& subject, std::optional<Instant> due) {
    if (std::exchange(subject_, subject) != subject) {
        due_ = due;
        restart();
    }
}

void Reviewer::change_judge(std::string judge) {
    judge_ = std::move(judge);
    opened_record_.reset();
    last_record_.reset();
    restart();
}

void Reviewer::address(const coach::Pupil& pupil) {
    pupil_ = pupil;
    review_.address(pupil);
}

void Reviewer::go_on() {
    is_stopped_ = false;
    faults_ = 0;
}

void Reviewer::brief_on(const Line& game) {
    faults_ = 0;
    brief_ = {game, coach::Inquiry(judge_, subject_ ? subject_->variant : Variant::standard,
                                   fresh_tickets())};
}

void Reviewer::hear(const event::Reviewed& reviewed) {
    if (!reviewed.answer) {
        end_engines();
        is_stopped_ = reviewed.was_cancelled || ++faults_ == most_faults;
        if (is_stopped_) {
            brief_.reset();
        }
        if (has_given_up() && !judge_.empty()) { // Our own engine can always stand in.
            judge_.clear();
            restart();
        }
        return;
    }
    busy_[reviewed.engine] = false;
    if ((brief_ && brief_->inquiry.hear(*reviewed.answer)) || review_.is_finished()) {
        return;
    }
    review_.hear(*reviewed.answer);
    if (!review_.is_finished() || !subject_) {
        return;
    }
    offer_for_training();
    if (review_.plies() > 0) {
        last_record_ = review_.record();
        effects_.emplace_back(
            effect::StoreReview{review_.game(), *last_record_, review_.accuracy()});
    }
}

/// The trainer knows a game by its id and a mistake by its position, so it counts neither twice.
void Reviewer::offer_for_training() {
    is_newly_recalled_ = false;
    if (subject_->user && !subject_->id.empty()) {
        effects_.emplace_back(effect::KeepReview{subject_->id, review_, *subject_->user});
    }
}

void Reviewer::keep_going(const Line& shown, Instant now, bool is_paused, bool wants_review) {
    if (due_ <= now) {
        due_.reset();
    }
    if (is_newly_recalled_ && wants_review && review_.is_finished()) {
        offer_for_training();
    }
    if (brief_ && brief_->game.keys() != shown.keys()) {
        brief_.reset();
    }
    if (brief_ && !brief_->briefing) {
        std::optional<coach::Inquiry::Topic> awaited;
        brief_->briefing = coach::brief(brief_->game, pupil_, brief_->inquiry.oracle(awaited));
    }
    const bool reviews = wants_review && is_reviewing() && subject_ && !due_;
    if (is_paused || (!reviews && (!brief_ || brief_->briefing))) {
        end_engines();
        return;
    }
    for (std::size_t engine = 0; engine < busy_.size(); ++engine) {
        if (busy_[engine]) {
            continue;
        }
        auto request = brief_ ? brief_->inquiry.next_search() : std::nullopt;
        if (request = request || !reviews ? request : review_.next_search(); request) {
            busy_[engine] = has_engines_ = true;
            effects_.emplace_back(effect::Assign{engine, std::move(*request), judge_});
        }
    }
}

void Reviewer::restart() {
    end_engines();
    brief_.reset();
    go_on();
    if (subject_) {
        Line game(subject_->start);
        for (const Move move : subject_->moves) {
            game.play(move);
        }
        const bool was_last = last_record_ && coach::is_record_of(*last_record_, game);
        pupil_.side = subject_->user;
        review_ = coach::Review(game, subject_->variant,
                                {.program = judge_,
                                 .pupil = pupil_,
                                 .rating = subject_->rating,
                                 .first_ticket = fresh_tickets(),
                                 .evaluations = subject_->evaluations,
                                 .record = was_last ? last_record_ : opened_record_,
                                 .thoroughness = thoroughness_});
        is_newly_recalled_ = review_.is_finished();
    }
}

void Reviewer::end_engines() {
    if (std::exchange(has_engines_, false)) {
        effects_.emplace_back(effect::EndEngines{});
    }
    busy_.assign(busy_.size(), false);
    review_.take_back_searches();
    if (brief_) {
        brief_->inquiry.take_back_searches();
    }
}

} // namespace champion::analyse
