// The user's two repertoires, each kept as a PGN file. docs/files.md describes them.
#pragma once

#include "storage/profile/profile.h"
#include "storage/profile/warn.h"
#include "teaching/repertoire/repertoire_pgn.h"

namespace champion::profile {

/// Any file that the user names.
Expected<repertoire::Import> import_repertoire(const os::Path& file, Color side);

/// It is empty if there is no file. Of a damaged one, what can be read is used, a copy is kept, and
/// `warn` is told.
Expected<repertoire::Repertoire> read_repertoire(const Profile& profile, Color side,
                                                 const Warn& warn);

/// Makes the same changes in the file, and so keeps those of any other window.
Expected<void> change_repertoire(const Profile& profile, const repertoire::Repertoire& before,
                                 const repertoire::Repertoire& after, const Warn& warn);

} // namespace champion::profile
