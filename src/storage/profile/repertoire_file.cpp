#include "storage/profile/repertoire_file.h"

#include "core/os/file_lock.h"

namespace champion::profile {
namespace {

using repertoire::Repertoire;

os::Path file_of(const Profile& profile, Color side) {
    return profile.repertoires() / (side == Color::white ? "white.pgn" : "black.pgn");
}

Expected<repertoire::Import> read_from(const os::Path& file, Color side,
                                       const repertoire::Limits& limits) {
    return os::InputFile::open(file).and_then([&](os::InputFile opened) {
        pgn::Reader reader([&opened](std::span<char> buffer) { return opened.read(buffer); });
        return repertoire::read_repertoire(reader, side, file.filename().string(), limits);
    });
}

} // namespace

Expected<repertoire::Import> import_repertoire(const os::Path& file, Color side) {
    return read_from(file, side, {});
}

Expected<Repertoire> read_repertoire(const Profile& profile, Color side, const Warn& warn) {
    const os::Path file = file_of(profile, side);
    if (std::error_code unknown; !std::filesystem::exists(file, unknown)) {
        return Repertoire(side);
    }
    return read_from(file, side, {SIZE_MAX, 4 * Repertoire::longest_line})
        .and_then([&](repertoire::Import import) -> Expected<Repertoire> {
            if (!import.faults.empty()) {
                const auto copy = os::copy_aside(file, "damaged");
                if (!copy) {
                    return failure(copy.error());
                }
                warn(import.faults.front() +
                     phrase("Repertoire", "The rest of it is used, and a copy is kept as %1.")
                         .with(copy->string()));
            }
            return std::move(import.repertoire);
        });
}

Expected<void> change_repertoire(const Profile& profile, const Repertoire& before,
                                 const Repertoire& after, const Warn& warn) {
    const auto lock = os::FileLock::wait_for(profile.data / ".lock", 2s);
    return read_repertoire(profile, after.side(), warn).and_then([&](Repertoire stored) {
        stored.take_changes(before, after);
        return os::replace_file(file_of(profile, after.side()),
                                repertoire::write_repertoire(stored));
    });
}

} // namespace champion::profile
