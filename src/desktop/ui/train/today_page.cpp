#include "desktop/ui/train/today_page.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/commands/command_context.h"
#include "desktop/ui/shell/places.h"
#include "desktop/ui/widgets/controls.h"
#include "desktop/ui/widgets/tile.h"

namespace champion::ui {

TodayPage::TodayPage(const CommandContext& context)
    : TrainPage(context.services.train()),
      context_(context),
      length_(plain_label({}, Type::small)),
      steps_(new ChoiceList(tr("Today's plan"))) {
    QLabel* title = plain_label(tr("Today"), Type::timer);
    length_->setWordWrap(false);
    auto* tile = new Tile;
    tile->column().setContentsMargins(gap, gap, gap, 6);
    tile->column().setSpacing(8);
    tile->column().addWidget(row_of({title, length_}, title));
    tile->column().addWidget(week_);
    tile->column().addWidget(steps_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(tile);
}

void TodayPage::refresh() {
    constexpr Table<schedule::Part, Role, schedule::all_parts.size()> pictures{
        Role::queen, Role::pawn, Role::knight, Role::rook, Role::king};
    const schedule::Plan plan = trainer().plan();
    const int minutes =
        static_cast<int>(std::chrono::ceil<std::chrono::minutes>(plan.time_left()).count());
    if (minutes <= 1) {
        length_->setText(minutes == 0 ? tr("All done. See you another day.")
                                      : tr("about a minute"));
    } else {
        length_->setText(tr("about %n minutes", nullptr, minutes));
    }
    week_->show_week(training().practice, training().today);

    std::vector<ChoiceList::Row> rows;
    for (const schedule::Step& step : plan.steps) {
        const bool is_done = step.left() == 0;
        rows.push_back({translated(step.title), translated(step.detail),
                        is_done ? nullptr : sender_of(train::event::FollowPlan{step.part}),
                        pictures[step.part], is_done});
    }
    add_invitations(rows);
    steps_->show_rows(std::move(rows));
}

void TodayPage::add_invitations(std::vector<ChoiceList::Row>& rows) const {
    const schedule::FromGames& games = training().material.games;
    if (host().has_material() && games.reviewed < insights::games_for_a_first_look) {
        rows.push_back({games.games > games.reviewed ? tr("Have your games reviewed")
                                                     : tr("Bring in your games"),
                        tr("With %1 reviewed games, your plan trains what costs you most.")
                            .arg(insights::games_for_a_first_look),
                        [&places = context_.places] { places.open_insights(); }});
    }
    if (host().has_material() &&
        std::ranges::all_of(training().repertoires, &repertoire::Repertoire::is_empty)) {
        rows.push_back({tr("Build a repertoire"), tr("Then your plan drills your openings too."),
                        sender_of(train::Page::openings)});
    }
}

Behaviour TodayPage::main_action() const {
    if (trainer().plan().next() == nullptr) {
        return {.run = sender_of(train::Page::puzzles), .label = [] { return tr("More puzzles"); }};
    }
    const bool has_begun = training().practice.days.contains(training().today);
    return {.run = sender_of(train::event::FollowPlan{}),
            .label = [has_begun] { return has_begun ? tr("Continue") : tr("Start"); }};
}

} // namespace champion::ui
