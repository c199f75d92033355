// The page of Train that lists the user's games to play again, and the guide's endings.
#pragma once

#include "desktop/ui/train/train_page.h"
#include "desktop/ui/widgets/choice_list.h"

#include <QCoreApplication>

class QLabel;

namespace champion::ui {

struct CommandContext;

class EndingsPage : public TrainPage {
    Q_DECLARE_TR_FUNCTIONS(EndingsPage)

public:
    explicit EndingsPage(const CommandContext& context);

    void refresh() override;
    Behaviour main_action() const override;

private:
    const CommandContext& context_;
    QLabel* text_;
    ChoiceList* list_;
};

} // namespace champion::ui
