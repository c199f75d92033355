#include "activities/train/trainer.h"

#include "activities/train/audit_task.h"
#include "activities/train/builder_task.h"
#include "activities/train/buttons.h"
#include "activities/train/drill_task.h"
#include "activities/train/puzzle_tasks.h"
#include "activities/train/replay_task.h"
#include "chess/notation/fen.h"
#include "chess/rules/legal_moves.h"
#include "core/base/overloaded.h"

#include <algorithm>

namespace champion::train {
namespace {

using schedule::Part;

/// The board while there is no task on it.
class IdleTask : public Task {
public:
    explicit IdleTask(TaskContext& world, std::optional<Card> card = {}) : Task(world) {
        say(std::move(card));
    }

    bool awaits_move() const override { return false; }
    void take_move(Move /*move*/) override {}
};

GameRef game_of(const Task& task) {
    const Line line = task.whole_line();
    GameRef game{
        .game = {.tree = GameTree(line.start()), .variant = variant_needed_by(line.start())},
        .seen_by = task.seen_by(),
        .opens_after = task.first_ply()};
    for (const Move move : line.moves()) {
        game.last_played = game.game.tree.add(game.last_played, move);
    }
    return game;
}

bool passes_through(const repertoire::Branch& branch, const Position& wanted) {
    Position position = branch.line.start();
    for (const Move move : branch.line.moves()) {
        if (position.key() == wanted.key()) {
            return true;
        }
        position = position.after(move);
    }
    return position.key() == wanted.key() || position.after(branch.move).key() == wanted.key();
}

/// The first of the day is one that was missed, if any is due.
PuzzleSource::Choice puzzle_of_the_day(const TrainContext& context, const schedule::Step& step) {
    const auto missed = puzzles_to_try_again(context.practice);
    if (step.done.tried == 0 && !missed.empty() &&
        missed.front()->repetition.is_due(context.today)) {
        return missed.front()->puzzle;
    }
    const auto& weak = context.material.games.weak_motif;
    return puzzles::PuzzleRequest{context.practice.puzzle_rating.value,
                                  weak ? std::optional(facts_of(weak->tactic).motif)
                                       : std::nullopt};
}

} // namespace

Trainer::Trainer(schedule::Practice practice, Random random)
    : context_{.tasks = {.random = random}, .practice = std::move(practice)},
      runner_(context_.tasks, std::make_unique<IdleTask>(context_.tasks)) {}

Effects Trainer::handle(const Event& event, Instant now, schedule::Day today) {
    context_.tasks.now = now;
    context_.today = context_.practice.day_at(today);
    std::visit([this](const auto& each) { on(each); }, event);
    std::ranges::move(std::exchange(context_.tasks.effects, {}),
                      std::back_inserter(context_.effects));
    return std::exchange(context_.effects, {});
}

std::optional<Instant> Trainer::next_wake() const {
    return demonstration_ ? demonstration_->next_wake() : runner_.task().next_wake();
}

std::optional<Card> Trainer::card() const {
    std::optional<Card> own = runner_.card();
    if (!demonstration_) {
        return own;
    }
    Card card = demonstration_->card(); // The way on stays open while a line is being shown.
    std::ranges::copy_if(
        own.value_or(Card()).buttons, std::back_inserter(card.buttons), [](const Button& button) {
            return button == TrainButton::next || button == TrainButton::find_better;
        });
    return card;
}

bool Trainer::can_step(input::Step step) const {
    return demonstration_ ? demonstration_->can_step(direction_of(step))
                          : builder_ != nullptr && builder_->can_step(step);
}

void Trainer::on(Page page) {
    if (page == page_) {
        return;
    }
    Parked parked = std::exchange(parked_[page], {});
    turn_to(page);
    if (!parked.task) {
        on(event::Leave{});
        return;
    }
    take_up(std::move(parked.task));
    part_ = parked.part;
    builder_ = parked.builder;
}

/// A task that is waiting for the engine cannot be parked, since its answer would be lost.
void Trainer::turn_to(Page page) {
    const bool can_wait =
        page != page_ && (builder_ != nullptr || (!title().empty() && !runner_.task().is_asking()));
    Parked parked{runner_.take_up(std::make_unique<IdleTask>(context_.tasks)),
                  std::exchange(part_, std::nullopt), std::exchange(builder_, nullptr)};
    request_.reset();
    demonstration_.reset();
    parked_[page_] = can_wait ? std::move(parked) : Parked();
    page_ = page;
    parked_.erase(page);
}

void Trainer::on(event::Leave /*leave*/) {
    turn_to(page_);
    if (page_ == Page::openings) {
        on(event::OpenRepertoire{side_});
    } else if (page_ == Page::puzzles) {
        serve(puzzles_.next(context_));
    }
}

void Trainer::on(const PuzzleTheme& theme) {
    on(event::Focus{.theme = theme});
}

void Trainer::on(const event::Focus& focus) {
    turn_to(Page::puzzles);
    puzzles_.choose(focus);
    on(event::Leave{});
}

void Trainer::on(const event::PuzzlesFetched& fetched) {
    if (fetched.ticket != fetches_ || !request_) {
        return;
    }
    if (const puzzles::Puzzle* puzzle = choose_puzzle(
            fetched.puzzles, *request_, practice().puzzles_seen, context_.tasks.random)) {
        serve(*puzzle);
    } else if (part_ && request_->motif) {
        serve(puzzles::PuzzleRequest{request_->rating});
    } else {
        serve(
            Card{Card::Tone::plain, phrase("Puzzles", "Puzzles"),
                 phrase("Puzzles", "There is no puzzle on this theme. Lichess's file has some.")});
    }
}

void Trainer::on(const event::GameReviewed& game) {
    context_.edit_practice().note_game(game.id, game.review, game.side, context_.rating,
                                       context_.today);
}

void Trainer::on(const event::GuideRead& read) {
    context_.material.guide = read.guide;
    context_.material.progress = read.progress;
    context_.material.path = read.path;
    context_.material.path_progress = read.path_progress;
    context_.material.rating = read.rating;
}

void Trainer::on(const event::RepertoireRead& read) {
    context_.repertoires[read.repertoire.side()] = read.repertoire;
    if (builder_ != nullptr) {
        builder_->describe_again();
    }
}

void Trainer::on(const event::RepertoireSurveyed& surveyed) {
    context_.material.openings[surveyed.side] = surveyed.findings;
}

void Trainer::on(event::FollowPlan follow) {
    const schedule::Plan today = plan();
    const schedule::Step* step = follow.part ? today.step(*follow.part) : nullptr;
    step = step != nullptr && step->left() > 0 ? step : today.next();
    if (page_ != Page::today) {
        turn_to(Page::today);
    }
    if (step == nullptr) {
        on(event::Leave{});
        return;
    }
    const auto& [practice, material, day] =
        std::tie(context_.practice, context_.material, context_.today);
    part_ = step->part;
    switch (step->part) {
    case Part::mistakes: serve(*mistakes_to_practise(practice, material, day).front()); break;
    case Part::openings:
        take_up(std::make_unique<DrillTask>(
            context_, *openings_to_practise(practice, material, day).front().branch, step->left()));
        break;
    case Part::puzzles: serve(puzzle_of_the_day(context_, *step)); break;
    case Part::game:
        take_up(std::make_unique<ReplayTask>(
            context_, *games_to_play_again(practice, material, day).front()));
        break;
    case Part::lesson:
        on(event::Leave{});
        context_.edit_practice().note_lesson(today.lesson, day);
        context_.effects.emplace_back(effect::OpenLesson{today.lesson});
        break;
    }
}

void Trainer::on(const event::PlayAgain& again) {
    replays_ = again.replays;
    turn_to(Page::endings);
    if (!replays_.empty()) {
        take_up(std::make_unique<ReplayTask>(context_, replays_.front()));
        replays_.erase(replays_.begin());
    }
}

void Trainer::on(const event::OpenRepertoire& open) {
    turn_to(Page::openings);
    side_ = open.side;
    auto task = std::make_unique<BuilderTask>(context_, open);
    BuilderTask* builder = task.get();
    take_up(std::move(task));
    builder_ = builder;
}

void Trainer::on(const event::AddLines& more) {
    on(event::OpenRepertoire{more.lines.side()});
    builder_->add_lines(more);
}

void Trainer::on(const event::WriteNote& note) {
    if (builder_ != nullptr) {
        builder_->write_note(note.words);
    }
}

void Trainer::on(event::Drill /*drill*/) {
    if (builder_ != nullptr) {
        drilled_from_ = line();
    }
    auto due = openings_to_practise(practice(), context_.material, context_.today, side_);
    std::erase_if(due, [this](const schedule::OpeningMove& each) {
        return !passes_through(*each.branch, drilled_from_.position());
    });
    if (due.empty()) {
        on(event::OpenRepertoire{side_, drilled_from_,
                                 drilled_from_.moves().empty()
                                     ? phrase("Repertoire", "Nothing more is due today.")
                                     : phrase("Repertoire", "Nothing more is due today after these "
                                                            "moves.")});
    } else if (page_ == Page::openings) {
        take_up(std::make_unique<DrillTask>(context_, *due.front().branch,
                                            schedule::portions[Part::openings].items));
    }
}

void Trainer::on(event::Audit /*audit*/) {
    if (page_ == Page::openings) {
        take_up(std::make_unique<AuditTask>(context_, side_));
    }
}

void Trainer::on(Move move) {
    if (builder_ != nullptr && is_legal(line().position(), move)) {
        on(input::Cancel{});
        builder_->take_move(move);
    }
}

void Trainer::on(input::Step step) {
    if (can_step(step) && demonstration_) {
        demonstration_->step(direction_of(step));
    } else if (can_step(step)) {
        on(input::Cancel{});
        builder_->step(step);
    }
}

void Trainer::on(const input::Prefer& prefer) {
    context_.style = prefer.style;
    context_.rating = prefer.rating.value_or(context_.rating);
    if (practice().puzzle_rating.games == 0) {
        context_.practice.puzzle_rating.value = context_.rating;
    }
}

void Trainer::on(input::Wake wake) {
    if (demonstration_) {
        demonstration_->wake(context_.tasks.now);
    }
    runner_.on(wake);
}

void Trainer::on(const Button& button) {
    const std::optional<Card> shown = card();
    if (!shown || std::ranges::count(shown->buttons, button) == 0) {
        return;
    }
    if (button == TrainButton::next || button == TrainButton::skip) {
        go_on();
    } else if (button == TrainButton::stop || button == TrainButton::back) {
        on(event::Leave{});
    } else if (button == TrainButton::analyse) {
        context_.effects.emplace_back(effect::OpenInAnalyse{game_of(runner_.task())});
    } else if (const auto common = button.as<CardButton>()) {
        switch (*common) {
        case CardButton::dismiss:
        case CardButton::cancel: on(input::Cancel{}); break;
        case CardButton::previous_slide: on(input::Step::previous); break;
        case CardButton::next_slide: on(input::Step::next); break;
        case CardButton::show_me:
            demonstration_.emplace(*runner_.task().remark(), context_.tasks.now);
            break;
        }
    } else {
        demonstration_.reset();
        runner_.task().take_button(button);
    }
}

void Trainer::go_on() {
    switch (page_) {
    case Page::today: on(event::FollowPlan{part_}); break;
    case Page::puzzles: serve(puzzles_.next(context_)); break;
    case Page::openings: on(event::Drill{}); break;
    case Page::endings: on(event::PlayAgain{replays_}); break;
    case Page::progress: break;
    }
}

void Trainer::serve(const PuzzleSource::Choice& choice) {
    constexpr std::size_t few = 3;
    const bool can_skip = !part_;
    const Overloaded handlers{
        [&](const schedule::Mistake& mistake) {
            take_up(std::make_unique<MistakeTask>(context_, mistake, can_skip));
            if (mistakes_to_practise(practice(), context_.material, context_.today).size() == few) {
                context_.effects.emplace_back(effect::FetchMaterial{});
            }
        },
        [&](const puzzles::Puzzle& puzzle) {
            take_up(std::make_unique<RatedPuzzle>(context_, puzzle, can_skip));
        },
        [this](const puzzles::PuzzleRequest& request) {
            request_ = request;
            context_.effects.emplace_back(effect::FetchPuzzles{++fetches_, request});
        },
        [this](const Card& why_not) {
            take_up(std::make_unique<IdleTask>(context_.tasks, why_not));
        },
    };
    std::visit(handlers, choice);
}

void Trainer::take_up(std::unique_ptr<Task> task) {
    request_.reset();
    builder_ = nullptr;
    demonstration_.reset();
    runner_.take_up(std::move(task));
}

} // namespace champion::train
