#include "desktop/ui/train/puzzle_page.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/commands/command_bar.h"
#include "desktop/ui/widgets/controls.h"

#include <QListWidget>
#include <QProgressBar>

namespace champion::ui {

PuzzlePage::PuzzlePage(services::TrainHost& host, const CommandBar& commands)
    : host_(host),
      themes_{{}, {.is_own_mistakes = true}},
      list_(new QListWidget),
      progress_(new QProgressBar),
      import_button_(commands.link_button("import-puzzles")) {
    list_->addItems({tr("A bit of everything"), tr("Your own mistakes")});
    for (const coach::Motif motif : coach::puzzle_themes()) {
        themes_.push_back({.motif = motif});
        list_->addItem(translated(name_of(motif)));
    }
    for (int row = 0; row < list_->count(); ++row) {
        list_->item(row)->setSizeHint({0, 28});
    }
    list_->setAccessibleName(tr("Theme"));
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setMinimumHeight(40);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(list_, &QListWidget::currentRowChanged, this,
            [this](int row) { host_.send(themes_.at(static_cast<std::size_t>(row))); });

    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Importing puzzles"));
    QPushButton* cancel = styled_button(tr("Cancel the import"), "link");
    connect(cancel, &QPushButton::clicked, &host, &services::TrainHost::cancel_import);
    import_row_ = row_of({progress_, cancel}, progress_);

    auto* tiles = new QHBoxLayout;
    tiles->addWidget(rating_, 1);
    tiles->addWidget(mistakes_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(tiles);
    column->addWidget(caption_label(tr("Theme")));
    column->addWidget(list_, 1);
    column->addWidget(import_button_, 0, Qt::AlignRight);
    column->addWidget(import_row_);
}

void PuzzlePage::refresh() {
    const train::Trainer& trainer = host_.trainer();
    const Rating rating = trainer.practice().puzzle_rating;
    rating_->show_figure(tr("Puzzle rating"), QString::number(rating.value),
                         tr("Puzzles tried: %1").arg(rating.games));
    mistakes_->show_figure(tr("Mistakes due"), QString::number(trainer.mistakes_due()),
                           tr("From your games: %1").arg(trainer.practice().mistakes.size()));
    const QSignalBlocker quiet(list_);
    list_->setCurrentRow(
        static_cast<int>(std::ranges::find(themes_, trainer.theme()) - themes_.begin()));
    const std::optional<int> imported = host_.import_progress();
    progress_->setValue(imported.value_or(0));
    import_row_->setVisible(imported.has_value());
    import_button_->setVisible(!imported);
}

} // namespace champion::ui
