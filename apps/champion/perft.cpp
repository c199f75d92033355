#include "chess/notation/fen.h"
#include "chess/notation/uci_move.h"
#include "chess/rules/legal_moves.h"
#include "commands.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace champion::cli {
namespace {

struct PerftCall {
    int depth = 0;
    std::string fen = to_fen(Position());
    bool json = false;
};

Status run_perft(const PerftCall& call) {
    const auto position = position_argument(call.fen);
    if (!position) {
        return complain(position.error());
    }
    std::uint64_t leaves = call.depth == 0 ? 1 : 0;
    auto by_move = nlohmann::ordered_json::object();
    for (const Move move : call.depth == 0 ? MoveList() : legal_moves(*position)) {
        const std::uint64_t count = perft(position->after(move), call.depth - 1);
        const std::string name = to_uci(move, variant_needed_by(*position));
        leaves += count;
        by_move[name] = count;
        if (!call.json) {
            fmt::print("{} {}\n", name, count);
        }
    }
    fmt::print(
        "{}", call.json ? json_line({{"depth", call.depth}, {"leaves", leaves}, {"moves", by_move}})
                        : fmt::format("{}\n", leaves));
    return Status::done;
}

} // namespace

Action add_perft(CLI::App& command) {
    auto call = std::make_shared<PerftCall>();
    command.add_option("DEPTH", call->depth, "Half-moves")->required()->check(CLI::Range(0, 64));
    command.add_option("--fen", call->fen, "The position; the usual start by default")
        ->type_name("FEN");
    command.add_flag("--json", call->json, "Write one JSON object");
    return [call] { return run_perft(*call); };
}

} // namespace champion::cli
