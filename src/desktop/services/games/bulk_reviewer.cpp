#include "desktop/services/games/bulk_reviewer.h"

#include "core/base/overloaded.h"

namespace champion::services {
namespace {

Message review_heading() {
    return phrase("Library", "Review");
}

} // namespace

BulkReviewer::BulkReviewer(const ActivityHost::Engines& engines, LibraryHost& library,
                           Notices& notices)
    : library_(library), notices_(notices), pool_(engines) {
    connect(&pool_, &ReviewPool::reviewed, this, [this](const analyse::event::Reviewed& outcome) {
        reviewer_.hear(outcome);
        keep_going();
    });
}

void BulkReviewer::start(LibraryHost::Games games, std::string judge) {
    stop();
    is_running_ = true;
    reviewer_.change_judge(std::move(judge));
    library_.link().ask(
        [games = std::move(games)](library::Library& library) {
            return library::without_review(library, games);
        },
        [this](Expected<LibraryHost::Games> left) {
            if (!left) {
                stop();
            } else if (left->empty()) {
                finish(notice(review_heading(),
                              phrase("Library", "Each of these games has a review.")));
            } else {
                queue_ = std::move(*left);
                take_next();
            }
        },
        questions_.begin());
    emit changed();
}

void BulkReviewer::stop() {
    is_running_ = false;
    queue_.clear();
    done_ = 0;
    game_id_.reset();
    questions_.begin();
    keep_going();
    emit changed();
}

void BulkReviewer::hold(bool is_held) {
    if (std::exchange(is_held_, is_held) != is_held) {
        keep_going();
    }
}

void BulkReviewer::finish(const Card& card) {
    stop();
    notices_.post({card, "bulk review"});
}

void BulkReviewer::take_next() {
    if (done_ == queue_.size()) {
        finish(notice(
            review_heading(),
            plural_phrase(
                "Library",
                "Games reviewed: %Ln. Insights says what they show, and Train has your mistakes.")
                .of(done_)));
        return;
    }
    library_.link().ask(
        [game = queue_[done_]](library::Library& library) {
            return library::load_game(library, game);
        },
        [this](const Expected<library::StoredGame>& stored) { stored ? take_up(*stored) : stop(); },
        questions_.begin());
    emit changed();
}

void BulkReviewer::take_up(const library::StoredGame& stored) {
    const GameRef game = FetchedGame{.stored = stored}.reference({});
    analyse::Subject subject = analyse::subject_of(analyse::Notebook(game), game);
    subject.evaluations = coach::evaluations_in(game.game);
    game_id_ = stored.id;
    reviewer_.open(subject, stored.review);
    keep_going();
}

void BulkReviewer::keep_going() {
    using namespace analyse::effect;
    reviewer_.keep_going(Line(), current_instant(), is_held_ || !is_running_, game_id_.has_value());
    for (analyse::Effect& effect : std::exchange(effects_, {})) {
        std::visit(Overloaded{
                       [this](Assign& assignment) { pool_.assign(std::move(assignment)); },
                       [this](EndEngines) { pool_.end_engines(); },
                       [](auto&) {},
                   },
                   effect);
    }
    const coach::Review& review = reviewer_.review();
    if (game_id_ && review.is_finished()) { // Even one that took no search is this game's now.
        library_.store_review({review.game(), review.record(), review.accuracy(),
                               *std::exchange(game_id_, std::nullopt)});
        ++done_;
        take_next();
    } else if (game_id_ && !reviewer_.is_reviewing()) {
        finish(notice(review_heading(),
                      phrase("Library", "The engine did not answer, so the review has stopped. "
                                        "What was finished is kept."),
                      Card::Tone::warning));
    }
}

} // namespace champion::services
