#include "desktop/ui/play/play_panel.h"

#include "activities/play/rating.h"
#include "chess/notation/move_reader.h"
#include "chess/rules/material.h"
#include "chess/rules/names.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/commands/command_bar.h"
#include "desktop/ui/engines/strength.h"
#include "desktop/ui/play/welcome_view.h"
#include "desktop/ui/widgets/confetti.h"
#include "desktop/ui/widgets/controls.h"

#include <QPainter>

namespace champion::ui {

PlayPanel::PlayPanel(services::MatchHost& host, const services::SettingsStore& settings,
                     services::EngineRoster& roster, Document& document, BoardWidget& board,
                     const CommandBar& commands, WelcomeView* welcome)
    : host_(host),
      settings_(settings),
      roster_(roster),
      document_(document),
      move_box_(new MoveBox(board)),
      welcome_(welcome),
      history_(make_history(commands)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(panel_margin, gap, panel_margin, panel_margin);
    column->setSpacing(gap);
    column->addWidget(far_player_);
    column->addWidget(history_, 1);
    column->addWidget(card_);
    column->addWidget(near_player_);
    column->addWidget(move_box_);
    column->addLayout(make_buttons(commands));

    const auto record = [&host] { return host.match().live_game().snapshot(current_instant()); };
    document.game = [record] { return play::to_game(record()); };
    document.has_been_replayed = [record] {
        return !record().id.empty() || record().game.result == Result::unfinished;
    };
    connect(&host, &services::MatchHost::began, this,
            [&document] { document.renew(std::nullopt); });
    connect(&host, &services::MatchHost::changed, this, &Place::changed);
    connect(&host, &services::MatchHost::sounded, this, [this](Sound sound) {
        if (sound == Sound::victory) {
            shower_confetti(*this);
        }
    });
    connect(card_, &CardView::lesson_wanted, this, &Place::lesson_wanted);
    connect(opening_, &OpeningLabel::lesson_wanted, this, &Place::lesson_wanted);
    connect(moves_, &MoveListView::stepped, this, &PlayPanel::step);
    connect(moves_, &MoveListView::chosen, &host,
            [&host](NodeId node) { host.send(input::LookAt{node}); });
    connect(card_, &CardView::accepted, this, &PlayPanel::press);
    connect(&host, &services::MatchHost::typing_used, move_box_, &MoveBox::clear);
    connect(&host, &services::MatchHost::began, move_box_, &MoveBox::clear);
    connect(move_box_, &MoveBox::entered, &host,
            [&host](const QString& move) { host.send(input::TypeMove{move.toStdString()}); });
    const auto press_clock = [&host] { host.send(play::event::Clocks::press); };
    connect(move_box_, &MoveBox::entered_nothing, &host, press_clock);
    for (PlayerCard* player : {near_player_, far_player_}) {
        connect(player, &PlayerCard::clicked, &host, [&host, player, press_clock] {
            if (host.match().awaits_clock_press() && player->facts().is_to_move) {
                press_clock();
            }
        });
    }
}

void PlayPanel::press(const Button& button) {
    move_box_->setFocus();
    if (const auto event = play::event_for(button)) {
        host_.send(*event);
    } else {
        emit button_passed_on(button);
    }
}

QLayout* PlayPanel::make_buttons(const CommandBar& commands) {
    coach_button_ = commands.push_button("coach", tr("Coach: off"));
    casual_buttons_ = {commands.push_button("undo", tr("Undo")),
                       commands.push_button("suggest", tr("Suggest")), coach_button_};
    clock_button_ = commands.push_button("press-clock", tr("Press the clock"));
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (QWidget* button : casual_buttons_) {
        row->addWidget(button, 1);
    }
    row->addWidget(clock_button_, 1);
    clock_button_->hide(); // Or the panel is first measured with all four.
    return row;
}

QWidget* PlayPanel::make_history(const CommandBar& commands) {
    auto* steps = new QHBoxLayout(tools_);
    steps->setContentsMargins(4, 4, 4, 4);
    steps->setSpacing(0);
    for (const char* step : {"first", "previous", "next", "last"}) {
        steps->addWidget(commands.icon_button(step));
    }
    steps->addSpacing(4);
    steps->addWidget(commands.icon_button("new"));
    steps->addWidget(commands.icon_button("offer-draw"));
    steps->addWidget(commands.icon_button("resign"));
    steps->addWidget(commands.menu_button(Menu::arbiter, "arbiter"));
    terms_->setContentsMargins(gap, 6, gap, 2);
    unrated_->setContentsMargins(gap, 4, gap, 0);
    moves_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); // It gives way to a card.
    auto* history = new QWidget;
    auto* column = new QVBoxLayout(history);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(1);
    column->addWidget(terms_);
    column->addWidget(unrated_);
    column->addWidget(opening_);
    column->addWidget(moves_, 1);
    column->addWidget(welcome_, 1);
    column->addWidget(tools_);
    return history;
}

PlaceView PlayPanel::view() const {
    const play::Match& match = host_.match();
    return {match.display().board_state(), match.seating().first_player,
            match.game().tree.line_to(match.presentation().viewed()),
            match.display().promotion_square(), match.display().card()};
}

void PlayPanel::take_gesture(board::Gesture gesture) {
    move_box_->clear();
    if (gesture.to) {
        host_.send(input::MovePiece{gesture.from, *gesture.to});
    }
}

void PlayPanel::set_in_view(bool is_in_view) {
    host_.send(is_in_view ? play::Event(input::Resume{}) : input::Pause{});
}

