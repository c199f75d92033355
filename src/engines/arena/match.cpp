#include "engines/arena/match.h"

#include "chess/rules/exchange.h"
#include "chess/rules/legal_moves.h"

#include <fmt/format.h>

#include <mutex>
#include <thread>

namespace champion::arena {
namespace {

/// Six half-moves, none of which takes anything or leaves the moved piece to be taken.
StartingLine random_opening(Random& random) {
    Line line;
    while (line.moves().size() < 6) {
        const Position& position = line.position();
        const Move move = random.pick(legal_moves(position));
        if (!is_noisy(position, move) && exchange_wins(position, move, 0) &&
            !position.after(move).in_check()) {
            line.play(move);
        } else if (random.chance(0.05)) {
            line = Line();
        }
    }
    return {line};
}

/// Tells two entries of one program apart by their settings.
std::string display_name(const std::string& name, const Entry& entry, const Entry& other) {
    std::string result = name;
    for (const auto& [option, value] : entry.settings) {
        if (!other.settings.contains(option) || other.settings.at(option) != value) {
            result += fmt::format(" {}={}", option, value);
        }
    }
    return result;
}

class Match {
public:
    Match(MatchPlan plan, const PairListener& on_pair)
        : plan_(std::move(plan)), on_pair_(on_pair), random_(plan_.seed) {
        random_.shuffle(plan_.openings);
    }

    Expected<Standing> run() {
        {
            std::vector<std::jthread> tables(std::min(plan_.concurrency, plan_.pairs));
            std::ranges::generate(tables,
                                  [this] { return std::jthread([this] { play_pairs(); }); });
        }
        return error_ ? Expected<Standing>(failure(*error_)) : standing_;
    }

private:
    using Contestants = std::array<EnginePlayer, 2>;

    void play_pairs() {
        Contestants engines{EnginePlayer(plan_.entries[0]), EnginePlayer(plan_.entries[1])};
        while (const auto pairing = next_pairing()) {
            std::array<EngineGame, 2> bouts;
            for (const int white : {0, 1}) {
                if (!wake(engines)) {
                    return;
                }
                bouts[white] = play_bout({&engines[white], &engines[1 - white]}, pairing->second,
                                         plan_.conditions);
            }
            record(pairing->first, bouts);
        }
    }

    std::optional<std::pair<int, StartingLine>> next_pairing() {
        const std::scoped_lock lock(mutex_);
        if (over_ || started_ == plan_.pairs) {
            return std::nullopt;
        }
        const auto& book = plan_.openings;
        StartingLine opening =
            book.empty() ? random_opening(random_) : book[started_ % book.size()];
        return std::pair(++started_, std::move(opening));
    }

    bool wake(Contestants& engines) {
        const auto awake = engines[0].wake().and_then([&] { return engines[1].wake(); });
        const std::scoped_lock lock(mutex_);
        if (!awake) {
            error_ = awake.error();
            over_ = true;
        }
        for (const int i : {0, 1}) {
            standing_.names[i] =
                display_name(engines[i].name(), plan_.entries[i], plan_.entries[1 - i]);
        }
        return awake.has_value();
    }

    void record(int round, std::array<EngineGame, 2>& bouts) {
        const std::scoped_lock lock(mutex_);
        if (over_) {
            return;
        }
        std::array half_points{1, 1};
        for (const int white : {0, 1}) {
            EngineGame& bout = bouts[white];
            bout.game.tags.set("Event", "Engine match");
            bout.game.tags.set("Round", fmt::format("{}.{}", round, white + 1));
            bout.game.tags.set("White", standing_.names[white]);
            bout.game.tags.set("Black", standing_.names[1 - white]);
            if (const auto winner = winner_of(bout.game.result)) {
                half_points[white] = 2 * (winner == Color::white ? 1 - white : white);
            }
            if (bout.offender) {
                Forfeits& forfeits =
                    standing_.forfeits[bout.offender == Color::white ? white : 1 - white];
                forfeits.crashes += bout.termination == Termination::crash ? 1 : 0;
                forfeits.illegal_moves += bout.termination == Termination::illegal_move ? 1 : 0;
                forfeits.losses_on_time += bout.termination == Termination::loss_on_time ? 1 : 0;
            }
        }
        standing_.tally.add_pair(half_points[0], half_points[1]);
        over_ = !on_pair_(bouts, standing_) ||
                (plan_.sequential_test && standing_.tally.verdict(*plan_.sequential_test));
    }

    MatchPlan plan_;
    const PairListener& on_pair_;
    std::mutex mutex_;
    Random random_;
    int started_ = 0;
    bool over_ = false;
    Standing standing_;
    std::optional<Message> error_;
};

} // namespace

Expected<Standing> play_match(MatchPlan plan, const PairListener& on_pair) {
    return Match(std::move(plan), on_pair).run();
}

} // namespace champion::arena
