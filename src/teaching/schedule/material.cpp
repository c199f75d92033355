#include "teaching/schedule/material.h"

#include "chess/rules/material.h"
#include "teaching/coach/safety.h"

#include <fmt/format.h>

#include <algorithm>

namespace champion::schedule {
namespace {

/// In the middle of an exchange, or in check, a player would not know how they stand.
bool is_calm(const Line& game) {
    const Position& position = game.position();
    const Bitboard pieces_to_be_won = coach::men_to_be_won(position) & ~position.pieces(Role::pawn);
    return !position.in_check() && !pieces_to_be_won.any() && !ending_of(game);
}

} // namespace

Message Replay::description() const {
    const Position& position = game.position();
    const int lead = material_of(position.placement(), position.turn()) -
                     material_of(position.placement(), ~position.turn());
    Message material = phrase("Today", "with level material");
    if (std::abs(lead) == 1) {
        material = lead > 0 ? phrase("Today", "a pawn up") : phrase("Today", "a pawn down");
    } else if (lead != 0) {
        material = (lead > 0 ? plural_phrase("Today", "%n points of material up")
                             : plural_phrase("Today", "%n points of material down"))
                       .of(std::abs(lead));
    }
    return phrase("Today", "%1, %2").with(name_of(stage), material);
}

std::optional<Replay> replay_from(const insights::PlayedGame& game, std::size_t ply) {
    constexpr int winnable = 75;
    constexpr int holdable = 35;
    constexpr std::size_t most_plies_back = 8;
    const insights::Digest& digest = *game.digest;
    const Line whole = digest.line(ply);
    const bool is_users_turn = ply % 2 == digest.first_ply_of(game.side);
    if (whole.moves().size() != ply || ply == 0) {
        return std::nullopt;
    }
    const std::size_t last = is_users_turn ? ply : ply - 1;
    const bool is_to_win = digest.turns[last].standing >= winnable;
    for (std::size_t back = 0; back <= most_plies_back && back < last; back += 2) {
        const std::size_t at = last - back;
        Line start(whole.position_after(at - 1));
        start.play(whole.moves()[at - 1]);
        if (digest.turns[at].standing >= (is_to_win ? winnable : holdable) && is_calm(start)) {
            return Replay{fmt::format("game-{:x}", start.position().key()),
                          start,
                          is_to_win,
                          digest.turns[at].stage,
                          game.opponent,
                          game.date};
        }
    }
    return std::nullopt;
}

std::string opening_id(const Position& position, Move move) {
    return fmt::format("move-{:x}-{:x}", position.key(), move.bits());
}

std::optional<Day> day_of(catalogue::Date date) {
    const auto day = std::chrono::year(date.year()) / std::chrono::month(date.digits / 100 % 100) /
                     std::chrono::day(date.digits % 100);
    return day.ok() && date.year() > 0 ? std::optional<Day>(day) : std::nullopt;
}

} // namespace champion::schedule
