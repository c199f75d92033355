// Every key that does something, read from the table of commands.
#pragma once

#include "desktop/ui/commands/command.h"

#include <QWidget>

namespace champion::ui {

void show_shortcuts(QWidget& window, const Commands& commands);

} // namespace champion::ui
