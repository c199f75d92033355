#include "chess/game/time_used.h"

#include "chess/game/time_control.h"

namespace champion {

std::vector<std::optional<Duration>> time_used(const Game& game, NodeId last) {
    const TimeControl control =
        parse_time_control(game.tags.get("TimeControl")).value_or(TimeControl());
    const std::vector<NodeId> path = game.tree.path_to(last);
    std::vector<std::optional<Duration>> times;
    for (std::size_t ply = 0; ply < path.size(); ++ply) {
        const Notes& notes = game.tree.notes(path[ply]);
        const auto& before = game.tree.notes(ply >= 2 ? path[ply - 2] : NodeId::root).clock;
        if (notes.thinking_time || !notes.clock || !before) {
            times.push_back(notes.thinking_time);
            continue;
        }
        const Duration gain =
            control.is_timed() ? control.gain_by_move(static_cast<int>(ply / 2) + 1) : 0ms;
        times.emplace_back(std::max(*before + gain - *notes.clock, 0ms));
    }
    return times;
}

} // namespace champion
