// A short shower of confetti over a widget, for something that has been won.
#pragma once

class QWidget;

namespace champion::ui {

/// It takes no input, and goes away by itself.
void shower_confetti(QWidget& over);

} // namespace champion::ui
