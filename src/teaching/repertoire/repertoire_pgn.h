// A repertoire from PGN and back. It reads plain variations, Lichess's studies and Chess Forge's
// workbooks. docs/training.md says what is taken from a file.
#pragma once

#include "chess/pgn/reader.h"
#include "teaching/repertoire/repertoire.h"

namespace champion::repertoire {

/// In half-moves. A file with more is refused, and a longer line is cut.
struct Limits {
    std::size_t file = 100'000;
    std::size_t line = Repertoire::longest_line;
};

struct Import {
    Repertoire repertoire;
    std::size_t chapters = 0;
    std::size_t games_left_out = 0; ///< Model games and exercises.
    std::vector<Message> faults;    ///< Each with its place.

    /// The colour that the file says it is for.
    std::optional<Color> meant_for;
};

/// It fails if there are too many moves. `file` is the name that faults are to give.
Expected<Import> read_repertoire(pgn::Reader& reader, Color side, std::string_view file,
                                 const Limits& limits = {});

/// One game for each start. A line stops where it transposes into one that is written elsewhere.
std::string write_repertoire(const Repertoire& repertoire);

} // namespace champion::repertoire
