#include "desktop/ui/train/train_panel.h"

#include "desktop/ui/widgets/theme.h"

#include <QBoxLayout>

namespace champion::ui {

TrainPanel::TrainPanel(services::TrainHost& host, ProgressPage* progress, BoardWidget& board,
                       const CommandBar& commands)
    : TutoringPlace(board),
      host_(host),
      pages_(new Segments({tr("Puzzles"), tr("Progress")})),
      puzzles_(new PuzzlePage(host, commands)),
      progress_(progress) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(panel_margin, gap, panel_margin, panel_margin);
    column->setSpacing(8);
    column->addWidget(pages_);
    column->addWidget(puzzles_, 1);
    column->addWidget(progress_, 1);
    column->addWidget(card_view());
    column->addWidget(move_box());

    connect(&host, &services::ActivityHost::changed, this, &Place::changed);
    connect(&host, &services::ActivityHost::typing_used, move_box(), &MoveBox::clear);
    connect(pages_, &Segments::changed, this,
            [this] { host_.send(static_cast<train::Page>(pages_->chosen())); });
    connect(progress_, &ProgressPage::lesson_wanted, this, &Place::lesson_wanted);
}

PlaceView TrainPanel::view() const {
    const train::Trainer& trainer = host_.trainer();
    return {trainer.board_state(), trainer.seen_by(), trainer.line(), trainer.promotion_square(),
            trainer.card()};
}

void TrainPanel::refresh() {
    const train::Page page = host_.trainer().page();
    const QSignalBlocker quiet(pages_);
    pages_->choose(static_cast<int>(page));
    puzzles_->setVisible(page == train::Page::puzzles);
    progress_->setVisible(page == train::Page::progress);
    card_view()->show_card(host_.trainer().card());
    if (page == train::Page::puzzles) {
        puzzles_->refresh();
    } else {
        progress_->refresh();
    }
}

void TrainPanel::set_in_view(bool is_in_view) {
    if (is_in_view) {
        host_.send(host_.trainer().page());
    }
}

void TrainPanel::send(const Input& input) {
    std::visit([this](const auto& event) { host_.send(event); }, input);
}

} // namespace champion::ui
