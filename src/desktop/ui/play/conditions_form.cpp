#include "desktop/ui/play/conditions_form.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/play/clock_dialog.h"
#include "desktop/ui/widgets/controls.h"

#include <QAbstractItemView>
#include <QStyledItemDelegate>

namespace champion::ui {

ConditionsForm::ConditionsForm(const play::Conditions& usual)
    : tournament_(new QCheckBox(tr("Tournament rehearsal"))),
      score_sheet_(new QCheckBox(tr("Keep my own score sheet"))),
      quickplay_(new QCheckBox(tr("Quickplay finish"))) {
    name_combo_box(*presets_, tr("Clock"));
    presets_->setItemDelegate(new QStyledItemDelegate(presets_));
    presets_->setMaxVisibleItems(17);
    presets_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    presets_->addItem(tr("Untimed"), "-");
    for (const TimeControl& preset : preset_time_controls()) {
        presets_->addItem(translated(describe(preset)), to_qt(to_text(preset)));
    }
    presets_->view()->setMinimumWidth(presets_->view()->sizeHintForColumn(0) + 24);
    QPushButton* custom = styled_button(tr("Custom clock…"), "link");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(caption_label(tr("Clock")));
    column->addWidget(presets_);
    column->addWidget(custom, 0, Qt::AlignLeft);
    column->addWidget(caption_label(tr("Rules")));
    column->addWidget(tournament_);
    column->addWidget(plain_label(tr("Touch-move, pressing your own clock, and penalties. No undo, "
                                     "hints or marks for legal moves. Each slip is explained."),
                                  Type::small));
    column->addWidget(score_sheet_);
    column->addWidget(quickplay_);
    column->addWidget(reason_);
    reason_->setFixedHeight(2 * reason_->fontMetrics().lineSpacing());
    reason_->setAlignment(Qt::AlignTop);

    tournament_->setChecked(usual.tournament);
    score_sheet_->setChecked(usual.own_score_sheet);
    quickplay_->setChecked(usual.quickplay_finish);
    show_clocks(usual.clocks);
    connect(presets_, &QComboBox::currentIndexChanged, this, [this] {
        clocks_ = play::parse_clocks(presets_->currentData().toString().toStdString());
        refresh();
    });
    connect(custom, &QPushButton::clicked, this, &ConditionsForm::ask_for_custom_clocks);
    connect(tournament_, &QCheckBox::toggled, this, [this](bool is_on) {
        const TimeControl rapid{{{0, 15min, 10s}}};
        show_clocks(is_on && !conditions().is_timed() ? ByColor<TimeControl>{rapid, rapid}
                                                      : clocks_);
    });
}

play::Conditions ConditionsForm::conditions() const {
    play::Conditions conditions{clocks_, tournament_->isChecked()};
    conditions.own_score_sheet = score_sheet_->isEnabled() && score_sheet_->isChecked();
    conditions.quickplay_finish = quickplay_->isEnabled() && quickplay_->isChecked();
    return conditions;
}

void ConditionsForm::show_clocks(const ByColor<TimeControl>& clocks) {
    clocks_ = clocks;
    const QString text = to_qt(play::to_text(clocks));
    if (presets_->findData(text) < 0) {
        const QString own = translated(describe(clocks[Color::white]));
        presets_->addItem(
            clocks[Color::white] == clocks[Color::black] ? own : tr("%1, at odds").arg(own), text);
    }
    presets_->setCurrentIndex(presets_->findData(text));
    refresh();
}

void ConditionsForm::ask_for_custom_clocks() {
    auto* dialog = new ClockDialog(clocks_, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { show_clocks(dialog->clocks()); });
    dialog->open();
}

void ConditionsForm::refresh() {
    const play::Conditions timing{clocks_};
    tournament_->setChecked(tournament_->isChecked() && timing.is_timed());
    QString why = tournament_->isChecked() ? "" : tr("These two need Tournament rehearsal.");
    set_obstacle(*score_sheet_, why);
    if (why.isEmpty() && !timing.can_have_quickplay_finish()) {
        why = tr("A quickplay finish needs a rapid or classical game with no increment or delay.");
    }
    set_obstacle(*quickplay_, why);
    reason_->setText(why);
}

} // namespace champion::ui
