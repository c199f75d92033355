#include "desktop/ui/play/play_panel.h"

#include "activities/play/characters.h"
#include "chess/rules/legal_moves.h"
#include "chess/rules/material.h"
#include "chess/rules/names.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/commands/command_bar.h"
#include "desktop/ui/widgets/controls.h"

#include <QPainter>

namespace champion::ui {

PlayPanel::PlayPanel(services::Services& services, BoardWidget& board, const CommandBar& commands)
    : services_(services), move_box_(new MoveBox(board)), history_(make_history(commands)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(panel_margin, gap, panel_margin, panel_margin);
    column->setSpacing(gap);
    column->addWidget(far_player_);
    column->addWidget(history_, 1);
    column->addWidget(card_);
    column->addWidget(near_player_);
    column->addWidget(move_box_);
    column->addLayout(make_buttons(commands));

    services::MatchHost* host = &services.host;
    connect(host, &services::MatchHost::changed, this, &Place::changed);
    connect(card_, &CardView::lesson_wanted, this, &Place::lesson_wanted);
    connect(opening_, &OpeningLabel::lesson_wanted, this, &Place::lesson_wanted);
    connect(moves_, &MoveListView::stepped, this, &PlayPanel::step);
    connect(moves_, &MoveListView::chosen, host,
            [host](NodeId node) { host->send(play::event::LookAt{node}); });
    connect(card_, &CardView::accepted, this, &PlayPanel::accepted);
    connect(host, &services::MatchHost::typing_used, move_box_, &MoveBox::clear);
    connect(host, &services::MatchHost::began, move_box_, &MoveBox::clear);
    connect(move_box_, &MoveBox::entered, host,
            [host](const QString& move) { host->send(play::event::TypeMove{move.toStdString()}); });
    const auto press_clock = [host] { host->send(play::event::Clocks::press); };
    connect(move_box_, &MoveBox::entered_nothing, host, press_clock);
    for (PlayerCard* player : {near_player_, far_player_}) {
        connect(player, &PlayerCard::clicked, host, [host, player, press_clock] {
            if (host->match().awaits_clock_press() && player->facts().is_to_move) {
                press_clock();
            }
        });
    }
}

QLayout* PlayPanel::make_buttons(const CommandBar& commands) {
    casual_buttons_ = {commands.push_button("undo", tr("Undo")),
                       commands.push_button("suggest", tr("Suggest")),
                       commands.push_button("new", tr("New game"))};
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
    auto* steps = new QHBoxLayout;
    steps->setContentsMargins(8, 4, 8, 4);
    steps->setSpacing(0);
    for (const char* step : {"first", "previous", "next", "last"}) {
        steps->addWidget(commands.icon_button(step));
    }
    steps->addSpacing(gap);
    steps->addWidget(commands.icon_button("offer-draw"));
    steps->addWidget(commands.icon_button("resign"));
    steps->addWidget(commands.menu_button(Menu::arbiter, "arbiter"));
    terms_->setContentsMargins(gap, 6, gap, 2);
    moves_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); // It gives way to a card.
    auto* history = new QWidget;
    auto* column = new QVBoxLayout(history);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(1);
    column->addWidget(terms_);
    column->addWidget(opening_);
    column->addWidget(moves_, 1);
    column->addLayout(steps);
    return history;
}

PlaceView PlayPanel::view() const {
    const play::Match& match = services_.host.match();
    return {match.board_state(), match.seating().first_player,
            match.game().tree.line_to(match.viewed()), match.promotion_square(), match.card()};
}

void PlayPanel::take_gesture(board::Gesture gesture) {
    move_box_->clear();
    if (gesture.to) {
        services_.host.send(play::event::MovePiece{gesture.from, *gesture.to});
    }
}

void PlayPanel::set_in_view(bool is_in_view) {
    services_.host.send(is_in_view ? play::Event(play::event::Resume{}) : play::event::Pause{});
}

