#include "desktop/ui/play/level_slider.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/engines/strength.h"
#include "desktop/ui/widgets/controls.h"
#include "engines/uci/levels.h"

namespace champion::ui {

LevelSlider::LevelSlider(const play::Seating& seating, Rating user, services::EngineRoster& roster)
    : user_(user),
      roster_(roster),
      engine_(seating.engine),
      name_(plain_label()),
      manner_(plain_label({}, Type::small)),
      slider_(new QSlider(Qt::Horizontal)),
      match_(new QCheckBox(tr("Match my level"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(caption_label(tr("Strength")));
    column->addWidget(name_);
    column->addWidget(manner_);
    column->addWidget(slider_);
    column->addWidget(match_);
    manner_->setFixedHeight(2 * manner_->fontMetrics().lineSpacing());
    manner_->setAlignment(Qt::AlignTop);
    slider_->setAccessibleName(tr("Level"));
    slider_->setRange(uci::weakest_level, uci::strongest_level);
    slider_->setPageStep(1);
    slider_->setMinimumHeight(22);
    slider_->setValue(seating.level);
    match_->setChecked(seating.rating.has_value());
    connect(slider_, &QSlider::valueChanged, this, &LevelSlider::describe);
    connect(match_, &QCheckBox::toggled, this, &LevelSlider::describe);
    connect(&roster, &services::EngineRoster::greeted, this, &LevelSlider::describe);
    describe();
}

void LevelSlider::choose_engine(std::string program) {
    engine_ = std::move(program);
    describe();
}

play::Seating LevelSlider::applied_to(play::Seating seating) const {
    seating.level = slider_->value();
    seating.rating.reset();
    return match_->isChecked() ? play::against_rating(seating, play::fair_opponent(user_))
                               : seating;
}

void LevelSlider::describe() {
    const play::Seating seating = applied_to({.engine = engine_});
    set_obstacle(*slider_,
                 match_->isChecked() ? tr("Match my level chooses the level for you.") : "");
    slider_->setValue(seating.level);
    if (!engine_.empty()) {
        const uci::Greeting* greeting = roster_.greeting_of(engine_);
        const bool is_fixed = greeting != nullptr && !greeting->rating_nearest_to(0);
        name_->setText(translated(strength_of(seating, roster_)));
        manner_->setText(is_fixed
                             ? tr("To make it weaker, limit its nodes under Options › Engines.")
                             : tr("This is the engine's own scale, which may differ from ours."));
        return;
    }
    name_->setText(tr("%1 · %2").arg(translated(play::name_of_level(seating.level)),
                                     translated(play::describe_strength(seating))));
    if (!match_->isChecked()) {
        manner_->setText(translated(play::manner_of_level(seating.level)));
    } else if (user_.games == 0) {
        manner_->setText(tr("A first guess. It follows the games that you finish without help."));
    } else {
        manner_->setText(
            tr("Your rating is about %1. Games counted: %2.").arg(user_.value).arg(user_.games));
    }
}

} // namespace champion::ui
