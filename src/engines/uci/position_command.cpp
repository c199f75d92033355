#include "engines/uci/position_command.h"

#include "chess/notation/fen.h"
#include "chess/notation/uci_move.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace champion::uci {
namespace {

Line since_last_pass(const Line& line) {
    Line rest(line.start());
    for (const Move move : line.moves()) {
        rest.play(move);
        if (move == Move::pass()) {
            rest = Line(rest.position());
        }
    }
    return rest;
}

Expected<Position, std::string> parse_start(std::span<const std::string_view> words,
                                            Variant variant) {
    if (words.size() == 1 && words[0] == "startpos") {
        return Position();
    }
    if (words.empty() || words[0] != "fen") {
        return failure("position: expected 'startpos' or 'fen', and then 'moves'");
    }
    const std::string fen = fmt::format("{}", fmt::join(words.subspan(1), " "));
    const auto known = variant == Variant::chess960 ? std::optional(variant) : std::nullopt;
    return position_from_loose_fen(fen, known).map_error([](const Message& message) {
        return "position: bad FEN: " + message.english();
    });
}

} // namespace

std::string position_command(const Line& line, Variant variant) {
    if (std::ranges::count(line.moves(), Move::pass()) > 0) {
        return position_command(since_last_pass(line), variant);
    }
    std::string command =
        line.start() == Position() ? "position startpos" : "position fen " + to_fen(line.start());
    command += line.moves().empty() ? "" : " moves";
    for (const Move move : line.moves()) {
        command += ' ' + to_uci(move, variant);
    }
    return command;
}

Expected<Line, std::string> parse_position(std::span<const std::string_view> words,
                                           Variant variant) {
    const auto moves = std::ranges::find(words, "moves");
    const auto start = parse_start({words.begin(), moves}, variant);
    if (!start) {
        return failure(start.error());
    }
    Line line(*start);
    for (auto word = moves == words.end() ? moves : moves + 1; word != words.end(); ++word) {
        if (*word == "0000" && !line.position().in_check()) { // Nothing repeats across a pass.
            line = Line(line.position().after_pass());
            continue;
        }
        const auto move = parse_uci_move(line.position(), *word);
        if (!move) {
            return failure(fmt::format("position: illegal move '{}' in {}", excerpt(*word),
                                       to_fen(line.position())));
        }
        line.play(*move);
    }
    return line;
}

} // namespace champion::uci
