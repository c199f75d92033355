// The engine goes through the likeliest moves of a repertoire, while the board follows it.
#pragma once

#include "activities/train/train_context.h"

namespace champion::train {

class AuditTask : public Task {
public:
    AuditTask(TrainContext& context, Color side);

    Message title() const override { return phrase("Repertoire", "Looking for unsound moves"); }
    bool awaits_move() const override { return false; }
    void take_move(Move /*move*/) override {}
    void take_button(const Button& /*button*/) override { go_on(); }

private:
    void on_answer(const analysis::Info& info) override;
    void go_on();

    TrainContext& context_;
    Color side_;
    repertoire::Audit audit_;
};

} // namespace champion::train
