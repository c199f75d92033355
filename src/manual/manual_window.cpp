#include "manual/manual_window.h"

namespace champion::manual {

ManualWindow::ManualWindow(QWidget* parent) : QDialog(parent) {}

void ManualWindow::open_page(const QString& /*name*/) {
    show();
    raise();
}

} // namespace champion::manual
