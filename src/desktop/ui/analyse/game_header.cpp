#include "desktop/ui/analyse/game_header.h"

#include "chess/game/time_control.h"
#include "chess/openings/openings.h"
#include "chess/rules/names.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/commands/command_bar.h"

#include <QGridLayout>
#include <QPainter>

namespace champion::ui {
namespace {

QString player_of(const analyse::Notebook& notebook, Color side) {
    const std::string tag = side == Color::white ? "White" : "Black";
    const Tags& tags = notebook.game().tags;
    QString name = to_qt(tags.known(tag));
    if (name.isEmpty() || (name == "Player 1" && notebook.user() == side)) {
        name = notebook.user() == side ? GameHeader::tr("You") : translated(name_of(side));
    }
    return (name + ' ' + to_qt(tags.known(tag + "Elo"))).trimmed();
}

} // namespace

GameHeader::GameHeader(const CommandBar& commands) : save_(commands.link_button("save")) {
    QAbstractButton* details = commands.link_button("details");
    details->setText(tr("Details"));
    save_->setFont(font_for(Type::small));
    QSizePolicy policy = save_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    save_->setSizePolicy(policy);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 6, gap, 5);
    grid->setVerticalSpacing(0);
    grid->addWidget(players_, 0, 0);
    grid->addWidget(details, 0, 1, Qt::AlignRight);
    grid->addWidget(facts_, 1, 0);
    grid->addWidget(save_, 1, 1, Qt::AlignRight);
    grid->setColumnStretch(0, 1);
}

void GameHeader::show_game(const analyse::Notebook& notebook, bool has_unsaved_changes) {
    const Game& game = notebook.game();
    const bool has_players =
        !game.tags.known("White").empty() || !game.tags.known("Black").empty() || notebook.user();
    QString event = to_qt(game.tags.known(game.tags.has("ChapterName") ? "ChapterName" : "Event"));
    QString title = has_players || event.isEmpty()
                        ? tr("%1 – %2").arg(player_of(notebook, Color::white),
                                            player_of(notebook, Color::black))
                        : std::exchange(event, {});
    if (game.result != Result::unfinished) {
        title += " · " + score_in_print(score_text(game.result));
    }
    players_->set_text(title);

    const openings::Opening* opening = openings::opening_of(game.tree.line_to(notebook.viewed()));
    const TimeControl control =
        parse_time_control(game.tags.get("TimeControl")).value_or(TimeControl());
    // Its speed is not named, since the sites draw other lines between the speeds than FIDE does.
    QStringList facts{opening != nullptr ? to_qt(opening->family) : QString(), event,
                      control.is_timed() ? translated(describe_periods(control)) : QString(),
                      date_in_words(to_qt(game.tags.known("Date")))};
    facts.removeAll(QString());
    facts_->set_text(facts.isEmpty() ? tr("Add the players and the date under Details.")
                                     : facts.join(" · "));
    save_->setVisible(has_unsaved_changes);
}

void GameHeader::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint_tile(painter, rect(), theme().raised);
}

} // namespace champion::ui
