// The page of Train with the day's plan.
#pragma once

#include "desktop/ui/train/train_page.h"
#include "desktop/ui/train/week_strip.h"
#include "desktop/ui/widgets/choice_list.h"

class QLabel;

namespace champion::ui {

struct CommandContext;

class TodayPage : public TrainPage {
    Q_DECLARE_TR_FUNCTIONS(TodayPage)

public:
    explicit TodayPage(const CommandContext& context);

    void refresh() override;
    Behaviour main_action() const override;

private:
    /// Ways to a better plan, for a user who has no reviewed games or no repertoire.
    void add_invitations(std::vector<ChoiceList::Row>& rows) const;

    const CommandContext& context_;
    QLabel* length_;
    WeekStrip* week_ = new WeekStrip;
    ChoiceList* steps_;
};

} // namespace champion::ui
