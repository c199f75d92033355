#include "commands.h"
#include "notation/fen.h"
#include "openings/openings.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace champion::cli {
namespace {

struct OpeningCall {
    std::string fen = to_fen(Position());
    std::vector<std::string> moves;
    bool json = false;
};

Status run_opening(const OpeningCall& call) {
    const auto start = position_argument(call.fen);
    if (!start) {
        return complain(start.error());
    }
    Line game(*start);
    if (const auto bad = play_arguments(game, call.moves)) {
        return complain(describe(*bad, game));
    }
    const openings::Opening* opening = openings::opening_of(game);
    nlohmann::ordered_json json{{"eco", nullptr}, {"family", nullptr}, {"name", nullptr}};
    std::string text = phrase("Command", "No position of these moves has a name.").english();
    if (opening != nullptr) {
        json = {{"eco", opening->eco}, {"family", opening->family}, {"name", opening->name}};
        text = opening->eco + ' ' + opening->name;
    }
    fmt::print("{}", call.json ? json_line(json) : text + '\n');
    return Status::done;
}

} // namespace

Action add_opening(CLI::App& command) {
    auto call = std::make_shared<OpeningCall>();
    command.add_option("MOVE", call->moves, "The moves of the game, in any notation");
    command.add_option("--fen", call->fen, "Where they start; the usual start by default");
    command.add_flag("--json", call->json, "Write one JSON object");
    return [call] { return run_opening(*call); };
}

} // namespace champion::cli
