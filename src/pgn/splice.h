// Puts one game into the text of a file, and leaves every other game there as it was written.
#pragma once

#include <optional>
#include <string>

namespace champion::pgn {

struct Splice {
    std::string text;
    std::size_t other_games = 0;
};

/// `game` takes the place of the first game that the writer would write as `earlier`. If there is
/// no such game it goes at the end. `file` is decoded text.
Splice splice_game(const std::string& file, const std::optional<std::string>& earlier,
                   const std::string& game);

} // namespace champion::pgn
