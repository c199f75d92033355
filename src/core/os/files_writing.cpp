// The functions of files.h that write.

#include "core/os/attributes.h"
#include "core/os/draft.h"
#include "core/os/places.h"

#include <fmt/format.h>

namespace champion::os {
namespace {

Path with_label(const Path& path, std::string_view label) {
    return folder_of(path) /
           fmt::format("{}-{}{}", path.stem().string(), label, path.extension().string());
}

Expected<void> create_file(const Path& path, const Source& contents) {
    const Path target = past_links(path);
    const Draft draft(folder_of(target), Access::usual);
    if (!draft) {
        return failure(write_error(path));
    }
    return draft.fill(contents, path).and_then([&] {
        return rename_over(draft.path(), target) ? Expected<void>() : failure(write_error(path));
    });
}

/// The draft gets a name that the user would find after a crash, and loses it once all is synced.
Expected<void> overwrite_from(const Draft& draft, const Path& path) {
    auto copy = InputFile::open(draft.path());
    if (!copy) {
        return failure(copy.error());
    }
    const std::uint64_t size = copy->size();
    const Descriptor file = open_to_write(path);
    if (!file || !reserve_room(file, size)) {
        return failure(write_error(path));
    }
    const auto recovery =
        draft.keep_as(with_label(folder_of(draft.path()) / path.filename(), "recovery"));
    if (!recovery) {
        return failure(recovery.error());
    }
    auto written =
        write_and_sync([&](std::span<char> buffer) { return copy->read(buffer); }, file, path);
    if (written && !(set_size(file, size) && sync_to_disk(file))) {
        written = failure(write_error(path));
    }
    if (!written) {
        return failure(written.error() +
                       phrase("Files", "A whole copy is kept as %1.").with(recovery->string()));
    }
    std::error_code left_behind;
    std::filesystem::remove(*recovery, left_behind);
    return {};
}

Expected<void> replace_regular_file(const Path& path, Descriptor file, bool has_other_names,
                                    const Source& contents) {
    const Path target = past_links(path);
    if (const Draft beside(folder_of(target), Access::owner_only); beside) {
        return beside.fill(contents, path).and_then([&] {
            const bool loses_nothing = !has_other_names && copy_attributes(file, beside.file());
            file = Descriptor(); // Windows renames nothing over a file that is open.
            return loses_nothing && rename_over(beside.path(), target)
                       ? Expected<void>()
                       : overwrite_from(beside, path);
        });
    }
    // A file may be open to us in a folder that is not.
    const std::error_code reason = last_error_code();
    const Message refusal = write_error(path);
    if (reason != std::errc::permission_denied && reason != std::errc::operation_not_permitted &&
        reason != std::errc::read_only_file_system) {
        return failure(refusal);
    }
    const Draft elsewhere(UserFolders::from_environment().state / "recovery", Access::owner_only);
    if (!elsewhere) {
        return failure(refusal);
    }
    return elsewhere.fill(contents, path).and_then([&] { return overwrite_from(elsewhere, path); });
}

} // namespace

Expected<void> replace_file(const Path& path, const Source& contents) {
    Descriptor file = open_to_write(path);
    if (!file && last_error_code() == std::errc::no_such_file_or_directory) {
        return create_file(path, contents);
    }
    const auto facts = file ? facts_of(file) : std::nullopt;
    if (!facts) {
        return failure(write_error(path));
    }
    // A device or a pipe must not be renamed away.
    return facts->is_regular
               ? replace_regular_file(path, std::move(file), facts->has_other_names, contents)
               : write_and_sync(contents, file, path);
}

Expected<void> replace_file(const Path& path, std::string_view contents) {
    return replace_file(path, source_of_text(std::string(contents)));
}

Expected<Path> keep_aside(const Path& path) {
    return move_to_free_name(path, with_label(path, "damaged"));
}

Expected<Path> copy_aside(const Path& path, std::string_view label) {
    constexpr std::size_t largest = std::size_t{64} << 20;
    const Path wanted = with_label(path, label);
    return read_file(path, largest).and_then([&](const std::string& contents) -> Expected<Path> {
        if (read_file(wanted, contents.size()) == contents) {
            return wanted;
        }
        const Draft draft(folder_of(path), Access::owner_only);
        if (!draft) {
            return failure(write_error(wanted));
        }
        return draft.fill(source_of_text(contents), wanted).and_then([&] {
            return draft.keep_as(wanted);
        });
    });
}

} // namespace champion::os
