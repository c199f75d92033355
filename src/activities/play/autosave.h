// Asks for the game to be saved after each change, and knows how much of it has reached the disk.
#pragma once

#include "activities/play/live_game.h"

namespace champion::play {

class Autosave {
public:
    /// So many nodes of the new game are safe already.
    void begin_game(std::size_t nodes) {
        ++games_begun_;
        saved_nodes_ = nodes;
    }

    effect::Save save(const LiveGame& game) const {
        return {to_game(game.snapshot()),
                game.record().id,
                {games_begun_, game.record().game.tree.size()}};
    }

    void on(const event::Saved& saved) {
        if (saved.receipt.game == games_begun_) {
            saved_nodes_ = std::max(saved_nodes_, saved.receipt.nodes);
        }
        problem_ = saved.problem;
    }

    std::size_t saved_nodes() const { return saved_nodes_; }
    const std::optional<Message>& problem() const { return problem_; }

private:
    std::uint64_t games_begun_ = 0;
    std::size_t saved_nodes_ = 1;
    std::optional<Message> problem_;
};

} // namespace champion::play
