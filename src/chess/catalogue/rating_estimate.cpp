#include "chess/catalogue/rating_estimate.h"

#include "chess/game/rating_scale.h"

#include <algorithm>

namespace champion::catalogue {
namespace {

bool is_fast(const Header& game) {
    return game.time_class == TimeClass::bullet || game.time_class == TimeClass::blitz;
}

RatingScale scale_of(const Header& game) {
    switch (game.platform) {
    case Platform::lichess:
        return is_fast(game) ? RatingScale::lichess_blitz : RatingScale::lichess_rapid;
    case Platform::chesscom:
        return is_fast(game) ? RatingScale::chesscom_blitz : RatingScale::chesscom_rapid;
    default: return RatingScale::over_the_board;
    }
}

} // namespace

std::optional<int> comparable_rating(const Header& game, Color side) {
    return game.ratings[side] > 0 && game.platform != Platform::here
               ? std::optional(on_our_scale(game.ratings[side], scale_of(game)))
               : std::nullopt;
}

std::optional<int> estimate_rating(std::span<const ListedGame> games) {
    std::vector<int> all;
    std::vector<int> slow;
    for (const ListedGame& game : games) {
        const Header& header = game.summary.header;
        if (const auto rating =
                game.users_side ? comparable_rating(header, *game.users_side) : std::nullopt) {
            all.push_back(*rating);
            if (!is_fast(header)) {
                slow.push_back(all.back());
            }
        }
    }
    std::vector<int>& ratings = slow.size() >= 3 ? slow : all;
    ratings.resize(std::min<std::size_t>(ratings.size(), 10));
    std::ranges::sort(ratings);
    return ratings.empty() ? std::nullopt : std::optional(ratings[ratings.size() / 2]);
}

} // namespace champion::catalogue
