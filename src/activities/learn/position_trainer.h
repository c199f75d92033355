// A trainer of the guide for a textbook position with too many men for the tables, such as
// Lucena's.
#pragma once

#include "activities/learn/path/play_out_step.h"

namespace champion::learn {

class PositionTrainer : public PlayOutStep {
public:
    /// It takes one of the trainer's positions, on either wing and for either colour. Each success
    /// is counted under `key`.
    static std::unique_ptr<PositionTrainer> of(TaskContext& world, const lessons::Trainer& trainer,
                                               std::string key);

    PositionTrainer(TaskContext& world, std::unique_ptr<path::Step> step, std::string key);

    static std::string key_of(const lessons::Lesson& lesson) { return "play " + lesson.id; }

private:
    /// Adds the task, for which the guide's panel has no heading.
    Card worded(Card card) const override;
    void reach_aim(const Message& heading) override;

    std::unique_ptr<path::Step> own_step_;
    std::string key_;
};

} // namespace champion::learn
