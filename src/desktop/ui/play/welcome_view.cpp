#include "desktop/ui/play/welcome_view.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/play/new_game.h"
#include "desktop/ui/shell/places.h"
#include "engines/uci/levels.h"

namespace champion::ui {

WelcomeView::WelcomeView(const CommandContext& context)
    : context_(context), choices_(new ChoiceList(tr("What to do"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(gap, 8, gap, 0);
    column->setSpacing(6);
    column->addWidget(title_);
    column->addWidget(text_);
    column->addWidget(choices_, 1);
    connect(&context.services.host, &services::MatchHost::ended, this, &WelcomeView::note_welcomed);
}

void WelcomeView::note_welcomed() const {
    if (!context_.settings().is_welcomed) {
        context_.services.settings.change(
            [](profile::Settings& settings) { settings.is_welcomed = true; });
    }
}

void WelcomeView::refresh() {
    const profile::Settings& settings = context_.settings();
    const QString name = to_qt(settings.seating.names[0]);
    const bool is_known = settings.is_welcomed || settings.rating.if_known();
    if (is_known) {
        title_->setText(name.isEmpty() ? tr("What next?") : tr("What next, %1?").arg(name));
        text_->setText(tr("Move a piece to start a game, or choose one of these."));
    } else {
        title_->setText(name.isEmpty() ? tr("Welcome") : tr("Welcome, %1").arg(name));
        text_->setText(tr("Move a white piece to start a game, or tell me where you stand."));
    }
    choices_->show_rows(is_known ? later_choices() : first_choices());
}

std::vector<ChoiceList::Row> WelcomeView::first_choices() const {
    const auto play = [this] {
        note_welcomed();
        remember_level(context_, uci::weakest_level);
        start_coached_game(context_, uci::weakest_level);
    };
    const auto begin_path = [this, play] {
        context_.services.settings.change([](profile::Settings& settings) {
            constexpr int newcomers_rating = *uci::rating_of_level(uci::weakest_level);
            settings.rating.value = settings.rating.if_known().value_or(newcomers_rating);
        });
        play(); // The game waits in Play.
        context_.places.open_path(learn::event::TakeUp{});
    };
    const auto bring_games = [this] {
        note_welcomed();
        context_.places.open_insights();
    };
    return {{tr("I am new to chess"), tr("Learn the moves, one small step at a time"), begin_path,
             Role::pawn},
            {tr("I know the moves"), tr("Play a gentle game with a coach"), play, Role::knight},
            {tr("I play online or at a club"), tr("Bring in your games, and see what to work on"),
             bring_games, Role::queen}};
}

std::vector<ChoiceList::Row> WelcomeView::later_choices() const {
    Places& places = context_.places;
    const learn::PathCourse& course = context_.services.path().course();
    std::vector<ChoiceList::Row> rows;
    if (const auto next = course.next_stop(); next && course.progress().has_begun()) {
        rows.push_back({tr("Go on along your path"),
                        tr("Stage %1 · %2")
                            .arg(next->stage + 1)
                            .arg(translated(title_of(course.path(), *next))),
                        [&places] { places.open_path(learn::event::TakeUp{}); }, Role::pawn});
    }
    rows.push_back({tr("Today's training"), tr("Puzzles, and the mistakes from your own games"),
                    [&places] { places.open_training(train::Page::today); }, Role::knight});
    if (!course.progress().has_begun()) {
        rows.push_back({tr("Find your stage on the path"), tr("A short test shows where to begin"),
                        [&places] { places.open_path(learn::event::BeginPlacement{}); },
                        Role::pawn});
    }
    rows.push_back({tr("Your games"), tr("See what costs you most"),
                    [&places] { places.open_insights(); }, Role::queen});
    return rows;
}

} // namespace champion::ui
