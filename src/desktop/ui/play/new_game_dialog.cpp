#include "desktop/ui/play/new_game_dialog.h"

#include "desktop/text/qt_strings.h"

#include <QPushButton>

namespace champion::ui {

NewGameDialog::NewGameDialog(play::Seating usual, services::SettingsStore& settings,
                             services::EngineRoster& roster, bool offers_starts,
                             bool abandons_a_game, QWidget* parent)
    : QDialog(parent),
      usual_(std::move(usual)),
      opponent_(new Segments(
          {usual_.engine.empty()
               ? tr("The computer")
               : without_mnemonics(path_text(std::filesystem::path(usual_.engine).filename())),
           tr("A friend")})),
      level_(new LevelSlider(usual_, settings, roster)),
      colour_(new Segments({tr("White"), tr("Black"), tr("Random")})),
      start_(new StartForm),
      coaching_(new Segments({tr("Off"), tr("Warnings"), tr("Every move")})),
      conditions_(new ConditionsForm(settings.get().conditions)) {
    QVBoxLayout* page = lay_out_dialog(*this, tr("New Game"));
    auto* column = new QVBoxLayout;
    auto* halves = new QHBoxLayout;
    column->setSpacing(8);
    halves->setSpacing(28);
    halves->addLayout(column, 1);
    auto* terms = new QVBoxLayout;
    terms->setSpacing(8);
    terms->addWidget(conditions_);
    coaching_->describe(tr("Coach"));
    colour_->describe(tr("Your colour"));
    opponent_->describe(tr("Play against"));
    terms->addWidget(caption_label(tr("Coach")));
    terms->addWidget(coaching_);
    terms->addWidget(plain_label(tr("A game with its help is not rated."), Type::small));
    terms->addStretch();
    halves->addLayout(terms, 1);
    page->addLayout(halves);
    column->addWidget(caption_label(tr("Play against")));
    column->addWidget(opponent_);
    column->addWidget(level_);
    column->addWidget(caption_label(tr("Your colour")));
    column->addWidget(colour_);
    column->addWidget(start_);
    column->addStretch();
    start_->setVisible(offers_starts);
    if (abandons_a_game) {
        QLabel* warning =
            plain_label(tr("This leaves the game in progress. It will be kept in Games."));
        warning->setProperty("warning", true);
        warning->setContentsMargins(0, 8, 0, 0);
        page->addWidget(warning);
    }
    QPushButton* accept =
        add_dialog_buttons(*this, abandons_a_game ? tr("Leave and Start") : tr("Start"));
    setMinimumWidth(720);

    connect(start_, &StartForm::changed, this, [this, accept] {
        set_obstacle(*accept, start_->is_complete() ? "" : tr("Name an opening first."));
    });
    connect(opponent_, &Segments::changed, this, [this] {
        set_obstacle(*level_, opponent_->chosen() == 0 ? "" : tr("Only the computer has a level."));
    });
    opponent_->choose(usual_.against_computer ? 0 : 1);
    coaching_->choose(static_cast<int>(settings.get().preferences.coaching));
    colour_->choose(static_cast<int>(usual_.first_player));
}

play::Seating NewGameDialog::seating() const {
    play::Seating seating = level_->applied_to(usual_);
    seating.against_computer = opponent_->chosen() == 0;
    if (seating.against_computer != usual_.against_computer) {
        seating.names[1].clear(); // It was someone else's.
    }
    seating.first_player =
        wants_random_colour() ? usual_.first_player : both_colors[colour_->chosen()];
    return seating;
}

} // namespace champion::ui
