#include "desktop/ui/games/insights/advice_card.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/controls.h"
#include "desktop/ui/widgets/flow_layout.h"

namespace champion::ui {

AdviceCard::AdviceCard(const QString& rank)
    : Tile(&Theme::raised),
      heading_(plain_label({}, Type::title)),
      evidence_(plain_label()),
      certainty_(plain_label({}, Type::small)),
      train_(styled_button({}, "primary")),
      games_(styled_button(tr("See the games"), "outlined")) {
    evidence_->setProperty("muted", true);
    auto* buttons = new FlowLayout({8, 6});
    buttons->addWidget(train_);
    buttons->addWidget(games_);
    column().addWidget(plain_label(rank, Type::caption));
    column().addWidget(heading_);
    column().addWidget(evidence_);
    column().addStretch(1);
    column().addWidget(certainty_);
    column().addSpacing(2);
    column().addLayout(buttons);
    connect(train_, &QPushButton::clicked, this, &AdviceCard::training_wanted);
    connect(games_, &QPushButton::clicked, this, &AdviceCard::games_wanted);
}

void AdviceCard::show_advice(const insights::Advice& advice, bool is_users,
                             const QString& obstacle) {
    heading_->setText(translated(advice.heading));
    evidence_->setText(translated(advice.evidence));
    certainty_->setText(translated(advice.certainty));
    set_look(*certainty_, "warning", advice.is_marked);
    train_->setText(Table<insights::Advice::Remedy, QString, 4>{
        tr("Train it"), tr("Try them again"), tr("Play them again"),
        tr("Fix the line")}[advice.remedy]);
    train_->setVisible(is_users);
    set_obstacle(*train_, obstacle);
    games_->setVisible(!advice.moments.empty());
}

} // namespace champion::ui
