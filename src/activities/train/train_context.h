// What the tasks of Train share: what there is to practise, and the record of how it went.
#pragma once

#include "activities/common/tasks/task.h"
#include "activities/train/events.h"
#include "teaching/repertoire/audit.h"

namespace champion::train {

struct TrainContext {
    TaskContext tasks;
    Effects effects; ///< Only while an event is being handled.

    schedule::Day today;
    int rating = Rating().value;
    MoveStyle style;

    schedule::Practice practice;
    schedule::Material material;
    ByColor<repertoire::Repertoire> repertoires{repertoire::Repertoire(Color::white),
                                                repertoire::Repertoire(Color::black)};
    ByColor<std::vector<repertoire::UnsoundMove>> unsound; ///< As far as they have been looked for.

    /// For a change, which is then saved.
    schedule::Practice& edit_practice() {
        effects.emplace_back(effect::SavePractice{});
        return practice;
    }

    /// Likewise.
    repertoire::Repertoire& edit_repertoire(Color side) {
        effects.emplace_back(effect::SaveRepertoire{repertoires[side]});
        return repertoires[side];
    }

    coach::Pupil pupil(Color side) const { return {side, style}; }
};

} // namespace champion::train
