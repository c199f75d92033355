// What stands in the move list before the first move: a welcome, or on later days what is next. It
// never has to be answered.
#pragma once

#include "desktop/ui/commands/command_context.h"
#include "desktop/ui/widgets/choice_list.h"
#include "desktop/ui/widgets/controls.h"

namespace champion::ui {

class WelcomeView : public QWidget {
    Q_OBJECT

public:
    explicit WelcomeView(const CommandContext& context);

    void refresh();

private:
    std::vector<ChoiceList::Row> first_choices() const;
    std::vector<ChoiceList::Row> later_choices() const;
    void note_welcomed() const;

    const CommandContext& context_;
    QLabel* title_ = plain_label({}, Type::title);
    QLabel* text_ = plain_label({}, Type::small);
    ChoiceList* choices_;
};

} // namespace champion::ui
