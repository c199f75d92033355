// The places that the reader has been to, for Back and Forward.
#pragma once

#include "desktop/help/pages.h"

namespace champion::help {

class BrowsingHistory {
public:
    struct Stop {
        Location place;
        int scrolled = 0; ///< How far down the page the reader was on leaving it.
    };

    explicit BrowsingHistory(Location start) : stops_{{start}} {}

    Stop& here() { return stops_[here_]; }
    bool can_go_back() const { return here_ > 0; }
    bool can_go_forward() const { return here_ + 1 < stops_.size(); }

    void go_back() { here_ -= can_go_back() ? 1 : 0; }
    void go_forward() { here_ += can_go_forward() ? 1 : 0; }

    /// Forgets the stops ahead, unless the reader is at that place already.
    void go_to(Location place) {
        if (place != here().place) {
            stops_.resize(++here_);
            stops_.push_back({place});
        }
    }

private:
    std::vector<Stop> stops_;
    std::size_t here_ = 0;
};

} // namespace champion::help
