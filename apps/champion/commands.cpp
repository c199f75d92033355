#include "commands.h"

#include "notation/fen.h"
#include "os/files.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

namespace champion::cli {

Status complain(const Message& message, Status status) {
    fmt::print(stderr, "champion: {}\n", message.english());
    return status;
}

Expected<Position> position_argument(const std::string& fen) {
    const auto setup = parse_fen(fen);
    auto position = position_from_fen(fen);
    if (!position) {
        return failure(phrase("Command", "--fen: %1").with(position.error()));
    }
    for (const Flaw& flaw : harmless_flaws(*setup)) {
        complain(phrase("Command", "warning: %1").with(flaw.message));
    }
    return position;
}

Expected<pgn::Reader> open_games(const std::string& path) {
    auto file = path == "-" ? os::InputFile::standard_input() : os::InputFile::open(path);
    if (!file) {
        return failure(file.error());
    }
    return pgn::Reader([input = std::make_shared<os::InputFile>(std::move(*file))](
                           std::span<char> buffer) { return input->read(buffer); });
}

std::string json_line(const nlohmann::ordered_json& json) {
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

bool errors_go_to_a_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

} // namespace champion::cli
