// The `go` command: when a search must end, and which moves it may consider.
#pragma once

#include "chess/rules/position.h"
#include "core/base/expected.h"
#include "core/base/time.h"

#include <span>
#include <string>
#include <vector>

namespace champion::uci {

struct Limits {
    ByColor<std::optional<Duration>> time{};
    ByColor<Duration> increment{};
    std::optional<int> moves_to_go;
    std::optional<Duration> move_time;
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    std::optional<int> mate;
    std::vector<Move> search_moves;
    bool infinite = false;
    bool ponder = false;

    bool operator==(const Limits&) const = default;
};

std::string go_command(const Limits& limits, Variant variant);

/// Reads the words after `go`. What cannot be understood is skipped and added to `complaints`,
/// because the sender is waiting for a move whatever it wrote.
Limits parse_go(std::span<const std::string_view> words, const Position& position,
                std::vector<std::string>& complaints);

} // namespace champion::uci
