#include "desktop/ui/play/clock_dialog.h"

#include "desktop/text/qt_strings.h"

namespace champion::ui {

ClockDialog::ClockDialog(const ByColor<TimeControl>& clocks, QWidget* parent)
    : QDialog(parent),
      period_count_(new Segments({tr("One period"), tr("Two periods"), tr("Three periods")})),
      has_odds_(new QCheckBox(tr("Opponent starts with"))) {
    std::vector<Period> given = clocks[Color::white].periods;
    period_count_->choose(std::max(static_cast<int>(given.size()) - 1, 0));
    given.resize(TimeControl::most_periods, {0, 10min});

    auto* grid = new QGridLayout;
    for (const Period& period : given) {
        const QString name = tr("Period %1").arg(periods_.size() + 1);
        Row row = add_row(*grid, plain_label(name), name, period.time);
        row.moves = number_box(tr(" moves"), name, TimeControl::most_moves, period.moves);
        row.moves->setSpecialValueText(tr("All the moves left"));
        grid->addWidget(row.moves, grid->rowCount() - 1, 3);
        periods_.push_back(row);
    }
    const auto add_bonus = [&](const QString& name, const QString& meaning, Duration value) {
        QSpinBox* box = number_box(tr(" s"), name, TimeControl::longest_bonus / 1s, value / 1s);
        const int row = grid->rowCount();
        grid->addWidget(plain_label(name), row, 0);
        grid->addWidget(box, row, 1);
        grid->addWidget(plain_label(meaning, Type::small), row, 2, 1, 2);
        return box;
    };
    increment_ = add_bonus(tr("Increment"), tr("Added after each move"), given[0].increment);
    delay_ = add_bonus(tr("Delay"), tr("Passes before the clock runs"), given[0].delay);
    has_odds_->setChecked(clocks[Color::white] != clocks[Color::black]);
    odds_ = add_row(*grid, has_odds_, has_odds_->text(),
                    has_odds_->isChecked() ? clocks[Color::black].periods[0].time : given[0].time);

    QVBoxLayout* column = lay_out_dialog(*this, tr("Custom Clock"));
    column->addWidget(period_count_);
    column->addLayout(grid);
    column->addWidget(summary_);
    use_ = add_dialog_buttons(*this, tr("Use This Clock"));
    column->setSizeConstraint(QLayout::SetFixedSize);
    connect(period_count_, &Segments::changed, this, &ClockDialog::refresh);
    connect(has_odds_, &QCheckBox::toggled, this, &ClockDialog::refresh);
    refresh();
}

QSpinBox* ClockDialog::number_box(const QString& suffix, const QString& name, Duration::rep most,
                                  Duration::rep value) const {
    auto* box = new QSpinBox;
    box->setRange(0, static_cast<int>(most));
    box->setValue(static_cast<int>(value));
    box->setSuffix(suffix);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setAccessibleName(name + ',' + suffix);
    connect(box, &QSpinBox::valueChanged, this, &ClockDialog::refresh);
    return box;
}

ClockDialog::Row ClockDialog::add_row(QGridLayout& grid, QWidget* heading, const QString& name,
                                      Duration time) {
    const Row row{heading,
                  number_box(tr(" min"), name, TimeControl::longest_period / 1min - 1, time / 1min),
                  number_box(tr(" s"), name, 59, time % 1min / 1s)};
    const int line = grid.rowCount();
    grid.addWidget(heading, line, 0);
    grid.addWidget(row.minutes, line, 1);
    grid.addWidget(row.seconds, line, 2);
    return row;
}

Duration ClockDialog::time_in(const Row& row) {
    return row.minutes->value() * 1min + row.seconds->value() * 1s;
}

ByColor<TimeControl> ClockDialog::clocks() const {
    TimeControl own;
    for (int index = 0; index <= period_count_->chosen(); ++index) {
        own.periods.push_back({periods_[index].moves->value(), time_in(periods_[index]),
                               increment_->value() * 1s, delay_->value() * 1s});
    }
    TimeControl other = own;
    if (has_odds_->isChecked()) {
        other.periods.front().time = time_in(odds_);
    }
    return {own, other};
}

void ClockDialog::refresh() {
    const int last = period_count_->chosen();
    for (int index = 0; index < std::ssize(periods_); ++index) {
        const Row& row = periods_[index];
        for (QWidget* part :
             std::array<QWidget*, 4>{row.heading, row.minutes, row.seconds, row.moves}) {
            part->setVisible(index <= last);
        }
        if (index < last && row.moves->value() == 0) { // Only the last period can be open-ended.
            row.moves->setValue(index == 0 ? 40 : 20);
        }
    }
    const QString without_odds =
        has_odds_->isChecked() ? "" : tr("Both players have the same time.");
    set_obstacle(*odds_.minutes, without_odds);
    set_obstacle(*odds_.seconds, without_odds);
    const bool is_sound = std::ranges::all_of(clocks(), [](const TimeControl& control) {
        return parse_time_control(to_text(control)) == control;
    });
    use_->setEnabled(is_sound);
    summary_->setText(is_sound ? translated(describe(clocks()[Color::white]))
                               : tr("Each period needs some time."));
}

} // namespace champion::ui
