#include "chess/openings/openings.h"
#include "commands.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace champion::cli {
namespace {

Status run_opening(const LineCall& call) {
    const auto line = line_of(call);
    if (!line) {
        return complain(line.error());
    }
    const openings::Opening* opening = openings::opening_of(*line);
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
    return add_line_call(command, "The moves of the game, in any notation", run_opening);
}

} // namespace champion::cli
