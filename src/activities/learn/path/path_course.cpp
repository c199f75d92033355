#include "activities/learn/path/path_course.h"

namespace champion::learn {
namespace {

/// A board that is only to be looked at.
class Rest : public Task {
public:
    Rest(TaskContext& world, board::BoardState shown, Color seen_by)
        : Task(world), shown_(std::move(shown)) {
        stand_at(Line(), seen_by);
    }

    board::BoardState board_state() const override { return shown_; }
    bool awaits_move() const override { return false; }
    void take_move(Move /*move*/) override {}

private:
    board::BoardState shown_;
};

} // namespace

PathCourse::PathCourse(const path::Path& path, path::Progress progress, Random random)
    : path_(path),
      progress_(std::move(progress)),
      world_{.random = random},
      runner_(world_, std::make_unique<Rest>(world_, board::BoardState(), Color::white)) {
    on(event::ShowStage{});
}

output::Effects PathCourse::handle(const PathEvent& event, Instant now) {
    world_.now = now;
    std::visit([this](const auto& each) { on(each); }, event);
    return std::exchange(world_.effects, {});
}

void PathCourse::rest_at(Page page) {
    const bool keeps_board = page == Page::finished && step_ != nullptr;
    const Placement men =
        keeps_board ? runner_.task().board_state().placement : Placement::starting();
    runner_.take_up(std::make_unique<Rest>(
        world_, board::BoardState{.placement = men, .is_tapped = page == Page::game},
        keeps_board ? seen_by() : Color::white));
    step_ = nullptr;
    page_ = page;
}

void PathCourse::pose(const path::Step& step, Page page) {
    auto task = StepTask::of(world_, step,
                             {path_.stages[stop_.stage].uses_notation, page == Page::placement});
    step_ = task.get();
    runner_.take_up(std::move(task));
    page_ = page;
}

void PathCourse::on(event::ShowStage show) {
    const std::size_t usual = next_stop().value_or(stop_).stage;
    stop_ = {.stage = std::min(show.stage.value_or(usual), path_.stages.size() - 1)};
    rest_at(Page::overview);
}

void PathCourse::on(const input::Prefer& prefer) {
    const bool has_changed = std::exchange(rating_, prefer.rating.value_or(0)) != rating_;
    if (has_changed && page_ == Page::overview && !progress_.has_begun()) {
        on(event::ShowStage{});
    }
}

void PathCourse::on(const event::TakeUp& wanted) {
    const std::string id = wanted.id.empty() ? next_stop().value_or(path::Stop()).id : wanted.id;
    const std::vector<path::Stop> stops = stops_of(path_);
    const auto stop = std::ranges::find(stops, id, &path::Stop::id);
    if (stop == stops.end()) {
        on(event::ShowStage{});
        return;
    }
    stop_ = *stop;
    if (progress_.current != id || progress_.steps_done == 0) {
        steps_helped_.clear();
    }
    const bool leaves_the_path = wanted.is_detour && next_stop().value_or(stop_).id != id;
    leaves_the_path ? progress_.make_detour_to(id) : progress_.take_up(id);
    if (stop_.unit == nullptr) {
        rest_at(Page::game);
        return;
    }
    progress_.steps_done = std::min(progress_.steps_done, stop_.unit->steps.size() - 1);
    pose(stop_.unit->steps[progress_.steps_done], Page::step);
}

void PathCourse::finish_step() {
    if (step_->is_clean()) {
        ++progress_.steps_clean;
    } else {
        steps_helped_.insert(progress_.steps_done);
    }
    if (++progress_.steps_done < stop_.unit->steps.size()) {
        pose(stop_.unit->steps[progress_.steps_done], Page::step);
        return;
    }
    stars_won_ = path::stars_for(progress_.steps_clean, progress_.steps_done);
    steps_clean_ = progress_.steps_clean;
    progress_.finish(stars_won_);
    world_.effects.emplace_back(stars_won_ > 1 ? Sound::victory : Sound::game_end);
    rest_at(Page::finished);
}

void PathCourse::on(event::GameEnded game) {
    const std::vector<path::Stop> stops = stops_of(path_);
    const auto stop = std::ranges::find(stops, progress_.current, &path::Stop::id);
    if (stop != stops.end() && stop->unit == nullptr &&
        game.level >= path_.stages[stop->stage].level) {
        stop_ = *stop;
        stars_won_ = 1 + static_cast<int>(2 * game.score);
        progress_.finish(stars_won_);
        rest_at(Page::finished);
    }
}

void PathCourse::on(event::BeginPlacement /*unused*/) {
    if (const path::Step* question = placement_.emplace(path_, world_.random).question()) {
        stop_ = {};
        pose(*question, Page::placement);
    }
}

void PathCourse::answer_question() {
    placement_->answer(step_->is_clean());
    stop_ = {.stage = placement_->stage()};
    if (const path::Step* question = placement_->question()) {
        pose(*question, Page::placement);
    } else {
        progress_.take_up(path_.units_of(stop_.stage).front()->id);
        rest_at(Page::placed);
    }
}

void PathCourse::on(const Button& button) {
    const bool is_offered = std::ranges::count(sheet().value_or(Sheet()).buttons, button) > 0;
    runner_.on(input::Cancel{});
    if (!is_offered || button == LearnButton::play_game) {
        return;
    }
    const bool goes_on = button == LearnButton::go_on || button == LearnButton::skip ||
                         button == LearnButton::do_not_know;
    if (button == LearnButton::overview) {
        on(event::ShowStage{});
    } else if (step_ == nullptr) {
        on(event::TakeUp{goes_on ? "" : stop_.id});
    } else if (!goes_on) {
        runner_.task().take_button(button);
    } else if (page_ == Page::placement) {
        answer_question();
    } else {
        finish_step();
    }
}

std::size_t PathCourse::units_left() const {
    return static_cast<std::size_t>(
        std::ranges::count(path_.units_of(stop_.stage), 0, [this](const path::Unit* unit) {
            return progress_.stars_at(unit->id);
        }));
}

Message PathCourse::trail() const {
    return phrase("Path", "Stage %1 · %2").with(stop_.stage + 1, path_.stages[stop_.stage].title);
}

std::optional<Sheet> PathCourse::sheet() const {
    const path::Stage& stage = path_.stages[stop_.stage];
    switch (page_) {
    case Page::overview: break;
    case Page::step:
    case Page::placement: return step_sheet();
    case Page::finished: return finished_sheet();
    case Page::game:
        return Sheet{.trail = trail(),
                     .caption = phrase("Path", "To end the stage"),
                     .heading =
                         phrase("Path", "Play a real game against level %1.").with(stage.level),
                     .note = phrase("Path", "You have White. The coach warns you of danger, and "
                                            "you can take any move back. Play to the end, and "
                                            "it counts, whoever wins."),
                     .buttons = {LearnButton::play_game}};
    case Page::placed:
        return Sheet{
            .trail = trail(),
            .caption = phrase("Path", "Your place on the path"),
            .heading = phrase("Path", "Begin with stage %1: %2").with(stop_.stage + 1, stage.title),
            .note = Message::verbatim(stage.summary) +
                    phrase("Path", "Every other stage is open to you too."),
            .buttons = {LearnButton::go_on, LearnButton::overview}};
    }
    return std::nullopt;
}

Sheet PathCourse::step_sheet() const {
    Card card = step_->card().value_or(Card());
    Sheet sheet{.heading = step_->title(),
                .note = step_->note(),
                .buttons = std::exchange(card.buttons, {})};
    if (!card.text.empty()) {
        sheet.verdict = std::move(card);
    }
    if (page_ == Page::placement) {
        sheet.trail = phrase("Path", "Find your stage");
        sheet.caption = phrase("Path", "Question %1").with(placement_->questions_asked() + 1);
        if (placement_->questions_asked() == 0) {
            sheet.note = sheet.note + phrase("Path", "There are at most ten questions, with one "
                                                     "try at each. They get harder as you go.");
        }
    } else {
        sheet.trail = trail();
        sheet.steps_done = progress_.steps_done;
        sheet.steps_helped = steps_helped_;
        sheet.steps = stop_.unit->steps.size();
        sheet.caption = Message::verbatim(stop_.unit->title);
        sheet.lesson = stop_.unit->lesson;
    }
    return sheet;
}

Sheet PathCourse::finished_sheet() const {
    const auto next = next_stop();
    Sheet sheet{.trail = trail(),
                .caption = title_of(path_, stop_),
                .stars = stars_won_,
                .buttons = {LearnButton::go_on, LearnButton::start_again}};
    if (stop_.unit == nullptr) {
        sheet.heading = units_left() == 0
                            ? phrase("Path", "Stage %1 is complete!").with(stop_.stage + 1)
                            : phrase("Path", "You have played the stage's game.");
        sheet.note =
            units_left() == 0
                ? Message()
                : phrase("Path", "Units of this stage still to do: %1.").with(units_left());
    } else {
        sheet.heading = std::array{phrase("Path", "Finished!"), phrase("Path", "Well done!"),
                                   phrase("Path", "Excellent!")}[stars_won_ - 1];
        sheet.note =
            phrase("Path", "You solved %1 of %2 at the first try, with no hint.")
                .with(steps_clean_, stop_.unit->steps.size()) +
            (stars_won_ > 1
                 ? Message::verbatim(stop_.unit->summary)
                 : phrase("Path", "It is worth doing again, now that you have seen the answers."));
        sheet.steps_helped = steps_helped_;
        sheet.steps_done = sheet.steps = stop_.unit->steps.size();
        sheet.lesson = stop_.unit->lesson;
    }
    sheet.verdict =
        next ? Card{.heading = phrase("Path", "Next"), .text = title_of(path_, *next)}
             : Card{.heading = phrase("Path", "The end of the path"),
                    .text = phrase("Path", "You have finished every stage. From here, Train works "
                                           "on the mistakes in your own games.")};
    return sheet;
}

} // namespace champion::learn
