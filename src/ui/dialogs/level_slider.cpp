#include "ui/dialogs/level_slider.h"

#include "platform/words.h"
#include "play/seating.h"
#include "uci/levels.h"
#include "ui/controls.h"

namespace champion::ui {

LevelSlider::LevelSlider(int level) : slider_(new QSlider(Qt::Horizontal)) {
    QLabel* meaning = plain_label();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(caption_label(tr("Strength")));
    column->addWidget(meaning);
    column->addWidget(slider_);

    slider_->setAccessibleName(tr("Level"));
    slider_->setRange(uci::weakest_level, uci::strongest_level);
    slider_->setPageStep(1);
    slider_->setMinimumHeight(22);
    slider_->setValue(level);
    const auto describe = [meaning](int value) {
        meaning->setText(platform::translated(play::describe_level(value)));
    };
    connect(slider_, &QSlider::valueChanged, meaning, describe);
    describe(level);
}

} // namespace champion::ui
