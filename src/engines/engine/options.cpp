#include "engines/engine/options.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "engines/uci/levels.h"

#include <fmt/format.h>

#include <limits>
#include <variant>

namespace champion::engine {
namespace {

struct Spin {
    int Options::* field;
    int least;
    int most;
};
using Check = bool Options::*;
using Text = std::string Options::*;

struct Option {
    std::string_view name;
    std::variant<Spin, Check, Text> kind;
};

constexpr std::array<Option, 16> option_table{{
    {"Hash", Spin{&Options::hash_megabytes, 1, 65536}},
    {"Threads", Spin{&Options::threads, 1, 256}},
    {"MultiPV", Spin{&Options::variations, 1, 256}},
    {"Ponder", &Options::ponder},
    {"Move Overhead", Spin{&Options::move_overhead_ms, 0, 5000}},
    {"SyzygyPath", &Options::syzygy_path},
    {"EvalFile", &Options::network_path},
    {"UCI_Chess960", &Options::chess960},
    {"UCI_ShowWDL", &Options::show_chances},
    {"UCI_LimitStrength", &Options::limit_strength},
    {"UCI_Elo", Spin{&Options::rating, uci::weakest_rating, uci::strongest_rating}},
    {"Level", Spin{&Options::level, uci::weakest_level, uci::strongest_level}},
    {"OwnBook", &Options::own_book},
    {"OwnTables", &Options::own_tables},
    {"Careful", &Options::careful},
    {"Seed", Spin{&Options::seed, 0, std::numeric_limits<int>::max()}},
}};

constexpr std::string_view no_text = "<empty>";

} // namespace

std::vector<std::string> option_lines() {
    const Options defaults;
    const Overloaded describe{
        [&](Spin spin) {
            return fmt::format("spin default {} min {} max {}", defaults.*spin.field, spin.least,
                               spin.most);
        },
        [&](Check check) { return fmt::format("check default {}", defaults.*check); },
        [&](Text) { return fmt::format("string default {}", no_text); },
    };
    std::vector<std::string> lines;
    lines.reserve(option_table.size());
    for (const auto& [name, kind] : option_table) {
        lines.push_back(fmt::format("option name {} type {}", name, std::visit(describe, kind)));
    }
    return lines;
}

Expected<void, std::string> set_option(Options& options, std::string_view name,
                                       std::string_view value) {
    const auto* option = std::ranges::find(
        option_table, lower_case(name), [](const Option& each) { return lower_case(each.name); });
    if (option == option_table.end()) {
        return failure(fmt::format("setoption: there is no option '{}'", excerpt(name)));
    }
    using Result = Expected<void, std::string>;
    const auto refuse = [&](std::string_view wanted) -> Result {
        return failure(fmt::format("setoption: {} must be {}, not '{}'", option->name, wanted,
                                   excerpt(value)));
    };
    const Overloaded assign{
        [&](Spin spin) -> Result {
            const auto number = parse_number<int>(value);
            if (!number || *number < spin.least || *number > spin.most) {
                return refuse(fmt::format("from {} to {}", spin.least, spin.most));
            }
            options.*spin.field = *number;
            return {};
        },
        [&](Check check) -> Result {
            const std::string word = lower_case(value);
            if (word != "true" && word != "false") {
                return refuse("true or false");
            }
            options.*check = word == "true";
            return {};
        },
        [&](Text text) -> Result {
            options.*text = value == no_text ? "" : value;
            return {};
        },
    };
    return std::visit(assign, option->kind);
}

} // namespace champion::engine
