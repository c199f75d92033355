// The subcommands of `champion`, one to a file, and what they share.
#pragma once

#include "chess/pgn/reader.h"
#include "core/base/expected.h"

#include <CLI/CLI.hpp>
#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <span>

namespace champion::cli {

enum class Status : std::uint8_t { done = 0, bad_input = 1, bad_call = 2 };

/// Runs a subcommand once its arguments have been read.
using Action = std::function<Status()>;

struct Subcommand {
    const char* name;
    const char* summary;
    Action (*add)(CLI::App&);
};

/// The action runs whichever of them was called. Without `otherwise`, one of them must be.
Action add_subcommands(CLI::App& parent, std::span<const Subcommand> subcommands,
                       const Action& otherwise = {});

// Each names its arguments to `command`.
Action add_perft(CLI::App& command);
Action add_assess(CLI::App& command);
Action add_convert(CLI::App& command);
Action add_match(CLI::App& command);
Action add_status(CLI::App& command);
Action add_opening(CLI::App& command);
Action add_endgame(CLI::App& command);
Action add_guide(CLI::App& command);
Action add_explain(CLI::App& command);
Action add_review(CLI::App& command);
Action add_predict(CLI::App& command);
Action add_insights(CLI::App& command);
Action add_puzzles(CLI::App& command);
Action add_repertoire(CLI::App& command);
Action add_library(CLI::App& command);

void add_judge_option(CLI::App& command, std::string& program);

/// Writes the message on standard error.
Status complain(const Message& message, Status status = Status::bad_input);

/// Complains if it failed.
template <typename Value>
Status status_of(const Expected<Value>& outcome) {
    return outcome ? Status::done : complain(outcome.error());
}

/// The position of a --fen option. One that no game could reach gets a warning.
Expected<Position> position_argument(const std::string& fen);

/// The arguments of a command that plays some moves from a position.
struct LineCall {
    std::string fen;
    std::vector<std::string> moves;
    bool json = false;
};

/// Names them to `command`, which is to call `run`.
Action add_line_call(CLI::App& command, const char* about_moves,
                     const std::function<Status(const LineCall&)>& run);

/// The line that the call names.
Expected<Line> line_of(const LineCall& call);

/// A move that could not be played.
struct BadMove {
    std::string text;        ///< In UCI, where it is clear which squares were meant.
    std::string_view reason; ///< One of the arbiter's, "not-a-move" or "ambiguous".
    Message message;
};

/// Plays move arguments in any notation. One argument may hold several moves, with their numbers.
std::optional<BadMove> play_arguments(Line& game, const std::vector<std::string>& arguments);

/// Names the move and its place, for a game that has been played up to it.
Message describe(const BadMove& bad, const Line& game);

/// The arguments of a command that reads games.
struct GamesFile {
    std::string path; ///< "-" is standard input.
    std::string encoding;
};

void add_games_file(CLI::App& command, GamesFile& file, const char* about);

/// "-" is standard input.
Expected<Source> open_input(const std::string& path);

Expected<pgn::Reader> open_games(const GamesFile& file);

/// Warns if the encoding of what has been read is in doubt.
void warn_of_encoding(const pgn::Reader& reader, const GamesFile& file);

/// Says where and why a game could not be read.
Status complain_of_game(const pgn::Reading& reading, const std::string& path);

/// Gives `use` each game that can be read, and complains of the others. It stops when `use` returns
/// false, and with a complaint when `use` fails.
Status for_each_game(const GamesFile& file,
                     const std::function<Expected<bool>(const pgn::Reading&)>& use);

nlohmann::ordered_json text_or_null(const std::string& text);

/// Its tags, its main line and its result.
nlohmann::ordered_json game_as_json(const Game& game);

/// One line.
std::string json_line(const nlohmann::ordered_json& json);

} // namespace champion::cli
