// The code and name of the opening, over the moves. A click opens its lesson.
#pragma once

#include "chess/rules/line.h"

#include <QLabel>

namespace champion::ui {

class OpeningLabel : public QLabel {
    Q_OBJECT

public:
    OpeningLabel();

    /// Hides itself if the game has reached no position with a name.
    void show_opening(const Line& game);

signals:
    void lesson_wanted(const QString& id);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void write();

    QString name_;
    QString lesson_;
};

} // namespace champion::ui
