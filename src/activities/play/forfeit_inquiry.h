// After a forfeit, the search for whether the winner could have mated. If not, the game is drawn
// (Articles 5.1.2, 6.9 and 7.5.5).
#pragma once

#include "activities/play/live_game.h"

namespace champion::play {

class ForfeitInquiry {
public:
    explicit ForfeitInquiry(LiveGame& game) : game_(game) {}

    /// Empty until it is known.
    const std::optional<MatingChance>& chance() const { return chance_; }

    void open_if_needed(Effects& effects);
    void on(const event::MateSought& sought);
    void close();

private:
    LiveGame& game_;
    std::uint64_t ticket_ = 0;
    bool is_open_ = false;
    std::optional<MatingChance> chance_;
};

} // namespace champion::play
