// The `info` line: one variation, and how far the search had got when it found it.
#pragma once

#include "chess/rules/position.h"
#include "core/base/time.h"
#include "engines/uci/score.h"

#include <array>
#include <span>
#include <string>
#include <vector>

namespace champion::uci {

struct Info {
    int depth = 0;
    int selective_depth = 0;
    int rank = 1; ///< 1 for the best variation, 2 for the next: UCI's `multipv`.
    Score score;
    std::optional<std::array<int, 3>> win_draw_loss; ///< In thousandths.
    std::uint64_t nodes = 0;
    std::uint64_t table_hits = 0;
    int hash_full = 0; ///< In thousandths.
    Duration time{};
    std::vector<Move> variation;

    bool operator==(const Info&) const = default;
};

std::string info_line(const Info& info, Variant variant);

/// Reads the words after `info`, if they carry an exact score. The variation is cut short at its
/// first illegal move.
std::optional<Info> parse_info(std::span<const std::string_view> words, const Position& position);

} // namespace champion::uci
