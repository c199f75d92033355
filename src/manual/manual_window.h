// The manual's window, which stays open beside the game.
#pragma once

#include <QDialog>

namespace champion::manual {

class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// Shows and raises the window at a page, which is named as its file is, without ".md".
    void open_page(const QString& name);
};

} // namespace champion::manual
