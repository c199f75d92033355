#include "desktop/ui/analyse/review_panel.h"

namespace champion::ui {

using study::Page;

ReviewPanel::ReviewPanel(services::Services& services, BoardWidget& board,
                         const CommandBar& commands)
    : TutoringPlace(board),
      services_(services),
      host_(services.study()),
      pages_(new Segments({tr("Game"), tr("Puzzles"), tr("Progress")})),
      game_(new GamePage(host_, commands)),
      puzzles_(new PuzzlePage(host_, commands)),
      progress_(new ProgressPage(services)) {
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(pages_);
    for (QWidget* page : std::initializer_list<QWidget*>{game_, puzzles_, progress_}) {
        column->addWidget(page, 1);
    }
    column->addWidget(card_view());
    column->addWidget(move_box());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(gap, gap, panel_margin, panel_margin);
    row->setSpacing(gap);
    row->addWidget(bar_);
    row->addLayout(column, 1);
    connect_parts();
}

void ReviewPanel::connect_parts() {
    const auto prefer = [this] {
        const services::Settings& settings = services_.settings.get();
        host_.send(
            play::event::Prefer{settings.preferences, settings.move_style, services_.judge()});
    };
    prefer();
    connect(&services_.settings, &services::SettingsStore::changed, this, prefer);
    connect(&host_, &services::StudyHost::changed, this, &Place::changed);
    connect(&host_, &services::StudyHost::typing_used, move_box(), &MoveBox::clear);
    connect(pages_, &Segments::changed, this,
            [this] { turn_to(static_cast<Page>(pages_->chosen())); });
    connect(game_, &GamePage::comment_done, this, [this] { move_box()->setFocus(); });
    connect(progress_, &ProgressPage::lesson_wanted, this, &Place::lesson_wanted);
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
                                  record.id, services::fresh_game_id(),
                                  record.seating.against_computer});
}

PlaceView ReviewPanel::view() const {
    return {study().board_state(), study().seen_by(), study().line(), study().promotion_square(),
            study().card()};
}

void ReviewPanel::refresh() {
    const services::Settings& settings = services_.settings.get();
    const Page page = study().page();
    const QSignalBlocker quiet(pages_);
    pages_->choose(static_cast<int>(page));
    game_->setVisible(page == Page::game);
    bar_->setVisible(page == Page::game);
    puzzles_->setVisible(page == Page::puzzles);
    progress_->setVisible(page == Page::progress);
    card_view()->show_card(study().card());
    if (page == Page::game) {
        game_->refresh(settings.move_style);
        const bool is_white_far = white_edge(settings, study().seen_by()) == board::Edge::top;
        bar_->setEnabled(!study().is_solving());
        bar_->show_score(study().score(), coach::scale_of(study().review().judge()),
                         study().line().position().turn(),
                         is_white_far ? Color::black : Color::white, settings.pace);
    } else if (page == Page::puzzles) {
        puzzles_->refresh();
    } else {
        progress_->refresh();
    }
}

void ReviewPanel::send(const Input& input) {
    std::visit([this](const auto& event) { host_.send(event); }, input);
}

} // namespace champion::ui
