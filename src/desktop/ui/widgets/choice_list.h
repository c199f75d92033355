// A list of things to do. Each row has a title, perhaps a line of detail and a picture, and is
// chosen by one click or by Enter.
#pragma once

#include "chess/rules/piece.h"

#include <QListWidget>
#include <functional>

namespace champion::ui {

class ChoiceList : public QListWidget {
public:
    struct Row {
        QString title;
        QString detail;

        /// Without one, the row is only to be read.
        std::function<void()> choose;

        std::optional<Role> picture;
        bool is_done = false; ///< A tick takes the picture's place.
    };

    explicit ChoiceList(const QString& name);

    void show_rows(std::vector<Row> rows);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Cell;

    void choose(int index) const;

    std::vector<Row> rows_;
};

} // namespace champion::ui
