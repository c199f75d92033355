// The subcommands of `champion`, one to a file, and what they share.
#pragma once

#include "base/expected.h"
#include "pgn/reader.h"

#include <CLI/App.hpp>
#include <nlohmann/json_fwd.hpp>

#include <functional>

namespace champion::cli {

enum class Status : std::uint8_t { done = 0, bad_input = 1, bad_call = 2 };

/// Runs a subcommand once its arguments have been read.
using Action = std::function<Status()>;

// Each names its arguments to `command`.
Action add_perft(CLI::App& command);
Action add_convert(CLI::App& command);
Action add_match(CLI::App& command);
Action add_status(CLI::App& command);
Action add_opening(CLI::App& command);
Action add_endgame(CLI::App& command);
Action add_guide(CLI::App& command);
Action add_explain(CLI::App& command);
Action add_review(CLI::App& command);

/// Writes the message on standard error.
Status complain(const Message& message, Status status = Status::bad_input);

/// The position of a --fen option. One that no game could reach gets a warning.
Expected<Position> position_argument(const std::string& fen);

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

/// "-" is standard input.
Expected<pgn::Reader> open_games(const std::string& path);

/// Says where and why a game could not be read.
Status complain_of_game(const pgn::Reading& reading, const std::string& path);

nlohmann::ordered_json text_or_null(const std::string& text);

/// One line.
std::string json_line(const nlohmann::ordered_json& json);

bool errors_go_to_a_terminal();

} // namespace champion::cli
