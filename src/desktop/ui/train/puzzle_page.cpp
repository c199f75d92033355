#include "desktop/ui/train/puzzle_page.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/commands/command_bar.h"
#include "desktop/ui/widgets/controls.h"

#include <QComboBox>
#include <QProgressBar>

namespace champion::ui {

using Source = train::PuzzleTheme::Source;

PuzzlePage::PuzzlePage(services::TrainHost& host, const CommandBar& commands)
    : TrainPage(host),
      themes_{{}, {Source::own_mistakes}, {Source::missed}},
      menu_(new QComboBox),
      rating_(plain_label({}, Type::small)),
      progress_(new QProgressBar) {
    menu_->addItems(
        {tr("A bit of everything"), tr("Your own mistakes"), tr("Puzzles that you missed")});
    for (const coach::Motif motif : coach::puzzle_themes()) {
        themes_.push_back({.motif = motif});
        menu_->addItem(translated(name_of(motif)));
    }
    menu_->setObjectName("themes");
    name_combo_box(*menu_, tr("Theme"));
    menu_->setFocusPolicy(Qt::TabFocus);
    menu_->setMaxVisibleItems(18);
    menu_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(menu_, &QComboBox::activated, this,
            [this, &host](int row) { host.send(themes_.at(static_cast<std::size_t>(row))); });

    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Importing puzzles"));
    QPushButton* cancel = styled_button(tr("Cancel the import"), "link");
    connect(cancel, &QPushButton::clicked, &host, &services::TrainHost::cancel_import);
    import_row_ = row_of({progress_, cancel}, progress_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(menu_);
    column->addWidget(row_of({rating_, commands.link_button("import-puzzles")}, rating_));
    column->addWidget(import_row_);
}

void PuzzlePage::refresh() {
    rating_->setText(tr("Your puzzle rating: %1").arg(training().practice.puzzle_rating.value));
    menu_->setCurrentIndex(
        static_cast<int>(std::ranges::find(themes_, trainer().theme()) - themes_.begin()));
    const std::optional<int> imported = host().import_progress();
    progress_->setValue(imported.value_or(0));
    import_row_->setVisible(imported.has_value());
}

} // namespace champion::ui
