// Works out how one game goes into a file so that every other byte stays as it is. It reads the
// file as a stream, and writes nothing.
#pragma once

#include "chess/pgn/identity.h"
#include "chess/pgn/layout.h"
#include "core/base/source.h"

namespace champion::pgn {

struct StoredFile {
    std::function<Source(Extent)> read; ///< Gives those bytes.
    std::uint64_t size = 0;
    std::string encoding; ///< The one that the user named, if any.
};

struct Splice {
    Extent replaced;   ///< Empty, and at the file's end, if the game is added.
    std::string bytes; ///< In the file's encoding, with its line ends.
    std::string encoding;

    /// The characters that the encoding lacks. `bytes` has "?" for them.
    std::string missing;

    Identity identity; ///< Of the game, once it is there.
    bool has_other_games = false;
};

struct SpliceError {
    enum class Kind : std::uint8_t {
        unreadable,
        packed,
        disturbs_neighbour, ///< A broken game beside it would run into it.
    };

    Kind kind;
    Message message;
};

/// `game` takes the place of `earlier`. If there is no such game in the file, it goes at the end.
Expected<Splice, SpliceError> plan_splice(const StoredFile& file, const Game& game,
                                          const std::optional<Identity>& earlier);

/// The whole file as it is with the splice.
Source spliced(const StoredFile& file, const Splice& splice);

} // namespace champion::pgn
