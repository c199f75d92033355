// The side panel of Train. It shows one of its pages, or the task that is on the board, over one
// main button that stays where it is.
#pragma once

#include "desktop/ui/commands/command_context.h"
#include "desktop/ui/shell/tutoring_place.h"
#include "desktop/ui/train/train_page.h"
#include "desktop/ui/widgets/controls.h"

class QProgressBar;

namespace champion::ui {

class CommandBar;

class TrainPanel : public TutoringPlace {
    Q_OBJECT

public:
    TrainPanel(const CommandContext& context, const CommandBar& commands);

    PlaceView view() const override;
    void refresh() override;
    int width_within(int window) const override { return std::clamp(window * 7 / 20, 400, 560); }
    bool can_step(input::Step step) const override { return host_.trainer().can_step(step); }
    void set_in_view(bool is_in_view) override;

private:
    void send(const Input& input) override;
    void take_enter() override;
    QWidget* make_step_row();
    void show_step();

    /// It takes the main button's offer out of the card.
    Behaviour main_action(std::optional<Card>& card) const;

    const CommandContext& context_;
    services::TrainHost& host_;
    Segments* tabs_;
    Table<train::Page, TrainPage*, 5> pages_;
    QLabel* step_;
    QProgressBar* step_progress_;
    QWidget* step_row_;
    QLabel* title_;
    QWidget* filler_ = new QWidget;
    QPushButton* main_;
    std::function<void()> run_main_;
};

} // namespace champion::ui
