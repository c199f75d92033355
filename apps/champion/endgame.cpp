#include "chess/notation/fen.h"
#include "chess/notation/move_writer.h"
#include "chess/notation/uci_move.h"
#include "chess/rules/names.h"
#include "commands.h"
#include "core/os/descriptor.h"
#include "engines/tablebases/analysis.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace champion::cli {
namespace {

struct EndgameCall {
    std::string fen;
    bool json = false;
};

nlohmann::ordered_json endgame_json(const Position& position,
                                    const tablebases::Analysis& analysis) {
    const tablebases::Verdict verdict = analysis.verdict;
    std::vector<std::string> best;
    std::ranges::transform(analysis.best, std::back_inserter(best),
                           [&](Move move) { return to_uci(move, variant_needed_by(position)); });
    std::ranges::sort(best);
    if (verdict.is_draw()) {
        return {{"result", "draw"}, {"plies", nullptr}, {"best", best}};
    }
    return {
        {"result", verdict.is_win() ? "win" : "loss"}, {"plies", verdict.plies()}, {"best", best}};
}

void print_endgame(const Position& position, const tablebases::Analysis& analysis,
                   const analysis::Info& line) {
    const tablebases::Verdict verdict = analysis.verdict;
    const Message winner = name_of(verdict.is_win() ? position.turn() : ~position.turn());
    Message result = phrase("Command", "%1 mates in %2.").with(winner, verdict.moves());
    if (verdict.is_draw() || analysis.best.empty()) {
        result = verdict.is_draw() ? phrase("Command", "It is a draw.")
                                   : phrase("Command", "%1 has given mate.").with(winner);
    }
    fmt::print("{}\n", result.english());
    std::vector<Message> best;
    std::ranges::transform(analysis.best, std::back_inserter(best), [&](Move move) {
        return Message::verbatim(write_move(position, move));
    });
    if (!best.empty()) {
        fmt::print("{}\n", phrase("Command", "Best: %1.").with(listed(best)).english());
    }
    if (line.variation.size() > 1) {
        fmt::print("{}\n", numbered_moves(position, line.variation));
    }
}

Status run_endgame(const EndgameCall& call) {
    const auto position = position_argument(call.fen);
    if (!position) {
        return complain(position.error());
    }
    if (!tablebases::is_covered(*position)) {
        return complain(
            phrase("Command",
                   "--fen: The tables go up to four men, kings included, and this position has %1.")
                .with(position->occupied().count()));
    }
    tablebases::TableStore tables(tablebases::usual_table_folder());
    const auto report = [](tablebases::MaterialKey next, int done, int total) {
        if (os::errors_go_to_a_terminal()) {
            fmt::print(stderr, "Making the table {} ({} of {})\n", next.name(), done + 1, total);
        }
    };
    tables.prepare(tablebases::material_in(*position), {report});
    const auto analysis = tablebases::analyse(tables, *position);
    if (!analysis) {
        return complain(phrase("Command", "A table under %1 could not be read back.")
                            .with(tablebases::usual_table_folder().string()));
    }
    if (call.json) {
        fmt::print("{}", json_line(endgame_json(*position, *analysis)));
    } else {
        print_endgame(*position, *analysis,
                      tablebases::perfect_line(tables, *position).value_or(analysis::Info()));
    }
    return Status::done;
}

} // namespace

Action add_endgame(CLI::App& command) {
    auto call = std::make_shared<EndgameCall>();
    command.add_option("--fen", call->fen, "The position, with up to four men")
        ->type_name("FEN")
        ->required();
    command.add_flag("--json", call->json, "Write one JSON object");
    return [call] { return run_endgame(*call); };
}

} // namespace champion::cli
