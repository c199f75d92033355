// The arrows and rings that the user draws on the board.
#pragma once

#include "activities/common/board/scene.h"

#include <utility>

namespace champion::board {

/// Drawing a thing twice rubs it out, and drawing it in another colour replaces it.
void toggle_drawing(std::vector<Arrow>& drawings, const Arrow& stroke);

class Sketch {
public:
    void begin(std::optional<Square> from, Arrow::Meaning colour = Arrow::Meaning::drawn) {
        stroke_ = from ? std::optional(Arrow{*from, *from, colour}) : std::nullopt;
    }
    void extend(std::optional<Square> to);

    /// Ends the stroke, and keeps it until the sketch is cleared.
    void end();

    /// Ends the stroke, and gives it away.
    std::optional<Arrow> take_stroke() { return std::exchange(stroke_, std::nullopt); }
    void clear() { *this = {}; }

    void draw(Marks& marks) const;

private:
    std::optional<Arrow> stroke_;
    std::vector<Arrow> drawn_;
};

} // namespace champion::board