void PlayPanel::refresh() {
    const play::Match& match = host_.match();
    const profile::Settings& settings = settings_.get();
    const Color first = match.seating().first_player;
    const Color near = settings.rotation == board::Edge::top ? ~first : first;
    near_player_->show_player(facts_about(near), match.display().clock());
    far_player_->show_player(facts_about(~near), match.display().clock());
    moves_->show_moves(
        list_moves(match.game().tree, match.display().listed_nodes(), settings.move_style),
        match.presentation().viewed(), match.live());
    fit_history();
    card_->show_card(match.display().card());
    move_box_->setPlaceholderText(typing_hint());
    terms_->setText(terms());
    terms_->setVisible(!terms_->text().isEmpty());
    unrated_->setText(translated(play::why_unrated(match.live_game().record())));
    unrated_->setVisible(!unrated_->text().isEmpty() && !is_cramped());
    for (QWidget* button : casual_buttons_) {
        button->setVisible(!match.permissions().is_strict());
    }
    const bool is_coached = settings.preferences.coaching != Coaching::off;
    coach_button_->setText(is_coached ? tr("Coach: on") : tr("Coach: off"));
    coach_button_->setAccessibleName(coach_button_->text());
    set_look(*coach_button_, "lit", is_coached);
    clock_button_->setVisible(match.permissions().is_strict());
    const bool starts = match.live_game().are_clocks_stopped() && !match.awaits_clock_press();
    clock_button_->setText(starts ? tr("Start the clocks") : tr("Press the clock"));
    set_look(*clock_button_, "primary", starts || match.awaits_clock_press());
}

/// In a low window the card takes the room of what can be done without.
bool PlayPanel::is_cramped() const {
    return host_.match().display().card() && height() < 640;
}

void PlayPanel::fit_history() {
    const play::Match& match = host_.match();
    const GameTree& tree = match.game().tree;
    const bool is_welcoming = tree.size() == 1 && tree.start() == Position() &&
                              !match.display().card() && !match.permissions().is_strict() &&
                              match.permissions().awaits_user();
    welcome_->setVisible(is_welcoming);
    moves_->setVisible(!is_welcoming);
    if (is_welcoming) {
        welcome_->refresh();
    }
    opening_->show_opening(is_cramped() ? Line() : tree.line_to(match.presentation().viewed()));
    near_player_->setVisible(!is_welcoming || height() >= 640);
    // The other player's card matters only for its clock.
    far_player_->setVisible(!is_cramped() ||
                            (match.live_game().record().in_force().is_timed() && !match.is_over()));
}

void PlayPanel::resizeEvent(QResizeEvent* /*event*/) {
    fit_history();
}

QString PlayPanel::terms() const {
    const play::Conditions conditions = host_.match().live_game().record().in_force();
    if (!conditions.is_timed()) {
        return {};
    }
    const auto [white, black] = conditions.clocks.values;
    const QString clocks = white == black ? translated(describe(white)) : tr("Time odds");
    return conditions.tournament ? tr("Tournament · %1").arg(clocks) : clocks;
}

void PlayPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect area = history_->geometry();
    paint_tile(painter, area, theme().panel);
    painter.fillRect(area.x(), area.y() + tools_->y() - 1, area.width(), 1, theme().line);
}

PlayerFacts PlayPanel::facts_about(Color side) const {
    const play::Match& match = host_.match();
    const GameTree& tree = match.game().tree;
    const Placement seen = tree.position_at(match.presentation().viewed()).placement();
    return {side,
            translated(play::shown_name(match.seating(), side)),
            status_of(side),
            !match.is_over() && match.clock().turn == side,
            captures_up_to(tree, match.presentation().viewed())[side],
            lead_of(seen, side)};
}

QString PlayPanel::status_of(Color side) const {
    const play::Match& match = host_.match();
    const play::Seating& seating = match.seating();
    const bool is_to_move = !match.is_over() && match.clock().turn == side;
    if (seating.is_computer(side)) {
        if (is_to_move && match.permissions().awaits_user()) {
            return tr("Waiting · move for it");
        }
        if (is_to_move && match.is_thinking()) {
            return seating.engine.empty() && !seating.rating
                       ? tr("Level %1 · thinking…").arg(seating.level)
                       : tr("Thinking…");
        }
        return translated(strength_of(seating, roster_));
    }
    if (!is_to_move) {
        return translated(name_of(side));
    }
    if (match.awaits_clock_press()) {
        return tr("Press your clock");
    }
    return match.position().in_check() && !match.permissions().is_strict()
               ? tr("Your move · in check")
               : tr("Your move");
}

/// The example is a legal move, but is chosen by no merit, so it gives nothing away.
QString PlayPanel::typing_hint() const {
    const play::Match& match = host_.match();
    if (match.permissions().is_strict() && match.live_game().record().in_force().own_score_sheet) {
        return tr("Write down each move");
    }
    if (match.awaits_clock_press()) {
        return tr("Enter presses the clock");
    }
    if (!match.permissions().awaits_user() || match.presentation().viewed() != match.live() ||
        match.permissions().is_strict()) {
        return tr("Type a move");
    }
    const Position& position = match.position();
    // Beginners play the example, so there is one only where it is known to be sound.
    const auto example = read_move(position, position.turn() == Color::white ? "e4" : "e6");
    if (position.move_number() > 1 || match.game().tree.start() != Position() || !example) {
        return tr("Type a move");
    }
    return tr("Type a move, such as %1").arg(to_qt(write_move(position, *example)));
}

} // namespace champion::ui
