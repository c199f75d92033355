#include "engine/handicap.h"

#include "rules/legal_moves.h"

#include <cmath>

namespace champion::engine {
namespace {

struct Rung {
    double rating;
    double depth;
    double breadth;
    double temperature;
    double blindness;
    double hunting_depth;
};

constexpr std::array<Rung, 8> ladder{{
    {350, 1, 64, 230, 0.70, 5},
    {700, 1, 64, 110, 0.28, 7},
    {1000, 1, 64, 75, 0.10, 10},
    {1300, 2, 24, 55, 0.04, 10},
    {1600, 3, 10, 36, 0.01, 11},
    {1950, 4, 6, 22, 0, 12},
    {2350, 6, 4, 12, 0, 14},
    {2850, 9, 2, 4, 0, 16},
}};

/// A blind player sees what each move takes and how the board then looks, and a mate if it is
/// there.
void score_blindly(SearchTeam& team, const Position& position, std::vector<Variation>& variations) {
    for (Variation& variation : variations) {
        const Position next = position.after(variation.moves.front());
        variation.score = is_checkmate(next) ? mate_at(1) : -team.glance(next);
    }
}

} // namespace

Handicap::Handicap(int rating) {
    const auto* above = std::find_if(ladder.begin() + 1, ladder.end() - 1,
                                     [&](const Rung& rung) { return rung.rating >= rating; });
    const Rung& below = *(above - 1);
    const double part =
        std::clamp((rating - below.rating) / (above->rating - below.rating), 0., 1.);
    depth_ = std::lerp(below.depth, above->depth, part);
    breadth_ = std::lerp(below.breadth, above->breadth, part);
    temperature_ = std::lerp(below.temperature, above->temperature, part);
    blindness_ = std::lerp(below.blindness, above->blindness, part);
    hunting_depth_ = std::lerp(below.hunting_depth, above->hunting_depth, part);
}

Progress Handicap::choose(SearchTeam& team, Task task, const Signals& signals,
                          Random& random) const {
    const Position& position = task.game.position();
    task.on_progress = nullptr;
    task.use_tablebases = false;
    // Mating a bare king is a drill that players learn early, and moves drawn by lot undo it.
    if (is_bare_king_hunt(position) && position.pieces(position.turn()).several()) {
        task.depth = std::min(task.depth, static_cast<Depth>(hunting_depth_));
        task.variations = 1;
        return team.search(task, signals);
    }

    // With few men left there is less to overlook, and a careless player would never finish a game.
    const double clutter = std::min(position.occupied().count() / 16.0, 1.0);
    const double depth = depth_ + 3 * (1 - clutter);

    task.depth = std::min(task.depth, static_cast<Depth>(depth + random.fraction()));
    task.variations = static_cast<std::size_t>(breadth_);
    Progress progress = team.search(task, signals);
    if (progress.variations.empty()) {
        return progress;
    }

    std::vector<Variation> seen = progress.variations;
    if (random.chance(blindness_ * clutter)) {
        score_blindly(team, position, seen);
    }
    const Score best = std::ranges::max(seen, {}, &Variation::score).score;
    // Among mates a point is a whole ply, and dawdling would throw the win away.
    const double temperature = is_win(best) ? 0.5 : temperature_ * clutter * clutter;
    std::vector<double> weights;
    weights.reserve(seen.size());
    for (const Variation& variation : seen) {
        weights.push_back(std::exp((variation.score - best) / temperature));
    }
    progress.variations = {progress.variations[random.weighted(weights)]};
    return progress;
}

} // namespace champion::engine
