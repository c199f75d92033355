#include "commands.h"
#include "teaching/coach/idea.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace champion::cli {
namespace {

Status run_explain(const LineCall& call) {
    const auto line = line_of(call);
    if (!line) {
        return complain(line.error());
    }
    if (line->moves().empty()) {
        return complain(phrase("Command", "Give at least one move to explain."), Status::bad_call);
    }
    const coach::Remark idea = coach::explain_line({line->start(), line->moves()});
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
    return add_line_call(command, "The line, in any notation", run_explain);
}

} // namespace champion::cli
