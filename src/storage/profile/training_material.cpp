#include "storage/profile/training_material.h"

#include "storage/library/samples.h"
#include "teaching/insights/report.h"
#include "teaching/insights/turning_point.h"
#include "teaching/schedule/practice.h"

#include <algorithm>

namespace champion::profile {
namespace {

using insights::PlayedGame;
using schedule::Mistake;

/// What is weak now shows in so many of the newest games.
constexpr std::size_t recent_games = 200;

Expected<coach::Review> review_of(library::Library& library, const PlayedGame& game) {
    return library::load_game(library, game.id).map([&](const library::StoredGame& stored) {
        return coach::review_of(stored.game, {}, game.side, stored.review);
    });
}

bool has_new_mistake(const PlayedGame& game, const std::set<std::string>& known) {
    if (!game.digest) {
        return false;
    }
    const Line line = game.digest->line(SIZE_MAX);
    for (std::size_t ply = game.digest->first_ply_of(game.side); ply < line.moves().size();
         ply += 2) {
        const insights::Turn& turn = game.digest->turns[ply];
        if (turn.grade >= coach::Grade::mistake && turn.standing > schedule::hopeless_standing &&
            !known.contains(schedule::mistake_id(line.position_after(ply)))) {
            return true;
        }
    }
    return false;
}

/// Each with how much its mistakes are preferred.
std::vector<std::pair<const PlayedGame*, double>> games_to_draw_on(const insights::Sample& sample,
                                                                   const MaterialWish& wish) {
    constexpr std::size_t newest = 6;
    constexpr std::size_t in_all = 12;
    std::vector<const PlayedGame*> left;
    std::ranges::transform(sample.games, std::back_inserter(left),
                           [](const PlayedGame& game) { return &game; });
    Random random(wish.seed);
    std::vector<std::pair<const PlayedGame*, double>> chosen;
    for (std::size_t next = 0; next < left.size() && chosen.size() < in_all; ++next) {
        if (chosen.size() >= newest) {
            std::swap(left[next], left[next + random.below(left.size() - next)]);
        }
        if (has_new_mistake(*left[next], wish.known_mistakes)) {
            chosen.emplace_back(left[next], chosen.size() < newest ? 1 : 0.8);
        }
    }
    return chosen;
}

std::optional<schedule::WeakMotif> weak_motif_in(insights::Sample sample) {
    sample.games.resize(std::min(sample.games.size(), recent_games));
    const insights::Report report = insights::report_on(sample);
    for (const insights::Advice& advice : report.advice) {
        if (advice.tactic) {
            return schedule::WeakMotif{*advice.tactic,
                                       phrase("Today", "%1: in %2 of your last %3 games")
                                           .with(advice.heading, advice.games(), report.reviewed)};
        }
    }
    return std::nullopt;
}

std::vector<schedule::Replay> replays_in(const insights::Sample& sample) {
    constexpr std::size_t most = 200;
    std::vector<schedule::Replay> replays;
    for (auto game = sample.games.begin(); game != sample.games.end() && replays.size() < most;
         ++game) {
        const auto ply = insights::turning_point_in(*game);
        if (auto replay = ply ? schedule::replay_from(*game, *ply) : std::nullopt;
            replay && std::ranges::count(replays, replay->id, &schedule::Replay::id) == 0) {
            replays.push_back(std::move(*replay));
        }
    }
    return replays;
}

/// Gives `use` the facts and the moves of each of the user's `last` games with that colour.
Expected<void> for_each_line(library::Library& library, Color side, std::size_t last,
                             const std::function<void(const PlayedGame&, const Line&)>& use) {
    return library::sample_of(library, {.filter = {.side = side}}, last)
        .and_then([&](const insights::Sample& sample) {
            std::vector<library::GameId> ids;
            std::ranges::transform(sample.games, std::back_inserter(ids), &PlayedGame::id);
            auto facts = sample.games.begin();
            return library::for_each_game(library, ids, [&](const Game& game) {
                use(*facts++, game.tree.line_to(game.tree.end_of_line()));
                return true;
            });
        });
}

} // namespace

Expected<schedule::FromGames> material_in(library::Library& library, const MaterialWish& wish) {
    auto sample = library::sample_of(library, {});
    if (!sample) {
        return failure(sample.error());
    }
    sample->usual_rating = wish.rating;
    schedule::FromGames material{.games = sample->games.size()};
    std::erase_if(sample->games, [](const PlayedGame& game) { return !game.digest; });
    material.reviewed = sample->games.size();
    material.replays = replays_in(*sample);
    for (const PlayedGame& game :
         std::span(sample->games).first(std::min(material.reviewed, schedule::Practice::recent))) {
        material.recent.insert(material.recent.begin(),
                               {game.date, game.digest->accuracy[game.side]});
    }
    material.weak_motif = weak_motif_in(*sample);

    std::set<std::string> taken = wish.known_mistakes;
    for (const auto& [game, preference] : games_to_draw_on(*sample, wish)) {
        const auto review = review_of(library, *game);
        if (!review) {
            return failure(review.error());
        }
        std::vector<Mistake> mistakes = schedule::mistakes_in(*review, game->side, wish.rating);
        std::ranges::stable_sort(mistakes, std::greater(), &Mistake::worth);
        double share = preference; // It falls, since one game's mistakes are often one oversight.
        for (Mistake& mistake : mistakes) {
            if (taken.insert(mistake.puzzle.id).second) {
                mistake.opponent = game->opponent;
                const bool is_on_the_weakness =
                    material.weak_motif &&
                    std::ranges::count(mistake.puzzle.motifs,
                                       facts_of(material.weak_motif->tactic).motif) > 0;
                mistake.worth *= std::exchange(share, share * 0.6) * (is_on_the_weakness ? 1 : 0.7);
                material.mistakes.push_back(std::move(mistake));
            }
        }
    }
    return material;
}

Expected<std::vector<Mistake>> mistakes_behind(library::Library& library,
                                               const insights::Sample& sample,
                                               const insights::Advice& advice, int rating) {
    constexpr std::size_t most = 12;
    std::vector<Mistake> mistakes;
    std::optional<std::size_t> last_game;
    for (auto moment = advice.moments.begin();
         moment != advice.moments.end() && mistakes.size() < most; ++moment) {
        if (std::exchange(last_game, moment->game) == moment->game) {
            continue;
        }
        const PlayedGame& game = sample.games[moment->game];
        const auto review = review_of(library, game);
        if (!review) {
            return failure(review.error());
        }
        if (auto mistake = schedule::mistake_at(*review, moment->ply, rating)) {
            mistake->opponent = game.opponent;
            mistakes.push_back(std::move(*mistake));
        }
    }
    std::ranges::stable_sort(mistakes, std::greater(), &Mistake::worth);
    return mistakes;
}

Expected<std::vector<schedule::GameDeparture>>
departures_from(library::Library& library, const repertoire::Repertoire& repertoire,
                std::size_t last) {
    std::vector<schedule::GameDeparture> departures;
    const auto check = [&](const PlayedGame& game, const Line& line) {
        if (auto departure = repertoire::departure_in(line, repertoire)) {
            departures.push_back({game, std::move(*departure)});
        }
    };
    return for_each_line(library, repertoire.side(), last, check).map([&] {
        return std::move(departures);
    });
}

Expected<repertoire::Repertoire> usual_openings(library::Library& library, Color side) {
    std::vector<Line> lines;
    std::set<Key> after_slips;
    const auto keep = [&](const PlayedGame& game, const Line& line) {
        lines.push_back(line);
        if (const auto ply = insights::first_slip_in(game); ply && *ply < line.moves().size()) {
            after_slips.insert(line.keys()[*ply + 1]);
        }
    };
    return for_each_line(library, side, recent_games, keep).map([&] {
        for (Line& line : lines) { // The same slip is cut from the games that have no review.
            const auto slip = std::ranges::find_if(
                line.keys(), [&](Key key) { return after_slips.contains(key); });
            line = line.first(static_cast<std::size_t>(slip - line.keys().begin()) - 1);
        }
        return repertoire::repertoire_from(lines, side);
    });
}

} // namespace champion::profile
