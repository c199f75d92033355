#include "chess/notation/fen.h"
#include "chess/notation/move_writer.h"
#include "chess/notation/uci_move.h"
#include "commands.h"
#include "teaching/puzzles/puzzle_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace champion::cli {
namespace {

std::string line_for(const puzzles::Puzzle& puzzle, bool as_json) {
    const Position& start = puzzle.game.position();
    if (!as_json) {
        return fmt::format("{}  {:>4}  {}  {}  {}\n", puzzle.id, puzzle.rating, to_fen(start),
                           numbered_moves(start, puzzle.solution),
                           fmt::join(coach::keys_of(puzzle.motifs), " "));
    }
    std::vector<std::string> moves;
    std::ranges::transform(puzzle.solution, std::back_inserter(moves),
                           [](Move move) { return to_uci(move); });
    return json_line({{"id", puzzle.id},
                      {"fen", to_fen(start)},
                      {"moves", moves},
                      {"rating", puzzle.rating},
                      {"motifs", coach::keys_of(puzzle.motifs)}});
}

} // namespace

Action add_puzzles(CLI::App& command) {
    auto json = std::make_shared<bool>(false);
    command.add_flag("--json", *json, "Write one JSON object for each puzzle");
    return [json] {
        for (const puzzles::Puzzle& puzzle : puzzles::own_puzzles()) {
            fmt::print("{}", line_for(puzzle, *json));
        }
        return Status::done;
    };
}

} // namespace champion::cli
