// The program on itself: About, and the manual.
#pragma once

#include <QWidget>

namespace champion::ui {

void show_about(QWidget& window);

/// There is one manual for each window, which keeps its history.
void show_manual(QWidget& window, const QString& page);

} // namespace champion::ui
