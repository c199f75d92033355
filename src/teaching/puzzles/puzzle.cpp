#include "teaching/puzzles/puzzle.h"

namespace champion::puzzles {

const Puzzle* choose_puzzle(std::span<const Puzzle> puzzles, const PuzzleRequest& wish,
                            const std::set<std::string>& seen, Random& random) {
    constexpr std::size_t leeway = 150;
    constexpr std::size_t staleness = 10'000;
    const Puzzle* chosen = nullptr;
    std::size_t least_misfit = 0;
    for (const Puzzle& puzzle : puzzles) {
        if (wish.motif && std::ranges::count(puzzle.motifs, *wish.motif) == 0) {
            continue;
        }
        const std::size_t misfit =
            seen.contains(puzzle.id)
                ? staleness + random.below(staleness)
                : static_cast<std::size_t>(std::abs(puzzle.rating - wish.rating)) +
                      random.below(leeway);
        if (chosen == nullptr || misfit < least_misfit) {
            chosen = &puzzle;
            least_misfit = misfit;
        }
    }
    return chosen;
}

} // namespace champion::puzzles
