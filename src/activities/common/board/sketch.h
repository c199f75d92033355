// The arrows and circles that the user draws on the board.
#pragma once

#include "activities/common/board/scene.h"

namespace champion::board {

class Sketch {
public:
    void begin(std::optional<Square> from) {
        stroke_ = from ? std::optional(Arrow{*from, *from, Arrow::Meaning::drawn}) : std::nullopt;
    }
    void extend(std::optional<Square> to);

    /// A stroke that ends where it began is a circle. Drawing a thing twice rubs it out.
    void end();
    void clear() { *this = {}; }

    void draw(Marks& marks) const;

private:
    std::optional<Arrow> stroke_;
    Marks drawn_;
};

} // namespace champion::board