void PlayPanel::refresh() {
    const play::Match& match = services_.host.match();
    const services::Settings& settings = services_.settings.get();
    const Color first = match.seating().first_player;
    const Color near = settings.rotation == board::Edge::top ? ~first : first;
    near_player_->show_player(facts_about(near), match.shown_clock());
    far_player_->show_player(facts_about(~near), match.shown_clock());
    moves_->show_moves(
        play::list_moves(match.game().tree, match.listed_nodes(), settings.move_style),
        match.viewed(), match.live());
    // In a low window the card takes the room of what can be done without.
    const bool is_cramped = match.card() && window()->height() < 600;
    opening_->show_opening(is_cramped ? Line() : match.game().tree.line_to(match.viewed()));
    card_->show_card(match.card());
    move_box_->setPlaceholderText(typing_hint());
    terms_->setText(terms());
    terms_->setVisible(!terms_->text().isEmpty());
    for (QWidget* button : casual_buttons_) {
        button->setVisible(!match.is_strict() && !is_cramped);
    }
    clock_button_->setVisible(match.is_strict());
    const bool starts = match.are_clocks_stopped() && !match.awaits_clock_press();
    clock_button_->setText(starts ? tr("Start the clocks") : tr("Press the clock"));
    set_look(*clock_button_, "primary", starts || match.awaits_clock_press());
}

QString PlayPanel::terms() const {
    const play::Conditions conditions = services_.host.match().conditions();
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
    painter.fillRect(area.x(), area.y() + moves_->geometry().bottom() + 1, area.width(), 1,
                     theme().line);
}

PlayerFacts PlayPanel::facts_about(Color side) const {
    const play::Match& match = services_.host.match();
    const GameTree& tree = match.game().tree;
    const Placement seen = tree.position_at(match.viewed()).placement();
    return {side,
            translated(play::shown_name(match.seating(), side)),
            status_of(side),
            !match.is_over() && match.clock().turn == side,
            play::captures_up_to(tree, match.viewed())[side],
            lead_of(seen, side)};
}

QString PlayPanel::status_of(Color side) const {
    const play::Match& match = services_.host.match();
    const play::Seating& seating = match.seating();
    const bool is_to_move = !match.is_over() && match.clock().turn == side;
    if (seating.is_computer(side)) {
        if (is_to_move && match.awaits_user()) {
            return tr("Waiting · move for it");
        }
        return is_to_move && match.is_thinking() && !match.awaits_user()
                   ? tr("Level %1 · thinking…").arg(seating.level)
                   : translated(play::describe_strength(seating));
    }
    if (!is_to_move) {
        return translated(name_of(side));
    }
    if (match.awaits_clock_press()) {
        return tr("Press your clock");
    }
    return match.position().in_check() && !match.is_strict() ? tr("Your move · in check")
                                                             : tr("Your move");
}

/// The example is a legal move, but is chosen by no merit, so it gives nothing away.
QString PlayPanel::typing_hint() const {
    const play::Match& match = services_.host.match();
    if (match.is_strict() && match.conditions().own_score_sheet) {
        return tr("Write down each move");
    }
    if (match.awaits_clock_press()) {
        return tr("Enter presses the clock");
    }
    if (!match.awaits_user() || match.viewed() != match.live() || match.is_strict()) {
        return tr("Type a move");
    }
    const Position& position = match.position();
    const auto dullness = [&](Move move) {
        const bool is_usual_start =
            position.move_number() == 1 && move.to() == "e4"_sq.seen_by(position.turn());
        return (is_noisy(position, move) || position.after(move).in_check() ? -2 : 0) +
               (is_usual_start ? 1 : 0);
    };
    const Move example = std::ranges::max(legal_moves(position), {}, dullness);
    return tr("Type a move, such as %1").arg(to_qt(write_move(position, example)));
}

} // namespace champion::ui
