// Where games come from, and one that has been got from there.
#pragma once

#include "activities/common/game_ref.h"
#include "chess/pgn/reader.h"
#include "storage/library/queries.h"
#include "storage/profile/origin.h"

#include <stop_token>

namespace champion::services {

struct GameSource {
    enum class Kind : std::uint8_t { file, text };

    Kind kind;
    os::Path path;
    std::string text;
    std::string encoding; ///< The one that the user named, if any.

    bool is_file() const { return kind == Kind::file; }
};

/// The file's, or "Pasted games".
Message name_of(const GameSource& source);
std::string translated_name_of(const GameSource& source);

/// `share` follows how much has been read, from 0 to 1. Once stopped, the input seems to end.
Expected<pgn::Reader> read_games(const GameSource& source, const std::shared_ptr<double>& share,
                                 const std::stop_token& stop);

struct FetchedGame {
    library::StoredGame stored; ///< It has an id only if it is in the library.
    Message fault;              ///< With its place. The game is then there up to the fault.

    /// Empty for a game of the library.
    std::optional<GameSource> source;
    pgn::Identity identity;
    Message doubt; ///< About the file's encoding.

    bool is_from_list = false;
    bool is_leafing = false;                ///< From one game of the list to the next.
    std::optional<Position> at;             ///< Where it is to open, if it gets there.
    std::optional<std::size_t> after_plies; ///< It outranks that.

    /// Where Save is to put it. Empty unless it is from a PGN file.
    std::optional<profile::Origin> origin() const;

    /// `users_name` is the one under which they play here.
    GameRef reference(std::string_view users_name) const;
};

} // namespace champion::services
