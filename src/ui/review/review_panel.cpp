#include "ui/review/review_panel.h"

namespace champion::ui {

using study::Page;

ReviewPanel::ReviewPanel(platform::Services& services, BoardWidget& board,
                         const CommandBar& commands)
    : services_(services),
      host_(services.study()),
      pages_(new Segments({tr("Game"), tr("Puzzles"), tr("Progress")})),
      game_(new GamePage(host_, commands)),
      puzzles_(new PuzzlePage(host_, commands)),
      progress_(new ProgressPage(services)),
      move_box_(new MoveBox(board)) {
    move_box_->setPlaceholderText(tr("Type a move"));
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(pages_);
    for (QWidget* page : std::initializer_list<QWidget*>{game_, puzzles_, progress_}) {
        column->addWidget(page, 1);
    }
    column->addWidget(card_);
    column->addWidget(move_box_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(gap, gap, panel_margin, panel_margin);
    row->setSpacing(gap);
    row->addWidget(bar_);
    row->addLayout(column, 1);
    connect_parts();
}

void ReviewPanel::connect_parts() {
    connect(&host_, &platform::StudyHost::changed, this, &Place::changed);
    connect(&host_, &platform::StudyHost::typing_used, move_box_, &MoveBox::clear);
    connect(pages_, &Segments::changed, this,
            [this] { turn_to(static_cast<Page>(pages_->chosen())); });
    connect(game_, &GamePage::comment_done, this, [this] { move_box_->setFocus(); });
    connect(progress_, &ProgressPage::lesson_wanted, this, &Place::lesson_wanted);
    connect(card_, &CardView::lesson_wanted, this, &Place::lesson_wanted);
    connect(card_, &CardView::accepted, this, [this](play::Offer offer) {
        move_box_->setFocus();
        host_.send(offer);
    });
    connect(move_box_, &MoveBox::entered, this,
            [this](const QString& move) { host_.send(play::event::TypeMove{move.toStdString()}); });
    connect(move_box_, &MoveBox::entered_nothing, this, [this] {
        if (const auto card = study().card(); card && !card->offers.empty()) {
            host_.send(card->offers.front());
        }
    });
}

void ReviewPanel::turn_to(Page page) {
    host_.send(page);
    if (page == Page::game) {
        open_present_game();
    }
}

void ReviewPanel::set_in_view(bool is_in_view) {
    if (is_in_view) {
        host_.send(play::event::Resume{});
        turn_to(study().page());
    } else {
        host_.send(play::event::Pause{});
    }
}

void ReviewPanel::open_present_game() {
    const play::Record record = services_.host.match().record(current_instant());
    if (services_.host.match().is_in_progress()) {
        services_.host.send(play::event::WasReviewed{});
    }
    host_.send(study::event::Open{play::to_game(record), record.live, record.seating.first_player,
                                  record.id, platform::fresh_game_id(),
                                  record.seating.against_computer});
}

Staging ReviewPanel::staging() const {
    return {study().tableau(), study().seen_by(), study().line(), study().promotion_square(),
            study().card()};
}

void ReviewPanel::refresh() {
    const platform::Settings& settings = services_.settings.get();
    const Page page = study().page();
    const QSignalBlocker quiet(pages_);
    pages_->choose(static_cast<int>(page));
    game_->setVisible(page == Page::game);
    bar_->setVisible(page == Page::game);
    puzzles_->setVisible(page == Page::puzzles);
    progress_->setVisible(page == Page::progress);
    card_->show_card(study().card());
    if (page == Page::game) {
        game_->refresh(settings.move_style);
        const bool is_white_far = white_edge(settings, study().seen_by()) == board::Edge::top;
        bar_->show_score(study().score(), study().line().position().turn(),
                         is_white_far ? Color::black : Color::white, settings.pace);
    } else if (page == Page::puzzles) {
        puzzles_->refresh();
    } else {
        progress_->refresh();
    }
}

void ReviewPanel::take_gesture(board::Gesture gesture) {
    if (gesture.to) {
        move_box_->clear();
        host_.send(play::event::MovePiece{gesture.from, *gesture.to});
    }
}

} // namespace champion::ui
