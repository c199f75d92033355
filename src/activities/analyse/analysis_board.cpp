#include "activities/analyse/analysis_board.h"

#include "activities/analyse/buttons.h"
#include "activities/common/tasks/task_button.h"
#include "chess/notation/move_writer.h"
#include "chess/rules/names.h"
#include "core/base/overloaded.h"
#include "teaching/schedule/practice.h"

namespace champion::analyse {
namespace {

bool is_same_game(const GameRef& one, const GameRef& other) {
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

AnalysisBoard::AnalysisBoard(std::size_t engines)
    : reviewer_(engines, effects_),
      runner_(context_, std::make_unique<BrowsingTask>(context_, notebook_, Color::white)) {}

Effects AnalysisBoard::handle(const Event& event, Instant now) {
    context_.now = now;
    route(event);
    settle();
    std::ranges::move(std::exchange(context_.effects, {}), std::back_inserter(effects_));
    return std::exchange(effects_, {});
}

std::optional<Instant> AnalysisBoard::next_wake() const {
    return demonstration_ ? demonstration_->next_wake() : runner_.task().next_wake();
}

bool AnalysisBoard::can_step(input::Step step) const {
    return demonstration_ ? demonstration_->can_step(direction_of(step))
                          : notebook_.neighbour(step).has_value();
}

std::span<const analysis::Info> AnalysisBoard::lines() const {
    return shows_lines() && is_browsing() ? lines_.found() : std::span<const analysis::Info>();
}

std::optional<analysis::Score> AnalysisBoard::score() const {
    const std::size_t ply = line().moves().size();
    if (is_solving()) {
        return std::nullopt;
    }
    if (!lines_.found().empty()) {
        return lines_.found().front().score;
    }
    if (notebook_.is_on_game() && ply <= review().plies()) {
        return review().judges_score(ply);
    }
    const auto over = coach::opinion_without_search(line());
    return over ? std::optional(over->score) : std::nullopt;
}

board::BoardState AnalysisBoard::board_state() const {
    if (demonstration_) {
        return demonstration_->board_state();
    }
    board::BoardState state = runner_.board_state();
    if (!runner_.card()) {
        state.marks.add(tour_.card().drawing);
    }
    if (!lines().empty() && !promotion_square()) {
        const Move best = lines().front().variation.front();
        state.marks.arrows.push_back({best.from(), best.landing(), Arrow::Meaning::drawn});
    }
    return state;
}

std::optional<Card> AnalysisBoard::card() const {
    if (demonstration_) {
        return demonstration_->card();
    }
    return runner_.card() ? runner_.card() : tour_.card();
}

void AnalysisBoard::route(const Event& event) {
    const Overloaded handlers{
        [this](const event::Open& each) { open(each); },
        [this](const input::Prefer& each) { prefer(each); },
        [this](const Button& button) { press(button); },
        [this](input::Cancel) { cancel(); },
        [this](input::Pause) { is_paused_ = true; },
        [this](input::Resume) { is_paused_ = false; },

        // The game and the user's notes.
        [this](event::GoTo go) { go_to(go.ply); },
        [this](input::LookAt look) { look_at(look.node); },
        [this](input::Step each) { step(each); },
        [this](const event::Comment& comment) { notebook_.comment_here(comment.text); },
        [this](input::Wake wake) {
            if (demonstration_) {
                demonstration_->wake(context_.now);
            }
            runner_.on(wake);
        },

        // The engines.
        [this](event::StopReview) { reviewer_.stop(); },
        [this](const event::Reviewed& reviewed) { reviewer_.hear(reviewed); },
        [this](input::AskBriefing) {
            demonstration_.reset();
            reviewer_.brief_on(line());
        },
        [this](event::ShowLines show) { lines_.show(show.shown); },
        [this](const uci::Thought& thought) { lines_.hear(thought); },
        [this](const uci::Answer& answer) { runner_.on(answer); },
        [this](const uci::Fault& fault) {
            if (lines_.is_searching() && shows_lines()) {
                lines_.show(false);
                runner_.on(input::Notify{
                    notice(phrase("Review", "Engine"),
                           phrase("Review",
                                  "The engine has failed. Choose Engine Lines to start it again."),
                           Card::Tone::warning)});
            }
            runner_.on(fault);
        },

        // Moves and notices are the task's.
        [this](const auto& each) {
            demonstration_.reset();
            runner_.on(each);
        },
    };
    std::visit(handlers, event);
}

void AnalysisBoard::open(const event::Open& open) {
    if (!open.is_afresh && !notes_id_.empty() &&
        is_same_game(open.game, game_)) { // It may have ended meanwhile.
        notebook_.game.tags = open.game.game.tags;
        notebook_.game.result = open.game.game.result;
        return;
    }
    game_ = open.game;
    notes_id_ = open.notes_id;
    notebook_ = {game_.game, game_.last_played, game_.last_played};
    reviewer_.start(game_, pupil());
    look_at(notebook_.viewed);
    tour_.begin();
}

void AnalysisBoard::prefer(const input::Prefer& prefer) {
    if (std::exchange(preferred_, prefer).judge != prefer.judge) {
        reviewer_.change_judge(prefer.judge);
    }
    reviewer_.address(pupil());
}

void AnalysisBoard::press(const Button& button) {
    const std::optional<Card> shown = card();
    if (!shown || std::ranges::count(shown->buttons, button) == 0) {
        return;
    }
    if (const auto own = button.as<AnalyseButton>()) {
        switch (*own) {
        case AnalyseButton::tell_more: tour_.tell_more(); break;
        case AnalyseButton::back_to_game: look_at(notebook_.branch_point()); break;
        case AnalyseButton::next_mistake: go_to(tour_.next_mistake().value_or(0) + 1); break;
        case AnalyseButton::go_on_reviewing: reviewer_.go_on(); break;
        case AnalyseButton::delete_move:
            notebook_.cut_here();
            look_at(notebook_.viewed);
            break;
        }
    } else if (const auto common = button.as<CardButton>()) {
        switch (*common) {
        case CardButton::dismiss:
        case CardButton::cancel: cancel(); break;
        case CardButton::previous_slide: step(input::Step::previous); break;
        case CardButton::next_slide: step(input::Step::next); break;
        case CardButton::show_me:
            demonstration_.emplace(is_solving() ? retry_->remark() : tour_.remark(), context_.now);
            break;
        }
    } else if (is_solving()) {
        retry_->take_button(button);
    } else if (button == TaskButton::show_solution) {
        tour_.reveal_solution();
    } else if (button == TaskButton::try_again) {
        retry();
    }
}

void AnalysisBoard::look_at(NodeId node) {
    if (static_cast<std::size_t>(node) < notebook_.game.tree.size()) {
        notebook_.viewed = node;
        tour_.note_move_on();
        demonstration_.reset();
        retry_ = nullptr;
        runner_.take_up(std::make_unique<BrowsingTask>(context_, notebook_, game_.seen_by));
    }
}

void AnalysisBoard::go_to(std::size_t ply) {
    const std::vector<NodeId> path = notebook_.game.tree.path_to(notebook_.last_played);
    ply = std::min(ply, path.size());
    look_at(ply == 0 ? NodeId::root : path[ply - 1]);
}

void AnalysisBoard::step(input::Step step) {
    if (can_step(step) && demonstration_) {
        demonstration_->step(direction_of(step));
    } else if (can_step(step)) {
        look_at(*notebook_.neighbour(step));
    }
}

void AnalysisBoard::cancel() {
    if (!std::exchange(demonstration_, std::nullopt)) {
        reviewer_.drop_briefing();
    }
    runner_.on(input::Cancel{});
}

/// Puts the position before the viewed mistake on the board, for the user to find something better.
void AnalysisBoard::retry() {
    const std::size_t ply = line().moves().size() - 1;
    const Position before = line().position_after(ply);
    tour_.reveal_solution();
    PuzzleTask::Terms terms{
        phrase("Review", "Try again · %1 to move").with(name_of(before.turn())),
        phrase("Review", "Find something better than %1.")
            .with(numbered_move(before, line().moves().back(), preferred_.style)),
        true,
        {AnalyseButton::back_to_game}};
    if (tour_.next_mistake()) {
        terms.ways_on.emplace_back(AnalyseButton::next_mistake);
    }
    auto task = std::make_unique<PuzzleTask>(context_, schedule::puzzle_from(review(), ply),
                                             std::move(terms));
    retry_ = task.get();
    runner_.take_up(std::move(task));
}

/// Keeps the user's notes, and the engines at work.
void AnalysisBoard::settle() {
    if (std::exchange(notebook_.is_changed, false)) {
        Game notes = notebook_.fair_copy();
        notes.tags.set("Event", "Analysis");
        effects_.emplace_back(output::Archive{std::move(notes), notes_id_});
    }
    if (is_solving()) {
        reviewer_.drop_briefing();
    }
    reviewer_.keep_going(line(), is_paused_);

    // A position outside the game gets a short search even when no lines are wanted, for its score.
    if (!is_paused_ && !is_solving() && (shows_lines() || !notebook_.is_on_game()) &&
        !coach::opinion_without_search(line())) {
        lines_.follow(line(), notebook_.game.variant, reviewer_.judge());
    } else if (lines_.stop() && !runner_.task().is_asking()) {
        context_.effects.emplace_back(output::CancelSearch{});
    }
}

coach::Pupil AnalysisBoard::pupil() const {
    return {game_.is_users ? std::optional(game_.seen_by) : std::nullopt, preferred_.style};
}

} // namespace champion::analyse
