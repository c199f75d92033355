#include "activities/study/study.h"

namespace champion::study {

using play::Offer;

Study::Study(Practice practice, std::size_t engines, Random random)
    : world_{.random = random},
      practice_(std::move(practice)),
      busy_(engines),
      runner_(world_, std::make_unique<BrowsingTask>(world_, notebook_, Color::white)) {}

void Study::on(const auto& event) {
    demonstration_.reset();
    runner_.on(event);
}

Effects Study::handle(const Event& event, Instant now, Day today) {
    world_.now = now;
    today_ = today;
    std::visit([this](const auto& each) { on(each); }, event);
    note_outcome();
    keep_notes();
    keep_briefing_going();
    keep_review_going();
    keep_lines_going();
    if (auto* browsing = dynamic_cast<BrowsingTask*>(&runner_.task())) {
        browsing->say(page_ == Page::game ? card_on_game() : std::nullopt);
        browsing->set_frozen(page_ != Page::game);
    }
    std::ranges::move(std::exchange(world_.effects, {}), std::back_inserter(effects_));
    return std::exchange(effects_, {});
}

std::optional<Instant> Study::next_wake() const {
    return demonstration_ ? demonstration_->next_wake() : runner_.task().next_wake();
}

board::BoardState Study::board_state() const {
    if (demonstration_) {
        return demonstration_->board_state();
    }
    board::BoardState board_state = runner_.board_state();
    if (!lines().empty() && !promotion_square()) {
        const Move best = lines().front().variation.front();
        board_state.marks.arrows.push_back(
            {best.from(), best.landing(), board::Arrow::Meaning::drawn});
    }
    return board_state;
}

void Study::take_up(std::unique_ptr<learn::Task> task) {
    demonstration_.reset();
    runner_.take_up(std::move(task));
}

void Study::on(Page page) {
    if (std::exchange(page_, page) == page) {
        return;
    }
    on(play::event::LookAt{notebook_.viewed});
    if (page == Page::puzzles && unanswered_) {
        pose(Puzzle(*unanswered_));
    } else if (page == Page::puzzles) {
        serve_puzzle();
    }
}

void Study::on(play::event::Cancel cancel) {
    if (!std::exchange(demonstration_, std::nullopt)) {
        brief_.reset();
    }
    runner_.on(cancel);
}

void Study::on(play::event::Wake wake) {
    if (demonstration_) {
        demonstration_->wake(world_.now);
    }
    runner_.on(wake);
}

void Study::on(const uci::Answer& answer) {
    runner_.on(answer);
}

void Study::on(const uci::Fault& fault) {
    if (analysed_ && std::exchange(shows_lines_, false)) {
        runner_.on(play::event::Notify{play::notice(
            phrase("Review", "Engine"),
            phrase("Review", "The engine has failed. Choose Engine Lines to start it again."),
            play::Card::Tone::warning)});
    }
    runner_.on(fault);
}

void Study::on(Offer offer) {
    const auto offered = card();
    if (!offered || std::ranges::count(offered->offers, offer) == 0) {
        return;
    }
    switch (offer) {
    case Offer::dismiss: on(play::event::Cancel{}); break;
    case Offer::previous_slide: on(play::event::Step::previous); break;
    case Offer::next_slide: on(play::event::Step::next); break;
    case Offer::show_me:
        demonstration_.emplace(challenge() != nullptr ? challenge()->remark() : viewed_remark(),
                               world_.now);
        break;
    case Offer::tell_more: wants_more_ = true; break;
    case Offer::back_to_game: on(play::event::LookAt{notebook_.branch_point()}); break;
    case Offer::next_mistake: on(event::GoTo{next_mistake().value_or(0) + 1}); break;
    case Offer::go_on_reviewing:
        is_stopped_ = false;
        faults_ = 0;
        break;
    case Offer::delete_move:
        notebook_.cut_here();
        on(play::event::LookAt{notebook_.viewed});
        break;
    case Offer::next_puzzle: serve_puzzle(); break;
    default:
        if (challenge() != nullptr) {
            challenge()->take_offer(offer);
        } else if (offer == Offer::show_solution) {
            revealed_.insert(line().moves().size());
        } else {
            retry();
        }
    }
}

} // namespace champion::study
