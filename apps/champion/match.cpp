#include "chess/pgn/writer.h"
#include "commands.h"
#include "core/base/heartbeat.h"
#include "core/base/text.h"
#include "core/os/descriptor.h"
#include "core/os/places.h"
#include "match_report.h"

#include <fmt/format.h>

#include <fstream>
#include <thread>

namespace champion::cli {
namespace {

struct MatchCall {
    std::array<std::string, 2> engines;
    std::vector<std::string> shared_options;
    std::array<std::vector<std::string>, 2> own_options;
    int games = 100;
    int concurrency = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    std::string time;
    std::optional<int> move_time_ms;
    analysis::Limits per_move;
    std::string openings;
    std::vector<double> sprt;
    std::string pgn;
    std::uint64_t seed = 1;
    bool play_out = false;
    bool json = false;
};

/// Reads "10+0.1" or "60", in seconds.
std::optional<std::pair<Duration, Duration>> parse_clock(std::string_view text) {
    const auto parts = split(text, '+');
    const auto base = parse_number<double>(parts[0]);
    const auto increment = parts.size() == 2 ? parse_number<double>(parts[1]) : 0.0;
    if (parts.size() <= 2 && base > 0 && base < 1e6 && increment >= 0 && increment < 1e6) {
        return std::pair(from_seconds(*base), from_seconds(*increment));
    }
    return std::nullopt;
}

Expected<arena::Entry> entry_for(const MatchCall& call, int side) {
    const std::string& engine = call.engines[side];
    const auto words = words_of(engine);
    arena::Entry entry{{words.begin(), words.end()}};
    if (words.empty() || os::find_program(engine)) { // A path may hold spaces.
        entry.command = {engine};
    }
    const auto program = os::find_program(entry.command.front());
    if (!program) {
        return failure(phrase("Command", "There is no program “%1”.").with(entry.command.front()));
    }
    entry.command.front() = program->string();
    for (const auto* options : {&call.shared_options, &call.own_options[side]}) {
        for (const std::string& option : *options) {
            const std::size_t equals = option.find('=');
            const std::string name = option.substr(0, equals);
            std::erase_if(entry.settings, [&](const auto& earlier) {
                return lower_case(earlier.first) == lower_case(name);
            });
            entry.settings[name] = option.substr(equals + 1);
        }
    }
    return entry;
}

Expected<std::vector<arena::StartingLine>> read_openings(const std::string& path) {
    std::vector<arena::StartingLine> openings;
    auto reader = open_games({.path = path});
    if (!reader) {
        return failure(reader.error());
    }
    while (const auto reading = reader->next()) {
        if (reading->fault) {
            return failure(pgn::describe_fault(*reading, path));
        }
        const Game& game = reading->game;
        openings.push_back({game.tree.line_to(game.tree.end_of_line()), game.variant});
    }
    return openings;
}

Expected<arena::MatchPlan> plan_for(const MatchCall& call) {
    arena::MatchPlan plan{.conditions = {.per_move = call.per_move, .adjudicate = !call.play_out},
                          .pairs = (call.games + 1) / 2,
                          .concurrency = call.concurrency,
                          .seed = call.seed};
    if (call.move_time_ms) {
        plan.conditions.per_move.move_time = Duration(*call.move_time_ms);
    }
    if (!call.time.empty() || plan.conditions.per_move == analysis::Limits()) {
        std::tie(plan.conditions.time, plan.conditions.increment) =
            *parse_clock(call.time.empty() ? "10+0.1" : call.time);
    }
    if (!call.sprt.empty()) {
        plan.sequential_test = arena::Hypotheses{call.sprt[0], call.sprt[1]};
    }
    for (const int side : {0, 1}) {
        auto entry = entry_for(call, side);
        if (!entry) {
            return failure(entry.error());
        }
        plan.entries[side] = std::move(*entry);
    }
    if (call.openings.empty()) {
        return plan;
    }
    return read_openings(call.openings).map([&](auto openings) {
        plan.openings = std::move(openings);
        return plan;
    });
}

Status run_match(const MatchCall& call) {
    if (const bool rising = call.sprt.empty() || call.sprt[0] < call.sprt[1]; !rising) {
        return complain(phrase("Command", "--sprt: the first Elo must be below the second."),
                        Status::bad_call);
    }
    const auto plan = plan_for(call);
    if (!plan) {
        return complain(plan.error());
    }
    std::ofstream record;
    if (!call.pgn.empty()) {
        record.open(call.pgn, std::ios::app);
    }
    const auto on_pair = [&](const auto& bouts, const arena::Standing& standing) {
        if (record.is_open()) {
            record << pgn::write_game(bouts[0].game) << pgn::write_game(bouts[1].game)
                   << std::flush;
        }
        if (os::errors_go_to_a_terminal()) {
            fmt::print(stderr, "{}\x1b[K\r", progress_line(standing));
        }
        return record.good();
    };
    if (record.good()) {
        const Heartbeat heartbeat(50ms);
        const auto standing = arena::play_match(*plan, on_pair);
        if (!standing) {
            return complain(standing.error());
        }
        fmt::print(stderr, "{}", os::errors_go_to_a_terminal() ? "\x1b[K" : "");
        fmt::print("{}",
                   (call.json ? match_json : match_summary)(*standing, plan->sequential_test));
    }
    return record.good() ? Status::done
                         : complain(phrase("Command", "%1 cannot be written.").with(call.pgn));
}

} // namespace

Action add_match(CLI::App& command) {
    auto call = std::make_shared<MatchCall>();
    const auto is_clock = [](const std::string& text) {
        return parse_clock(text) ? "" : "expected seconds and an increment, such as 10+0.1";
    };
    const auto add_settings = [&](const char* flag, std::vector<std::string>& into,
                                  const char* help) {
        command.add_option(flag, into, help)
            ->type_name("NAME=VALUE")
            ->allow_extra_args(false)
            ->check([](const std::string& text) {
                return text.find('=') != std::string::npos ? "" : "expected NAME=VALUE";
            });
    };
    const CLI::Range positive(1, 1'000'000'000, "POSITIVE");
    command.add_option("FIRST", call->engines[0], "An engine, with any arguments")->required();
    command.add_option("SECOND", call->engines[1], "Its opponent")->required();
    command.add_option("--games", call->games, "Rounded up to a whole pair; 100")->check(positive);
    command.add_option("--time", call->time, "Seconds and increment; 10+0.1 if there is no limit")
        ->type_name("S+I")
        ->check(is_clock);
    command.add_option("--nodes", call->per_move.nodes, "Nodes for each move")->check(positive);
    command.add_option("--depth", call->per_move.depth, "Depth for each move")->check(positive);
    command.add_option("--move-time", call->move_time_ms, "Milliseconds for each move")
        ->check(positive);
    command.add_option("--openings", call->openings, "EPD or PGN; random openings by default")
        ->type_name("FILE");
    add_settings("--option", call->shared_options, "A UCI option for both engines");
    add_settings("--first-option", call->own_options[0], "One for the first engine");
    add_settings("--second-option", call->own_options[1], "One for the second");
    command.add_option("--concurrency", call->concurrency, "Games at once; one for each core")
        ->check(CLI::Range(1, 1024));
    command.add_option("--sprt", call->sprt, "Stop when one of two Elo differences is shown")
        ->type_name("ELO0 ELO1")
        ->expected(2);
    command.add_option("--pgn", call->pgn, "Append the games to this file")->type_name("FILE");
    command.add_option("--seed", call->seed, "Chooses the openings and their order");
    command.add_flag("--no-adjudication", call->play_out, "Play every game to its end");
    command.add_flag("--json", call->json, "Write one JSON object");
    return [call] { return run_match(*call); };
}

} // namespace champion::cli
