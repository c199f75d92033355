#include "desktop/services/games/rating_estimator.h"

#include "chess/catalogue/rating_estimate.h"
#include "storage/library/queries.h"

namespace champion::services {
namespace {

Expected<std::optional<int>> estimate_in(library::Library& library) {
    constexpr std::size_t newest = 200;
    return library::find_games(library,
                               {.filter = {.is_users = true}, .order = catalogue::newest_first})
        .and_then([&](const std::vector<catalogue::GameId>& games) {
            return library::list_games(library,
                                       std::span(games).first(std::min(games.size(), newest)));
        })
        .map([](const auto& games) { return catalogue::estimate_rating(games); });
}

bool is_chosen(const play::Seating& seating) {
    return seating != play::Seating{seating.first_player, seating.names};
}

void take_estimate(int estimate, SettingsStore& settings, MatchHost& host) {
    const play::Seating before = settings.get().seating;
    settings.change([&](profile::Settings& kept) {
        kept.rating = {.value = estimate, .origin = Rating::Origin::imported};
        kept.seating.matches_user |= !is_chosen(before);
        kept.seating = play::rematched(kept.seating, kept.rating);
    });
    if (host.match().game().tree.size() == 1 && host.match().seating() == before &&
        settings.get().seating != before) {
        host.send(play::event::Reseat{settings.get().seating});
    }
}

} // namespace

void keep_rating_estimated(LibraryHost& library, SettingsStore& settings, MatchHost& play) {
    const auto take = [&settings, &play](const Expected<std::optional<int>>& estimate) {
        if (estimate && *estimate && settings.get().rating.is_open_to_an_estimate()) {
            take_estimate(**estimate, settings, play);
        }
    };
    const auto look = [&library, &settings, take, seen = std::size_t{0}]() mutable {
        const std::size_t games = library.overview().users_games;
        if (std::exchange(seen, games) != games && settings.get().rating.is_open_to_an_estimate()) {
            library.link().ask(estimate_in, take);
        }
    };
    QObject::connect(&library, &LibraryHost::changed, &settings, look);
}

} // namespace champion::services
