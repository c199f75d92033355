#include "desktop/ui/train/train_panel.h"

#include "activities/common/tasks/task_button.h"
#include "activities/train/buttons.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/train/endings_page.h"
#include "desktop/ui/train/openings_page.h"
#include "desktop/ui/train/progress_page.h"
#include "desktop/ui/train/puzzle_page.h"
#include "desktop/ui/train/today_page.h"

#include <QProgressBar>

namespace champion::ui {

using train::Page;
using train::TrainButton;

TrainPanel::TrainPanel(const CommandContext& context, const CommandBar& commands)
    : TutoringPlace(context.board),
      context_(context),
      host_(context.services.train()),
      tabs_(new Segments(
          {tr("Today"), tr("Puzzles"), tr("Openings"), tr("Endings"), tr("Progress")}, "page")),
      pages_{new TodayPage(context), new PuzzlePage(host_, commands),
             new OpeningsPage(context, commands), new EndingsPage(context),
             new ProgressPage(context)},
      step_(plain_label({}, Type::small)),
      step_progress_(new QProgressBar),
      step_row_(make_step_row()),
      title_(plain_label({}, Type::timer)),
      main_(styled_button({}, "primary")) {
    main_->setMinimumHeight(42);
    main_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(panel_margin, 8, panel_margin, gap);
    column->setSpacing(8);
    column->addWidget(tabs_);
    for (TrainPage* page : pages_) {
        column->addWidget(page, page == pages_[Page::puzzles] ? 0 : 1);
    }
    column->addWidget(step_row_);
    column->addWidget(title_);
    column->addWidget(card_view());
    column->addWidget(filler_, 1);
    column->addWidget(move_box());
    column->addWidget(main_);

    connect(&host_, &services::ActivityHost::changed, this, &Place::changed);
    connect(&host_, &services::ActivityHost::typing_used, move_box(), &MoveBox::clear);
    connect(tabs_, &Segments::changed, this, [this] {
        move_box()->clear();
        host_.send(static_cast<Page>(tabs_->chosen()));
    });
    connect(main_, &QPushButton::clicked, this, [this] {
        const auto run = run_main_; // Running it replaces it.
        run();
        move_box()->setFocus();
    });
}

QWidget* TrainPanel::make_step_row() {
    QPushButton* leave = styled_button(tr("Back"), "link");
    connect(leave, &QPushButton::clicked, this, [this] { host_.send(train::event::Leave{}); });
    step_progress_->setTextVisible(false);
    step_progress_->setAccessibleName(tr("Today's plan"));
    auto* row = new QWidget;
    auto* column = new QVBoxLayout(row);
    column->setContentsMargins({});
    column->addWidget(row_of({step_, leave}, step_));
    column->addWidget(step_progress_);
    return row;
}

PlaceView TrainPanel::view() const {
    const train::Trainer& trainer = host_.trainer();
    std::optional<Card> card = trainer.card();
    if (card && !trainer.title().empty() &&
        card->tone == Card::Tone::plain) { // For whoever listens.
        card->heading = phrase("Train", "%1 · %2").with(trainer.title(), card->heading);
    }
    return {trainer.board_state(), trainer.seen_by(), trainer.line(), trainer.promotion_square(),
            card};
}

void TrainPanel::refresh() {
    const train::Trainer& trainer = host_.trainer();
    const QSignalBlocker quiet(tabs_);
    tabs_->choose(static_cast<int>(trainer.page()));

    const bool has_task = !trainer.title().empty() || trainer.part();
    const bool is_on_puzzles = trainer.page() == Page::puzzles;
    for (TrainPage* page : pages_) {
        page->setVisible(page == pages_[trainer.page()] && (is_on_puzzles || !has_task));
    }
    if (!pages_[trainer.page()]->isHidden()) {
        pages_[trainer.page()]->refresh();
    }
    step_row_->setVisible(has_task && !is_on_puzzles);
    show_step();
    title_->setText(translated(trainer.title()));
    title_->setVisible(has_task);
    filler_->setVisible(has_task || is_on_puzzles);

    std::optional<Card> card = trainer.card();
    const Behaviour action =
        has_task || is_on_puzzles ? main_action(card) : pages_[trainer.page()]->main_action();
    card_view()->show_card(card);
    run_main_ = action.run;
    main_->setText(action.label());
    set_obstacle(*main_, action.run ? QString() : tr("Finish this one first."));
}

void TrainPanel::show_step() {
    const std::optional<schedule::Part> part = host_.trainer().part();
    step_progress_->setVisible(part.has_value());
    if (!part) {
        step_->clear();
        return;
    }
    const schedule::Plan plan = host_.trainer().plan();
    const schedule::Step* step = plan.step(*part);
    step_->setText(step == nullptr ? QString()
                                   : tr("%1 · %2 of %3 tried")
                                         .arg(translated(step->title))
                                         .arg(step->goal - step->left())
                                         .arg(step->goal));
    Duration whole = 1s;
    for (const schedule::Step& each : plan.steps) {
        whole += each.goal * schedule::portions[each.part].each;
    }
    step_progress_->setValue(static_cast<int>(100 - 100 * plan.time_left() / whole));
}

Behaviour TrainPanel::main_action(std::optional<Card>& card) const {
    for (const TrainButton button : {TrainButton::find_better, TrainButton::back, TrainButton::stop,
                                     TrainButton::next, TrainButton::skip}) {
        if (card && std::erase(card->buttons, button) > 0) {
            return {.run = [this, button] { host_.send(Button(button)); },
                    .label = [button] { return translated(label_of(button)); }};
        }
    }
    return {.label = [] { return translated(label_of(TrainButton::next)); }};
}

/// A stray Enter must not cost a hint, skip a puzzle or remove a move.
void TrainPanel::take_enter() {
    const std::vector<Button> offers = host_.trainer().card().value_or(Card()).buttons;
    if (offers.empty() ||
        (host_.trainer().builder() != nullptr && offers.front() != TrainButton::add_line)) {
        main_->click();
    } else if (offers.front() != TaskButton::hint) {
        TutoringPlace::take_enter();
    }
}

void TrainPanel::set_in_view(bool is_in_view) {
    if (is_in_view) {
        const learn::Course& course = context_.services.course().course();
        const learn::PathCourse& path = context_.services.path().course();
        host_.send(train::event::GuideRead{&course.guide(), course.progress(), &path.path(),
                                           path.progress(),
                                           context_.settings().rating.if_known().value_or(0)});
    }
    host_.set_in_view(is_in_view);
}

void TrainPanel::send(const Input& input) {
    std::visit([this](const auto& event) { host_.send(event); }, input);
}

} // namespace champion::ui
