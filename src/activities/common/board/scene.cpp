#include "activities/common/board/scene.h"

#include <cmath>

namespace champion::board {

float distance(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

Point centre_of(Square square) {
    return {static_cast<float>(square.column()) + 0.5f, static_cast<float>(square.row()) + 0.5f};
}

std::optional<Square> square_under(Point point) {
    if (point.x >= 0 && point.x < 8 && point.y >= 0 && point.y < 8) {
        return Square::at(static_cast<int>(point.x), static_cast<int>(point.y));
    }
    return std::nullopt;
}

} // namespace champion::board
