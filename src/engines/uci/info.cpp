#include "engines/uci/info.h"

#include "chess/notation/uci_move.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace champion::uci {
namespace {

std::vector<Move> legal_prefix(std::span<const std::string_view> words, Position position) {
    std::vector<Move> moves;
    for (const std::string_view word : words) {
        const auto move = parse_uci_move(position, word);
        if (!move) {
            break;
        }
        moves.push_back(*move);
        position = position.after(*move);
    }
    return moves;
}

} // namespace

std::string info_line(const analysis::Info& info, Variant variant) {
    std::string line = fmt::format("info depth {} seldepth {} multipv {} score {} {}", info.depth,
                                   info.selective_depth, info.rank,
                                   info.score.unit == analysis::Score::Unit::mate ? "mate" : "cp",
                                   info.score.value);
    if (info.win_draw_loss) {
        line += fmt::format(" wdl {}", fmt::join(*info.win_draw_loss, " "));
    }
    line += fmt::format(" nodes {} nps {} hashfull {} tbhits {} time {}", info.nodes,
                        info.nodes * 1000 / std::max(info.time, 1ms).count(), info.hash_full,
                        info.table_hits, info.time.count());
    line += info.variation.empty() ? "" : " pv";
    for (const Move move : info.variation) {
        line += ' ' + to_uci(move, variant);
    }
    return line;
}

std::optional<analysis::Info> parse_info(std::span<const std::string_view> words,
                                         const Position& position) {
    words = {words.begin(), std::ranges::find(words, "string")};
    const auto after = [&](std::string_view name) {
        const auto found = std::ranges::find(words, name);
        return std::span(found == words.end() ? found : found + 1, words.end());
    };
    const auto number = [&](std::string_view name, std::size_t skip = 0) {
        const auto rest = after(name);
        return parse_number<std::int64_t>(skip < rest.size() ? rest[skip] : "");
    };
    const auto small = [&](std::string_view name, std::size_t skip = 0) {
        return static_cast<int>(
            std::clamp<std::int64_t>(number(name, skip).value_or(0), -50'000, 50'000));
    };
    const auto has = [&](std::string_view name) { return std::ranges::count(words, name) > 0; };

    if ((!number("cp") && !number("mate")) || has("lowerbound") || has("upperbound")) {
        return std::nullopt;
    }
    analysis::Info info{
        .depth = small("depth"),
        .selective_depth = small("seldepth"),
        .rank = std::max(1, small("multipv")),
        .score = number("mate") ? analysis::Score{analysis::Score::Unit::mate, small("mate")}
                                : analysis::Score{analysis::Score::Unit::centipawns, small("cp")},
        .nodes = static_cast<std::uint64_t>(number("nodes").value_or(0)),
        .table_hits = static_cast<std::uint64_t>(number("tbhits").value_or(0)),
        .hash_full = small("hashfull"),
        .time = Duration(number("time").value_or(0)),
        .variation = legal_prefix(after("pv"), position)};
    if (number("wdl", 2)) {
        info.win_draw_loss = {small("wdl", 0), small("wdl", 1), small("wdl", 2)};
    }
    return info;
}

} // namespace champion::uci
