// The manual's window, which stays open beside the game.
#pragma once

#include "desktop/help/browsing_history.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace champion::help {

class PageView;
class LocationList;

class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// Shows and raises the window at a page, which is named as its file is, without ".md".
    /// A name that no page has opens the contents.
    void open_page(const QString& name);

signals:
    /// A link to a file of the guide has been clicked.
    void lesson_wanted(const QString& file);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void add_commands();
    void lay_out();
    void tint_icons();

    void visit(Location place);
    void retrace(void (BrowsingHistory::*step)());
    void arrive();
    void search_for(const QString& typed);

    BrowsingHistory trail_;
    QLineEdit* search_box_;
    QLabel* tally_;
    LocationList* places_;
    PageView* view_;
    QAction* back_ = nullptr;
    QAction* forward_ = nullptr;
    QAction* home_ = nullptr;
    QAction* magnifier_ = nullptr;
};

} // namespace champion::help
