// Asks the user before something is done that cannot be undone.
#pragma once

#include <QDialog>
#include <functional>

namespace champion::ui {

struct Reply {
    QString label;
    std::function<void()> act;
};

/// The first reply is the default. Cancel is added, and it rejects the dialog that is returned.
QDialog* ask(QWidget& parent, const QString& question, const QString& detail,
             const std::vector<Reply>& replies);

} // namespace champion::ui
