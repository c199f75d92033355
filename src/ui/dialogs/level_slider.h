// Chooses the computer's level, and says what it means.
#pragma once

#include <QSlider>

namespace champion::ui {

class LevelSlider : public QWidget {
    Q_OBJECT

public:
    explicit LevelSlider(int level);

    int level() const { return slider_->value(); }

private:
    QSlider* slider_;
};

} // namespace champion::ui
