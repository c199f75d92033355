#include "desktop/ui/analyse/summary_view.h"

#include "activities/analyse/buttons.h"
#include "chess/rules/names.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/controls.h"

#include <QCheckBox>
#include <QProgressBar>

namespace champion::ui {

SummaryView::SummaryView(services::AnalyseHost& host, services::SettingsStore& settings)
    : host_(host),
      settings_(settings),
      wants_notes_(new QCheckBox(tr("Coach's notes"))),
      deeper_(styled_button(tr("Look deeper"), "link")),
      progress_(new QProgressBar),
      progress_row_(make_progress_row()),
      moments_row_(make_moments_row()) {
    auto* tiles = new QHBoxLayout;
    for (FigureTile* tile : sides_.values) {
        tiles->addWidget(tile, 1);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(tiles);
    column->addWidget(progress_row_);
    column->addWidget(moments_row_);
    column->addStretch();
    column->addWidget(row_of({wants_notes_, judge_, deeper_}, judge_));
    deeper_->setToolTip(
        tr("This game was reviewed briskly, among many. A full review takes a few seconds."));
    connect(deeper_, &QPushButton::clicked, this,
            [this] { host_.send(analyse::event::LookDeeper{}); });
    wants_notes_->setFocusPolicy(Qt::TabFocus);
    wants_notes_->setToolTip(tr("Without them, only your own notes are shown and printed"));
    connect(wants_notes_, &QCheckBox::clicked, this, [&settings](bool are_wanted) {
        settings.change([are_wanted](profile::Settings& each) {
            each.preferences.wants_coach_notes = are_wanted;
        });
    });
}

QWidget* SummaryView::make_progress_row() {
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Reviewing"));
    QPushButton* stop = styled_button(tr("Stop"), "link");
    connect(stop, &QPushButton::clicked, this,
            [this] { host_.send(analyse::AnalyseButton::stop_reviewing); });
    return row_of({progress_, stop}, progress_);
}

QWidget* SummaryView::make_moments_row() {
    QLabel* title = plain_label(tr("Turning points"), Type::small);
    QWidget* row = row_of({title}, title);
    for (std::size_t index = 0; index < moments_.size(); ++index) {
        moments_[index] = styled_button({}, "link");
        connect(moments_[index], &QPushButton::clicked, this, [this, index] {
            host_.send(analyse::event::GoTo{host_.board().review().turning_points().at(index) + 1});
        });
        row->layout()->addWidget(moments_[index]);
    }
    return row;
}

void SummaryView::refresh() {
    const MoveStyle style = settings_.get().move_style;
    const bool is_wanted = settings_.get().preferences.wants_coach_notes;
    wants_notes_->setChecked(is_wanted);
    const analyse::AnalysisBoard& board = host_.board();
    const coach::Review& review = board.review();
    for (const Color side : both_colors) {
        show_side(side);
        sides_[side]->setVisible(is_wanted);
    }
    judge_->set_text(review.judge().empty() || !is_wanted
                         ? QString()
                         : tr("Judged by %1").arg(to_qt(review.judge())));
    deeper_->setVisible(is_wanted && review.thoroughness() == coach::Thoroughness::brisk);
    progress_->setValue(static_cast<int>(100 * review.progress()));
    progress_row_->setVisible(board.is_reviewing());
    const std::vector<std::size_t> plies = review.turning_points();
    moments_row_->setVisible(is_wanted && !board.is_reviewing() && !plies.empty());
    for (std::size_t index = 0; index < moments_.size(); ++index) {
        moments_[index]->setVisible(index < plies.size());
        if (index < plies.size()) {
            moments_[index]->setText(
                to_qt(numbered_move(review.game().position_after(plies[index]),
                                    review.game().moves()[plies[index]], style)));
        }
    }
}

void SummaryView::show_side(Color side) {
    const coach::Review& review = host_.board().review();
    std::map<coach::Grade, int> counts;
    for (std::size_t ply = side == review.game().start().turn() ? 0 : 1; ply < review.plies();
         ply += 2) {
        if (review.appraisal(ply)) {
            ++counts[review.appraisal(ply)->grade];
        }
    }
    const std::string colour = side == Color::white ? "White" : "Black";
    const QString player =
        to_qt(host_.board().notebook().game().tags.known(colour)).section(" (", 0, 0);
    const auto accuracy = review.accuracy()[side];
    sides_[side]->show_figure(player.isEmpty() || player == to_qt(colour)
                                  ? translated(name_of(side))
                                  : tr("%1 · %2").arg(translated(name_of(side)), player),
                              accuracy ? tr("%1 accuracy").arg(percentage(accuracy))
                                       : percentage(accuracy),
                              tr("Blunders %1 · Mistakes %2\nInaccuracies %3")
                                  .arg(counts[coach::Grade::blunder])
                                  .arg(counts[coach::Grade::mistake])
                                  .arg(counts[coach::Grade::inaccuracy]));
}

} // namespace champion::ui
