#include "desktop/ui/analyse/analyse_panel.h"

#include "desktop/ui/widgets/controls.h"
#include "desktop/ui/widgets/theme.h"
#include "storage/profile/game_store.h"

#include <QBoxLayout>

namespace champion::ui {

AnalysePanel::AnalysePanel(services::AnalyseHost& host, const services::SettingsStore& settings,
                           Document& document, BoardWidget& board, const CommandBar& commands)
    : TutoringPlace(board),
      host_(host),
      settings_(settings),
      document_(document),
      game_(new GamePage(host, commands)) {
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(game_, 1);
    column->addWidget(card_view());
    column->addWidget(move_box());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(gap, gap, panel_margin, panel_margin);
    row->setSpacing(gap);
    row->addWidget(bar_);
    row->addLayout(column, 1);

    document.game = [&host] { return host.board().notebook().game; };
    document.has_been_replayed = [] { return false; };
    connect(&host, &services::ActivityHost::changed, this, &Place::changed);
    connect(&host, &services::ActivityHost::typing_used, move_box(), &MoveBox::clear);
    connect(game_, &GamePage::comment_done, this, [this] { move_box()->setFocus(); });
}

void AnalysePanel::open(const GameRef& game, const std::optional<Origin>& origin) {
    document_.renew(origin);
    host_.send(analyse::event::Open{game, profile::fresh_game_id(), origin.has_value()});
}

PlaceView AnalysePanel::view() const {
    const analyse::AnalysisBoard& board = host_.board();
    return {board.board_state(), board.seen_by(), board.line(), board.promotion_square(),
            board.card()};
}

void AnalysePanel::refresh() {
    const profile::Settings& settings = settings_.get();
    const analyse::AnalysisBoard& board = host_.board();
    card_view()->show_card(board.card());
    game_->refresh(settings.move_style);
    const bool is_white_far = white_edge(settings, board.seen_by()) == board::Edge::top;
    bar_->setEnabled(!board.is_solving());
    bar_->show_score(board.score(), coach::scale_of(board.review().judge()),
                     board.line().position().turn(), is_white_far ? Color::black : Color::white,
                     settings.pace);
}

void AnalysePanel::set_in_view(bool is_in_view) {
    host_.send(is_in_view ? analyse::Event(input::Resume{}) : input::Pause{});
}

void AnalysePanel::send(const Input& input) {
    std::visit([this](const auto& event) { host_.send(event); }, input);
}

} // namespace champion::ui
