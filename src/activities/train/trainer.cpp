#include "activities/train/trainer.h"

#include "activities/train/buttons.h"
#include "chess/rules/names.h"
#include "core/base/overloaded.h"

namespace champion::train {
namespace {

/// The board while there is no puzzle on it.
class IdleTask : public Task {
public:
    using Task::Task;

    bool awaits_move() const override { return false; }
    void take_move(Move /*move*/) override {}
};

Card no_mistakes_card(std::optional<schedule::Day> next, schedule::Day today) {
    Message text = phrase("Puzzles", "Review a game against the computer, and those of your "
                                     "mistakes that have one clear solution will come back here.");
    if (next) {
        const auto days = (*next - today).count();
        text = days == 1 ? phrase("Puzzles", "That is all for today. The next comes back tomorrow.")
                         : plural_phrase("Puzzles",
                                         "That is all for today. The next comes back in %n days.")
                               .of(days);
    }
    return {Card::Tone::advice, phrase("Puzzles", "Your mistakes"), text};
}

} // namespace

Trainer::Trainer(schedule::Practice practice, Random random)
    : context_{.random = random},
      practice_(std::move(practice)),
      runner_(context_, std::make_unique<IdleTask>(context_)) {}

Effects Trainer::handle(const Event& event, Instant now, schedule::Day today) {
    context_.now = now;
    today_ = today;
    route(event);
    if (const auto is_solved = is_solving() ? puzzle_->take_outcome() : std::nullopt) {
        unanswered_.reset();
        practice_.note_attempt(puzzle_->puzzle(), *is_solved, today_);
        effects_.emplace_back(effect::SavePractice{});
    }
    std::ranges::move(std::exchange(context_.effects, {}), std::back_inserter(effects_));
    return std::exchange(effects_, {});
}

std::optional<Instant> Trainer::next_wake() const {
    return demonstration_ ? demonstration_->next_wake() : runner_.task().next_wake();
}

void Trainer::route(const Event& event) {
    const Overloaded handlers{
        [this](Page page) { turn_to(page); },
        [this](const PuzzleTheme& theme) {
            theme_ = theme;
            page_ = Page::puzzles;
            serve_puzzle();
        },
        [this](const event::PuzzlesFetched& fetched) { choose_among(fetched); },
        [this](const event::GameReviewed& game) {
            practice_.note_game(game.id, game.review, game.side, today_);
            effects_.emplace_back(effect::SavePractice{});
        },
        [this](const Button& button) { press(button); },
        [this](input::Step each) { step(each); },
        [this](input::Wake wake) {
            if (demonstration_) {
                demonstration_->wake(context_.now);
            }
            runner_.on(wake);
        },
        [this](const uci::Answer& answer) { runner_.on(answer); },

        // Moves, notices and faults are the task's.
        [this](const auto& each) {
            demonstration_.reset();
            runner_.on(each);
        },
    };
    std::visit(handlers, event);
}

void Trainer::turn_to(Page page) {
    page_ = page;
    if (page == Page::progress) {
        clear_board();
    } else if (!is_solving() && unanswered_) {
        pose(puzzles::Puzzle(*unanswered_));
    } else if (!is_solving()) {
        serve_puzzle();
    }
}

void Trainer::press(const Button& button) {
    const std::optional<Card> shown = card();
    if (!shown || std::ranges::count(shown->buttons, button) == 0) {
        return;
    }
    if (button == TrainButton::next_puzzle) {
        serve_puzzle();
    } else if (const auto common = button.as<CardButton>()) {
        switch (*common) {
        case CardButton::dismiss:
        case CardButton::cancel: route(input::Cancel{}); break;
        case CardButton::previous_slide: step(input::Step::previous); break;
        case CardButton::next_slide: step(input::Step::next); break;
        case CardButton::show_me: demonstration_.emplace(puzzle_->remark(), context_.now); break;
        }
    } else {
        runner_.task().take_button(button);
    }
}

void Trainer::step(input::Step step) {
    if (can_step(step)) {
        demonstration_->step(direction_of(step));
    }
}

void Trainer::serve_puzzle() {
    const std::string present = is_solving() ? puzzle_->puzzle().id : "";
    std::vector<const schedule::Mistake*> due = practice_.mistakes_due(today_);
    const auto skipped = std::ranges::find(
        due, present, [](const schedule::Mistake* each) { return each->puzzle.id; });
    due.erase(due.begin(), skipped == due.end() ? due.begin() : std::next(skipped));
    ++fetches_;
    unanswered_.reset();
    if (!theme_.motif && !due.empty()) {
        const puzzles::Puzzle& puzzle = due.front()->puzzle;
        take_up(puzzle, {phrase("Puzzles", "From your game · %1 to move")
                             .with(name_of(puzzle.game.position().turn())),
                         phrase("Puzzles", "You went wrong here. Find the best move."),
                         true,
                         {TrainButton::next_puzzle}});
    } else if (!theme_.is_own_mistakes) {
        effects_.emplace_back(
            effect::FetchPuzzles{fetches_, {practice_.puzzle_rating.value, theme_.motif}});
    } else if (mistakes_due() > 0) { // They have all been skipped.
        clear_board();
        serve_puzzle();
    } else {
        route(input::Notify{no_mistakes_card(practice_.next_due(), today_)});
    }
}

void Trainer::choose_among(const event::PuzzlesFetched& fetched) {
    if (fetched.ticket != fetches_ || page_ != Page::puzzles) {
        return;
    }
    if (const puzzles::Puzzle* puzzle = choose_puzzle(
            fetched.puzzles, puzzles::PuzzleRequest{practice_.puzzle_rating.value, theme_.motif},
            practice_.puzzles_seen, context_.random)) {
        pose(*puzzle);
    } else {
        route(input::Notify{notice(
            phrase("Puzzles", "Puzzles"),
            phrase("Puzzles", "There is no puzzle on this theme. Lichess's file has some."))});
    }
}

void Trainer::pose(const puzzles::Puzzle& puzzle) {
    unanswered_ = puzzle;
    Message prompt = phrase("Puzzles", "Find the best move.");
    if (practice_.puzzles_seen.contains(puzzle.id)) {
        prompt = prompt + phrase("Puzzles", "You have now met every puzzle on this theme. For "
                                            "more, import Lichess's file.");
    }
    take_up(puzzle, {phrase("Puzzles", "Puzzle rated %1 · %2 to move")
                         .with(puzzle.rating, name_of(puzzle.game.position().turn())),
                     prompt,
                     false,
                     {TrainButton::next_puzzle}});
}

void Trainer::take_up(const puzzles::Puzzle& puzzle, PuzzleTask::Terms terms) {
    auto task = std::make_unique<PuzzleTask>(context_, puzzle, std::move(terms));
    puzzle_ = task.get();
    demonstration_.reset();
    runner_.take_up(std::move(task));
}

void Trainer::clear_board() {
    puzzle_ = nullptr;
    demonstration_.reset();
    runner_.take_up(std::make_unique<IdleTask>(context_));
}

} // namespace champion::train
