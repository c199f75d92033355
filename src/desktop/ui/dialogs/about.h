// The program on itself: the About dialog.
#pragma once

#include <QWidget>

namespace champion::ui {

void show_about(QWidget& window);

} // namespace champion::ui
