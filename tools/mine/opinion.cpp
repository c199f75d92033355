#include "opinion.h"

#include "chess/rules/legal_moves.h"
#include "engines/engine/report.h"

namespace champion::mining {

analysis::Info opinion_of(engine::ThreadPool& threads, const Line& game, std::uint64_t nodes,
                          Move without) {
    engine::SearchTask task{.game = game, .nodes = 4 * nodes, .soft_nodes = nodes};
    if (without) {
        std::ranges::remove_copy(legal_moves(game.position()), std::back_inserter(task.candidates),
                                 without);
    }
    return report_on(threads.search(task), game.position(), {}, false).front();
}

} // namespace champion::mining
