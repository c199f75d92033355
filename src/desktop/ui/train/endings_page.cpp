#include "desktop/ui/train/endings_page.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/commands/command_context.h"
#include "desktop/ui/shell/places.h"
#include "desktop/ui/widgets/controls.h"

namespace champion::ui {
namespace {

constexpr std::size_t most_listed = 40;

} // namespace

EndingsPage::EndingsPage(const CommandContext& context)
    : TrainPage(context.services.train()),
      context_(context),
      text_(plain_label({}, Type::small)),
      list_(new ChoiceList(tr("Games to play again"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(plain_label(tr("Play it again"), Type::title));
    column->addWidget(text_);
    column->addWidget(list_, 1);
}

void EndingsPage::refresh() {
    const schedule::Material& material = training().material;
    const std::span<const schedule::Replay> replays = material.games.replays;
    text_->setText(
        replays.empty()
            ? tr("Once your games are reviewed, the wins that slipped and the endings that you "
                 "lost are listed here.")
            : tr("Wins that slipped and endings that you lost, each from its turning point."));
    std::vector<ChoiceList::Row> rows;
    for (const schedule::Replay& replay : replays.first(std::min(replays.size(), most_listed))) {
        QStringList facts{replay.is_to_win ? tr("To win") : tr("To hold"), to_qt(replay.opponent),
                          date_in_short(to_qt(replay.date.text()))};
        facts.removeAll(QString());
        rows.push_back({.title = translated(replay.description()),
                        .detail = facts.join(" · "),
                        .choose = sender_of(train::event::PlayAgain{{replay}}),
                        .is_done = training().practice.repetition_of(replay.id).times_solved > 0});
    }
    for (const lessons::Lesson& lesson :
         material.guide != nullptr ? material.guide->lessons : std::span<const lessons::Lesson>()) {
        if (std::ranges::any_of(lesson.trainers, &lessons::Trainer::is_an_ending)) {
            rows.push_back(
                {tr("Lesson: %1").arg(to_qt(lesson.title)),
                 tr("Play it out against the strongest replies"),
                 [&places = context_.places, id = to_qt(lesson.id)] { places.open_lesson(id); }});
        }
    }
    list_->show_rows(std::move(rows));
}

Behaviour EndingsPage::main_action() const {
    train::event::PlayAgain again;
    for (const schedule::Replay* replay :
         games_to_play_again(training().practice, training().material, training().today)) {
        again.replays.push_back(*replay);
    }
    if (again.replays.empty()) {
        return {.run = [&places = context_.places] { places.open_insights(); },
                .label = [] { return tr("Review my games"); }};
    }
    return {.run = sender_of(std::move(again)), .label = [] { return tr("Play the next"); }};
}

} // namespace champion::ui
