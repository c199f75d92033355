#include "desktop/ui/train/progress_page.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/commands/command_context.h"
#include "desktop/ui/shell/places.h"
#include "desktop/ui/train/week_strip.h"

#include <ranges>

namespace champion::ui {
namespace {

QString day_in_short(schedule::Day day) {
    return QLocale().toString(date_of(day), ProgressPage::tr("d MMM"));
}

} // namespace

ProgressPage::ProgressPage(const CommandContext& context)
    : TrainPage(context.services.train()),
      context_(context),
      charts_(new Segments({tr("Puzzle rating"), tr("Accuracy")}, "page")),
      lists_(new Segments({tr("By theme"), tr("To try again")}, "page")),
      list_(new ChoiceList(tr("Your puzzles"))) {
    auto* tiles = new QHBoxLayout;
    for (FigureTile* tile : {rating_, accuracy_, puzzles_}) {
        tiles->addWidget(tile, 1);
    }
    chart_->setAccessibleName(tr("Chart"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(tiles);
    column->addWidget(charts_);
    column->addWidget(chart_, 2);
    column->addWidget(lists_);
    column->addWidget(list_, 4);
    connect(charts_, &Segments::changed, this, [this] { refresh(); });
    connect(lists_, &Segments::changed, this, [this] { refresh(); });
}

void ProgressPage::refresh() {
    show_figures();
    show_chart();
    list_->show_rows(lists_->chosen() == 0 ? theme_rows() : missed_rows());
}

Behaviour ProgressPage::main_action() const {
    return {.run = [&places = context_.places] { places.open_insights(); },
            .label = [] { return tr("What costs me most?"); }};
}

void ProgressPage::show_figures() {
    const Rating rating = context_.settings().rating;
    rating_->show_figure(tr("Rating"), rating.if_known() ? QString::number(rating.value) : "–",
                         rating.games == 0 && rating.origin == Rating::Origin::imported
                             ? tr("From your games")
                             : tr("Rated games: %1").arg(rating.games));
    rating_->setToolTip(tr("It is on the scale of Lichess's rapid games. A game against the "
                           "computer is rated if you finish it with no undo, hint or coach."));

    const std::vector<LineChart::Point> games = accuracies();
    std::optional<double> mean;
    for (const LineChart::Point& game : games) {
        mean = mean.value_or(0) + game.value / static_cast<double>(games.size());
    }
    accuracy_->show_figure(tr("Accuracy"), percentage(mean), tr("Games: %1").arg(games.size()));
    accuracy_->setToolTip(tr("In your last reviewed games."));

    const Rating solving = training().practice.puzzle_rating;
    puzzles_->show_figure(tr("Puzzles"), QString::number(solving.value),
                          tr("Tried: %1").arg(solving.games));
    puzzles_->setToolTip(tr("It starts from your rating, and moves with each new puzzle."));
}

/// Of the library's reviews, or of those that only Train remembers if they are more.
std::vector<LineChart::Point> ProgressPage::accuracies() const {
    std::vector<LineChart::Point> in_library;
    for (const auto& [date, accuracy] : training().material.games.recent) {
        in_library.push_back({date_in_short(to_qt(date.text())), static_cast<double>(accuracy)});
    }
    std::vector<LineChart::Point> remembered;
    for (const schedule::GameReport& game : training().practice.recent_games()) {
        remembered.push_back({day_in_short(game.day), game.accuracy});
    }
    return remembered.size() > in_library.size() ? remembered : in_library;
}

void ProgressPage::show_chart() {
    constexpr std::size_t most_points = 300;
    if (charts_->chosen() == 1) {
        chart_->show_points(accuracies(), true,
                            tr("Review two of your games, and they appear here."));
        return;
    }
    std::vector<LineChart::Point> points;
    for (const auto& [day, record] : std::views::reverse(training().practice.days)) {
        for (const int rating : std::views::reverse(record.puzzle_ratings)) {
            if (points.size() < most_points) {
                points.insert(points.begin(), {day_in_short(day), static_cast<double>(rating)});
            }
        }
    }
    chart_->show_points(std::move(points), false,
                        tr("Try two puzzles, and your rating appears here."));
}

std::vector<ChoiceList::Row> ProgressPage::theme_rows() const {
    const auto& tallies = training().practice.puzzle_themes;
    coach::Motifs themes = coach::puzzle_themes();
    std::erase_if(themes, [&](coach::Motif motif) { return !tallies.contains(motif); });
    // The weakest comes first. One miss is not yet a weakness, so each starts with a little credit.
    std::ranges::stable_sort(themes, {}, [&](coach::Motif motif) {
        return (tallies.at(motif).right + 2.0) / (tallies.at(motif).tried + 3.0);
    });
    std::vector<ChoiceList::Row> rows;
    for (const coach::Motif motif : themes) {
        const schedule::Tally tally = tallies.at(motif);
        rows.push_back({translated(name_of(motif)),
                        tr("%1 of %2 right at the first try").arg(tally.right).arg(tally.tried),
                        sender_of(train::PuzzleTheme{.motif = motif})});
    }
    if (rows.empty()) {
        rows.push_back({tr("Try some puzzles"), tr("Your results on each theme appear here."),
                        sender_of(train::Page::puzzles)});
    }
    return rows;
}

std::vector<ChoiceList::Row> ProgressPage::missed_rows() const {
    constexpr std::size_t most = 50;
    std::vector<ChoiceList::Row> rows;
    for (const schedule::Mistake* missed : puzzles_to_try_again(training().practice)) {
        if (rows.size() < most) {
            rows.push_back(
                {tr("Puzzle rated %1").arg(missed->puzzle.rating),
                 tr("Missed on %1")
                     .arg(day_in_short(
                         missed->repetition.last_tried.value_or(missed->repetition.due))),
                 sender_of(train::event::Focus{{*missed}, {train::PuzzleTheme::Source::missed}})});
        }
    }
    if (rows.empty()) {
        rows.push_back(
            {tr("None is waiting"), tr("A puzzle that you miss stays here until you solve it.")});
    }
    return rows;
}

} // namespace champion::ui
