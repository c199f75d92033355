#include "activities/analyse/analysis_board.h"

#include "activities/analyse/buttons.h"
#include "activities/analyse/typing.h"
#include "activities/common/move_cards.h"
#include "activities/common/tasks/task_button.h"
#include "chess/notation/move_writer.h"
#include "chess/rules/legal_moves.h"
#include "chess/rules/names.h"
#include "core/base/overloaded.h"
#include "teaching/coach/summary.h"
#include "teaching/schedule/mistake.h"

#include <fmt/format.h>

namespace champion::analyse {
namespace {

/// A line may have been meant for a position that the user has since left.
std::vector<Move> playable_part(Position position, std::span<const Move> moves) {
    std::vector<Move> playable;
    for (const Move move : moves) {
        if (move == Move::pass() ? position.in_check() : !is_legal(position, move)) {
            break;
        }
        playable.push_back(move);
        position = position.after_move_or_pass(move);
    }
    return playable;
}

} // namespace

AnalysisBoard::AnalysisBoard(std::size_t engines)
    : reviewer_(engines, effects_),
      runner_(context_, std::make_unique<BrowsingTask>(context_, notebook_, Color::white)) {}

Effects AnalysisBoard::handle(const Event& event, Instant now) {
    context_.now = now;
    const Key shown = line().position().key();
    route(event);
    if (line().position().key() != shown) {
        preview_.clear();
    }
    settle();
    std::ranges::move(std::exchange(context_.effects, {}), std::back_inserter(effects_));
    return std::exchange(effects_, {});
}

std::optional<Instant> AnalysisBoard::next_wake() const {
    const auto slide = demonstration_ ? demonstration_->next_wake() : runner_.task().next_wake();
    return slide && (!reviewer_.due() || slide < reviewer_.due()) ? slide : reviewer_.due();
}

bool AnalysisBoard::holds(const GameRef& game) const {
    if (revision_ == 0 || opened_.id != game.id || opened_.seen_by != game.seen_by ||
        opened_.is_users != game.is_users) {
        return false;
    }
    const Line ours = opened_.game.tree.line_to(opened_.last_played);
    const Line theirs = game.game.tree.line_to(game.last_played);
    return ours.start() == theirs.start() && ours.moves() == theirs.moves() &&
           opened_.was_played_here == game.was_played_here;
}

bool AnalysisBoard::can_step(input::Step step) const {
    return demonstration_ ? demonstration_->can_step(direction_of(step))
                          : neighbour(notebook_.tree(), notebook_.viewed(), step).has_value();
}

std::optional<AnalysisBoard::Evaluation> AnalysisBoard::evaluation() const {
    if (is_solving()) {
        return std::nullopt;
    }
    if (!lines_.found().empty() && !lines_.are_threats()) {
        return Evaluation{lines_.found().front().score, coach::scale_of(lines_.engine())};
    }
    const std::size_t ply = line().moves().size();
    const bool is_reviewed = wants_review() && notebook_.is_on_game() && ply <= review().plies();
    if (const auto score = is_reviewed ? review().judges_score(ply) : std::nullopt) {
        return Evaluation{*score, coach::scale_of(review().judge())};
    }
    const auto over = coach::opinion_without_search(line());
    return over ? std::optional(Evaluation{over->score, 1}) : std::nullopt;
}

std::optional<std::uint8_t> AnalysisBoard::verdict() const {
    if (!is_browsing() || !preview_.empty() || line().moves().empty() ||
        line().moves().back() == Move::pass()) {
        return std::nullopt;
    }
    const auto own = verdict_in(notebook_.tree().notes(notebook_.viewed()).glyphs);
    return own || !notebook_.is_on_game() ? own : tour_.glyph_at(line().moves().size());
}

board::BoardState AnalysisBoard::board_state() const {
    if (demonstration_) {
        return demonstration_->board_state();
    }
    if (!preview_.empty()) {
        Position position = line().position();
        for (const Move move : preview_) {
            position = position.after_move_or_pass(move);
        }
        return board::board_state_of(position, preview_.back());
    }
    board::BoardState state = runner_.board_state();
    if (!runner_.card() && is_coach_shown_) {
        state.marks.add(tour_.card().drawing);
    }
    if (lines_.are_shown() && !lines_.found().empty() && !promotion_square()) {
        const Move best = lines_.found().front().variation.front();
        state.marks.arrows.push_back(
            {best.from(), best.landing(),
             lines_.are_threats() ? Arrow::Meaning::danger : Arrow::Meaning::advice});
    }
    return state;
}

Card AnalysisBoard::coachs_card() const {
    if (demonstration_) {
        return demonstration_->card();
    }
    return runner_.task().card() ? *runner_.task().card() : tour_.card();
}

void AnalysisBoard::route(const Event& event) {
    const GameTree& tree = notebook_.tree();
    const Overloaded handlers{
        [this](const event::Open& each) { open(each.game); },
        [this](const input::Prefer& each) { prefer(each); },
        [this](const Button& button) { press(button); },
        [this](input::Cancel) { cancel(); },
        [this](input::Pause) { is_paused_ = true; },
        [this](input::Resume) { is_paused_ = false; },
        [this](input::Wake wake) {
            if (demonstration_) {
                demonstration_->wake(context_.now);
            }
            runner_.on(wake);
        },

        // Moving about, and editing.
        [this](event::GoTo go) { go_to(go.ply); },
        [this](input::LookAt look) { look_at(look.node); },
        [this](input::Step each) { step(each); },
        [&](event::ChooseVariation choice) {
            look_at(other_variation(tree, notebook_.viewed(), choice.direction)
                        .value_or(notebook_.viewed()));
        },
        [&](Fold fold) { look_at(folds_.apply(fold, tree, notebook_.viewed())); },
        [this](event::Flip) { is_flipped_ = !is_flipped_; },
        [this](const Edit& edit) { apply(edit); },
        [this](const input::TypeMove& typed) { type(typed); },

        // The engines.
        [this](const event::Recall& recall) {
            if (coach::is_record_of(recall.record, review().game())) {
                reviewer_.open(subject_of(notebook_, opened_), recall.record);
            }
        },
        [this](event::LookDeeper) { reviewer_.change_judge(reviewer_.judge()); },
        [this](const event::Reviewed& reviewed) { reviewer_.hear(reviewed); },
        [this](input::AskBriefing) {
            demonstration_.reset();
            reviewer_.brief_on(line());
        },
        [this](event::ShowCoach show) { is_coach_shown_ = show.shown; },
        [this](event::ShowLines show) { lines_.show(show.shown); },
        [this](event::ShowThreat show) { lines_.show_threat(show.shown); },
        [this](const event::PreviewLine& preview) {
            preview_ = is_browsing() ? playable_part(line().position(), preview.moves)
                                     : std::vector<Move>();
        },
        [&](const event::AddLine& added) {
            notebook_.play(playable_part(tree.position_at(notebook_.viewed()), added.moves));
            lines_.show_threat(false);
            look_at(notebook_.viewed());
        },
        [this](const uci::Thought& thought) { lines_.hear(thought); },
        [this](const uci::Answer& answer) {
            lines_.hear(answer);
            runner_.on(answer);
        },
        [this](const uci::Fault& fault) { hear(fault); },

        // Moves and notices are the task's.
        [this](const auto& each) {
            demonstration_.reset();
            runner_.on(each);
        },
    };
    std::visit(handlers, event);
}

void AnalysisBoard::open(const GameRef& game) {
    opened_ = game;
    notebook_ = Notebook(game);
    ++revision_;
    folds_ = {};
    is_flipped_ = false;
    reviewer_.open(subject_of(notebook_, game), game.review);
    look_at(notebook_.viewed());
    tour_.begin(game.seen_by);
    if (game.opens_after > 0U && game.is_users) { // It was opened for the sake of that move.
        tour_.note_move_on();
    }
}

void AnalysisBoard::prefer(const input::Prefer& prefer) {
    if (std::exchange(preferred_, prefer).judge != prefer.judge) {
        reviewer_.change_judge(prefer.judge);
    }
}

void AnalysisBoard::press(const Button& button) {
    const bool is_offered = runner_.shows(button) ||
                            std::ranges::count(coachs_card().buttons, button) > 0 ||
                            button == AnalyseButton::stop_reviewing ||
                            (button == AnalyseButton::next_mistake && tour_.next_mistake());
    if (!is_offered) {
        return;
    }
    if (const auto own = button.as<AnalyseButton>()) {
        switch (*own) {
        case AnalyseButton::tell_more: tour_.tell_more(); break;
        case AnalyseButton::back_to_game: look_at(notebook_.branch_point()); break;
        case AnalyseButton::next_mistake: go_to(tour_.next_mistake().value_or(0) + 1); break;
        case AnalyseButton::stop_reviewing: reviewer_.stop(); break;
        case AnalyseButton::go_on_reviewing: reviewer_.go_on(); break;
        case AnalyseButton::delete_move: apply(edit::Command::delete_from_here); break;
        }
    } else if (const auto common = button.as<CardButton>()) {
        switch (*common) {
        case CardButton::dismiss:
        case CardButton::cancel: cancel(); break;
        case CardButton::previous_slide: step(input::Step::previous); break;
        case CardButton::next_slide: step(input::Step::next); break;
        case CardButton::show_me:
            demonstration_.emplace(is_solving() ? *retry_->remark() : tour_.remark(), context_.now);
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

void AnalysisBoard::type(const input::TypeMove& typed) {
    demonstration_.reset();
    const Position before = line().position();
    const auto typing =
        is_solving() ? std::nullopt : read_typing(before, notebook_.game().variant, typed.text);
    if (!typing) {
        runner_.on(typed);
        return;
    }
    for (const std::uint8_t glyph : typing->glyphs) {
        notebook_.apply(edit::ToggleGlyph{glyph});
    }
    notebook_.add(typing->moves, typing->result);
    look_at(notebook_.viewed());
    if (const auto first = typing->moves.continuation(NodeId::root);
        first && typing->moves.move(*first) != Move::pass()) {
        context_.effects.emplace_back(sound_of(before, typing->moves.move(*first)));
    }
    effects_.emplace_back(effect::LeaveTyping{typing->rest});
    if (!typing->fault.empty()) {
        Card card = refusal_card(typing->fault);
        card.buttons = {CardButton::dismiss};
        runner_.on(input::Notify{card});
    }
}

void AnalysisBoard::apply(const Edit& edit) {
    const NodeId viewed = notebook_.viewed();
    notebook_.apply(edit);
    if (notebook_.viewed() != viewed || !is_browsing() ||
        std::holds_alternative<edit::Details>(edit)) {
        look_at(notebook_.viewed());
    }
}

void AnalysisBoard::look_at(NodeId node) {
    if (notebook_.tree().contains(node)) {
        notebook_.look_at(node);
        tour_.note_move_on();
        demonstration_.reset();
        preview_.clear();
        retry_ = nullptr;
        runner_.take_up(std::make_unique<BrowsingTask>(context_, notebook_,
                                                       notebook_.user().value_or(opened_.seen_by)));
    }
}

void AnalysisBoard::go_to(std::size_t ply) {
    const std::vector<NodeId> path = notebook_.tree().path_to(notebook_.last_played());
    ply = std::min(ply, path.size());
    look_at(ply == 0 ? NodeId::root : path[ply - 1]);
}

void AnalysisBoard::step(input::Step step) {
    if (can_step(step) && demonstration_) {
        demonstration_->step(direction_of(step));
    } else if (can_step(step)) {
        look_at(*neighbour(notebook_.tree(), notebook_.viewed(), step));
    }
}

void AnalysisBoard::cancel() {
    preview_.clear();
    if (!notice() && !std::exchange(demonstration_, std::nullopt)) {
        reviewer_.drop_briefing();
    }
    runner_.on(input::Cancel{});
}

/// Puts the position before the viewed mistake on the board, for the user to find something better.
void AnalysisBoard::retry() {
    const std::size_t ply = line().moves().size() - 1;
    const Position before = line().position_after(ply);
    tour_.reveal_solution();
    is_flipped_ = false;
    PuzzleTask::Terms terms{
        phrase("Review", "Try again · %1 to move").with(name_of(before.turn())),
        phrase("Review", "Find something better than %1.")
            .with(numbered_move(before, line().moves().back(), preferred_.style)),
        true,
        {AnalyseButton::back_to_game},
        AnalyseButton::back_to_game};
    terms.known_mistake = review().game().moves()[ply];
    if (tour_.next_mistake()) {
        terms.ways_on.emplace_back(AnalyseButton::next_mistake);
    }
    auto task = std::make_unique<PuzzleTask>(context_, schedule::puzzle_from(review(), ply),
                                             std::move(terms));
    retry_ = task.get();
    runner_.take_up(std::move(task));
}

void AnalysisBoard::hear(const uci::Fault& fault) {
    if (lines_.is_searching() && lines_.are_shown()) {
        lines_.show(false);
        runner_.on(input::Notify{champion::notice(phrase("Review", "The analysis has stopped"),
                                                  uci::describe(fault), Card::Tone::warning)});
    }
    runner_.on(fault);
}

/// Keeps the user's notes, and the engines at work.
void AnalysisBoard::settle() {
    if (notebook_.take_change()) {
        ++revision_;
        effects_.emplace_back(effect::KeepNotes{notebook_.fair_copy()});
        reviewer_.take_up(subject_of(notebook_, opened_), context_.now + review_delay);
    }
    folds_.reveal(notebook_.tree(), notebook_.viewed());
    if (is_solving()) {
        reviewer_.drop_briefing();
    }
    reviewer_.address(
        {notebook_.user(), preferred_.style, notebook_.user() ? preferred_.rating : std::nullopt});
    reviewer_.keep_going(line(), context_.now, is_paused_, wants_review());

    // A position that the review does not cover gets a short search, for its score.
    const bool is_covered = notebook_.is_on_game() && line().moves().size() <= review().plies();
    const bool wants_search =
        !is_paused_ && !is_solving() && (lines_.are_shown() || (wants_review() && !is_covered));
    const Preferences& preferences = preferred_.preferences;
    const bool has_analyst = lines_.are_shown() && !preferences.analyst.empty();
    if (wants_search && lines_.follow(line(), notebook_.game().variant,
                                      has_analyst ? preferences.analyst : reviewer_.judge(),
                                      preferences.engine_lines)) {
        return;
    }
    if (lines_.stop() && !runner_.task().is_asking()) {
        context_.effects.emplace_back(output::CancelSearch{});
    }
}

} // namespace champion::analyse
