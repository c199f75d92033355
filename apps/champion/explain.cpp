#include "coach/idea.h"
#include "commands.h"
#include "notation/fen.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace champion::cli {
namespace {

struct ExplainCall {
    std::string fen = to_fen(Position());
    std::vector<std::string> moves;
    bool json = false;
};

Status run_explain(const ExplainCall& call) {
    const auto start = position_argument(call.fen);
    if (!start) {
        return complain(start.error());
    }
    Line line(*start);
    if (const auto bad = play_arguments(line, call.moves)) {
        return complain(describe(*bad, line));
    }
    if (line.moves().empty()) {
        return complain(phrase("Command", "Give at least one move to explain."), Status::bad_call);
    }
    const coach::Remark idea = coach::explain_line({*start, line.moves()});
    const std::vector<std::string_view> keys = coach::keys_of(idea.motifs);
    if (call.json) {
        fmt::print("{}", json_line({{"motifs", keys},
                                    {"text", idea.text.english()},
                                    {"lesson", text_or_null(idea.lesson)}}));
        return Status::done;
    }
    fmt::print("{}\n", idea.text.english());
    if (!keys.empty()) {
        fmt::print("Motifs: {}\n", fmt::join(keys, ", "));
    }
    return Status::done;
}

} // namespace

Action add_explain(CLI::App& command) {
    auto call = std::make_shared<ExplainCall>();
    command.add_option("MOVE", call->moves, "The line, in any notation")->required();
    command.add_option("--fen", call->fen, "Where it starts; the usual start by default");
    command.add_flag("--json", call->json, "Write one JSON object");
    return [call] { return run_explain(*call); };
}

} // namespace champion::cli
