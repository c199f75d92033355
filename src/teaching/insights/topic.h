// A kind of error that can be counted and compared: by its cause, or by where it is made.
#pragma once

#include "teaching/insights/peer_model.h"

namespace champion::insights {

struct Topic {
    enum class Kind : std::uint8_t {
        cause,
        stage,
        endings,
        won_positions,
        short_of_time,
        tactics_missed,
        tactics_allowed,
    };

    Kind kind;
    Cause cause{};
    Stage stage{};

    bool covers(Situation situation, Cause of_error) const;
    bool covers(const Error& error) const { return covers(error.situation, error.cause); }
    bool operator==(const Topic&) const = default;
};

/// What some errors have cost a player, and what they would have cost the player's peers.
struct Toll {
    double cost = 0;
    double usual = 0;
    int errors = 0;
    int games = 0;

    /// The variance of the cost, for each point that is expected. It is larger where the errors are
    /// few and dear, or come several to a game.
    double dispersion = 0;
};

/// Sets a ledger beside the peers.
class Scales {
public:
    /// The peers are taken to have been short of time for that share of the moves at which the
    /// player was.
    Scales(const Ledger& ledger, const PeerModel& peers, int rating, double shared_hurry = 1);

    double games() const { return games_; }

    /// Of all the errors, without a topic.
    Toll weigh(const std::optional<Topic>& topic) const;
    std::vector<Error> errors_in(const Topic& topic) const;

    /// Leaves those errors out from now on, so that they are not also put down to something else.
    void set_aside(const Topic& topic);

    /// Likewise for single moves, in order.
    void set_aside(std::span<const Moment> moments);

private:
    void for_each_cell(const auto& use) const;

    double games_;
    std::vector<Error> errors_;
    std::vector<double> usual_; // For each situation, and in it each cause.
};

} // namespace champion::insights
