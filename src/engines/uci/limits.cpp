#include "engines/uci/limits.h"

#include "chess/notation/uci_move.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace champion::uci {
namespace {

using Count = std::int64_t;

/// Some programs write their times with a fraction, which is dropped.
std::optional<Count> parse_count(std::string_view word) {
    constexpr double largest = 1e18;
    const auto number = parse_number<double>(word);
    if (!number || std::isnan(*number)) {
        return std::nullopt;
    }
    return static_cast<Count>(std::clamp(*number, -largest, largest));
}

Duration as_time(Count milliseconds) {
    constexpr Duration year = 24h * 365;
    return std::clamp(Duration(milliseconds), 0ms, year);
}

int as_small_count(Count count) {
    return static_cast<int>(std::clamp<Count>(count, 1, 10'000));
}

struct NumericLimit {
    std::string_view name;
    void (*set)(analysis::Limits&, Count);
};

constexpr std::array<NumericLimit, 9> numeric_limits{{
    {"wtime", [](analysis::Limits& go, Count n) { go.time[Color::white] = as_time(n); }},
    {"btime", [](analysis::Limits& go, Count n) { go.time[Color::black] = as_time(n); }},
    {"winc", [](analysis::Limits& go, Count n) { go.increment[Color::white] = as_time(n); }},
    {"binc", [](analysis::Limits& go, Count n) { go.increment[Color::black] = as_time(n); }},
    {"movestogo",
     [](analysis::Limits& go, Count n) {
         go.moves_to_go = n > 0 ? std::optional(as_small_count(n)) : std::nullopt;
     }},
    {"movetime", [](analysis::Limits& go, Count n) { go.move_time = as_time(n); }},
    {"depth", [](analysis::Limits& go, Count n) { go.depth = as_small_count(n); }},
    {"nodes", [](analysis::Limits& go, Count n) { go.nodes = std::max<Count>(n, 1); }},
    {"mate", [](analysis::Limits& go, Count n) { go.mate = as_small_count(n); }},
}};

} // namespace

std::string go_command(const analysis::Limits& limits, Variant variant) {
    std::string line = limits.ponder ? "go ponder" : "go";
    const auto add = [&](std::string_view name, const auto& value) {
        if (value) {
            line += fmt::format(" {} {}", name, *value);
        }
    };
    const auto add_time = [&](std::string_view name, std::optional<Duration> time) {
        add(name, time ? std::optional(time->count()) : std::nullopt);
    };
    add_time("wtime", limits.time[Color::white]);
    add_time("btime", limits.time[Color::black]);
    if (limits.increment != ByColor<Duration>{}) {
        add_time("winc", limits.increment[Color::white]);
        add_time("binc", limits.increment[Color::black]);
    }
    add("movestogo", limits.moves_to_go);
    add_time("movetime", limits.move_time);
    add("depth", limits.depth);
    add("nodes", limits.nodes);
    add("mate", limits.mate);
    line += limits.infinite ? " infinite" : "";
    line += limits.search_moves.empty() ? "" : " searchmoves";
    for (const Move move : limits.search_moves) {
        line += ' ' + to_uci(move, variant);
    }
    return line;
}

analysis::Limits parse_go(std::span<const std::string_view> words, const Position& position,
                          std::vector<std::string>& complaints) {
    analysis::Limits limits;
    bool in_search_moves = false;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string_view word = words[i];
        const auto* numeric = std::ranges::find(numeric_limits, word, &NumericLimit::name);
        if (numeric != numeric_limits.end()) {
            const auto number = parse_count(i + 1 < words.size() ? words[i + 1] : "");
            if (number) {
                numeric->set(limits, *number);
                ++i;
            } else {
                complaints.push_back(fmt::format("go: {} needs a number", word));
            }
        } else if (word == "infinite") {
            limits.infinite = true;
        } else if (word == "ponder") {
            limits.ponder = true;
        } else if (word == "searchmoves") {
            in_search_moves = true;
        } else if (!in_search_moves) {
            complaints.push_back(fmt::format("go: unknown word '{}'", excerpt(word)));
        } else if (const auto move = parse_uci_move(position, word)) {
            limits.search_moves.push_back(*move);
        } else {
            complaints.push_back(fmt::format("go: illegal move '{}'", excerpt(word)));
        }
    }
    return limits;
}

} // namespace champion::uci
