#include "core/os/draft.h"

#include <fmt/format.h>

#include <atomic>
#include <vector>

namespace champion::os {

Draft::Draft(const Path& folder, Access access) {
    static std::atomic<int> serial = 0;
    make_private_folders(folder);
    for (bool is_taken = true; is_taken;) { // A crash may have left one of that name.
        path_ = folder / fmt::format(".champion-{}-{}.tmp", own_process_id(), ++serial);
        file_ = create_new(path_, access);
        is_taken = !file_ && last_error_code() == std::errc::file_exists;
    }
}

Draft::~Draft() {
    if (std::error_code renamed_away; file_) {
        std::filesystem::remove(path_, renamed_away);
    }
}

Expected<void> Draft::fill(const Source& contents, const Path& destination) const {
    return write_and_sync(contents, file_, destination);
}

Expected<Path> Draft::keep_as(const Path& wanted) const {
    return move_to_free_name(path_, wanted);
}

Expected<Path> move_to_free_name(const Path& from, const Path& wanted) {
    Path to = wanted;
    for (int number = 2; !rename_unless_taken(from, to); ++number) {
        if (last_error_code() != std::errc::file_exists) {
            return failure(write_error(to));
        }
        to.replace_filename(
            fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
    }
    return to;
}

Path folder_of(const Path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

Message write_error(const Path& path) {
    const Message why = last_error();
    return phrase("Files", "%1 cannot be written: %2.").with(path.string(), why);
}

Expected<void> write_and_sync(const Source& contents, const Descriptor& file,
                              const Path& destination) {
    std::vector<char> block(1 << 16);
    for (auto count = contents(block); count != std::size_t{0}; count = contents(block)) {
        if (!count) {
            return failure(count.error());
        }
        if (!file.write_all({block.data(), *count})) {
            return failure(write_error(destination));
        }
    }
    return sync_to_disk(file) ? Expected<void>() : failure(write_error(destination));
}

} // namespace champion::os
