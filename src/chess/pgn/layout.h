// Where a game lies in its file, and what else lies there with it.
#pragma once

#include <cstdint>
#include <string>

namespace champion::pgn {

/// In the file's own bytes, from its first tag or move to just past its last word.
struct Extent {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;

    bool operator==(const Extent&) const = default;
};

struct GameLayout {
    Extent extent;

    /// Comments from before the extent, which the game shows as its own.
    std::string leading_comment;

    /// The lines within the extent that are no part of the game: prose, and PGN's "%" lines.
    std::string skipped_lines;

    /// Whether the moves end with a result, be it only "*". If not, they may have been cut off.
    bool has_result = false;
};

} // namespace champion::pgn
