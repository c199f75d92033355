#include "mix.h"

#include <fmt/format.h>

#include <numeric>

namespace champion::mining {
namespace {

using coach::Motif;
using puzzles::Puzzle;

bool has(const Puzzle& puzzle, Motif motif) {
    return std::ranges::count(puzzle.motifs, motif) > 0;
}

/// How many puzzles in a thousand are to have it.
std::size_t share_of(Motif motif) {
    using enum Motif;
    switch (motif) {
    case hanging_piece:
    case fork: return 70;
    case skewer:
    case discovered_attack: return 40;
    case defensive_move: return 15;
    case pin:
    case deflection:
    case capturing_defender: return 18;
    case smothered_mate: return 2;
    default: return 6;
    }
}

} // namespace

bool is_ending(const Position& position) {
    return std::ranges::all_of(both_colors, [&](Color side) {
        return (position.pieces(side) & ~position.pieces(Role::pawn)).count() <= 3;
    });
}

bool is_pawn_ending(const Position& position) {
    return position.occupied() == (position.pieces(Role::pawn) | position.pieces(Role::king));
}

Mix::Mix(std::size_t size, const std::vector<std::string>& kinds) : size_(size) {
    const auto reserve = [&](std::string_view name, std::size_t in_a_thousand, auto covers) {
        const bool is_wanted = kinds.empty() || std::ranges::count(kinds, name) > 0;
        quotas_.push_back({name, covers, is_wanted ? size_ * in_a_thousand / 1000 : 0});
    };
    reserve("easy", 115, [](const Puzzle& puzzle) { return puzzle.rating < 700; });
    reserve("hard", 170, [](const Puzzle& puzzle) { return puzzle.rating >= 1800; });
    // Nearly all the hard ones are long too.
    reserve("long", 135, [](const Puzzle& puzzle) {
        return puzzle.solution.size() >= 5 && puzzle.rating < 1800;
    });
    reserve("ending", 150, [](const Puzzle& puzzle) { return is_ending(puzzle.game.position()); });
    reserve("pawnEnding", 50, [](const Puzzle& puzzle) {
        return is_pawn_ending(puzzle.game.position()) && puzzle.rating >= 1800;
    });
    for (const Motif motif : coach::puzzle_themes()) {
        reserve(key_of(motif), share_of(motif),
                [motif](const Puzzle& puzzle) { return has(puzzle, motif); });
    }
}

void Mix::add(const Puzzle& puzzle) {
    ++count_;
    mates_ += has(puzzle, Motif::mate) ? 1 : 0;
    for (Quota& quota : quotas_) {
        quota.missing -= quota.missing > 0 && quota.covers(puzzle) ? 1 : 0;
    }
}

bool Mix::wants(const Puzzle& puzzle) const {
    const bool is_needed = std::ranges::any_of(
        quotas_, [&](const Quota& quota) { return quota.missing > 0 && quota.covers(puzzle); });
    if (has(puzzle, Motif::mate)) {
        return lacks_any_of(puzzle.motifs) ||
               (is_needed && 10 * mates_ < 3 * std::max(size_, count_));
    }
    return is_needed || has_room();
}

bool Mix::lacks_any_of(const coach::Motifs& motifs) const {
    return std::ranges::any_of(motifs, [this](Motif motif) { return lacks(key_of(motif)); });
}

bool Mix::lacks(std::string_view kind) const {
    const auto quota = std::ranges::find(quotas_, kind, &Quota::name);
    return quota != quotas_.end() && quota->missing > 0;
}

bool Mix::lacks_only_motifs() const {
    return !has_room() && std::ranges::all_of(quotas_, [](const Quota& quota) {
        return quota.missing == 0 || quota.name == "pawnEnding" ||
               coach::motif_with_key(quota.name);
    });
}

std::size_t Mix::shortfall() const {
    return std::transform_reduce(quotas_.begin(), quotas_.end(), std::size_t{0}, std::plus(),
                                 [](const Quota& quota) { return quota.missing; });
}

std::string Mix::report() const {
    std::string text = fmt::format("{} puzzles, {} of them mates. Short of:", count_, mates_);
    for (const Quota& quota : quotas_) {
        text += quota.missing > 0 ? fmt::format(" {} {}", quota.name, quota.missing) : "";
    }
    return text;
}

} // namespace champion::mining
