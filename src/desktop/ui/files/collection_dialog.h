// The list of the games in a file, or of the user's past games. It can be used while it loads.
#pragma once

#include "desktop/ui/files/game_table.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QLineEdit;
class QProgressBar;
class QTableView;

namespace champion::ui {

class CollectionDialog : public QDialog {
    Q_OBJECT

public:
    /// The game that is chosen comes out of the collection's `fetched` signal.
    CollectionDialog(services::Collection& collection, QWidget* parent);

    void accept() override;

signals:
    void encoding_wanted();

private:
    void set_up_table();
    void choose_columns();
    void refresh();
    QString status() const;

    services::Collection& collection_;
    GameTable* games_;
    QLineEdit* search_;
    QTableView* table_;
    QProgressBar* progress_;
    QLabel* status_;
    QPushButton* stop_;
    QPushButton* encoding_;
    QPushButton* open_;
    QTimer typing_pause_;
    bool is_fetching_ = false;
};

} // namespace champion::ui
