#include "activities/common/board/sketch.h"

namespace champion::board {

void toggle_drawing(std::vector<Arrow>& drawings, const Arrow& stroke) {
    if (std::erase(drawings, stroke) == 0) {
        std::erase_if(drawings, [&](const Arrow& old) {
            return old.from == stroke.from && old.to == stroke.to;
        });
        drawings.push_back(stroke);
    }
}

void Sketch::extend(std::optional<Square> to) {
    if (stroke_ && to) {
        stroke_->to = *to;
    }
}

void Sketch::end() {
    if (const auto stroke = take_stroke()) {
        toggle_drawing(drawn_, *stroke);
    }
}

void Sketch::draw(Marks& marks) const {
    marks.add({.arrows = drawn_});
    if (stroke_) {
        marks.arrows.push_back(*stroke_);
    }
}

} // namespace champion::board
