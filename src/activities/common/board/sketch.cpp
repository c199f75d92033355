#include "activities/common/board/sketch.h"

#include <utility>

namespace champion::board {

void Sketch::extend(std::optional<Square> to) {
    if (stroke_ && to) {
        stroke_->to = *to;
    }
}

void Sketch::end() {
    const auto stroke = std::exchange(stroke_, std::nullopt);
    if (stroke && stroke->from == stroke->to) {
        drawn_.circled ^= stroke->to;
    } else if (stroke && std::erase(drawn_.arrows, *stroke) == 0) {
        drawn_.arrows.push_back(*stroke);
    }
}

void Sketch::draw(Marks& marks) const {
    marks.add(drawn_);
    if (stroke_ && stroke_->from == stroke_->to) {
        marks.circled |= stroke_->to;
    } else if (stroke_) {
        marks.arrows.push_back(*stroke_);
    }
}

} // namespace champion::board
