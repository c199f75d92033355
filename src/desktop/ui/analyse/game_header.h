// Who played the game in Analyse, where and when, and whether it is saved.
#pragma once

#include "activities/analyse/notebook.h"
#include "desktop/ui/widgets/elided_label.h"

class QAbstractButton;

namespace champion::ui {

class CommandBar;

class GameHeader : public QWidget {
    Q_OBJECT

public:
    explicit GameHeader(const CommandBar& commands);

    void show_game(const analyse::Notebook& notebook, bool has_unsaved_changes);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    ElidedLabel* players_ = new ElidedLabel(Type::strong);
    ElidedLabel* facts_ = new ElidedLabel(Type::small);
    QAbstractButton* save_;
};

} // namespace champion::ui
